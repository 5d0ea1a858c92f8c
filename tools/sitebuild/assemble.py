"""Run the build's steps in order, and write the site.

Every file in `assets/`, `python/` and `learn/` has a hash of its content in its path, so a page can
only ever load the engine and the levels of its own build.
"""

import json
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from masume.cli.site_files import write_page
from tools.environment import install_node_packages
from tools.paths import CACHE, LEVELS, PUBLIC, ROOT, WEB
from tools.shell import digest, run
from tools.sitebuild.catalogue import add_games
from tools.sitebuild.generate import generate
from tools.sitebuild.notices import notices
from tools.sitebuild.runtime import (
    add_data_files,
    add_library_wheel,
    add_runtime,
    add_sandbox_files,
)
from tools.sitebuild.sentences import sentences
from tools.sitebuild.studio import studio_facts


def build_site(destination: Path, levels: Path = LEVELS) -> None:
    install_node_packages()
    generate()
    CACHE.mkdir(exist_ok=True)
    with TemporaryDirectory(dir=CACHE) as scratch:
        site, facts, bundled = (Path(scratch) / name for name in ("site", "facts", "bundled"))
        shutil.copytree(PUBLIC, site)
        known = {
            "runtime": add_runtime(site),
            "sandboxFiles": add_sandbox_files(site, add_library_wheel(site)),
            "dataFiles": add_data_files(site),
            "games": add_games(site, levels),
            "sentences": sentences(),
            "studio": studio_facts(),
        }
        facts.write_text(json.dumps(known), "utf-8")
        run("node", WEB / "build" / "bundle.js", facts, site, bundled)
        report = json.loads(bundled.read_bytes())
        (site / "notices.txt").write_text(notices(report["inputs"]), "utf-8")

        build = digest([ROOT / "index.html", *_files(site)])
        write_page(site, _page(report, build), build)

        shutil.rmtree(destination, ignore_errors=True)
        shutil.copytree(site, destination)
    print(f"Built the site in {destination}")


def _files(site: Path) -> list[Path]:
    return sorted(path for path in site.rglob("*") if path.is_file())


def _page(report: dict[str, Any], build: str) -> str:
    page = (ROOT / "index.html").read_text("utf-8").replace('"unbuilt"', f'"{build}"')
    for source, built in report["addresses"].items():
        page = page.replace(f'"web/{source}"', f'"{built}"')
    preloads = [f'<link rel="modulepreload" href="{chunk}" />' for chunk in report["chunks"]]
    return page.replace("</head>", "".join([*preloads, "</head>"]))
