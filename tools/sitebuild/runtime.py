"""The Python that the page runs: Pyodide, a trimmed library, and the engine's wheel."""

import shutil
import sys
from functools import partial
from pathlib import Path
from typing import Any

from tools.paths import CACHE, ENGINE, REQUIREMENTS, ROOT, WEB
from tools.shell import digest, refresh, run
from tools.sitebuild import library

PYODIDE = WEB / "node_modules" / "pyodide"
MICROPIP = CACHE / "micropip"
PRECOMPILED = CACHE / "precompiled"
PRECOMPILER = Path(__file__).with_name("precompile.py")


def add_runtime(site: Path) -> dict[str, Any]:
    """Copy the files into the site, and give the address and size of each."""
    refresh(MICROPIP / "stamp", [REQUIREMENTS / "page.txt"], _download_micropip)
    inputs = [ROOT / "pyproject.toml", PYODIDE / "package.json", MICROPIP / "stamp"]
    for folder in (ENGINE, PRECOMPILER.parent):
        inputs += sorted(folder.rglob("*.py"))
    refresh(PRECOMPILED / "stamp", inputs, _precompile)

    add = partial(_add, site)
    wheel = next(PRECOMPILED.glob("*.whl"))
    # IIS refuses a file whose extension it does not know, such as `.mjs`, `.deflate` or `.whl`.
    return {
        "script": add(PYODIDE / "pyodide.asm.mjs", "pyodide.asm.js"),
        "wasm": add(PYODIDE / "pyodide.asm.wasm"),
        "lock": add(PRECOMPILED / "pyodide-lock.json"),
        "library": add(PRECOMPILED / "python_stdlib.zip.deflate", "python_stdlib.deflate.bin"),
        "wheel": add(wheel, f"{wheel.name}.zip"),
    }


def add_data_files(site: Path) -> dict[str, Any]:
    """The engine's `.bin` files stay out of the wheel, and are fetched when it asks for one."""
    return {
        file.relative_to(ENGINE).as_posix(): _add(site, file)
        for file in sorted(ENGINE.rglob("*.bin"))
    }


def _add(site: Path, file: Path, name: str | None = None) -> dict[str, Any]:
    url = f"python/{digest([file])}/{name or file.name}"
    (site / url).parent.mkdir(parents=True)
    shutil.copyfile(file, site / url)
    return {"url": url, "bytes": file.stat().st_size}


def _download_micropip() -> None:
    shutil.rmtree(MICROPIP, ignore_errors=True)
    target = ["--python-version", "3.14", "--only-binary", ":all:", "--no-deps"]
    pinned = ["-r", REQUIREMENTS / "page.txt", "--dest", MICROPIP]
    run(sys.executable, "-m", "pip", "download", "--quiet", *target, *map(str, pinned))


def _precompile() -> None:
    print("Precompiling the page's Python", flush=True)
    shutil.rmtree(PRECOMPILED, ignore_errors=True)
    PRECOMPILED.mkdir()
    sources = PRECOMPILED / "sources.zip"
    library.write_library([PYODIDE / "python_stdlib.zip", *MICROPIP.glob("*.whl")], sources)
    script = PRECOMPILER.relative_to(ROOT).as_posix()
    run("node", WEB / "build" / "in-pyodide.js", ROOT, script, sources)
