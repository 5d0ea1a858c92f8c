"""Package the engine as wheels: one of bytecode for the page, and one of source to install."""

from base64 import urlsafe_b64encode
from hashlib import sha256
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import tomli

from masume import __version__
from tools.paths import ENGINE, ROOT

BUNDLED = {"tomli": "masume/core/files/toml", "charset_normalizer": "masume/core/files/charsets"}
"""The third-party packages copied into the library's wheel, each with the module that it replaces.
"""


def contents(archive: Path) -> dict[str, bytes]:
    with ZipFile(archive) as opened:
        return {name: opened.read(name) for name in opened.namelist()}


def write_wheel(folder: Path, tag: str, files: dict[str, bytes], method: int) -> Path:
    project = tomli.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    name = f"masume-{__version__}"
    info = f"{name}.dist-info"
    metadata = (
        f"Metadata-Version: 2.1\nName: masume\nVersion: {__version__}\n"
        f"Summary: {project['description']}\nRequires-Python: {project['requires-python']}\n"
    )
    files = files | {
        f"{info}/METADATA": metadata.encode(),
        f"{info}/WHEEL": f"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: {tag}\n".encode(),
    }
    record = [f"{path},sha256={_hash(data)},{len(data)}\n" for path, data in sorted(files.items())]
    files[f"{info}/RECORD"] = "".join([*record, f"{info}/RECORD,,\n"]).encode()
    with ZipFile(wheel := folder / f"{name}-{tag}.whl", "w") as archive:
        for path, data in sorted(files.items()):
            archive.writestr(ZipInfo(path), data, method)
    return wheel


def write_library_wheel(folder: Path, wheels: Path) -> Path:
    """Write the installable wheel of the engine, without its command line, and return its path.

    Its dependencies are copied into it, so installing it downloads nothing else.
    """
    paths = [path.relative_to(ENGINE) for path in ENGINE.rglob("*") if path.is_file()]
    files = {
        path.as_posix(): (ENGINE / path).read_bytes()
        for path in paths
        if path.suffix in (".py", ".json", ".bin", ".typed") and path.parts[1] != "cli"
    }
    for package, module in BUNDLED.items():
        del files[f"{module}.py"]
        for name, data in contents(next(wheels.glob(f"{package}-*.whl"))).items():
            if name.endswith((".py", "LICENSE")) and not name.startswith(f"{package}/cli/"):
                files[f"{module}/{Path(name).name}"] = data
    return write_wheel(folder, "py3-none-any", files, ZIP_DEFLATED)


def _hash(data: bytes) -> str:
    return urlsafe_b64encode(sha256(data).digest()).decode().rstrip("=")
