import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.input_devices import in_a_small_window
from tests.browser.test_input import until_picture
from tests.browser.warm import wait_until_idle
from tests.sampling import sampled
from tests.support import (
    address,
    sample_then_rest,
    shipped,
    stored,
    stored_solution,
)
from tools.browser import DESKTOP

LEVELS = {path.stem[3:]: path for path in shipped("tactics")}
DUEL, PAIR, HEXES = (address(LEVELS[name]) for name in ("first-blow", "bow-and-blade", "six-sides"))


def presses(move):
    """Return the cells to press for a Tactics move, without the repeated press that confirms it."""
    start, *rest = re.findall(r"[a-z]\d+", move)
    return [start, *(cell for cell in rest if cell != start)]


def play(player, moves, press=None):
    """Make Tactics moves in the page, confirming each if asked, which a touch always is."""
    for made, move in enumerate(moves, int(player.main.get_attribute("data-moves")) + 1):
        if move == "end":
            player.page.keyboard.press("e") if press else player.press("End turn")
        else:
            for cell in (cells := presses(move)):
                (press or player.tap)(cell)
            outcome = player.page.wait_for_function(
                """([made, word]) => {
                  if (document.querySelector("main").dataset.moves == made) return "played";
                  const told = document.querySelector(".caption").textContent;
                  return told.includes("Tap again") && new RegExp(word).test(told) && "previewed";
                }""",
                arg=[made, "deals|shoved|pulled|bumps|changes" if "x" in move else "moves|leaves"],
            )
            if outcome.json_value() == "previewed":
                (press or player.tap)(cells[-1])
        player.expect_moves(made)


def win_at_par(player, path):
    play(player.open(address(path)), stored_solution(path))
    player.expect_status("won")
    expect(player.caption.get_by_role("img", name="3 of 3 stars")).to_be_visible()
    par = "Best known" if stored(path).get("best_known") else "Par"
    expect(player.page.locator(".chips")).to_contain_text(f"{par} {stored(path)['par']}")


@sample_then_rest("tactics")
def test_every_battle_is_won_at_par_by_touch(warm, paths):
    phone = warm(hurried=True)
    for path in paths:
        win_at_par(phone, path)


@pytest.mark.parametrize("name", sampled(["first-blow", "six-sides", "the-village"], "first-blow"))
def test_a_battle_is_won_while_its_motion_plays(warm, name):
    win_at_par(warm(moving=True), LEVELS[name])


def test_a_battle_is_won_by_mouse(warm):
    win_at_par(in_a_small_window(warm(DESKTOP)), LEVELS["over-the-water"])


def test_a_battle_is_lost_after_a_warning_and_undo_crosses_rounds(warm):
    phone = warm()
    start = phone.open(DUEL).labels()
    phone.press("End turn")
    expect(phone.cell("c5")).to_have_accessible_name(re.compile("your sword, health 3"))
    phone.press("End turn")
    expect(phone.caption).to_contain_text("loses the battle")
    phone.press("End turn")
    phone.expect_status("lost")
    expect(phone.caption).to_contain_text("last unit has fallen")
    phone.press("Undo", "Undo")
    phone.expect_moves(0)
    assert phone.labels() == start


def test_a_double_tap_confirms_a_move_only_if_it_does_not_lose(warm):
    phone = warm().open(address(LEVELS["the-fox-trick"]))

    def double_tap(target, words):
        """Tap, wait for the preview, and tap again as if no time had passed."""
        target.tap()
        expect(phone.caption).to_contain_text(re.compile(f"{words}.*Tap again"))
        target.evaluate(TAP_TWICE_AT_ONCE)

    phone.tap("c4")
    double_tap(phone.cell("c2"), "your fox falls")
    phone.expect_moves(1)
    double_tap(phone.button("End turn"), "loses the battle")
    phone.press("Danger")
    phone.picture()
    expect(phone.caption).to_contain_text("Tap again")
    phone.expect_moves(1)
    phone.press("End turn")
    phone.expect_status("lost")


TAP_TWICE_AT_ONCE = """(target) => {
  for (const type of ["pointerup", "pointerdown", "pointerup", "click"]) {
    target.dispatchEvent(new PointerEvent(type, { bubbles: true, detail: 1 }));
  }
}"""

RECORD_CANVAS_TEXT = """() => {
  const pen = document.querySelector(".stage canvas").getContext("2d");
  window.written = new Set();
  pen.fillText = (text) => written.add(text);
}"""


def test_an_intent_draws_and_speaks_the_counterblow(warm):
    phone = warm().open(DUEL)
    phone.page.evaluate(RECORD_CANVAS_TEXT)
    phone.press("Danger")
    phone.page.wait_for_function("written.has('−3') && written.has('−2')")
    expect(phone.cell("d2")).to_have_accessible_name(re.compile("will take 2 from the counterblow"))


def test_the_threats_follow_a_shove_while_it_is_aimed_and_a_hint_gives_the_idea_first(warm):
    phone = warm().open(address(LEVELS["living-shield"]))
    expect(phone.cell("e1")).to_have_accessible_name(
        re.compile("will be hit, from the enemy on e3")
    )
    for words in ("A shot stops", "this round", "can be a shield", "Look at the", "Move from"):
        phone.press("Hint")
        expect(phone.caption).to_contain_text(words)
    phone.page.evaluate(RECORD_CANVAS_TEXT)
    phone.tap("b1", "c2", "d2")
    expect(phone.caption).to_contain_text(
        "The boar is shoved to e2. That leaves 1 house threatened."
    )
    phone.page.wait_for_function("written.has('!') && written.has('−3')")
    phone.expect_moves(0)


