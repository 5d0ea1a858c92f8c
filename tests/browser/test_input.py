import re
from itertools import product

import pytest
from playwright.sync_api import expect

from masume.games import GAME_IDS
from tests.browser.input_devices import (
    COUNT_FRAMES,
    HEXES,
    SAMPLE_LEVELS,
    Finger,
    Reader,
    finger,
    middle,
)
from tests.browser.levels import LONG, LONG_SOLUTION
from tests.browser.warm import wait_until_idle
from tests.support import address, quick_and_long, shipped, stored, stored_solution
from tools.browser import DESKTOP

MIRROR, OTHER_MIRROR = LONG_SOLUTION[:2]
FOOTFALL = "stealth/25-footfall"


def until_picture(player, wanted):
    for _ in range(300):
        if wanted(player.picture()):
            return
    pytest.fail("The board never showed it.")


def without_python(player):
    """Stall the engine's download, to save time in a test that needs only the first scene."""
    player.page.context.route("**/python/**", lambda _: None)
    return player


def test_hover_and_focus_preview_without_moving(warm):
    desktop = warm(DESKTOP)
    plain = desktop.open(LONG).picture()
    for look in (desktop.cell(MIRROR).hover, desktop.cell(MIRROR).focus):
        desktop.page.keyboard.press("Shift")
        look()
        until_picture(desktop, lambda picture: picture != plain)
        desktop.page.mouse.move(0, 0)
        desktop.button("Hint").focus()
        until_picture(desktop, lambda picture: picture == plain)
    desktop.expect_moves(0)


def test_a_long_press_previews_and_lifting_does_not_move(warm):
    phone = warm()
    plain, touch = phone.open(LONG).picture(), finger(phone)
    touch("touchStart", middle(phone.cell(MIRROR)))
    until_picture(phone, lambda picture: picture != plain)
    touch("touchEnd")
    until_picture(phone, lambda picture: picture == plain)
    phone.tap(OTHER_MIRROR)
    expect(phone.page.get_by_role("status")).to_contain_text(OTHER_MIRROR)
    phone.expect_moves(1)


@pytest.fixture
def confirming_phone(warm):
    """Yield a phone player who has turned on Confirm every move."""
    phone = warm()
    switch = phone.page.get_by_role("switch", name="Confirm every move")
    phone.open("settings").hit(switch)
    yield phone
    # Turn the setting off again, since other tests reuse this page and its settings.
    phone.open("settings").hit(switch)


def test_the_confirm_setting_asks_for_a_second_tap_on_the_same_cell(confirming_phone):
    phone = confirming_phone.open(LONG)
    for cell in (OTHER_MIRROR, MIRROR):
        phone.tap(cell)
        expect(phone.caption).to_contain_text(f"Preview: The mirror on {cell}")
        phone.expect_moves(0)
    phone.tap(MIRROR)
    phone.expect_moves(1)


@pytest.mark.parametrize(
    ("level", "press"),
    [
        pytest.param(LONG, lambda phone: phone.tap(MIRROR), id="cell"),
        pytest.param(FOOTFALL, lambda phone: phone.press("Wait"), id="button"),
        pytest.param(FOOTFALL, lambda phone: phone.page.keyboard.press("ArrowLeft"), id="key"),
    ],
)
def test_one_preview_confirms_one_move_however_slow_the_engine(confirming_phone, level, press):
    phone = confirming_phone.open(level)
    asks_again = re.compile("Preview: .* again to play it", re.DOTALL)
    press(phone)
    expect(phone.caption).to_contain_text(asks_again)
    with phone.engine_paused():
        press(phone)
        press(phone)
    phone.expect_moves(1)
    expect(phone.caption).to_contain_text(asks_again)
    press(phone)
    phone.expect_moves(2)


def test_dragging_does_not_scroll_and_two_quick_undos_are_two(warm):
    phone = warm()
    phone.open(LONG).play(LONG_SOLUTION[:3])
    touch, start = finger(phone), middle(phone.cell("c5"))
    touch("touchStart", start)
    for step in range(1, 6):
        touch("touchMove", {**start, "y": start["y"] - 30 * step})
    touch("touchEnd")
    undo = middle(phone.button("Undo"))
    for _ in range(2):
        phone.page.touchscreen.tap(**undo)
    phone.expect_moves(1)
    assert phone.page.evaluate("[scrollY, visualViewport.scale]") == [0, 1]


def test_in_every_game_corner_taps_land_after_a_shift_and_a_drag_scrolls_nothing(new_player):
    phone = without_python(
        new_player(reduced_motion="reduce", viewport={"width": 375, "height": 900})
    )
    page, touch = phone.page, finger(phone)
    page.add_init_script("addEventListener('click', (e) => window.tapped = e.target.dataset.cell)")
    for path in (*SAMPLE_LEVELS.values(), HEXES):
        expect(phone.go(address(path)).page.get_by_role("heading", level=1)).to_have_text(
            stored(path)["title"]["en"]
        )
        rows = stored(path)["grid"].split()
        page.evaluate("document.querySelector('.board').style.translate = '0 80px'")
        page.add_style_tag(content=".board { z-index: 1 } main { padding-bottom: 20rem }")
        box = page.locator(".board canvas").bounding_box()
        # On a hex board every second row is shifted half a cell, so tap further in from the edge.
        inset = box["width"] / len(rows[0]) * (0.6 if path == HEXES else 0.1)
        for right, low in product((0, 1), repeat=2):
            x = box["x"] + (box["width"] - inset if right else inset)
            page.touchscreen.tap(x, box["y"] + (box["height"] - inset if low else inset))
            corner = f"{chr(ord('a') + right * (len(rows[0]) - 1))}{len(rows) if low else 1}"
            page.wait_for_function("(corner) => window.tapped === corner", arg=corner)
        start = middle(page.locator(".board"))
        touch("touchStart", start)
        for far in (30, 60, 90):
            touch("touchMove", {**start, "y": start["y"] - far})
        touch("touchEnd")
        assert page.evaluate("[scrollY, visualViewport.scale]") == [0, 1]


