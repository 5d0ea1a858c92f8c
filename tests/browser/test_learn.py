"""Test the lessons in the browser, with the real Pyodide in both the engine and the sandbox."""

import json
import re

import pytest
from playwright.sync_api import expect

from masume.core.files.link_format import encode_link
from masume.learn import LESSON_GAMES, ops
from tests.browser.coding import code_box, expect_no_sandbox, expect_stored, run
from tests.support import address, shipped
from tools.browser import DESKTOP

WAVE, BEAM = ops.exercise("wave"), ops.exercise("beam")
# This script stops all messages to the engine, so that the next keystroke is never answered.
SILENCE_ENGINE = "engineWorker.postMessage = () => {}; undefined"


@pytest.mark.exhaustive
def test_every_lesson_teaches_by_touch_with_no_sandbox_and_is_linked_from_an_xray(warm):
    player, linked = warm(), set()
    for game in {game for games in LESSON_GAMES.values() for game in games}:
        player.open(address(shipped(game)[0])).press("X-ray", "Menu")
        links = player.page.get_by_role("navigation", name="Learn").get_by_role("link")
        expect(links.first).to_be_visible()
        linked |= {link.get_attribute("href") for link in links.all()}
    assert linked == {f"#/learn/{name}" for name, games in LESSON_GAMES.items() if games}
    for name in LESSON_GAMES:
        player.open(f"learn/{name}")
        wrong = player.page.get_by_role("gridcell", name="wrong here")
        expect(wrong).to_have_count(0)
        player.hit(player.page.get_by_role("switch"))
        expect(wrong.first).to_be_attached()
        cell = player.page.locator(".live .active").last
        before = cell.get_attribute("aria-label")
        tapped = player.page.locator(f".live [data-cell={cell.get_attribute('data-cell')}]")
        player.hit(tapped)
        expect(tapped).not_to_have_attribute("aria-label", before)
        player.press("Reset the board")
        expect(tapped).to_have_attribute("aria-label", before)
    expect_no_sandbox(player)
    assert not [key for key in player.stored() if key.startswith("code/")]


def test_the_waves_board_shows_its_queue_step_by_step(warm):
    player = warm().open("learn/wave")
    queue = player.page.locator(".queue code")
    player.page.get_by_role("slider").fill("0")
    expect(queue).to_have_text("(0, 2)")
    player.press("Step forward", "Step forward")
    expect(queue).to_have_text("(1, 2) (0, 3) (0, 0)")
    player.hit(player.page.get_by_role("switch"))
    expect(queue).to_have_text("(0, 1) (1, 2) (0, 4)")


def test_an_exercise_from_failure_to_pass_and_again_after_a_reload_and_in_another_tab(new_player):
    player = new_player(reduced_motion="reduce").open("learn/beam")
    shown = run(player, BEAM["solution"].replace(*BEAM["mistake"]), "failed")
    expect(shown).to_contain_text("leaves (1, 0) dark")
    assert player.page.locator(".comparison [role=gridcell]").count() <= 2 * 25
    player.press("Step", "Step", "Step forward")
    expect(player.page.locator(".steps")).to_contain_text(
        re.compile("2 / .*in lit_beacons.*rows", re.S)
    )
    expect(player.page.locator(".cm-line.step")).to_have_count(1)

    shown = run(player, "print('<b>hi</b>')\ndef lit_beacons(rows):\n    return 1 / 0", "failed")
    expect(shown).to_contain_text("Line 3: ZeroDivisionError")
    expect(player.page.locator(".frames li")).to_have_text([re.compile("return 1 / 0")])
    expect(player.page.locator(".output pre")).to_have_text("<b>hi</b>")

    other = new_player(tab_of=player).open("learn/beam")
    expect(code_box(other)).to_contain_text("1 / 0")
    code_box(other).focus()
    player.page.bring_to_front()
    player.press("Hint", "Solution", "Put it in the editor")
    expect(run(player, None, "passed")).to_contain_text(
        re.compile(r"Passed on all \d+ boards, after seeing the solution")
    )
    expect(code_box(other)).to_contain_text("def leaves")
    expect(other.page.locator(".standing")).to_have_text("passed after seeing the solution")
    other.page.close()
    player.page.evaluate(SILENCE_ENGINE)
    code_box(player).press("Control+Home")
    code_box(player).press_sequentially("#last")
    expect(player.main).to_contain_text("The code has changed since this run")
    expect(code_box(player.reload())).to_contain_text("def leaves")
    expect_stored(player, "code/beam", "source", "#last" + BEAM["solution"])
    expect(player.open("learn").main).to_contain_text("1 of 11 passed, 1 after seeing the solution")
    # The exercise is listed twice: its code, and the backup made when the solution replaced it.
    expect(player.open("yours").page.get_by_text("Trace the light")).to_have_count(2)


