"""What the worker runs first. It is precompiled, so that a start never wakes Python's compiler."""

import gc
import site
from collections.abc import Callable
from importlib import import_module
from typing import Any

PACKAGES = site.getsitepackages()[0]


async def install(wheel: str) -> Callable[[str, Any], Any]:
    """Install the engine, and give its door."""
    await import_module("micropip").install(f"emfs:{wheel}", deps=False)
    exchange, to_js = import_module("masume.api").exchange, import_module("pyodide.ffi").to_js
    gc.freeze()
    gc.enable()
    return lambda request, sent: to_js(exchange(request, [each.to_bytes() for each in sent]))
