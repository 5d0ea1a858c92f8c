"""Compile `notices.txt`, which holds the licence of all third-party work in the site."""

import json
import re
import tomllib
from collections.abc import Iterable, Iterator
from pathlib import Path
from zipfile import ZipFile

from tools.paths import WEB
from tools.sitebuild.runtime import WHEELS

# This folder holds the licence texts of the components that do not ship with one.
LICENCES = Path(__file__).with_name("licences")
RULE = "=" * 79
OPENING = "Masume's site includes the following work of others, each under its own licence."

Notice = tuple[str, str]
"""The title and the licence text of one section of `notices.txt`."""


def notices(bundled_files: Iterable[str]) -> str:
    found = (re.search(r".*node_modules/(@[^/]+/)?[^/]+", path) for path in bundled_files)
    folders = sorted({WEB / match[0] for match in found if match})
    packages = [npm_notice(folder) for folder in folders if folder.name != "pyodide"]
    sections = [
        f"{RULE}\n{title}\n{RULE}\n\n{text.strip()}\n"
        for title, text in [*packages, *_runtime_notices()]
    ]
    return "\n\n".join([OPENING, *sections])


def npm_notice(folder: Path) -> Notice:
    files = sorted(path for path in folder.iterdir() if re.match("(?i)licen[cs]e", path.name))
    if not files:
        raise SystemExit(f"{folder} is bundled, but has no licence file for notices.txt.")
    return _title(folder), "\n".join(file.read_text("utf-8") for file in files)


def _title(folder: Path) -> str:
    package = json.loads((folder / "package.json").read_bytes())
    return f"{package['name']} {package['version']}"


def _runtime_notices() -> Iterator[Notice]:
    texts = {file.name: file.read_text("utf-8") for file in LICENCES.glob("*.txt")}
    titles = {"pyodide": _title(WEB / "node_modules" / "pyodide")}
    for wheel in WHEELS.glob("*.whl"):
        package, version, *_ = wheel.name.split("-")
        titles[package] = f"{package} {version}"
        with ZipFile(wheel) as archive:
            texts |= {
                f"{package}:{Path(name).parent.name}/{Path(name).name}": archive.read(name).decode()
                for name in archive.namelist()
                if "LICENSE" in name
            }
    for name, entry in tomllib.loads((LICENCES / "runtime.toml").read_text("utf-8")).items():
        parts = [entry.get("says", ""), *(texts[file] for file in entry.get("texts", []))]
        yield titles.get(name, name), "\n\n".join(parts)