def test_a_selected_unit_and_the_position_outlast_a_rotation(warm):
    phone = warm()
    first, second = stored_solution(HEXES)[:2]
    device = Finger(phone.open(address(HEXES)))
    device.play([first])
    unit, *rest = device.presses(second)
    device.press(unit)
    selected = phone.labels()
    phone.page.set_viewport_size({"width": 667, "height": 375})
    phone.expect_to_fit(".board, .controls button")
    assert phone.labels() == selected
    expect(phone.cell(unit)).to_have_accessible_name(re.compile("selected"))
    device.finish(rest, made=2)


def test_directions_go_by_place_and_commands_by_letter(warm):
    desktop = warm(DESKTOP)
    desktop.open(LONG).play([MIRROR])
    desktop.cell("b2").focus()
    azerty_z = {"code": "KeyW", "key": "z", "bubbles": True}
    desktop.cell("b2").dispatch_event("keydown", azerty_z)
    expect(desktop.cell("b1")).to_be_focused()
    desktop.expect_moves(1)
    desktop.cell("b1").dispatch_event("keydown", {**azerty_z, "ctrlKey": True})
    desktop.expect_moves(0)


@quick_and_long(
    "paths",
    [shipped("nightfall")[-1]],
    [shipped("light")[0], *(shipped(game)[-1] for game in GAME_IDS if game != "nightfall")],
)
def test_board_and_controls_fit_every_screen(warm, paths):
    desktop = warm(DESKTOP)
    for path in paths:
        desktop.open(address(path))
        for width, height in [(320, 568), (375, 667), (844, 390), (700, 720), (1440, 900)] * 2:
            desktop.page.set_viewport_size({"width": width, "height": height})
            desktop.press("X-ray")
            desktop.expect_to_fit(".board, .play > :not(dialog) :is(button, a, input):visible")
    desktop.open(address(HEXES))
    board, panel = (desktop.page.locator(part).bounding_box() for part in (".board", ".panel"))
    assert min(board["x"], 1440 - panel["x"] - panel["width"]) >= 24


@pytest.mark.parametrize("size", [(375, 553), (320, 568)])
@quick_and_long("games", ["light", "nightfall"], ["stealth", "flow", "tactics"])
def test_one_row_of_buttons_and_nothing_that_comes_and_goes_moves_the_board(warm, games, size):
    phone = warm()
    page = phone.page
    page.set_viewport_size({"width": size[0], "height": size[1]})

    def places():
        lasting = (page.locator(".board"), phone.button("Undo"), phone.button("Restart"))
        return [each.bounding_box() for each in lasting]

    for path in map(SAMPLE_LEVELS.get, games):
        finger, solution = Finger(phone.open(address(path))), stored_solution(path)
        start = places()
        assert max(start[0]["width"], start[0]["height"]) >= size[0] - 20
        expect(phone.button("Redo")).to_have_count(0)
        for name, shown in ("X-ray", ".stepper"), ("Hint", ".caption small, [data-icon=check]"):
            phone.press(name)
            expect(page.locator(shown)).to_be_visible()
            rows = {each.bounding_box()["y"] for each in page.locator(".controls button").all()}
            assert (len(rows), places()) == (1, start)
        finger.play(solution[:1])
        phone.press("Undo")
        expect(phone.button("Redo")).to_be_visible()
        assert places() == start
        finger.play(solution)
        expect(phone.button("Next")).to_be_visible()
        assert places() == start


@pytest.mark.parametrize("ratio", [1, 1.5, 2.625, 3])
def test_the_canvas_has_the_screens_pixels(new_player, ratio):
    player = without_python(new_player(device_scale_factor=ratio)).go(LONG)
    player.picture()
    canvas = player.page.locator(".board canvas")
    box = canvas.bounding_box()
    assert canvas.evaluate("(c) => c.width") == pytest.approx(box["width"] * ratio, abs=1)
    assert canvas.evaluate("(c) => c.height") == pytest.approx(box["height"] * ratio, abs=1)


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
@quick_and_long("games", ["flow"], [game for game in GAME_IDS if game != "flow"])
def test_motion_plays_over_a_move_and_then_no_frames_are_drawn(new_player, motion, moves, games):
    player = new_player(reduced_motion=motion)
    page = player.page
    page.add_init_script(COUNT_FRAMES)
    page.clock.install()
    for path in map(SAMPLE_LEVELS.get, games):
        device = Reader(player.open(address(path)))
        page.clock.pause_at(page.evaluate("Date.now() / 1000") + 60)
        page.evaluate("framesDrawn = 0")
        device.play(stored_solution(path)[:1])
        page.clock.run_for(200)
        drawn = page.evaluate("framesDrawn")
        assert drawn > 5 if moves else drawn == 1
        # Let enough time pass for a rival to reply, and for Flow's idle animation to stop.
        for _ in range(3):
            page.clock.fast_forward(3000)
            wait_until_idle(player)
        page.clock.run_for(100)
        drawn = page.evaluate("framesDrawn")
        page.clock.run_for(1000)
        assert page.evaluate("framesDrawn") == drawn, path
        page.clock.resume()
