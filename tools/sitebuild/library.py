"""The library that the precompiler starts from: Pyodide's and the wheels, less what goes unused.

Pyodide and micropip import much that a page never runs.
"""

from pathlib import Path
from zipfile import ZipFile

from tools.paths import ROOT

PAGE_MODULES = ROOT / "tools" / "sitebuild" / "page"
_PACKAGING = "micropip/_vendored/packaging/src/packaging"

# Their importers do without them.
OPTIONAL = ("ssl.py", "bz2.py", "lzma.py", "compression/zstd/")
# Their importers only take names from them. Each is replaced by `page/hollow.py`.
HOLLOW = (
    *(
        f"asyncio/{name}.py"
        for name in ("base_events", "streams", "subprocess", "base_subprocess", "selector_events")
    ),
    *(f"asyncio/{name}.py" for name in ("graph", "locks", "queues", "taskgroups")),
    *("concurrent/futures/__init__.py", "selectors.py", "signal.py"),
    *("ipaddress.py", "socket.py", "subprocess.py", "tarfile.py", "pyodide/http/__init__.py"),
    *(
        f"micropip/{name}.py"
        for name in ("_mock_package", "freeze", "_vendored/mousebender/simple")
    ),
    *(f"{_PACKAGING}/{name}.py" for name in ("_manylinux", "_musllinux")),
)


def write_library(archives: list[Path], destination: Path) -> None:
    hollow = (PAGE_MODULES / "hollow.py").read_bytes()
    with ZipFile(destination, "w") as library:
        for name in ("sitecustomize.py", "masume_boot.py"):
            library.write(PAGE_MODULES / name, name)
        for path in archives:
            with ZipFile(path) as archive:
                for name in archive.namelist():
                    if not name.startswith(OPTIONAL):
                        library.writestr(name, hollow if name in HOLLOW else archive.read(name))
