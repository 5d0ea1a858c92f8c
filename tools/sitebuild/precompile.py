"""Runs inside Pyodide, whose bytecode it must write, with the checkout as its folder.

The stock library is source, compiled again at every start. This installs and imports the engine
as the page will, then keeps just the modules that were used. Library and wheel hold bytecode alone.
"""

import ast
import base64
import hashlib
import importlib
import importlib.util
import io
import json
import marshal
import sys
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path

import tomli

OUTPUT = Path(".cache/precompiled")
# Imported only when first needed, so a start does not show them.
LATE_IMPORTS = (
    *("encodings.ascii", "encodings.cp437", "encodings.idna", "encodings.utf_8_sig"),
    *("traceback", "linecache", "tokenize", "_colorize", "_py_warnings"),
    "masume_boot",
)


def bytecode(source: bytes, name: str) -> bytes:
    """An unchecked hash-based `.pyc`, which does not depend on any file's time."""
    code = compile(source, name, "exec", dont_inherit=True, optimize=2)
    header = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little")
    return header + importlib.util.source_hash(source) + marshal.dumps(code)


def zipped(files: dict[str, bytes], method: int) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(name), data, method, compresslevel=9)
    return buffer.getvalue()


def engine_sources() -> dict[str, bytes]:
    paths = (path.relative_to("engine") for path in Path("engine/masume").rglob("*.py"))
    return {str(path): ("engine" / path).read_bytes() for path in paths if path.parts[1] != "cli"}


def write_wheel(sources: dict[str, bytes]) -> Path:
    version = tomli.loads(Path("pyproject.toml").read_text())["project"]["version"]
    info = f"masume-{version}.dist-info"
    tag = f"cp{sys.version_info.major}{sys.version_info.minor}-none-any"
    files = {f"{name}c": bytecode(source, name) for name, source in sources.items()}
    files[f"{info}/METADATA"] = (
        f"Metadata-Version: 2.1\nName: masume\nVersion: {version}\n".encode()
    )
    files[f"{info}/WHEEL"] = f"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: {tag}\n".encode()
    record = [f"{name},sha256={_hash(data)},{len(data)}\n" for name, data in sorted(files.items())]
    files[f"{info}/RECORD"] = "".join([*record, f"{info}/RECORD,,\n"]).encode()
    wheel = OUTPUT / f"masume-{version}-{tag}.whl"
    wheel.write_bytes(zipped(files, zipfile.ZIP_DEFLATED))
    return wheel


def _hash(data: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(data).digest()).decode().rstrip("=")


def imported_by(source: bytes) -> Iterator[str]:
    """Every module that a source imports, inside its functions too."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.module


def import_engine(sources: dict[str, bytes]) -> None:
    for name, source in sources.items():
        importlib.import_module(
            name.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
        )
        for module in imported_by(source):
            if hasattr(importlib.import_module(module), "IS_HOLLOW"):
                raise ImportError(f"{name} needs {module}: take it out of HOLLOW in library.py")


def used_modules(library: str) -> dict[str, bytes]:
    """Bytecode for the modules so far imported from the library. Frozen ones are in the wasm."""
    specs = (getattr(module, "__spec__", None) for module in list(sys.modules.values()))
    used = {spec.origin for spec in specs if spec}
    with zipfile.ZipFile(library) as archive:
        names = [name for name in archive.namelist() if f"{library}/{name}" in used]
        return {f"{name}c": bytecode(archive.read(name), name) for name in names}


async def main() -> None:
    sources = engine_sources()
    wheel = write_wheel(sources)
    await importlib.import_module("micropip").install(f"emfs:{wheel.absolute()}", deps=False)
    import_engine(sources)
    for module in LATE_IMPORTS:
        importlib.import_module(module)

    library = used_modules(next(entry for entry in sys.path if entry.endswith(".zip")))
    # Compressed as a whole, it is a quarter smaller, and the browser inflates it and not Python.
    packed = zlib.compress(zipped(library, zipfile.ZIP_STORED), level=9)
    (OUTPUT / "python_stdlib.zip.deflate").write_bytes(packed)

    # The page loads none of Pyodide's packages, so their list is left out.
    lock = json.loads(Path("web/node_modules/pyodide/pyodide-lock.json").read_bytes())
    (OUTPUT / "pyodide-lock.json").write_text(json.dumps(lock | {"packages": {}}))
