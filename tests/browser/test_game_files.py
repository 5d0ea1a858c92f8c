"""Test one-file games in the page: from a link, a file, `masume serve` and `masume export`.

A sandbox is slow to start, so each test does a whole job. A warm page remembers which texts have
been run, so the tests that share one give their games different titles.
"""

import re
from functools import partial

import pytest
from click.testing import CliRunner
from playwright.sync_api import expect

from masume.cli.export import export
from masume.cli.site import GameHandler
from masume.features.game_files import link_to_game
from tests.browser.input_devices import middle, timed_taps
from tests.browser.test_studio import stored_games
from tests.browser.warm import wait_until_idle
from tools.browser import DESKTOP, serving
from tools.paths import DIST, ROOT

GAMES = ROOT / "tests" / "cases" / "games"
CRATES, PEGS = ((GAMES / f"{name}.py").read_text("utf-8") for name in ("crates", "pegs"))

# A test puts code in the place of MISBEHAVE, which runs once the player has waited. It is in `draw`
# because the engine tries every move in advance, but draws only the position that is played. The
# test also puts one cell in the place of PATH for each piece of code.
UNRULY = '''"""Unruly PATH <img src=x>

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
    waited_at = board["waited"] and board.find("hero").x
MISBEHAVE


LEVELS = """
; One
@PATHE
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


def test_a_links_game_is_played_as_a_pack_once_run_is_pressed(warm):
    phone = open_link(warm(), CRATES)
    expect(phone.main).to_contain_text("Push every crate onto a mark.")
    expect(link(phone, "First Push")).to_have_count(0)
    # The second tap of a double tap on Run opens no level.
    run, tap = middle(phone.button("Run")), timed_taps(phone)
    phone.page.evaluate("window.mayDoubleTap = true")
    tap(run, 0)
    expect(link(phone, "First Push")).to_be_visible()
    tap(run, 0.1)
    phone.page.evaluate("window.mayDoubleTap = false")
    wait_until_idle(phone)
    expect(phone.page.locator("h1")).to_have_text("Crates")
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
def test_no_version_is_displaced_by_a_broken_one_or_by_another_game_with_its_title(warm):
    first, before = CRATES.replace("Crates", "Boxes", 1), "Play the one you had before this"
    phone = open_link(warm(), first)
    phone.press("Run")
    expect(link(phone, "First Push")).to_be_visible()
    for broken in (first + "\ndef (", first.replace("board.note(", "board.nope(")):
        open_link(phone, broken).press("Run")
        expect(phone.alert).to_contain_text("Line")
        expect(phone.button("Play this version anyway")).to_have_count(broken.count("nope"))
        assert stored_games(phone) == [first]
    phone.press(before)
    expect(link(phone, "First Push")).to_be_visible()

    open_link(phone, first.replace("First Push", "Newer")).press("Run")
    for shown in ("Newer", "First Push"):
        expect(link(phone, shown)).to_be_visible()
        phone.hit(phone.page.locator("summary"))
        phone.press(before)
    expect(link(phone, "Newer")).to_be_visible()
    expect(open_link(phone, first).page.locator("body")).to_contain_text("version before")

    other = first.replace("First Push", "Other") + "# This game is by someone else.\n"
    sequel = other.replace("Give It Up", "Sequel")
    for source, button, title in ((other, "Keep both", "Other"), (sequel, "Run", "Sequel")):
        open_link(phone, source).press(button)
        expect(link(phone, title)).to_be_visible()
    assert sorted(stored_games(phone)) == sorted([first, sequel])
    expect(phone.open("yours").page.locator(".record")).to_have_count(2)


@pytest.mark.exhaustive
def test_a_file_opens_from_another_screen_without_running_and_its_code_is_copied_once(warm):
    source = CRATES.replace("TILES =", "raise SystemError('it ran')\nTILES =")
    source = source.replace("Crates", "Raising", 1)
    file = {"name": "a.py", "mimeType": "text/plain", "buffer": source.encode("utf-16")}
    phone = warm().open("workshop")
    phone.page.locator("input[type=file]").first.set_input_files(file)
    expect(phone.button("Run")).to_be_visible()
    expect(phone.alert).to_have_count(0)
    phone.press("See the code")
    expect(phone.page.locator(".heading p")).to_contain_text("not run")
    copy = phone.page.url
    phone.page.go_back()
    expect(phone.main).to_contain_text("Push every crate onto a mark.")
    expect(phone.page.locator(".studio")).to_have_count(0)
    phone.press("Run")
    expect(phone.alert).to_contain_text(re.compile("6.*it ran"))
    phone.press("See the code")
    expect(phone.page).to_have_url(copy)
    assert stored_games(phone) == [source, source]
    expect(link(phone.open("workshop"), "Studio")).to_contain_text("Your 1 game")


def misbehave(player, messages):
    """Play a game in which a wait on each cell runs other code, and check that only that fails.
    `messages` gives what the player must be told, by the code.
    """
    tricks = [f"    if waited_at == {x}:\n        {code}" for x, code in enumerate(messages, 1)]
    source = UNRULY.replace("MISBEHAVE", "\n".join(tricks)).replace("PATH", "." * len(tricks))
    player.open("yours").store("kept/other", "untouched")
    expect(open_link(player, source).main).to_contain_text("Walk to the <b>exit</b>.")
    player.press("Run")
    enter(player, "One").press("Right")
    for moves, (code, message) in enumerate(messages.items(), 1):
        player.expect_moves(moves)
        expect(player.alert).to_have_count(0)
        player.press("Wait")
        line = source[: source.index(code)].count("\n") + 1
        expect(player.alert).to_contain_text(message.format(line=line))
        player.ready().press("Right")
    player.expect_status("won")
    player.expect_moves(len(messages) + 1)
    stored = player.stored()
    assert stored.pop("kept/other") == "untouched"
    assert all(re.match(r"(game/|game-cache/|save/file-)got-\w+(/|$)", key) for key in stored)
    assert len({re.search(r"got-\w+", key)[0] for key in stored}) == 1


def forged(answer):
    return f"js.postMessage(js.JSON.parse(json.dumps({{'answer': json.dumps({answer})}})))"


def test_a_forged_answer_is_refused_and_the_game_goes_on_in_a_new_sandbox(warm):
    misbehave(warm(), {forged({"result": {"save": "forged"}}): "cannot be used"})


@pytest.mark.exhaustive
def test_code_that_misbehaves_loses_nothing(warm):
    messages = {
        "while True: pass": "Line {line}",
        "while True: print('flood' * 999)": "Line {line}",
        "js.indexedDB.open('masume')": "Line {line}",
        "[bytes(10**7) + b'.' for _ in range(999)]": "MemoryError",
        "sum(range(10**15))": "did not answer",
        "while True: js.postMessage('flood')": "crashed",
        forged({"refused": {"key": "no.such.sentence"}}): "cannot be used",
    }
    misbehave(warm(), messages)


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

        # A step east fails, and its mistake stays the only message when a wall stops a step west.
        file.write_text(CRATES.replace("hero + way", "hero + way; 1 / (way.dx - 1)"))
        player.page.wait_for_url(re.compile("/2$"))
        player.ready().expect_moves(1)
        for key in ("ArrowRight", "ArrowLeft"):
            player.page.keyboard.press(key)
            expect(player.ready().alert).to_contain_text("ZeroDivisionError")
        expect(player.page.locator(".no-move")).to_have_count(0)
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
def test_an_embedded_game_of_two_taps_a_move_goes_from_level_to_level_to_its_ending(hurried_phone):
    phone, source = hurried_phone, PEGS.partition("; Corner")[0] + '; Last\n-oo-\n"""'
    phone.page.goto(f"{phone.site}?embed=1{link_to_game(source)}")
    phone.press("Run")
    enter(phone, "Two Jumps").tap("a1")
    expect(phone.caption).to_contain_text("marked cells")
    phone.play(["c1"]).tap("d1", "c1")
    phone.play(["e1"]).press("Next")
    expect(phone.page.locator("h1")).to_have_text("Last")
    phone.ready().tap("b1")
    phone.play(["d1"]).press("Next")
    expect(phone.page.locator(".figures")).to_contain_text("6 / 6")
