"""Test tap-to-walk, Look ahead and the tutorials, in Stealth and Nightfall."""

import re

import pytest
from playwright.sync_api import expect

from masume import Session, loads
from tests.browser.input_devices import Finger, Keyboard, Reader
from tests.support import level_text
from tools.browser import DESKTOP, PHONE

SENTRY = "decoys = 1\nhearing = 9\n[[guards]]\nat = 'd1'\nroute = 'face:s'"
YARD = Session(loads(level_text("@.#.#. ..#.#. ...... .....R", SENTRY, "stealth"))).link[2:]
WAY_HOME = "nightfall/06-the-way-home"
BORROWED_LIGHT = "nightfall/03-borrowed-light"

# This script clicks a cell at a faked time, so that a busy machine cannot split a double tap.
CLICK_AT = """(cell, time) => {
  performance.now = () => time;
  cell.click();
  delete performance.now;
}"""
CELL_PIXELS = """(cell) => {
  const canvas = document.querySelector(".stage canvas");
  const [box, all] = [cell.getBoundingClientRect(), canvas.getBoundingClientRect()];
  const scale = canvas.width / all.width;
  const [x, y, side] = [box.x - all.x, box.y - all.y, box.width].map((length) => length * scale);
  const middle = [x + side / 4, y + side / 4, side / 2, side / 2];
  return [...canvas.getContext("2d").getImageData(...middle).data].join();
}"""


@pytest.mark.parametrize("device", [Finger, Keyboard, Reader])
def test_one_press_walks_one_undo_returns_and_a_watched_way_moves_nothing(warm, device):
    player = warm(PHONE if device is Finger else DESKTOP).open(YARD)
    hand = device(player)
    expect(player.page.locator(".chips")).to_contain_text("Hearing 9")
    assert "You walk to c4, in 5 turns." in hand.press("c4")
    player.expect_moves(5)
    for _ in range(2):
        assert "Guard 1 sees you on d4" in hand.press("f4")
    expect(player.caption).to_contain_text("No shortest way to f4 is safe now.")
    player.expect_moves(5)
    [save] = [key.removeprefix("save/") for key in player.stored() if key.startswith("save/")]
    assert sorted(player.record(save)["attempts"][0]["moves"].split()) == list("eesss")
    # Reload for only one device, since that restarts Python and works the same for all.
    (player.reload() if device is Finger else player).press("Undo")
    player.expect_moves(0)
    player.press("Redo")
    player.expect_moves(5)


def test_hover_shows_a_walk_and_makes_no_move(warm):
    desktop = warm(DESKTOP).open(YARD)
    before = desktop.picture()
    desktop.cell("f4").hover()
    expect(desktop.caption).to_contain_text("Guard 1 sees you")
    assert desktop.picture() != before
    desktop.expect_moves(0)


def test_look_ahead_shows_the_way_home_of_an_aimed_decoy_and_costs_no_star(warm):
    phone = warm().open(WAY_HOME)
    hand, strip = Finger(phone), phone.page.get_by_role("slider", name="Turn")
    hand.play("s w wait wait wait w w s wait".split())  # noqa: SIM905
    phone.press("Look ahead")
    expect(strip).to_have_attribute("max", "12")
    phone.expect_to_fit(".board, .panel :is(button, input)")
    # With Look ahead on, turning a mirror is previewed first, so that its effects can be seen.
    assert "Press again" in hand.press("c4")
    hand.press("c4")
    phone.expect_moves(10)

    phone.press("Decoy")
    phone.tap("c6")
    told = re.compile(r"On turn (\d+), on his way back, guard 1 kindles e4")
    expect(phone.caption).to_contain_text(told)
    turn = told.search(phone.caption.inner_text())[1]
    marked = phone.page.locator(".strip .marked")
    expect(marked).to_have_text(turn)
    box, before = marked.bounding_box(), phone.picture()
    phone.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    expect(phone.caption).to_contain_text(re.compile(f"Turn {turn}.*kindles e4", re.S))
    assert phone.picture() != before
    phone.expect_moves(10)

    phone.tap("c6")
    phone.expect_moves(11)
    expect(marked).to_have_text(str(int(turn) - 1))
    hand.play(["n", "w", "w", "n", "wait"])
    expect(phone.main).to_have_attribute("data-stars", "3")
    expect(strip).to_have_count(0)


