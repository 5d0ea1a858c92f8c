"""Test making a custom Reversi rival, with sliders and with Python code."""

import re

import pytest
from playwright.sync_api import expect

from masume.games.reversi.own import ops as own_ops
from masume.games.reversi.own import record
from tests.browser.coding import choose, code_box, expect_no_sandbox, expect_stored, run
from tools.browser import DESKTOP

KEY = "kept/reversi/rival/own-a"
CODE = "def choose(board):\n    board.note(board.moves[-1], 'last')\n    return board.moves[-1]"
CODED = record.new_rival() | {"code": CODE, "usesCode": True}


@pytest.mark.exhaustive
def test_a_rival_of_sliders_is_played_xrayed_tabled_and_shared(warm):
    player = warm().open("reversi")
    player.hit(player.page.get_by_role("link", name="Make a rival"))
    player.page.get_by_role("textbox", name="Name").fill("<i>Tama</i>")
    player.hit(player.page.get_by_role("radio", name="Robot"))
    player.page.get_by_role("slider", name="Each flip in the opening").fill("7")
    page = player.page.url
    assert re.search("rival/own-", page)
    player.press("Play the whole roster")
    expect(player.page.locator(".roster tbody tr").nth(1)).to_contain_text(
        re.compile(r"Greedy.*% \d+ to", re.S)
    )
    player.press("Stop")
    expect(
        player.open("reversi").open(page.partition("#/")[2]).page.locator(".roster tbody tr").first
    ).to_contain_text("Random")

    # Viewing the rival's Python keeps its results, and that code still follows the sliders.
    games = player.page.get_by_text(re.compile(r"\d+ of \d+ games"))
    played = games.inner_text()
    for points in (7, 9):
        choose(player, "Python")
        expect(code_box(player)).to_contain_text(f'"early_flips": {points}')
        expect(games).to_have_text([played] if points == 7 else [])
        choose(player, "Sliders")
        player.page.get_by_role("slider", name="Each flip in the opening").fill("9")

    player.press("Undo the last slider change")
    expect(games).to_have_text([played])
    player.page.get_by_role("slider", name="Depth").fill("3")
    player.hit(player.page.get_by_role("button", name="Back to the sliders that scored"))
    expect(games).to_have_text([played])
    player.expect_accessible()

    player.press("New game")
    player.expect_status("playing")
    player.ready().play(["f5"])
    expect(player.page.get_by_role("heading", level=1)).to_have_text("You vs. <i>Tama</i>")
    expect(player.main).to_contain_text("Your move")
    player.press("X-ray")
    expect(player.caption).to_contain_text("it wrote")
    expect_no_sandbox(player)

    [entry] = [entry for key, entry in player.stored().items() if "/rival/" in key]
    player.go(own_ops.link_to_rival(entry)[2:])
    player.page.wait_for_url(page)
    player.page.get_by_role("slider", name="Depth").fill("2")
    expect(player.page.locator(".roster")).to_have_count(0)


def test_a_table_in_a_tab_that_hears_nothing_stops_when_its_rival_is_changed(warm):
    player = warm(DESKTOP)
    player.store(KEY, record.write(rival := record.new_rival() | {"name": "Old"}))
    player.open("reversi/rival/own-a").press("Play the whole roster")
    expect(player.page.locator(".roster")).to_be_visible()
    # Write straight to storage, so that the page is not notified of the change.
    player.store(
        KEY, record.write(rival | {"sliders": (deeper := rival["sliders"] | {"depth": 2})})
    )
    expect(player.main).to_have_attribute("data-result", "stopped")
    expect_stored(player, KEY, "sliders", deeper)
    # A change stored before the press must be picked up by the page, and not overwritten.
    player.store(KEY, record.write(rival | {"name": "New"}))
    player.press("Play the whole roster")
    expect(player.page.get_by_role("textbox", name="Name")).to_have_value("New")
    expect(player.page.locator(".roster")).to_be_visible()
    player.press("Stop")
    expect_stored(player, KEY, "name", "New")


def test_a_coded_rivals_table_outlasts_a_look_at_the_sliders_and_a_space_that_is_undone(warm):
    player = warm(DESKTOP)
    player.store(KEY, record.write(CODED | {"margins": [2, -4, 6]}))
    games = player.open("reversi/rival/own-a").page.get_by_text("3 of 240 games")
    choose(player, "Sliders")
    expect(games).to_have_count(0)
    expect(player.button("Back to the code that scored 67% in 3 games")).to_be_visible()
    choose(player, "Python")
    expect(games).to_have_count(1)
    code_box(player).press("Space")
    expect(games).to_have_count(0)
    code_box(player).press("Control+z")
    expect(games).to_have_count(1)


@pytest.mark.exhaustive
def test_a_rival_in_code_waits_for_run_and_then_plays_in_the_sandbox(warm):
    player = warm(DESKTOP).open(own_ops.link_to_rival(record.write(CODED))[2:])
    expect(code_box(player)).to_contain_text("def choose")
    rival = player.page.url.rpartition("/")[2]
    player.press("Back to the sliders' code")
    expect(code_box(player)).to_contain_text("WEIGHTS")
    player.press("Undo", "New game")
    expect(player.alert).to_contain_text("press Run first")
    player.open(f"reversi/game/{rival}/human/1")
    expect(player.alert).to_contain_text("press Run there first")
    expect_no_sandbox(player)

    player.open(f"reversi/rival/{rival}").press("Play the whole roster")
    expect(player.alert).to_contain_text("press Run first")
    expect(run(player, "def choose(board):\n    return 'a1'", "failed")).to_contain_text(
        "cannot be played"
    )
    expect(player.alert).to_have_count(0)
    expect(run(player, "def choose(board):\n    return 5", "failed")).to_contain_text("returned 5")
    endless = (
        "def choose(board):\n    print('so far')\n    while 1:\n        for m in board.moves:\n"
    )
    shown = run(player, endless + "            board.flips(m)", "stopped")
    expect(shown).to_contain_text("limit of 2 s. Line 3: The code goes on and on")
    expect(shown.locator(".output pre")).to_have_text("so far")
    expect(run(player, CODE, "passed")).to_contain_text("a whole game against Random")
    player.open(f"reversi/game/{rival}/human/1")
    expect(player.cell("e6")).to_have_accessible_name(re.compile("black"))
    player.press("X-ray")
    expect(player.caption).to_contain_text("it wrote: last")
