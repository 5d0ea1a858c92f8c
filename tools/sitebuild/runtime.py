"""Add the page's Python to the site: Pyodide, a trimmed standard library and the engine's wheel."""

import json
import shutil
import sys
from functools import partial
from pathlib import Path
from typing import Any
from zipfile import ZIP_STORED, ZipFile

import deflate

from masume.cli import site_files
from masume.core.data import FILE_LIBRARIES
from tools.paths import CACHE, ENGINE, REQUIREMENTS, ROOT, WEB
from tools.shell import digest, refresh, run
from tools.sitebuild.wheels import contents, write_library_wheel, write_wheel

PYODIDE = WEB / "node_modules" / "pyodide"
WHEELS = CACHE / "wheels"
PRECOMPILED = CACHE / "precompiled"
PRECOMPILER = Path(__file__).with_name("precompile.py")
# These modules are left out. Each slows the start, and the code that imports them can do without.
OPTIONAL = ("ssl.py", "bz2.py", "lzma.py", "compression/zstd/")


def add_runtime(site: Path) -> dict[str, Any]:
    """Copy Pyodide and the precompiled Python into the site, and return their URLs and sizes."""
    refresh(WHEELS / "stamp", [REQUIREMENTS / "page.txt"], _download_wheels)
    inputs = [ROOT / "pyproject.toml", PYODIDE / "package.json", WHEELS / "stamp"]
    for folder in (ENGINE, PRECOMPILER.parent):
        inputs += sorted(folder.rglob("*.py"))
    refresh(PRECOMPILED / "stamp", inputs, _precompile)

    add = partial(_add, site)
    # The files are renamed, as IIS will not serve unknown extensions such as `.mjs` or `.whl`.
    return {
        "script": add(PYODIDE / "pyodide.asm.mjs", "pyodide.asm.js"),
        "wasm": add(PYODIDE / "pyodide.asm.wasm"),
        "lock": add(PRECOMPILED / "pyodide-lock.json"),
        "library": add(PRECOMPILED / "library.zip.deflate.bin"),
        "wheel": add(next(PRECOMPILED.glob("*.whl.deflate.bin"))),
    }


def add_library_wheel(site: Path) -> Path:
    return write_library_wheel(site, WHEELS)


def add_sandbox_files(site: Path, library_wheel: Path) -> dict[str, Any]:
    """Copy in the extra files that the sandbox for users' code needs; return URLs and sizes."""
    add = partial(_add, site, folder=site_files.OPTIONAL)
    return {
        "library": add(PYODIDE / "python_stdlib.zip"),
        "micropip": add(next(WHEELS.glob("micropip-*.whl")), "micropip.zip"),
        "studio": add(PRECOMPILED / "studio.zip.deflate.bin"),
        "wheel": add(library_wheel, f"{library_wheel.name}.zip"),
    }


def add_data_files(site: Path) -> dict[str, Any]:
    """Copy the engine's `.bin` data files into the site, and return each one's URL and size.

    They are left out of the wheel, and the page downloads each when the engine first needs it.
    """
    files = {file.relative_to(ENGINE).as_posix(): file for file in sorted(ENGINE.rglob("*.bin"))}
    files[FILE_LIBRARIES] = PRECOMPILED / "file_libraries.bin"
    return {name: _add(site, file) for name, file in files.items()}


def _add(site: Path, file: Path, name: str | None = None, folder: str = "python") -> dict[str, Any]:
    url = f"{folder}/{digest([file])}/{name or file.name}"
    (site / url).parent.mkdir(parents=True)
    shutil.copyfile(file, site / url)
    return {"url": url, "bytes": file.stat().st_size}


def _download_wheels() -> None:
    shutil.rmtree(WHEELS, ignore_errors=True)
    target = [
        "--python-version",
        "3.14",
        "--platform",
        "any",
        "--only-binary",
        ":all:",
        "--no-deps",
    ]
    pinned = ["-r", REQUIREMENTS / "page.txt", "--dest", WHEELS]
    run(sys.executable, "-m", "pip", "download", "--quiet", *target, *map(str, pinned))


def _precompile() -> None:
    print("Precompiling the page's Python", flush=True)
    shutil.rmtree(PRECOMPILED, ignore_errors=True)
    PRECOMPILED.mkdir()
    sources = PRECOMPILED / "sources.zip"
    packages = [*WHEELS.glob("toml*.whl"), *WHEELS.glob("charset_normalizer-*.whl")]
    with ZipFile(sources, "w") as library:
        for archive in (PYODIDE / "python_stdlib.zip", *packages):
            for name, data in contents(archive).items():
                if not name.startswith(OPTIONAL):
                    library.writestr(name, data)
    script = PRECOMPILER.relative_to(ROOT).as_posix()
    run("node", WEB / "build" / "in-pyodide.js", ROOT, script, sources)
    tag, bytecode = (PRECOMPILED / "tag").read_text(), contents(PRECOMPILED / "engine.zip")
    wheel = write_wheel(PRECOMPILED, tag, bytecode, ZIP_STORED)
    # Compressing each archive as a whole saves a quarter, and lets the browser do the inflating.
    # libdeflate writes zlib's format, and its files are 3% smaller than zlib's own.
    for path in (wheel, PRECOMPILED / "library.zip", PRECOMPILED / "studio.zip"):
        Path(f"{path}.deflate.bin").write_bytes(deflate.zlib_compress(path.read_bytes(), 12))
    # The page loads none of Pyodide's optional packages, so drop their list from the lock file.
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())
    (PRECOMPILED / "pyodide-lock.json").write_text(json.dumps(lock | {"packages": {}}))
