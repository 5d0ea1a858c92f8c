"""What the built site holds: its notices, within its size."""

import gzip
import io
import json
import re
import zlib
from zipfile import ZipFile

import pytest

from tools.paths import DIST, WEB
from tools.sitebuild.notices import RULE, npm_notice

# A name that each library leaves in the files that it is linked into.
LINKED = {
    "BZ2_": "bzip2",
    "XML_Parse": "Expat",
    "ffi_call": "libffi",
    "lzma_": "liblzma",
    "mpd_": "mpdecimal",
    "sqlite3_": "SQLite",
    "inflate_copyright": "zlib",
    "ZSTD_": "Zstandard",
    "Hacl_": "HACL*",
    "mimalloc": "mimalloc",
    "MiniLZ4": "MiniLZ4",
    "emscripten_": "Emscripten",
    "Py_GetCopyright": "CPython",
    "OPENSSL_init": "OpenSSL",
}


@pytest.fixture(scope="module")
def notices():
    _, *parts = (DIST / "notices.txt").read_text("utf-8").split(f"{RULE}\n")
    return {title.strip(): text for title, text in zip(parts[::2], parts[1::2], strict=True)}


@pytest.fixture(scope="module")
def library():
    packed = next(DIST.glob("python/*/python_stdlib.*")).read_bytes()
    return ZipFile(io.BytesIO(zlib.decompress(packed))).namelist()


def test_every_npm_package_of_the_page_has_its_own_licence_in_the_notices(notices):
    wanted = json.loads((WEB / "package.json").read_bytes())["dependencies"]
    for name, version in wanted.items():
        text = notices[f"{name} {version}"]
        for file in (WEB / "node_modules" / name).glob("LICEN*"):
            assert file.read_text("utf-8").strip() in text
    assert any(title.startswith("workbox-core ") for title in notices)


def test_all_that_is_inside_the_runtime_has_a_notice(notices, library):
    runtime = b"".join(path.read_bytes() for path in DIST.glob("python/*/pyodide.asm.*"))
    linked = {name for sign, name in LINKED.items() if sign.encode() in runtime}
    vendored = set(re.findall(r"_vendored/(\w+)/", " ".join(library)))
    assert {"zlib", "packaging"} <= linked | vendored
    assert {"micropip", *linked, *vendored} - {title.split()[0] for title in notices} == set()


def test_a_bundled_package_with_no_licence_stops_the_build(tmp_path):
    (tmp_path / "package.json").write_text('{"name": "bare", "version": "1"}')
    with pytest.raises(SystemExit, match="no licence file"):
        npm_notice(tmp_path)


def test_the_runtime_keeps_ios_away_from_wasm_gc():
    """Without this guard Safari on iOS 18 crashes. Pyodide 314.0.8 has dropped it."""
    script = next(DIST.glob("python/*/pyodide.asm.js")).read_text("utf-8")
    assert re.search(r"isIOS=[^;]*iPhone[^;]*;if\(isIOS\)\{return 0\}", script)


def test_every_file_has_an_extension_that_iis_serves_by_default():
    served = "bin css html js json png svg txt wasm woff2 zip".split()  # noqa: SIM905
    files = [path for path in DIST.rglob("*") if path.is_file()]
    assert [path.name for path in files if path.suffix[1:] not in served] == []


def test_no_selector_needs_a_newer_firefox_than_is_promised():
    bundles = [*DIST.glob("assets/*.css"), *DIST.glob("assets/*.js")]
    assert len(bundles) > 2
    assert [path.name for path in bundles if ":has(" in path.read_text("utf-8")] == []


def test_the_site_is_within_its_size():
    files = [path for path in DIST.rglob("*") if path.is_file()]
    assert sum(len(gzip.compress(path.read_bytes(), compresslevel=6)) for path in files) <= 7e6
