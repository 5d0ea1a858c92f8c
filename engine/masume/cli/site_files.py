"""This module writes the site's files that identify one build: the page, the build marker and the
service worker's list of files. The build and `masume export` both use it.
"""

import json
from pathlib import Path
from typing import Any

from masume.core.digest import digest

MARKER = "masume-build.json"
PREVIEW = "preview.jpg"
"""Chat apps show this picture beside a link to the site. The page itself never loads it."""
OPTIONAL = "learn"
"""This folder holds the code editor and the sandbox. They are cached for offline use only after
they have been used once.
"""
NAMED_BY_CONTENT = ("assets", "python", OPTIONAL)
"""The files in these folders have a hash in their names, so they can be cached forever."""
_FACTS = "self.MASUME_BUILD = "


def add_asset(site: Path, name: str, value: Any) -> str:
    """Write the value as a JSON file with a hash of its content in its name, and return the file's
    relative URL.
    """
    content = json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()
    url = f"assets/{name}-{digest(content, 10)}.json"
    (site / url).parent.mkdir(exist_ok=True)
    (site / url).write_bytes(content)
    return url


def write_page(site: Path, page: str, build: str) -> None:
    """Write the page's HTML, and put the list of files to cache into the service worker."""
    for earlier in site.glob("assets/page-*.html"):
        earlier.unlink()
    # The service worker caches this copy, because `index.html` may belong to a newer build by the
    # time that it is fetched.
    copy = f"assets/page-{build}.html"
    for name in (copy, "index.html"):
        (site / name).write_text(page, "utf-8")
    (site / MARKER).write_text(json.dumps({"build": build}), "utf-8")

    script = site / "service-worker.js"
    paths = sorted(path for path in site.rglob("*") if path.is_file() and path.suffix != ".whl")
    files = [
        {"url": url, "revision": None if url.startswith(NAMED_BY_CONTENT) else _revision(path)}
        for path in paths
        if (url := path.relative_to(site).as_posix())
        not in (script.name, "index.html", MARKER, PREVIEW)
    ]
    code = script.read_text("utf-8")
    code = code.partition("\n")[2] if code.startswith(_FACTS) else code
    optional = [file["url"] for file in files if str(file["url"]).startswith(f"{OPTIONAL}/")]
    files = [file for file in files if file["url"] not in optional]
    facts = json.dumps({"id": build, "page": copy, "files": files, "optional": optional})
    script.write_text(f"{_FACTS}{facts};\n{code}", "utf-8")


def _revision(path: Path) -> str:
    return digest(path.read_bytes())
