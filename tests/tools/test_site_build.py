"""Test the built site's contents, including its licence notices and its size."""

import _imp
import gzip
import io
import json
import marshal
import re
import subprocess
import sys
import zlib
from zipfile import ZipFile

import pytest

from tools.paths import DIST, WEB
from tools.sitebuild.notices import RULE, npm_notice
from tools.sitebuild.runtime import PYODIDE, WHEELS
from tools.sitebuild.wheels import contents

# A symbol that shows that a C library is linked into a file, with that library's name.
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
    """Return the bytecode of each module in the page's standard library, by file name."""
    packed = next(DIST.glob("python/*/library.*")).read_bytes()
    archive = ZipFile(io.BytesIO(zlib.decompress(packed)))
    files = {name: archive.read(name) for name in archive.namelist()}
    return marshal.loads(files.pop("modules.marshal")) | files


def test_no_library_module_is_hollowed_or_patched(library):
    """Each `.pyc` holds the hash of its source, which must match that of the stock module."""
    stock = contents(PYODIDE / "python_stdlib.zip")
    for wheel in WHEELS.glob("*.whl"):
        stock |= contents(wheel)
    own = {"sitecustomize.pyc", "masume_boot.pyc", "masume_importer.pyc"}
    assert len(library) > 100
    for name in library.keys() - own:
        magic, source_hash = library[name][:4], library[name][8:16]
        assert _imp.source_hash(int.from_bytes(magic, "little"), stock[name[:-1]]) == source_hash


def test_pip_installs_the_sites_wheel_alone(tmp_path):
    [wheel] = DIST.glob("masume-*-py3-none-any.whl")
    install = ["-m", "pip", "install", "-q", "--no-index", "--no-compile", "--target", tmp_path]
    subprocess.run([sys.executable, *install, wheel], check=True)
    level = "masume.dumps(masume.generate('light', 1, 'easy')).encode('utf-16')"
    script = f"import masume; print(masume.loads({level}).game, masume.__file__)"
    printed = subprocess.check_output([sys.executable, "-S", "-c", script], cwd=tmp_path, text=True)
    assert printed.split() == ["light", str(tmp_path / "masume" / "__init__.py")]
    assert (tmp_path / "masume" / "py.typed").exists()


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
    packages = {wheel.name.split("-")[0] for wheel in WHEELS.glob("*.whl")}
    used = packages & {name.split("/")[0] for name in library}
    assert {"zlib", "tomli"} <= linked | used
    assert {*linked, *used} - {title.split()[0] for title in notices} == set()


def test_a_bundled_package_with_no_licence_stops_the_build(tmp_path):
    (tmp_path / "package.json").write_text('{"name": "bare", "version": "1"}')
    with pytest.raises(SystemExit, match="no licence file"):
        npm_notice(tmp_path)


def test_the_runtime_keeps_ios_away_from_wasm_gc():
    """Safari on iOS 18 crashes without Pyodide's guard, which version 314.0.8 has dropped."""
    script = next(DIST.glob("python/*/pyodide.asm.js")).read_text("utf-8")
    assert re.search(r"isIOS=[^;]*iPhone[^;]*;if\(isIOS\)\{return 0\}", script)


def test_every_file_of_the_page_has_an_extension_that_iis_serves_by_default():
    served = "bin css html jpg js json png svg txt wasm woff2 zip".split()  # noqa: SIM905
    files = [path for path in DIST.rglob("*") if path.is_file()]
    [wheel] = DIST.glob("masume-*.whl")
    assert [path for path in files if path.suffix[1:] not in served] == [wheel]


def test_no_selector_needs_a_newer_firefox_than_is_promised():
    bundles = [*DIST.glob("assets/*.css"), *DIST.glob("assets/*.js")]
    assert len(bundles) > 2
    assert [path.name for path in bundles if ":has(" in path.read_text("utf-8")] == []


def test_all_that_a_player_downloads_is_within_its_size():
    """The size leaves out the library's wheel, the editor and the sandbox, which load on demand."""
    files = [path for path in DIST.rglob("*") if path.is_file() and path.suffix != ".whl"]
    files = [path for path in files if DIST / "learn" not in path.parents]
    assert sum(len(gzip.compress(path.read_bytes(), compresslevel=6)) for path in files) <= 7e6