def test_a_battle_is_won_by_keyboard(warm):
    desktop = warm(DESKTOP)
    keyboard = desktop.open(DUEL).page.keyboard
    keyboard.press("ArrowDown")

    def press(cell):
        here = desktop.page.locator(":focus").get_attribute("data-cell")
        dx, dy = ord(cell[0]) - ord(here[0]), int(cell[1]) - int(here[1])
        for key in ["d"] * dx + ["a"] * -dx + ["ArrowDown"] * dy + ["ArrowUp"] * -dy + ["Enter"]:
            keyboard.press(key)

    play(desktop, stored_solution(LEVELS["first-blow"]), press)
    expect(desktop.page.get_by_role("status")).to_contain_text("defeats the enemy sword")
    expect(desktop.button("Next")).to_be_focused()


def test_a_selection_switches_drops_and_forecasts_and_an_enemy_shows_its_range(warm):
    phone = warm().open(PAIR)
    plain = phone.picture()
    for cell, words in [
        ("d5", "Your sword: move 3"),
        ("f6", "Your archer: move 3"),
        ("e1", "The enemy archer: move 3"),
        ("d5", "Your sword"),
        ("e3", "moves to e3"),
        ("d4", "moves to d4"),
        ("f3", "deals 3 to the enemy rider, and takes 1"),
        ("a1", "An archer strikes"),
        ("f6", "Your archer"),
        ("f6", "An archer strikes"),
    ]:
        phone.tap(cell)
        expect(phone.caption).to_contain_text(words)
    phone.expect_moves(0)
    phone.press("Danger")
    expect(phone.button("Danger")).to_have_attribute("aria-pressed", "true")
    until_picture(phone, lambda picture: picture != plain)
    phone.press("Danger")
    until_picture(phone, lambda picture: picture == plain)


def test_the_enemy_moves_one_at_a_time_can_be_skipped_and_is_saved(phone):
    phone.page.clock.install()
    phone.open(PAIR)
    expect(phone.cell("e1")).to_have_accessible_name(re.compile("will move to d3, will strike d5"))
    phone.page.clock.pause_at(phone.page.evaluate("Date.now() / 1000") + 60)
    phone.button("End turn").dispatch_event("click")
    phone.expect_moves(1)
    # The page starts its last timer only once the engine has found the enemy's move.
    wait_until_idle(phone)
    phone.page.clock.run_for(700)
    expect(phone.cell("f5")).to_have_accessible_name(re.compile("enemy rider"))
    expect(phone.cell("e1")).to_have_accessible_name(re.compile("enemy archer"))
    phone.button("Skip").dispatch_event("click")
    expect(phone.cell("d3")).to_have_accessible_name(re.compile("enemy archer"))
    phone.page.clock.resume()
    phone.press("Hint")
    expect(phone.caption).to_contain_text("Put both blows")
    phone.press("Hint")
    expect(phone.caption).to_contain_text("win")
    assert phone.record(PAIR)["attempts"][0]["moves"] == "end f3-f5xf6 e1-d3xd5"


def test_the_xray_follows_the_selection(warm):
    phone = warm().open(PAIR)
    phone.tap("f6")
    phone.press("X-ray")
    expect(phone.caption).to_contain_text("Your archer starts on f6")
    phone.tap("e1")
    expect(phone.caption).to_contain_text("The enemy archer starts on e1")
    slider = phone.page.get_by_role("slider")
    slider.fill(slider.get_attribute("max"))
    expect(phone.caption).to_contain_text("The enemy archer picks your sword")


def test_each_part_of_a_hexagon_belongs_to_its_cell(warm):
    phone = warm().open(HEXES)
    board = phone.page.locator(".board").bounding_box()
    unit = board["width"] / 7.5
    for cell, x, y in [("a1", 0.5, 0.577), ("c4", 3, 3.175), ("g6", 7, 4.907)]:
        for dx, dy in [(0, -0.5), (0, 0.5), (0.43, 0.24), (-0.43, -0.24)]:
            point = [board["x"] + unit * (x + dx), board["y"] + unit * (y + dy)]
            found = "([x, y]) => document.elementFromPoint(x, y).dataset.cell"
            assert phone.page.evaluate(found, point) == cell


@pytest.mark.parametrize("locale", ["en", "ja"])
def test_it_fits_every_screen_and_axe_finds_nothing(warm, new_player, locale):
    phone = warm() if locale == "en" else new_player(reduced_motion="reduce", locale=locale)
    phone.open(address(LEVELS["the-keep"]))
    for width, height in [(375, 667), (844, 390), (320, 568)]:
        phone.page.set_viewport_size({"width": width, "height": height})
        assert phone.page.evaluate("document.documentElement.scrollHeight") <= height
        for button in phone.page.locator(".controls button").all():
            box = button.bounding_box()
            assert min(box["width"], box["height"]) >= 44
    board = phone.page.locator(".board").bounding_box()
    for cell in presses(stored_solution(LEVELS["the-keep"])[0]):
        said = phone.caption.inner_text()
        phone.tap(cell)
        expect(phone.caption).not_to_have_text(said)
        assert phone.page.locator(".board").bounding_box() == board
    results = Axe().run(phone.page)
    assert results.violations_count == 0, results.generate_report()
