"""Test the harbour picture, each chapter's weather, and the endings of chapters and packs."""

import json
import re
from io import BytesIO
from itertools import combinations

import pytest
from PIL import Image, ImageChops, ImageStat
from playwright.sync_api import expect

from masume.games import GAME_IDS, load_level
from tests.browser.input_devices import COUNT_FRAMES, Finger
from tests.packs import link_of
from tests.sampling import sampled
from tests.support import SHIPPED, address, chapters, shipped, stored_solution

# This script counts the lit windows in the harbour picture, by finding patches of their colour.
LIT_WINDOWS = """(canvas) => {
  const { width, height } = canvas;
  const { data } = canvas.getContext("2d").getImageData(0, 0, width, height);
  const isLit = (x, y) => {
    const [red, green, blue] = data.subarray(4 * (y * width + x));
    return red > 240 && green > 200 && blue < 190;
  };
  const found = [];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < 0.68 * width; x++) {
      if (isLit(x, y) && found.every(([u, v]) => Math.hypot(u - x, v - y) > 15)) found.push([x, y]);
    }
  }
  return found.length;
}"""

PRESS_NEXT_AT_ONCE = """() => new MutationObserver((_, observer) => {
  const next = document.querySelector("button.next");
  if (next) observer.disconnect();
  next?.click();
}).observe(document.querySelector("main"), { childList: true, subtree: true })"""


def win(player, path):
    Finger(player.open(address(path))).play(stored_solution(path))
    player.expect_status("won")


def test_home_lights_a_window_for_each_level_won_and_nightfall_leads(new_player):
    phone = new_player(device_scale_factor=3, reduced_motion="reduce").open()
    page, town = phone.page, phone.page.locator("harbour-picture canvas")
    expect(page.locator(".card h2").first).to_have_text("Nightfall")
    expect(page.locator(".resume")).to_contain_text("Nightfall 1")
    expect(page.get_by_role("link", name="Daily")).to_contain_text("Streak 0")
    assert town.evaluate(LIT_WINDOWS) == 0
    # Imitate another tab that has won three levels: store its saves and send its notification.
    store_wins(phone, shipped("light")[:3])
    page.evaluate("new BroadcastChannel('masume').postMessage({ keys: ['save/light'] })")
    expect(phone.main).to_contain_text(f"3 of {len(SHIPPED)} windows lit")
    page.wait_for_function(
        f"(canvas) => ({LIT_WINDOWS})(canvas) === 3", arg=town.element_handle(), polling=200
    )


@pytest.mark.parametrize("game", sampled(GAME_IDS, "reversi"))
def test_one_board_looks_different_in_each_chapter(warm, game):
    count = sum(chapter["title"]["en"] != "Encore" for chapter in chapters(game))
    files = {f"{number}.toml": shipped(game)[0].read_text("utf-8") for number in range(count)}
    listed = "".join(f"[[chapters]]\nlevels = ['{name}']\n" for name in files)
    phone = warm().open(link_of(files | {"pack.toml": listed})[2:])
    tiles = phone.page.locator("a.tile")
    expect(tiles).to_have_count(count)
    boards = []
    for link in tiles.evaluate_all("(all) => all.map((each) => each.hash)"):
        phone.open(link[2:]).picture()
        boards.append(Image.open(BytesIO(phone.page.locator(".board").screenshot())).convert("RGB"))
    for pair in combinations(boards, 2):
        assert sum(ImageStat.Stat(ImageChops.difference(*pair)).mean) > 5


