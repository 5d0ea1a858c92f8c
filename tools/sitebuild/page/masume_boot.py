"""Start the engine inside the page's web worker."""

import gc
import marshal
import zlib
from collections.abc import Callable
from functools import cache
from importlib import import_module
from typing import Any
from zipimport import zipimporter

from masume_importer import import_from


@cache
def _file_libraries() -> dict[str, bytes]:
    """Return the bytecode of the libraries that only users' files need, by file name.

    Raises `OSError` until the page has downloaded `file_libraries.bin`.
    """
    from masume.core.data import FILE_LIBRARIES, data_path

    archive = data_path(FILE_LIBRARIES).read_bytes()
    modules: dict[str, bytes] = marshal.loads(zlib.decompress(archive))
    return modules


def start(wheel: str) -> Callable[[str, Any], Any]:
    """Start the engine, and return the function that answers the page's requests.

    Modules are imported straight from the wheel, which is never unpacked.
    """
    import_from(wheel, zipimporter(wheel).get_data)
    engine, to_js = (
        import_module("masume.bridge.engine").Engine(),
        import_module("pyodide.ffi").to_js,
    )
    import_from("file_libraries.bin", lambda file: _file_libraries()[file])
    gc.freeze()
    gc.enable()
    return lambda request, sent: to_js(engine.exchange(request, [each.to_bytes() for each in sent]))
