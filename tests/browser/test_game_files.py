"""Test one-file games in the page: from a link, a file, `masume serve` and `masume export`."""

import json
import re
from functools import partial

import pytest
from click.testing import CliRunner
from playwright.sync_api import expect

from masume.cli.export import export
from masume.cli.site import GameHandler
from masume.features.game_files import link_to_game
from tools.browser import DESKTOP, serving
from tools.paths import DIST, ROOT

GAMES = ROOT / "tests" / "cases" / "games"
CRATES = (GAMES / "crates.py").read_text("utf-8")

# A test puts code in the place of MISBEHAVE, which runs once the player has waited. It is in `draw`
# because the engine tries every move in advance, but draws only the position that is played.
UNRULY = '''"""Unruly <img src=x>

Walk to the <b>exit</b>.
"""
import js, json
from masume import Board

TILES = {".": "", "@": "hero", "E": "exit"}


def step(board: Board, way):
    hero = board.find("hero")
    if hero + way in board:
        board.move("hero", hero, hero + way)
    if board.has(board.find("hero"), "exit"):
        board.note("<i>out</i>")


def wait(board):
    board["waited"] = 1


def tap(board, cell):
    pass


def won(board):
    return board.has(board.find("hero"), "exit")


def draw(board, pen):
    if board["waited"]:
        MISBEHAVE


LEVELS = """
; One
@.E
"""
'''


def open_link(player, source):
    return player.open(link_to_game(source).removeprefix("#/"))


def link(player, name):
    return player.page.get_by_role("link", name=name)


def enter(player, title):
    player.hit(link(player, title))
    expect(player.page.locator("h1")).to_have_text(title)
    expect(player.page.locator(".chips")).to_contain_text("Par")
    return player.ready()


def stars_of(player, title):
    return link(player, title).get_by_role("img")


def test_a_links_game_is_played_as_a_pack_once_run_is_pressed(phone):
    open_link(phone, CRATES)
    expect(phone.main).to_contain_text("Push every crate onto a mark.")
    expect(link(phone, "First Push")).to_have_count(0)
    phone.press("Run")
    enter(phone, "First Push").play(["b1", "c1"]).expect_status("won")
    expect(phone.main).to_have_attribute("data-stars", "3")
    phone.press("Next")
    expect(phone.page.locator("h1")).to_have_text("Give It Up")
    phone.ready().press("Hint")
    expect(phone.caption).to_contain_text("in 15 moves")
    phone.press("Hint")
    expect(phone.caption).to_contain_text("push a crate off its mark")

    # The same code needs no second Run, and changed code does.
    open_link(phone, CRATES)
    expect(stars_of(phone, "First Push")).to_have_accessible_name("3 of 3 stars")
    open_link(phone, CRATES.replace("; First Push\n@$-.", "; Renamed\n@$-.") + "\n# changed")
    phone.press("Run")
    expect(stars_of(phone, "Renamed")).to_have_accessible_name("3 of 3 stars")

    phone.open()
    expect(link(phone, "Continue")).to_contain_text("Crates")
    phone.open("yours").reload()
    expect(phone.page.locator(".record")).to_have_count(1)
    expect(link(phone, "Crates").locator("board-thumbnail")).to_be_visible()


@pytest.mark.exhaustive
def test_two_games_with_one_title_are_both_kept_and_an_old_link_says_that_it_is_old(phone):
    other, newer = (CRATES.replace("First Push", title) for title in ("Other", "Newer"))
    for source, button, title in (
        (CRATES, "Run", "First Push"),
        (other, "Keep both", "Other"),
        (newer, "Run", "Newer"),
    ):
        open_link(phone, source).press(button)
        expect(link(phone, title)).to_be_visible()
    expect(link(open_link(phone, other), "Other")).to_be_visible()
    expect(open_link(phone, CRATES).page.locator("body")).to_contain_text("version before")
    expect(phone.open("yours").page.locator(".record")).to_have_count(2)


