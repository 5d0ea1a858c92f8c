"""What the worker runs first."""

import gc
from collections.abc import Callable
from importlib import import_module
from typing import Any
from zipimport import zipimporter

from masume_importer import import_from


def start(wheel: str) -> Callable[[str, Any], Any]:
    """Give the function that answers the page. The wheel is read as needed, and not unpacked."""
    import_from(wheel, zipimporter(wheel).get_data)
    engine, to_js = (
        import_module("masume.bridge.engine").Engine(),
        import_module("pyodide.ffi").to_js,
    )
    gc.freeze()
    gc.enable()
    return lambda request, sent: to_js(engine.exchange(request, [each.to_bytes() for each in sent]))