def test_after_a_hinted_walk_one_press_gives_the_next_move(warm):
    phone = warm().open("stealth/15-out-of-earshot")
    for words in (
        "One guard must hear",
        "31 moves",
        "Guard 2 does not",
        "Stand on e3",
        "Walk to e3",
    ):
        phone.press("Hint")
        expect(phone.caption).to_contain_text(words)
    phone.tap("e3")
    phone.expect_moves(6)
    phone.press("Hint")
    expect(phone.caption).to_contain_text("Throw a decoy to f5")


def test_the_first_tutorial_says_the_goal_and_that_the_beam_on_show_is_harmless(warm):
    phone = warm().open("nightfall/01-let-it-pass")
    expect(phone.caption).to_contain_text("opens the exit")
    phone.tap("b3")
    expect(phone.caption).to_contain_text("Wait for a gap")
    phone.press("Wait")
    expect(phone.caption).to_contain_text("The beam that you see is harmless")
    phone.tap("e4")
    expect(phone.main).to_have_attribute("data-stars", "3")


def test_a_refused_walk_leaves_the_hatching_of_the_next_turn(warm):
    phone = warm().open("nightfall/01-let-it-pass")
    phone.tap("b3")
    phone.expect_moves(2)

    def hatching():
        phone.picture()
        return phone.cell("c4").evaluate(CELL_PIXELS)

    expect(phone.cell("c4")).to_have_accessible_name(re.compile("watched next turn"))
    before = hatching()
    phone.tap("d1")
    expect(phone.caption).to_contain_text("No shortest way to d1 is safe now. At step 3:")
    assert hatching() == before


@pytest.mark.parametrize(("cell", "steps"), [("b1", 1), ("c2", 3), ("c3", 3)])
def test_a_double_tap_only_goes_there_and_a_later_tap_acts_again(warm, cell, steps):
    """A second tap would wait a turn on the player's own cell, or turn the mirror on c3."""
    phone = warm().open(BORROWED_LIGHT)
    for time in (1000, 1499):
        phone.cell(cell).evaluate(CLICK_AT, time)
    # Undo is queued behind both taps, and takes back one walk or one move.
    phone.press("Undo")
    expect(phone.page.get_by_role("status")).to_contain_text("Undone")
    phone.expect_moves(0)
    assert len(phone.record(BORROWED_LIGHT)["attempts"][0]["moves"].split()) == steps
    for time in (2000, 2500):
        phone.cell(cell).evaluate(CLICK_AT, time)
    expect(phone.page.get_by_role("status")).to_contain_text(re.compile("You wait|mirror on c3"))


def test_a_tap_on_a_far_mirror_walks_to_it_and_look_ahead_sees_the_catch(warm):
    phone = warm().open(BORROWED_LIGHT)
    phone.tap("c3")
    expect(phone.cell("c2")).to_have_accessible_name(re.compile(", you"))
    phone.press("Look ahead")
    phone.cell("c3").evaluate(CLICK_AT, 10**9)
    expect(phone.page.get_by_role("slider", name="Turn")).to_have_attribute("max", "1")
    phone.press("Step forward")
    expect(phone.caption).to_have_text("Turn 1. Guard 1 sees you on c2, from a3.")


def test_a_tutorial_whose_decoy_is_wasted_says_to_undo(warm):
    phone = warm().open("nightfall/04-over-here")
    Finger(phone).play(["throw:b2"])
    expect(phone.caption).to_contain_text("can no longer be won. Press Undo")
    phone.press("Undo")
    expect(phone.caption).to_contain_text("He walks to a Decoy")
