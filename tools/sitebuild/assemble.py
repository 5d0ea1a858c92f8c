"""Put the site together. Every file but the first two is named by its content, so a page can
only ever load the engine and the levels of its own build.
"""

import json
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.environment import install_node_packages
from tools.paths import CACHE, LEVELS, ROOT, WEB
from tools.shell import digest, run
from tools.sitebuild.catalogue import catalogue, sentences
from tools.sitebuild.runtime import add_data_files, add_runtime


def build_site(destination: Path, levels: Path = LEVELS) -> None:
    install_node_packages()
    CACHE.mkdir(exist_ok=True)
    with TemporaryDirectory(dir=CACHE) as scratch:
        site, facts, bundled = (Path(scratch) / name for name in ("site", "facts", "bundled"))
        known = {
            "runtime": add_runtime(site),
            "dataFiles": add_data_files(site),
            "games": catalogue(levels),
            "sentences": sentences(),
        }
        facts.write_text(json.dumps(known), "utf-8")
        run("node", WEB / "build" / "bundle.js", facts, site, bundled)

        page = (ROOT / "index.html").read_text("utf-8")
        report = json.loads(bundled.read_bytes())
        for source, built in report["addresses"].items():
            page = page.replace(f'"web/{source}"', f'"{built}"')
        preloads = [f'<link rel="modulepreload" href="{chunk}" />' for chunk in report["chunks"]]
        page = page.replace("</head>", "".join([*preloads, "</head>"]))
        (site / "index.html").write_text(page, "utf-8")
        build = {"build": digest([site / "index.html"])}
        (site / "masume-build.json").write_text(json.dumps(build), "utf-8")

        shutil.rmtree(destination, ignore_errors=True)
        shutil.copytree(site, destination)
    print(f"Built the site in {destination}")
