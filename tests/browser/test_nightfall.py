import re

from playwright.sync_api import expect

from tests.browser.input_devices import in_a_small_window
from tests.browser.test_input import until_picture
from tests.browser.test_stealth import ARROWS, play, win_quickly, you
from tests.engine.games.stealth.plain import beside, place
from tests.support import address, sample_then_rest, shipped, stored_solution
from tools.browser import DESKTOP

LEVELS = shipped("nightfall")
WITH_MIRROR = next(path for path in LEVELS if "turn:" in " ".join(stored_solution(path)))


@sample_then_rest("nightfall")
def test_every_level_is_won_by_touch(warm, paths):
    phone = warm(hurried=True)
    for path in paths:
        phone.open(address(path))
        expect(phone.page.get_by_role("gridcell", name="the exit, shut")).to_have_count(1)
        win_quickly(phone, path)
        phone.expect_status("won")
        expect(phone.page.get_by_role("gridcell", name="beacon, dark")).to_have_count(0)
        expect(phone.caption.get_by_role("img")).to_have_accessible_name("3 of 3 stars")


def test_a_mirror_previews_under_the_mouse_and_turns_with_an_arrow_key(warm):
    desktop = in_a_small_window(warm(DESKTOP))
    solution = stored_solution(WITH_MIRROR)
    made = next(index for index, move in enumerate(solution) if move.startswith("turn:"))
    mirror = solution[made][5:]
    play(desktop.open(address(WITH_MIRROR)), solution[:made])
    plain = desktop.picture()
    desktop.cell(mirror).hover()
    until_picture(desktop, lambda picture: picture != plain)
    [way] = [way for way in ARROWS if beside(you(desktop), way) == place(mirror)]
    desktop.page.keyboard.press(ARROWS[way])
    expect(desktop.page.get_by_role("status")).to_contain_text(f"The mirror on {mirror} turns.")
    play(desktop, solution[made + 1 :])
    desktop.expect_status("won")


def test_xray_goes_from_the_wave_to_the_gaze_and_the_finale_has_hints(warm):
    phone = warm().open(address(LEVELS[-1]))
    phone.press("X-ray")
    expect(phone.caption).to_contain_text("The wave starts")
    slider = phone.page.get_by_role("slider")
    slider.fill(str(int(slider.get_attribute("max")) - 1))
    expect(phone.caption).to_contain_text("Queue: 0")
    for words in ("Ask again", "You can win", "on the gravel", "Stand on", "Walk to|Step"):
        phone.press("Hint")
        expect(phone.caption).to_contain_text(re.compile(words))
