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
def _decoder_modules() -> dict[str, bytes]:
    """Return the bytecode of the modules that detect a file's encoding, by file name.

    Raises `OSError` until the page has downloaded `charsets.bin`.
    """
    from masume.core.data import data_path
    from masume.core.files.decoding import DECODER

    modules: dict[str, bytes] = marshal.loads(zlib.decompress(data_path(DECODER).read_bytes()))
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
    import_from("charsets.bin", lambda file: _decoder_modules()[file])
    gc.freeze()
    gc.enable()
    return lambda request, sent: to_js(engine.exchange(request, [each.to_bytes() for each in sent]))
