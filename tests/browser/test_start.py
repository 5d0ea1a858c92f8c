"""Test that when the engine fails to start, the page names the real cause and a useful remedy."""

import pytest
from playwright.sync_api import expect

from tests.browser.levels import FIRST
from tests.browser.player import Player
from tools.browser import PHONE
from tools.environment import find_chromium


def expect_failure(player, words):
    expect(player.alert).to_contain_text(words, timeout=20_000)
    expect(player.main).to_have_attribute("data-engine", "failed")


@pytest.mark.parametrize("feature", ["WebAssembly", "DecompressionStream"])
def test_a_feature_that_the_worker_lacks_is_named(phone, feature):
    def without(route):
        script = f"delete globalThis.{feature};{route.fetch().text()}"
        route.fulfill(body=script, content_type="text/javascript")

    phone.page.context.route("**/worker-*.js", without)
    expect_failure(phone.go(FIRST), f"no {feature}")


def test_a_lack_of_memory_is_named(browser, site):
    small = browser.browser_type.launch(
        executable_path=find_chromium(), args=["--js-flags=--wasm-max-mem-pages=100"]
    )
    try:
        player = Player(small.new_page(**PHONE), site, touch=True)
        expect_failure(player.go(FIRST), "not enough free memory")
    finally:
        small.close()


@pytest.mark.parametrize("host_answers", ["not found", "its front page"])
def test_a_tab_whose_build_has_left_the_host_offers_reload(phone, host_answers):
    context = phone.page.context
    if host_answers == "not found":
        context.route("**/python/**", lambda route: route.fulfill(status=404))
    else:
        context.route("**/python/**", lambda route: route.fulfill(body="<!doctype html>"))
        context.route("**/masume-build.json", lambda route: route.fulfill(json={"build": "next"}))
    expect_failure(phone.go(FIRST), "no longer on the site")
    with phone.page.expect_event("load"):
        phone.press("Reload")
    assert phone.page.url.endswith(FIRST)


@pytest.mark.exhaustive
def test_a_page_that_is_cut_off_says_so_and_reloads(new_player):
    player = new_player(locale="ja-JP")
    context = player.page.context
    context.route("**/*.js", lambda route: route.abort())
    expect(player.go(FIRST).main.get_by_text("再読み込みしてください")).to_be_visible()
    context.unroute_all()
    context.route("**/main-*.js", lambda route: route.abort())
    player.page.reload()
    expect_failure(player, "最後まで読み込めませんでした")
    context.unroute_all()
    context.route("**/main-*.css", lambda route: route.abort())
    with player.page.expect_event("load"):
        player.press("再読み込み")
    expect(player.alert).to_contain_text("最後まで読み込めませんでした")
    context.unroute_all()
    with player.page.expect_event("load"):
        player.press("再読み込み")
    expect(player.cell("a1")).to_be_visible()
    expect(player.alert).to_have_count(0)
    expect(player.main).not_to_contain_text("Loading")
