import re

import pytest
from playwright.sync_api import expect

from masume.core.play.session import Session
from masume.games import load_level
from tests.browser.input_devices import SAMPLE_LEVELS, in_a_small_window, timed_taps
from tests.browser.test_input import finger, middle, until_picture
from tests.browser.warm import wait_until_idle
from tests.engine.games.light.plain import STEP, name
from tests.engine.games.stealth.plain import beside, from_file, place
from tests.support import address, sample_then_rest, shipped, stored, stored_solution
from tools.browser import DESKTOP, PHONE

LEVELS = shipped("stealth")
WITH_DECOY = next(path for path in LEVELS if stored(path).get("decoys") == 1)
WITH_WAIT = next(path for path in LEVELS if "wait" in stored_solution(path))
WITH_BOTH = SAMPLE_LEVELS["stealth"]
AFTER_YOU = "stealth/07-after-you"
ARROWS = {"n": "ArrowUp", "e": "ArrowRight", "s": "ArrowDown", "w": "ArrowLeft"}
MIDDLES = """(cells) => Object.fromEntries(cells.map((cell) => {
  const { x, y, width, height } = cell.getBoundingClientRect();
  return [cell.dataset.cell, [x + width / 2, y + height / 2]];
}))"""


def you(player):
    return place(player.page.locator('[aria-label*=", you"]').get_attribute("data-cell"))


def is_gravel(player, cell):
    return "gravel" in player.cell(cell).get_attribute("aria-label")


def play(player, moves, step=None):
    """Make Stealth moves in the page. A step is one tap, and a throw by touch needs a second."""
    for made, move in enumerate(moves, int(player.main.get_attribute("data-moves")) + 1):
        if move == "wait":
            player.press("Wait")
        elif move.startswith("turn:"):
            player.tap(move[5:])
        elif move in STEP:
            cell = name(beside(you(player), move))
            step(move) if step else player.tap(cell)
            if player.touch and not step and is_gravel(player, cell):
                expect(player.caption).to_contain_text("Tap again")
                player.tap(cell)
        else:
            player.press("Decoy")
            expect(player.caption).to_contain_text("Choose where")
            player.tap(move[6:])
            if player.touch:
                expect(player.caption).to_contain_text("Tap again")
                player.tap(move[6:])
        player.expect_moves(made)


def win_quickly(phone, path):
    """Play a level's stored solution, with one tap for each walk that a hint would suggest.

    Like a quick finger, it does not wait for one tap to be answered before making the next.
    """
    session, plan = Session(load_level(path.read_bytes())), stored_solution(path)
    middles = phone.page.get_by_role("gridcell").evaluate_all(MIDDLES)
    middles["wait"] = tuple(middle(phone.button("Wait")).values())
    while rest := plan[session.move_index :]:
        told = session.game.clues(session.state, rest)[-1]["say"]
        if rest[0].startswith("throw"):
            phone.expect_moves(session.move_index)
            play(phone, rest[:1])
        else:
            phone.page.touchscreen.tap(*middles[told.get("cell", "wait")])
        before = session.move_index
        session.walk(told["cell"]) if told["key"] == "stealth.hint.walk" else session.play(rest[0])
        floorplan, player = session.state.floorplan, session.state.player
        if rest[0] in STEP and player in floorplan.gravel:
            phone.expect_moves(before)
            expect(phone.caption).to_contain_text("Tap again")
            phone.page.touchscreen.tap(*middles[told["cell"]])
    phone.expect_moves(len(plan))


def way_to_be_caught(path):
    """Return some safe moves of the level's solution, and a next step that gets the player
    caught.
    """
    floorplan = from_file(path)
    state, solution = floorplan.start, stored_solution(path)
    for made, move in enumerate(solution):
        for way in floorplan.moves(state):
            if way in STEP and floorplan.play(state, way, None)[0] == "lost":
                return solution[:made], way
        state = floorplan.play(state, move, floorplan.moves(state)[move])
    raise AssertionError


@sample_then_rest("stealth")
def test_every_level_is_won_at_par_by_touch(warm, paths):
    phone = warm(hurried=True)
    for path in paths:
        win_quickly(phone.open(address(path)), path)
        phone.expect_status("won")
        expect(phone.caption.get_by_role("img")).to_have_accessible_name("3 of 3 stars")


def test_a_level_is_won_by_mouse(warm):
    desktop = in_a_small_window(warm(DESKTOP)).open(address(WITH_BOTH))
    play(desktop, stored_solution(WITH_BOTH))
    desktop.expect_status("won")