@pytest.mark.exhaustive
def test_a_version_that_cannot_load_displaces_nothing_and_leads_to_the_one_before(phone):
    before = "Play the one you had before this"
    open_link(phone, CRATES).press("Run")
    expect(link(phone, "First Push")).to_be_visible()
    open_link(phone, CRATES + "\ndef (").press("Run")
    expect(phone.alert).to_contain_text("Line")
    games = [json.loads(each) for key, each in phone.stored().items() if key.startswith("game/")]
    assert [game["source"] for game in games] == [CRATES]
    phone.press(before)
    expect(link(phone, "First Push")).to_be_visible()

    open_link(phone, CRATES.replace("First Push", "Newer")).press("Run")
    for shown in ("Newer", "First Push"):
        expect(link(phone, shown)).to_be_visible()
        phone.hit(phone.page.locator("summary"))
        phone.press(before)
    expect(link(phone, "Newer")).to_be_visible()


@pytest.mark.exhaustive
def test_a_games_code_is_copied_once_and_sharing_it_says_what_is_wrong(new_player):
    player = new_player(permissions=["clipboard-read", "clipboard-write"])
    source, page = CRATES.partition("; Give It Up")[0] + '; Stuck\n@.$\n"""', player.page
    for _ in range(2):
        open_link(player, source).press("See the code")
        page.wait_for_url(re.compile(r"#/studio/\w+$"))
    expect(link(player.open("workshop"), "You have 1 game in the Studio")).to_be_in_viewport()
    player.open("studio").press("Run")
    player.hit(page.get_by_role("tab", name="Board"))
    expect(page.locator("[data-standing=no_win]")).to_be_visible()
    player.press("Share")
    expect(page.locator(".toast")).to_contain_text("Level 2 cannot be won.")
    page.locator(".level-strip > button").dblclick(delay=40)
    player.hit(page.get_by_role("tab", name="Code"))
    page.get_by_role("textbox", name="Code").focus()
    page.keyboard.press("ControlOrMeta+End")
    page.keyboard.insert_text("\ndef (")
    expect(page.locator(".heading p")).to_contain_text("mistake")
    expect(page.locator(".levels button")).to_have_count(3)
    player.press("Share")
    expect(page.locator(".toast")).to_contain_text("The code has a mistake")


@pytest.mark.exhaustive
def test_a_mistake_stays_the_only_message_when_a_key_does_nothing(new_player):
    player = new_player(DESKTOP)
    source = CRATES.replace("ahead = hero + way", "ahead = hero + way; 1 / (way.dx - 1)")
    open_link(player, source).press("Run")
    player.hit(link(player, "First Push"))
    player.expect_moves(0)
    for key in ("ArrowRight", "ArrowUp"):
        player.page.keyboard.press(key)
        expect(player.ready().alert).to_contain_text("ZeroDivisionError")
    expect(player.page.locator(".no-move")).to_have_count(0)


@pytest.mark.exhaustive
def test_a_file_opens_from_another_screens_button_without_running(phone):
    source = CRATES.replace("TILES =", "raise SystemError('it ran')\nTILES =")
    file = {"name": "a.py", "mimeType": "text/plain", "buffer": source.encode("utf-16")}
    phone.open("workshop").page.locator("input[type=file]").first.set_input_files(file)
    expect(phone.button("Run")).to_be_visible()
    expect(phone.alert).to_have_count(0)
    phone.press("Run")
    expect(phone.alert).to_contain_text(re.compile("6.*it ran"))
    phone.press("See the code")
    phone.page.wait_for_url(re.compile(r"#/studio/\w+$"))
    copy = phone.stored()[f"game/{phone.page.url.rpartition('/')[2]}"]
    assert json.loads(copy)["source"] == source


