"""The files that tie a site to one build. The build and `masume export` both write them."""

import json
from hashlib import sha256
from pathlib import Path
from typing import Any

MARKER = "masume-build.json"
PREVIEW = "preview.jpg"
"""What a chat shows beside the site's address. The page never loads it."""
OPTIONAL = "learn"
"""The folder of the editor and the sandbox, which are kept offline only once they are used."""
NAMED_BY_CONTENT = ("assets", "python", OPTIONAL)
"""The folders whose files never change."""
_FACTS = "self.MASUME_BUILD = "


def add_asset(site: Path, name: str, value: Any) -> str:
    """Write JSON under a name that only this content has, and give its address."""
    content = json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()
    url = f"assets/{name}-{sha256(content).hexdigest()[:10]}.json"
    (site / url).parent.mkdir(exist_ok=True)
    (site / url).write_bytes(content)
    return url


def write_page(site: Path, page: str, build: str) -> None:
    """Write the page, and list every file that it needs for the service worker."""
    for earlier in site.glob("assets/page-*.html"):
        earlier.unlink()
    # By the time that it is fetched, `index.html` may be another build's. This copy cannot be.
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
    return sha256(path.read_bytes()).hexdigest()[:16]