def test_a_level_is_won_by_swipes(warm):
    phone = warm(moving=True)
    touch = finger(phone.open(address(WITH_BOTH)))

    def swipe(way):
        start, (dx, dy) = middle(phone.page.locator(".board")), STEP[way]
        touch("touchStart", start)
        for far in (20, 45, 90):
            touch("touchMove", {"x": start["x"] + dx * far, "y": start["y"] + dy * far})
        touch("touchEnd")

    play(phone, stored_solution(WITH_BOTH), swipe)
    phone.expect_status("won")


def test_a_level_is_won_by_keyboard_typed_ahead(warm):
    desktop = in_a_small_window(warm(DESKTOP))
    keyboard = desktop.open(address(WITH_BOTH)).page.keyboard
    for made, move in enumerate(stored_solution(WITH_BOTH), 1):
        if not move.startswith("throw"):
            keyboard.press(ARROWS.get(move, "Space"))
            continue
        desktop.expect_moves(made - 1)
        (x, y), (to_x, to_y) = you(desktop), place(move[6:])
        for key in "t" + "d" * (to_x - x) + "a" * (x - to_x) + "s" * (to_y - y) + "w" * (y - to_y):
            keyboard.press(key)
        expect(desktop.cell(move[6:])).to_be_focused()
        expect(desktop.caption).to_contain_text("Preview")
        keyboard.press("Enter")
        expect(desktop.page.get_by_role("status")).to_contain_text(f"lands on {move[6:]}")
    desktop.expect_status("won")


def aim_near_by_keyboard(desktop):
    """Walk to b4 in After You, from where a decoy can reach b5 and b7, and aim at b5."""
    keyboard = desktop.open(AFTER_YOU).page.keyboard
    for key in "ssdsts":
        keyboard.press(key)
    expect(desktop.page.get_by_role("status")).to_contain_text("lands on b5")
    return keyboard


def test_space_typed_behind_a_throw_waits_a_turn(warm):
    desktop = warm(DESKTOP)
    keyboard = aim_near_by_keyboard(desktop)
    with desktop.engine_paused():
        for key in ("Space", "d", "Space"):
            keyboard.press(key)
    desktop.expect_moves(7)
    assert you(desktop) == place("c4")


@pytest.mark.parametrize("key", ["Enter", "Space"])
def test_a_key_typed_behind_arrows_chooses_the_cell_that_they_lead_to(warm, key):
    desktop = warm(DESKTOP)
    keyboard = aim_near_by_keyboard(desktop)
    with desktop.engine_paused():
        # The engine is busy with the preview of b7 while the cursor is sent back to b5.
        for each in ("s", "s", "w", "w", key):
            keyboard.press(each)
    # The preview of b5 was not on show at the press, so the throw is not yet made.
    expect(desktop.caption).to_contain_text("again to play it")
    desktop.expect_moves(4)
    keyboard.press(key)
    desktop.expect_moves(5)
    assert "throw:b5" in str(desktop.record(AFTER_YOU))


def test_a_fatal_step_previews_and_a_catch_says_who_and_why(warm):
    phone = warm()
    safe, fatal = way_to_be_caught(WITH_WAIT)
    play(phone.open(address(WITH_WAIT)), safe)
    before, cell = phone.labels(), name(beside(you(phone), fatal))
    expect(phone.cell(cell)).to_have_accessible_name(re.compile("danger|guard"))
    phone.tap(cell)
    expect(phone.caption).to_contain_text(re.compile(f"Preview: .*uard 1 .*on {cell}"))
    phone.expect_moves(len(safe))
    phone.tap(cell)
    phone.expect_status("lost")
    expect(phone.button("Undo")).to_be_focused()
    expect(phone.reload().caption).to_contain_text(re.compile(f"uard 1 .*on {cell}"))
    phone.press("Undo")
    phone.expect_status("playing")
    assert phone.labels() == before


def test_steady_tapping_confirms_a_fatal_step_only_after_a_while(warm):
    phone = warm()
    safe, fatal = way_to_be_caught(WITH_WAIT)
    play(phone.open(address(WITH_WAIT)), safe)
    phone.page.evaluate("window.mayDoubleTap = true")
    point, tap = middle(phone.cell(name(beside(you(phone), fatal)))), timed_taps(phone)
    for seconds in (0, 0.25, 0.5, 0.74):
        tap(point, seconds)
        wait_until_idle(phone)
        expect(phone.caption).to_contain_text("Tap again")
        phone.expect_status("playing")
    tap(point, 0.76)
    phone.expect_status("lost")


