import pytest
from playwright.sync_api import expect

from tests.browser.levels import LONG, LONG_PATH
from tests.support import HERE, stored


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


@pytest.mark.parametrize("place", ["chess", "light/99-none", "light/new/brutal/1", "light/%"])
def test_an_unknown_address_says_so(warm, place):
    expect(warm().go(place).alert).to_contain_text("no game or level")


def test_settings_of_format_1_open_whole(phone):
    sample = (HERE / "samples" / "settings-1.json").read_text()
    phone.page.add_init_script(f"localStorage['masume.settings'] = {sample!r}")
    page = phone.go("settings").page
    expect(page.get_by_role("radio", name="日本語")).to_be_checked()
    assert [switch.is_checked() for switch in page.get_by_role("switch").all()] == [
        False,
        True,
        True,
    ]
    expect(phone.go().page.locator(".resume")).to_contain_text("フロー")
