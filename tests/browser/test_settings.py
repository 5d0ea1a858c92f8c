import pytest
from playwright.sync_api import expect

from tests.browser.levels import LONG, LONG_PATH, LONG_SOLUTION
from tests.support import HERE, stored

COUNT_SOUNDS = """
window.sounds = 0;
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function () {
  window.sounds += 1;
  window.audio = this.context;
  start.call(this);
};
"""


def test_japanese_follows_the_browser_and_can_be_switched(new_player):
    player = new_player(locale="ja-JP").open(LONG)
    expect(player.page.get_by_role("heading", level=1)).to_have_text(
        stored(LONG_PATH)["title"]["ja"]
    )
    expect(player.button("ヒント")).to_be_visible()
    assert not any(label.isascii() for label in player.labels())
    player.go("settings").page.get_by_role("radio", name="English").check()
    player.open(LONG).reload()
    expect(player.button("Hint")).to_be_visible()
    expect(player.page.locator("html")).to_have_attribute("lang", "en")


def test_sound_plays_wakes_after_a_suspension_and_mutes(phone):
    phone.page.add_init_script(COUNT_SOUNDS)
    phone.open(LONG).play(LONG_SOLUTION[:1] * 2)
    phone.page.wait_for_function("sounds > 0")
    phone.page.evaluate("audio.suspend()")
    phone.play(LONG_SOLUTION[:1])
    phone.page.wait_for_function("audio.state === 'running'")
    phone.press("Mute")
    phone.reload().play(LONG_SOLUTION[:1] * 3)
    phone.picture()
    assert phone.page.evaluate("sounds") == 0
    expect(phone.button("Unmute")).to_be_visible()


@pytest.mark.parametrize("place", ["chess", "light/99-none", "light/new/brutal/1", "light/%"])
def test_an_unknown_address_says_so(phone, place):
    expect(phone.go(place).alert).to_contain_text("no game or level")


def test_settings_of_format_1_open_whole(phone):
    sample = (HERE / "samples" / "settings-1.json").read_text()
    phone.page.add_init_script(f"localStorage['masume.settings'] = {sample!r}")
    page = phone.go("settings").page
    expect(page.get_by_role("radio", name="日本語")).to_be_checked()
    assert [switch.is_checked() for switch in page.get_by_role("switch").all()] == [False, True]
    expect(phone.go().page.locator(".resume")).to_contain_text("フロー")