def test_keys_typed_ahead_stop_at_the_warning_of_a_fatal_step(warm):
    desktop = warm(DESKTOP)
    safe, fatal = way_to_be_caught(WITH_WAIT)
    keyboard = desktop.open(address(WITH_WAIT)).page.keyboard
    with desktop.engine_paused():
        for move in (*safe, fatal):
            keyboard.press(ARROWS.get(move, "Space"))
    desktop.expect_moves(len(safe))
    wait_until_idle(desktop)
    expect(desktop.caption).to_contain_text("Press the key again")
    keyboard.press(ARROWS[fatal])
    desktop.expect_status("lost")


def test_a_held_key_never_confirms_a_fatal_step(warm):
    desktop = warm(DESKTOP)
    safe, fatal = way_to_be_caught(WITH_WAIT)
    play(desktop.open(address(WITH_WAIT)), safe)
    for _ in range(3):
        desktop.page.keyboard.down(ARROWS[fatal])
        expect(desktop.caption).to_contain_text("Press the key again")
    desktop.expect_moves(len(safe))
    # A fresh press does confirm the step, even straight after a repeat and with a slow engine.
    with desktop.engine_paused():
        desktop.page.keyboard.down(ARROWS[fatal])
        desktop.page.keyboard.up(ARROWS[fatal])
        desktop.page.keyboard.press(ARROWS[fatal])
    desktop.expect_status("lost")


def test_a_waiting_tap_does_not_confirm_a_later_walk_to_the_same_gravel(warm):
    [path] = (path for path in LEVELS if path.stem == "37-all-hands")
    phone = warm().open(address(path))
    # After 14 moves the solution walks to the gravel on i5, on to g8 at move 25, and back to i5.
    play(phone, stored_solution(path)[:14])
    phone.tap("i5")
    expect(phone.caption).to_contain_text("Tap again")
    with phone.engine_paused():
        phone.tap("i5", "g8", "i5")
    phone.expect_moves(25)
    expect(phone.caption).to_contain_text("Tap again")
    phone.tap("i5")
    phone.expect_moves(30)


def test_aiming_survives_a_rotation_and_decoy_again_puts_it_away(warm):
    phone = warm()
    plain = phone.open(address(WITH_DECOY)).picture()
    phone.press("Decoy")
    until_picture(phone, lambda picture: picture != plain)
    phone.page.set_viewport_size({"width": 667, "height": 375})
    expect(phone.button("Decoy")).to_have_attribute("aria-pressed", "true")
    phone.page.set_viewport_size(PHONE["viewport"])
    phone.press("Decoy")
    until_picture(phone, lambda picture: picture == plain)
    phone.expect_moves(0)


def test_a_wasted_decoy_gets_an_offer_to_rewind(warm):
    phone = warm().open(address(WITH_DECOY))
    play(phone, ["wait"])
    phone.press("Decoy")
    expect(phone.caption).to_contain_text("Choose where")
    landing = phone.page.locator(".active").last.get_attribute("data-cell")
    phone.press("Decoy")
    play(phone, [f"throw:{landing}", *["wait"] * 3])
    phone.press("Hint")
    expect(phone.caption).to_contain_text("can no longer be won")
    phone.press("Rewind")
    phone.expect_moves(1)
    for words in ("You can win", "use a decoy", re.compile("then throw it|should land")):
        phone.press("Hint")
        expect(phone.caption).to_contain_text(words)


def test_xray_shows_the_wave_and_each_guards_state(warm):
    phone = warm().open(address(WITH_DECOY))
    solution = stored_solution(WITH_DECOY)
    thrown = next(made for made, move in enumerate(solution, 1) if move.startswith("throw"))
    play(phone, solution[:thrown])
    phone.press("X-ray")
    expect(phone.caption).to_contain_text(f"The decoy on {solution[thrown - 1][6:]}")
    told = []
    for _ in range(int(phone.page.get_by_role("slider").get_attribute("max"))):
        phone.press("Step forward")
        told.append(phone.caption.inner_text())
    for words in ("Ring 1", "in earshot", "Guard 1 is (coming to look|listening)"):
        assert any(re.search(words, sentence) for sentence in told)


def test_a_tap_on_gravel_first_shows_who_would_hear(warm):
    phone = warm().open("stealth/25-footfall")
    phone.tap("b5")
    expect(phone.caption).to_contain_text("The gravel crunches. Guard 1 is 6 steps from the sound")
    phone.expect_moves(0)
    phone.tap("b5")
    phone.expect_moves(3)
    expect(phone.cell("c3")).to_have_accessible_name(re.compile("coming to look"))
