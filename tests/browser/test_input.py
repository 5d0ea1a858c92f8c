import pytest
from playwright.sync_api import expect

from masume.games import GAME_IDS
from tests.browser.levels import LONG, LONG_SOLUTION
from tests.support import address, shipped
from tools.browser import DESKTOP

MIRROR, OTHER_MIRROR = LONG_SOLUTION[:2]


def middle(locator):
    box = locator.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def finger(player):
    session = player.page.context.new_cdp_session(player.page)
    return lambda kind, *points: session.send(
        "Input.dispatchTouchEvent", {"type": kind, "touchPoints": list(points)}
    )


def until_picture(player, wanted):
    for _ in range(300):
        if wanted(player.picture()):
            return
    pytest.fail("The board never showed it.")


def test_hover_and_focus_preview_without_moving(desktop):
    plain = desktop.open(LONG).picture()
    for look in (desktop.cell(MIRROR).hover, desktop.cell(MIRROR).focus):
        desktop.page.keyboard.press("Shift")
        look()
        until_picture(desktop, lambda picture: picture != plain)
        desktop.page.mouse.move(0, 0)
        desktop.button("Hint").focus()
        until_picture(desktop, lambda picture: picture == plain)
    desktop.expect_moves(0)


def test_a_long_press_previews_and_lifting_does_not_move(phone):
    plain, touch = phone.open(LONG).picture(), finger(phone)
    touch("touchStart", middle(phone.cell(MIRROR)))
    until_picture(phone, lambda picture: picture != plain)
    touch("touchEnd")
    until_picture(phone, lambda picture: picture == plain)
    phone.tap(OTHER_MIRROR)
    expect(phone.page.get_by_role("status")).to_contain_text(OTHER_MIRROR)
    phone.expect_moves(1)


def test_the_confirm_setting_asks_for_a_second_tap_on_the_same_cell(phone):
    phone.open("settings").hit(phone.page.get_by_role("switch", name="Confirm every move"))
    phone.open(LONG)
    for cell in (OTHER_MIRROR, MIRROR):
        phone.tap(cell)
        expect(phone.caption).to_contain_text(f"Preview: The mirror on {cell}")
        phone.expect_moves(0)
    phone.tap(MIRROR)
    phone.expect_moves(1)


def test_dragging_does_not_scroll_and_two_quick_undos_are_two(phone):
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


def test_taps_land_after_the_board_has_shifted(phone):
    before = middle(phone.open(LONG).cell(MIRROR))
    phone.page.evaluate("document.querySelector('.board').style.translate = '0 -40px'")
    phone.page.touchscreen.tap(before["x"], before["y"] - 40)
    expect(phone.page.get_by_role("status")).to_contain_text(f"The mirror on {MIRROR}")


def test_directions_go_by_place_and_commands_by_letter(desktop):
    desktop.open(LONG).play([MIRROR])
    desktop.cell("b2").focus()
    azerty_z = {"code": "KeyW", "key": "z", "bubbles": True}
    desktop.cell("b2").dispatch_event("keydown", azerty_z)
    expect(desktop.cell("b1")).to_be_focused()
    desktop.expect_moves(1)
    desktop.cell("b1").dispatch_event("keydown", {**azerty_z, "ctrlKey": True})
    desktop.expect_moves(0)


def test_board_and_controls_fit_every_screen(desktop):
    for path in (shipped("light")[0], *(shipped(game)[-1] for game in GAME_IDS)):
        desktop.open(address(path))
        for width, height in [(320, 568), (375, 667), (844, 390), (700, 720), (1440, 900)] * 2:
            desktop.page.set_viewport_size({"width": width, "height": height})
            desktop.press("X-ray")
            desktop.expect_to_fit(".board, .play > :not(dialog) :is(button, a, input)")


@pytest.mark.parametrize("ratio", [1, 1.5, 2.625, 3])
def test_the_canvas_has_the_screens_pixels(new_player, ratio):
    player = new_player(device_scale_factor=ratio).go(LONG)
    player.picture()
    canvas = player.page.locator(".board canvas")
    box = canvas.bounding_box()
    assert canvas.evaluate("(c) => c.width") == pytest.approx(box["width"] * ratio, abs=1)
    assert canvas.evaluate("(c) => c.height") == pytest.approx(box["height"] * ratio, abs=1)


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_motion_plays_over_a_move_and_then_no_frames_are_drawn(new_player, motion, moves):
    player = new_player(DESKTOP, reduced_motion=motion).open(LONG)
    player.picture()
    player.page.clock.install()
    player.page.clock.pause_at(player.page.evaluate("Date.now() / 1000") + 5)
    player.page.evaluate(
        """() => {
          window.frames_ = 0;
          const pen = document.querySelector(".board canvas").getContext("2d");
          const clear = pen.clearRect.bind(pen);
          pen.clearRect = (...box) => { frames_ += 1; clear(...box); };
        }"""
    )
    player.cell(MIRROR).dispatch_event("click")
    player.expect_moves(1)
    player.page.clock.run_for(1000)
    drawn = player.page.evaluate("frames_")
    assert drawn > 10 if moves else drawn == 1
    player.page.clock.run_for(2000)
    assert player.page.evaluate("frames_") == drawn
