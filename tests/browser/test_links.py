import re

from playwright.sync_api import expect

from tests.browser.levels import LONG, LONG_PATH, LONG_SOLUTION
from tests.browser.test_workshop import HOSTILE
from tests.browser.workshop_helpers import expect_verdict, shared_address
from tests.engine.cli.test_commands import run
from tests.engine.features.test_link import CORNER, packed
from tests.support import address, shipped, stored_solution


def command_link(path, *moves):
    return run("link", path, *moves).stdout.strip().removeprefix("#/")


def test_a_position_opens_as_it_was_shared_and_overwrites_nothing(warm):
    phone = warm()
    phone.open(LONG)
    assert shared_address(phone) == command_link(LONG_PATH)
    phone.play(LONG_SOLUTION[:2])
    link, labels = shared_address(phone), phone.labels()
    assert link == command_link(LONG_PATH, *LONG_SOLUTION[:2])
    phone.press("Undo")
    phone.expect_moves(1)
    own = phone.record(LONG)

    phone.open(link).expect_moves(2)
    assert phone.labels() == labels
    phone.play(LONG_SOLUTION[2:3])
    phone.reload().expect_moves(3)
    phone.play(LONG_SOLUTION[3:])
    phone.expect_status("won")
    assert phone.record(LONG) == own
    expect(phone.go().page.locator(".resume")).to_have_attribute("href", f"#/{LONG}")


def test_a_replay_is_scrubbed_played_and_taken_over(warm):
    path = shipped("reversi")[3]
    first, *rest = stored_solution(path)
    viewer = warm().open().open(command_link(path, first, *rest))
    viewer.expect_status("won")
    viewer.expect_to_fit(".stepper button, .choices button")
    viewer.expect_accessible()
    slider = viewer.page.get_by_role("slider")
    slider.fill("0")
    viewer.expect_moves(0)
    viewer.expect_status("playing")
    viewer.press("Play")
    viewer.expect_moves(1)
    slider.fill("1")
    expect(viewer.caption).to_contain_text(first)
    # Watching a replay stores the level, so that Yours lists it, but makes no save.
    assert [key.partition("/")[0] for key in viewer.stored()] == ["made"]

    viewer.press("Take over from here")
    expect(viewer.button("Hint")).to_be_visible()
    viewer.ready().play(rest)
    viewer.expect_status("won")

    # Taking over again must start from the chosen step, and not from where the first attempt ended.
    viewer.page.go_back()
    slider.fill("1")
    expect(viewer.caption).to_contain_text(first)
    viewer.press("Take over from here")
    expect(viewer.button("Hint")).to_be_visible()
    viewer.ready().expect_moves(1)


def test_a_game_against_a_rival_is_carried_on_against_that_rival(warm):
    phone = warm()
    phone.open("reversi/game/human/theory/1").play(["f5"])
    expect(phone.page.locator(".heading")).to_contain_text("our move")
    link, labels = shared_address(phone), phone.labels()
    phone.go(link)
    phone.page.wait_for_url("**/reversi/from/human/theory/*")
    phone.ready().expect_moves(1)
    assert phone.labels() == labels
    phone.reload().expect_moves(1)


def test_a_bad_link_gets_a_message_and_words_stay_text(warm):
    phone = warm()
    good = packed(f'\ntitle = "{HOSTILE}"\nlesson = "<b>x</b> **{{y}}**"\n{CORNER}')[2:]
    phone.open()
    for link, words in [
        (good[:-9], "cut off"),
        (good[:30] + good[30:].swapcase(), "damaged|cut off"),
        (good.replace("/1/", "/3/", 1), "newer"),
        (packed(bytes(50_000_000))[2:], "256 kB"),
        ("link/1/" + "A" * 900_000, "256 kB"),
        (packed(f"a1\n{CORNER}")[2:], "cannot be played"),
    ]:
        expect(phone.go(link).alert).to_contain_text(re.compile(words))
    assert phone.stored() == {}

    endless = "W" * 50_000
    phone.open(packed(f'\ntitle = "{endless}"\nlesson = "{endless}"\n{CORNER}')[2:])
    phone.expect_to_fit(".board, .controls button")

    phone.open(good)
    expect(phone.page.locator("h1")).to_have_text(HOSTILE)
    expect(phone.caption).to_have_text("<b>x</b> **{y}**")
    expect(phone.page.locator("img")).to_have_count(0)
    phone.play(["c1"])
    expect(phone.caption).to_contain_text("Won in 1 move.")


def test_without_a_share_sheet_the_link_is_copied_or_else_shown(warm):
    path = shipped("stealth")[0]
    player = warm().open(address(path))
    player.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    link = f"{player.site}#/{command_link(path)}"
    player.page.evaluate("navigator.share = undefined")
    player.press("Share")
    expect(player.page.locator(".toast")).to_contain_text("Copied")
    assert player.page.evaluate("navigator.clipboard.readText()") == link
    player.page.evaluate("Object.defineProperty(navigator, 'clipboard', { configurable: true })")
    try:
        player.press("Share")
        expect(player.page.get_by_role("textbox")).to_have_value(link)
    finally:
        player.page.evaluate("() => { delete navigator.clipboard; delete navigator.share; }")
        player.page.context.clear_permissions()


def test_a_won_level_can_be_shared_without_its_moves_or_copied_to_the_workshop(warm):
    phone = warm()
    phone.open(LONG).play(LONG_SOLUTION)
    phone.press("Rules")
    assert shared_address(phone, "Share the level alone") == command_link(LONG_PATH)
    phone.press("Rules", "Edit a copy")
    expect_verdict(phone, f"Par is {len(LONG_SOLUTION)} moves", "passes every check")
