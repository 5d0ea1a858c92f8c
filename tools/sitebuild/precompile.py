"""Runs inside Pyodide, whose bytecode it must write, with the checkout as its folder.

The stock library is source, compiled again at every start. This installs and imports the engine
as the page will, then keeps just the modules that were used, as bytecode.
"""

import base64
import hashlib
import importlib
import importlib.util
import json
import marshal
import sys
import tomllib
import zipfile
from pathlib import Path

OUTPUT = Path(".cache/precompiled")
# Imported only when first needed, so a start does not show them.
LATE_IMPORTS = (
    *("encodings.ascii", "encodings.cp437", "encodings.idna", "encodings.utf_8_sig"),
    *("traceback", "linecache", "tokenize", "_colorize", "_py_warnings"),
)


def bytecode(source: bytes, name: str, optimize: int) -> bytes:
    """An unchecked hash-based `.pyc`, which does not depend on any file's time."""
    code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
    header = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little")
    return header + importlib.util.source_hash(source) + marshal.dumps(code)


def write_zip(path: Path, files: dict[str, bytes]) -> None:
    with zipfile.ZipFile(path, "w") as archive:
        for name, data in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED, compresslevel=9)


def engine_sources() -> dict[str, bytes]:
    paths = (path.relative_to("engine") for path in Path("engine/masume").rglob("*.py"))
    return {str(path): ("engine" / path).read_bytes() for path in paths if path.parts[1] != "cli"}


def write_wheel(sources: dict[str, bytes]) -> Path:
    version = tomllib.loads(Path("pyproject.toml").read_text())["project"]["version"]
    info = f"masume-{version}.dist-info"
    files = sources | {
        importlib.util.cache_from_source(name): bytecode(source, name, optimize=0)
        for name, source in sources.items()
    }
    files[f"{info}/METADATA"] = (
        f"Metadata-Version: 2.1\nName: masume\nVersion: {version}\n".encode()
    )
    files[f"{info}/WHEEL"] = b"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
    record = [f"{name},sha256={_hash(data)},{len(data)}\n" for name, data in sorted(files.items())]
    files[f"{info}/RECORD"] = "".join([*record, f"{info}/RECORD,,\n"]).encode()
    wheel = OUTPUT / f"masume-{version}-py3-none-any.whl"
    write_zip(wheel, files)
    return wheel


def _hash(data: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(data).digest()).decode().rstrip("=")


def used_modules(archive_path: str) -> dict[str, bytes]:
    """Bytecode for the modules so far imported from one archive."""
    used = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
    with zipfile.ZipFile(archive_path) as archive:
        names = [name for name in archive.namelist() if f"{archive_path}/{name}" in used]
        return {f"{name}c": bytecode(archive.read(name), name, optimize=2) for name in names}


async def main() -> None:
    library = next(entry for entry in sys.path if entry.endswith(".zip"))
    sources = engine_sources()
    wheel = write_wheel(sources)

    micropip_archive = str(next(Path(".cache/micropip").glob("*.whl")).absolute())
    sys.path.append(micropip_archive)
    await importlib.import_module("micropip").install(f"emfs:{wheel.absolute()}", deps=False)

    modules = [name.removesuffix(".py").removesuffix("/__init__") for name in sources]
    for module in (*modules, *LATE_IMPORTS):
        importlib.import_module(module.replace("/", "."))
    write_zip(OUTPUT / "python_stdlib.zip", used_modules(library) | used_modules(micropip_archive))

    # The page loads none of Pyodide's packages, so their list is left out.
    lock = json.loads(Path("web/node_modules/pyodide/pyodide-lock.json").read_bytes())
    (OUTPUT / "pyodide-lock.json").write_text(json.dumps(lock | {"packages": {}}))
