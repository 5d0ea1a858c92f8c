"""Walks, Look ahead and the tutorials, in Stealth and Nightfall."""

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
    # A reload starts Python again, and is the same for every device.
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
    # A mirror is aimed first, so that its future can be seen.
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
    for words in ("31 moves", "Guard 2 does not", "Stand on e3", "Walk to e3"):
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
