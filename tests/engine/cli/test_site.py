import gzip
import json
import re
import socket
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
from PIL import Image

from masume.cli.game_pictures import write_pictures
from masume.core.files.link_format import decode_link
from tests.engine.cli.test_commands import run
from tests.support import HERE
from tools.browser import serving
from tools.paths import DIST

GAMES = HERE / "cases" / "games"


def test_export_writes_the_site_and_can_be_repeated(tmp_path):
    (tmp_path / "CNAME").write_text("mine")
    for _ in range(2):
        assert run("export", tmp_path).exit_code == 0
    assert (tmp_path / "index.html").read_bytes() == (DIST / "index.html").read_bytes()
    assert (tmp_path / "CNAME").read_text() == "mine"


def test_export_never_overwrites_another_site(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    result = run("export", tmp_path)
    assert result.exit_code == 2
    assert "index.html would be overwritten" in result.stderr
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_a_busy_port_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = run("serve", "--no-open", "--port", port)
    assert result.exit_code == 2
    assert f"Port {port}" in result.stderr


def get(folder, path, **headers):
    with serving(folder) as address:
        connection = HTTPConnection(urlsplit(address).netloc)
        connection.request("GET", path, headers=headers)
        response = connection.getresponse()
        body = response.read()
        connection.close()
        return response, body


@pytest.mark.parametrize(
    ("name", "kind", "compressed", "kept"),
    [
        ("index.html", "text/html; charset=utf-8", True, False),
        ("service-worker.js", "text/javascript", True, False),
        ("manifest.json", "application/json", True, False),
        ("assets/main-X.css", "text/css", True, True),
        ("python/x/pyodide.asm.wasm", "application/wasm", True, True),
        ("python/x/masume.whl.deflate.bin", "application/octet-stream", False, True),
    ],
)
def test_files_are_served_with_their_type_and_their_caching(tmp_path, name, kind, compressed, kept):
    (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
    for content in (b"one build " * 99, b"two build " * 99):
        (tmp_path / name).write_bytes(content)
        response, body = get(tmp_path, f"/{name}", **{"Accept-Encoding": "br, gzip"})
        assert response.headers["Content-Type"] == kind
        assert response.headers["Content-Encoding"] == ("gzip" if compressed else None)
        assert (gzip.decompress(body) if compressed else body) == content
        assert ("immutable" if kept else "no-cache") in response.headers["Cache-Control"]


def test_a_plain_client_gets_plain_files_and_none_from_outside_the_site(tmp_path):
    (site := tmp_path / "site").mkdir()
    (site / "index.html").write_text("page")
    (tmp_path / "private.txt").write_text("mine")
    assert get(site, "/?from=home")[1] == b"page"
    for path in ("/assets/gone.js", "/../private.txt", "/%00"):
        response, _ = get(site, path)
        assert (response.status, response.headers["Cache-Control"]) == (404, None)


@pytest.mark.parametrize("typed", ["/games", "/games/", "/games/index.html", "/games/#/light"])
def test_a_chat_finds_the_title_the_words_and_the_picture(tmp_path, typed):
    assert run("export", tmp_path, "--url", f"https://example.org{typed}").exit_code == 0
    page = (tmp_path / "index.html").read_text("utf-8")
    tags = dict(re.findall(r'property="og:(\w+)" content="([^"]+)"', page))
    assert tags["title"].startswith("Masume")
    assert "grid games" in tags["description"]
    assert tags["image"] == "https://example.org/games/preview.jpg"
    assert Image.open(tmp_path / "preview.jpg").size == (1200, 630)


def test_export_refuses_half_an_address(tmp_path):
    result = run("export", tmp_path, "--url", "example.org")
    assert (result.exit_code, list(tmp_path.iterdir())) == (2, [])


def test_an_exported_game_has_its_own_title_and_picture_and_no_other_levels(tmp_path):
    assert run("export", tmp_path).exit_code == 0
    for name in ("portals", "crates"):
        assert run("export", tmp_path, "--game", GAMES / f"{name}.py").exit_code == 0
    page = (tmp_path / "index.html").read_text("utf-8")
    assert "<title>Crates</title>" in page
    assert 'content="Push every crate onto a mark."' in page
    [game] = (tmp_path / "assets").glob("*.json")
    assert json.loads(game.read_bytes())["source"] == (GAMES / "crates.py").read_text("utf-8")
    for name in ("preview.jpg", "icons/192.png"):
        assert (tmp_path / name).read_bytes() != (DIST / name).read_bytes()
        with Image.open(tmp_path / name) as picture:
            assert len(picture.getcolors(2**20)) > 4


def test_a_games_picture_draws_a_ring_with_its_hole_on_a_plain_floor(tmp_path):
    picture = {"looks": [["mark"]], "floor": "night"}
    (tmp_path / "icons").mkdir()
    write_pictures(tmp_path, {"width": 1, "height": 1, "picture": picture})
    # A mark is a gold dot of radius 1.2 in a ring from 3.6 to 4.5, and one unit is 44 pixels here.
    with Image.open(tmp_path / "icons/512.png") as icon:
        colours = [icon.getpixel((256, 256 + round(44 * y))) for y in (0, 2.4, -2.4, 4, -4)]
    gold, paving = (255, 212, 121), (44, 56, 88)
    assert colours == [gold, paving, paving, gold, gold]


def test_a_game_with_a_mistake_is_neither_exported_nor_linked(tmp_path):
    (game := tmp_path / "game.py").write_text("TILES = {}\nLOOKS = nothing")
    for result in (run("export", tmp_path / "site", "--game", game), run("link", game)):
        assert (result.exit_code, "Line 2" in result.stderr) == (2, True)
    assert not (tmp_path / "site").exists()


def test_a_games_link_holds_its_code():
    link = run("link", GAMES / "crates.py").stdout.strip()
    assert decode_link(link) == ("game", (GAMES / "crates.py").read_bytes())


@pytest.mark.parametrize(("name", "cause"), [("gone.py", "No such file"), ("a.toml", "in .py")])
def test_serve_refuses_what_is_not_a_games_file(tmp_path, name, cause):
    result = run("serve", tmp_path / name, "--no-open")
    assert (result.exit_code, cause in result.stderr) == (2, True)
