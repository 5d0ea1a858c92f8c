"""Test Light's pinned mirrors and step-by-step proofs, by touch, mouse and keyboard."""

import re

import pytest
from playwright.sync_api import expect

import masume
from tests.browser.player import Player
from tests.engine.games.sizes import quick_and_full
from tests.support import address, shipped, stored_solution
from tools.browser import DESKTOP

LEVELS = {path.stem[3:]: path for path in shipped("light")}
DOMINOES, ROPES = LEVELS["dominoes"], LEVELS["tied-together"]


def expect_pinned(player, *cells):
    pinned = player.page.get_by_role("gridcell", name="pinned")
    expect(pinned).to_have_count(len(cells))
    assert {label.split(",")[0] for label in player.labels() if "pinned" in label} == set(cells)


def read_clue(player, path):
    """Press Hint for the level's own clue, if it has one, since that comes before any proof."""
    if clue := masume.load(path).clue:
        player.press("Hint")
        expect(player.caption).to_contain_text(clue)


def with_legend(text):
    """Return a regex for the sentences in `text`, allowing the page's "Dashes ..." legend
    between.
    """
    parts = map(re.escape, re.split(r"(?<=\.) ", text))
    return re.compile(r"^\s*" + r"\s+(Dashes [^.]+\.\s+)?".join(parts) + r"\s*$")


@pytest.mark.exhaustive
def test_a_pin_holds_a_rope_costs_no_move_and_lasts_through_a_reload_and_in_two_tabs(warm, site):
    phone = warm().open(address(ROPES))
    with phone.page.context.new_page() as tab:
        other = Player(tab, site, touch=True).open(address(ROPES))
        phone.press("Pin")
        phone.tap("e4")
        expect_pinned(phone, "e4", "d5")
        phone.tap("d5")
        expect(phone.page.locator(".board-note")).to_contain_text("It is pinned")
        phone.reload().expect_moves(0)
        expect_pinned(phone, "e4", "d5")
        expect_pinned(other, "e4", "d5")
        other.press("Pin")
        other.tap("d5")
        expect_pinned(phone)
        phone.play(["d5"])
        assert other.errors == []


def test_a_right_click_and_the_key_pin_and_reach_follows_the_pins(warm):
    desktop = warm(DESKTOP).open(address(ROPES))
    desktop.cell("b7").click(button="right")
    expect_pinned(desktop, "b7")
    desktop.cell("c4").hover()
    desktop.page.keyboard.press("p")
    expect_pinned(desktop, "b7", "c4")
    desktop.page.mouse.move(0, 0)
    without = desktop.picture()
    desktop.press("Reach")
    assert desktop.picture() != without
    desktop.expect_moves(0)


def test_a_chain_is_stepped_through_with_and_without_reach(warm):
    phone = warm().open(address(DOMINOES))
    first = masume.explain(masume.load(DOMINOES)).steps[0]
    pictures = []
    read_clue(phone, DOMINOES)
    for sentence in first.why:
        phone.press("Hint")
        expect(phone.caption).to_have_text(with_legend(sentence))
        for _ in "without Reach", "with it":
            pictures.append(phone.picture())
            phone.press("Reach")
    assert len(set(pictures)) == 2 * (first.chain + 2) == 8
    phone.expect_to_fit(".controls button")
    phone.page.get_by_role("slider").fill("1")
    expect(phone.caption).to_have_text(with_legend(first.why[1]))
    phone.press("Hint", "Hint", "Turn and pin")
    expect_pinned(phone, first.cell)


@quick_and_full("path", LEVELS["sea-wall"], DOMINOES)
def test_the_hints_alone_win(warm, path):
    phone = warm().open(address(path))
    settle = phone.page.get_by_role("button", name=re.compile("^(Pin it|Turn and pin)$"))
    read_clue(phone, path)
    while phone.main.get_attribute("data-status") != "won":
        phone.press("Hint")
        expect(phone.caption).to_contain_text("Suppose")
        while not settle.count():
            phone.press("Hint")
        phone.hit(settle)
        expect(settle).to_have_count(0)
    phone.expect_moves(len(stored_solution(path)))


def test_a_hint_points_out_a_wrong_pin(warm):
    phone, wrong = warm().open(address(DOMINOES)), stored_solution(DOMINOES)[0]
    phone.press("Pin")
    phone.tap(wrong)
    read_clue(phone, DOMINOES)
    phone.press("Hint")
    expect(phone.caption).to_contain_text(f"The pin on {wrong} is wrong")
    phone.press("Unpin it")
    expect_pinned(phone)


def test_the_workshop_says_where_a_player_would_have_to_guess(warm):
    phone = warm().go(f"workshop/new/{address(LEVELS['first-light'])}")
    verdict = phone.page.locator(".facts .verdict")
    expect(verdict).to_contain_text("Solvable")
    phone.tap("e3")
    expect(verdict).to_contain_text("More than one solution")
    phone.hit(verdict)
    expect(phone.page.get_by_role("dialog")).to_contain_text("Reasoning stops before it settles e3")