@pytest.mark.exhaustive
def test_a_chapter_ends_over_the_board_comes_to_rest_and_next_goes_on(warm):
    phone = warm(moving=True, hurried=True)
    phone.page.evaluate(f"() => {{ {COUNT_FRAMES} }}")
    page, paths = phone.page, shipped("light")
    ending = page.locator(".chapter-end")
    store_wins(phone, paths[1:7])
    page.emulate_media(reduced_motion="reduce")
    phone.open(address(paths[7])).play(stored_solution(paths[7]))
    page.emulate_media(reduced_motion="no-preference")
    expect(ending).to_contain_text("1 level of this chapter is still to be won.")
    phone.press("See the board")
    expect(ending).to_have_count(0)

    # The win that completes a chapter shows its ending, even if the level is not the last.
    win(phone, paths[0])
    expect(phone.main).to_have_attribute("data-stars", "3")
    expect(ending).to_contain_text("End of chapter 1 Dusk", use_inner_text=True)
    expect(ending.locator("dd")).to_have_text(["8 / 8", "24 / 24", "8"])
    expect(ending).to_contain_text("Next chapter: Sleepers")
    page.wait_for_function(
        "() => { const was = framesDrawn; framesDrawn = 0; return was === 0; }", polling=700
    )
    phone.press("Undo")
    expect(ending).to_have_count(0)
    expect(phone.main).not_to_have_attribute("data-stars", "3")

    page.emulate_media(reduced_motion="reduce")
    phone.open(address(paths[7])).press("Restart")
    phone.expect_moves(0)
    phone.play(stored_solution(paths[7]))
    expect(ending).to_be_visible()
    phone.press("Next")
    expect(page).to_have_url(f"{phone.site}#/{address(paths[8])}")


def store_wins(player, paths):
    """Store a minimal three-star save for each of these levels, enough for the lists to read."""
    for path in paths:
        boards = {load_level(path.read_bytes()).board: {"stars": 3}}
        player.store(f"save/{address(path)}", json.dumps({"version": 1, "boards": boards}))


def test_a_quick_next_shows_the_chapters_end_first_and_then_leads_to_a_level_not_yet_won(warm):
    phone, paths = warm(), shipped("stealth")
    first, second = chapters("stealth")[:2]
    size, ending = len(first["levels"]), phone.page.locator(".chapter-end")
    store_wins(phone, [*paths[:2], *paths[3 : size + 1]])
    # Press Next the moment that it appears, before the chapter's ending would show by itself.
    phone.open(address(paths[2])).page.evaluate(PRESS_NEXT_AT_ONCE)
    Finger(phone).play(stored_solution(paths[2]))
    expect(ending).to_contain_text(f"Next chapter: {second['title']['en']}")
    assert phone.page.url.endswith(address(paths[2]))
    phone.press("Next")
    expect(phone.page).to_have_url(f"{phone.site}#/{address(paths[size + 1])}")


def test_a_game_has_one_count_of_levels_and_its_end_offers_another_game(warm):
    phone, paths = warm(), shipped("light")
    story = len(paths) - len(chapters("light")[-1]["levels"])
    store_wins(phone, paths[1:story])
    card = phone.go().page.locator('.card[href="#/light"]')
    expect(card).to_contain_text(f"{story - 1} / {len(paths)}")
    win(phone, paths[0])
    expect(phone.page.locator(".heading")).to_contain_text(f"1 of {len(paths)}")
    phone.press("Next")
    expect(phone.page.get_by_role("heading", level=2)).to_have_text("The End")
    expect(phone.main).to_contain_text(f"{story} of {len(paths)} won")
    expect(phone.main).to_contain_text(f"The encore has {len(paths) - story} more levels to win.")
    phone.expect_accessible()
    phone.hit(phone.page.get_by_role("link", name="Another game"))
    expect(phone.page.locator(".heading")).to_contain_text(re.compile(r"\b0 of \d+ won"))


def test_screens_that_have_been_left_are_not_kept_in_memory(warm):
    player = warm()
    devtools = player.page.context.new_cdp_session(player.page)

    def nodes_after(levels):
        for path in (shipped(game)[number] for number in levels for game in ("stealth", "tactics")):
            player.open(address(path)).picture()
        player.open("settings")
        for _ in range(2):
            devtools.send("HeapProfiler.collectGarbage")
        return devtools.send("Memory.getDOMCounters")["nodes"]

    # A leaked screen would add about 500 DOM nodes, while the sprite cache holds at most 120.
    before = nodes_after([0])
    assert nodes_after([5, 9, 13, 0]) - before < 500