@pytest.mark.exhaustive
def test_on_a_laptop_curly_quotes_are_mended_and_step_stays_with_the_failing_board(warm):
    player = warm(DESKTOP)
    player.page.set_viewport_size({"width": 1366, "height": 650})
    player.open("learn/wave")
    expect(player.page.locator(".code-box")).to_be_in_viewport(ratio=1)
    assert player.page.locator(".code-editor").bounding_box()["height"] >= 16 * 19.5
    mistaken = WAVE["solution"].replace(*WAVE["mistake"])
    typed = mistaken.replace('"#"', "\u201c#\u201d")
    expect(run(player, typed, "failed")).to_contain_text('Type the plain " in its place')
    player.press("Mend it")
    expect_stored(player, "code/wave", "source", mistaken)
    expect(player.button("Mend it")).to_have_count(0)

    call = run(player, None, "failed").locator(".call").inner_text()
    code_box(player).fill(mistaken + "# An edit")
    expect(run(player, None, "failed", "Step").locator(".call")).to_have_text(call)
    # At step 11 the variables overflow their box, and the last one defined has just changed.
    player.page.locator(".steps").get_by_role("slider").fill("11")
    changed = player.page.locator(".steps .changed")
    expect(changed.locator("dt")).to_have_text(["u", "v"])
    expect(changed.last).to_be_in_viewport(ratio=1)


@pytest.mark.exhaustive
def test_code_from_a_link_is_shown_and_waits_for_run_and_overwrites_nothing(warm):
    player = warm().open("learn/wave")
    code_box(player).fill("mine = 1")
    link = encode_link("learn", "wave\nprint('theirs')")
    for _ in range(2):
        player.go(link[2:])
        expect(code_box(player)).to_have_text("print('theirs')")
        expect(player.page.get_by_text("This code came from a link. Read")).to_be_in_viewport()
        player.press("Step")
        expect(player.alert).to_contain_text("press Run first")
        assert player.main.get_attribute("data-result") is None
    expect_no_sandbox(player)
    sources = [json.loads(v)["source"] for k, v in player.stored().items() if k.startswith("code/")]
    assert sources == ["mine = 1", "print('theirs')"]

    expect(run(player, "print('mine')", "failed").locator(".output pre")).to_have_text("mine")
    expect(player.alert).to_have_count(0)
    code_box(player).fill("print('theirs')")
    player.press("Step")
    expect(player.alert).to_contain_text("press Run first")
    expect(player.page.locator(".output pre")).to_have_text("mine")


def test_the_address_of_code_or_a_rival_that_is_stored_elsewhere_says_so(warm):
    player = warm()
    for place in ("learn/wave/7x", "reversi/rival/own-7x"):
        expect(player.open(place).alert).to_contain_text(
            re.compile("not stored in this browser.*Share")
        )
        expect(player.page.get_by_role("textbox")).to_have_count(0)
    assert player.stored() == {}


def test_code_that_is_damaged_is_kept_aside_and_code_of_a_newer_release_is_left(warm):
    player = warm()
    player.store("code/wave", "damaged")
    player.store("code/beam", newer := '{"version": 99}')
    code_box(player.open("learn/beam")).fill("mine = 1")
    expect(player.alert).to_contain_text("from a newer Masume")
    code_box(player.open("learn/wave")).fill("mine = 2")
    expect(player.open("yours").page.get_by_text("The wave")).to_have_count(2)
    expect_stored(player, "code/wave", "source", "mine = 2")
    assert player.stored()["code/beam"] == newer
    assert "damaged" in player.stored().values()