def misbehave(player, code, message):
    """Play a game that runs `code` after a wait, and check that only that move fails."""
    player.open("yours").store("kept/other", "untouched")
    open_link(player, UNRULY.replace("MISBEHAVE", code))
    expect(player.main).to_contain_text("Walk to the <b>exit</b>.")
    player.press("Run")
    enter(player, "One").press("Right")
    player.expect_moves(1)
    player.press("Wait")
    expect(player.alert).to_contain_text(message)
    player.ready().press("Right")
    player.expect_status("won")
    player.expect_moves(2)
    stored = player.stored()
    assert stored.pop("kept/other") == "untouched"
    assert all(re.match(r"(game/|game-cache/|save/file-)got-\w+(/|$)", key) for key in stored)
    assert len({re.search(r"got-\w+", key)[0] for key in stored}) == 1


def forged(answer):
    return f"js.postMessage(js.JSON.parse(json.dumps({{'answer': json.dumps({answer})}})))"


def test_a_forged_answer_is_refused_and_the_game_goes_on_in_a_new_sandbox(hurried_phone):
    misbehave(hurried_phone, forged({"result": {"save": "forged"}}), "cannot be used")


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("while True: pass", "Line 33"),
        ("while True: print('flood' * 999)", "Line 33"),
        ("[bytes(10**7) + b'.' for _ in range(999)]", "MemoryError"),
        ("sum(range(10**15))", "did not answer"),
        ("while True: js.postMessage('flood')", "crashed"),
        (forged({"refused": {"key": "no.such.sentence"}}), "cannot be used"),
        ("js.indexedDB.open('masume')", "Line 33"),
    ],
    ids=["loop", "output", "memory", "builtin loop", "messages", "sentence", "storage"],
)
def test_code_that_misbehaves_loses_nothing(hurried_phone, code, message):
    misbehave(hurried_phone, code, message)


@pytest.mark.exhaustive
def test_serve_follows_the_file_on_the_same_level_and_recovers_from_a_mistake(new_player, tmp_path):
    (file := tmp_path / "game.py").write_text(CRATES)
    with serving(DIST, partial(GameHandler, game=file)) as site:
        player = new_player(DESKTOP, at=site).open()
        enter(player, "Give It Up").page.keyboard.press("ArrowDown")
        player.expect_moves(1)
        file.write_text(CRATES.replace("ahead = hero + way", "ahead = hero +"))
        expect(player.alert).to_contain_text("11")
        expect(player.page.locator("code")).to_have_text("ahead = hero +")
        file.write_text(CRATES.replace("; First Push", "; New\n@$.\n\n; First Push"))
        expect(player.page.locator("h1")).to_have_text("Give It Up")
        player.expect_moves(1)
        assert player.page.url.endswith("/3")
        player.page.close()


@pytest.mark.exhaustive
def test_an_exported_game_needs_no_run_and_works_offline(new_player, tmp_path):
    arguments = [str(tmp_path), "--game", str(GAMES / "portals.py")]
    assert CliRunner().invoke(export, arguments).exit_code == 0
    with serving(tmp_path) as site:
        player = new_player(at=site, service_workers="allow").open("light")
        expect(player.page.locator("h1")).to_have_text("Portals")
        player.page.wait_for_function("navigator.serviceWorker.controller")
    player.page.context.set_offline(True)
    enter(player.reload(), "In One, Out the Other").play(["f5"])


@pytest.mark.exhaustive
def test_an_embedded_game_goes_from_level_to_level_to_its_ending(phone):
    source = CRATES.partition("; Give It Up")[0] + '; Last\n@$.\n"""'
    phone.page.goto(f"{phone.site}?embed=1{link_to_game(source)}")
    phone.press("Run")
    enter(phone, "First Push").play(["b1", "c1"]).press("Next")
    expect(phone.page.locator("h1")).to_have_text("Last")
    phone.ready().play(["b1"]).press("Next")
    expect(phone.page.locator(".figures")).to_contain_text("6 / 6")
