"""The lab's single searches: stepping, racing, sharing and scenarios."""

from playwright.sync_api import expect

import masume
from tests.browser.test_lab import YARD, Visitor
from tools.browser import DESKTOP

ROWS = ["........"] * 5


def counts(visitor):
    return visitor.page.locator(".tally")


def test_a_search_is_stepped_and_its_start_is_dragged_and_kept(new_player):
    visitor = Visitor(new_player(reduced_motion="reduce")).yard()
    player, page = visitor.player, visitor.page
    player.press("Dijkstra")
    expect(counts(visitor)).to_contain_text("Costs 6, the least")
    player.press("A*")
    expect(counts(visitor)).to_contain_text("7 visited")
    visitor.slider("Step").fill("2")
    expect(player.caption).to_have_text(
        "It takes 1,0, whose f is the least: 1 so far + 5 guessed = 6."
    )
    next_up = page.locator(".lab-queue td:first-of-type")
    expect(next_up).to_have_text(["2,0", "2", "4", "6"])
    player.expect_to_fit(".lab-methods .pill, .lab-options .pill, .controls button")

    visitor.slider("Step").fill("7")
    visitor.drag((0, 0), (1, 1), (2, 2))
    expect(counts(visitor)).to_contain_text("Costs 2")
    player.press("Mud", "Costs 9")
    visitor.drag((3, 2))
    expect(counts(visitor)).to_contain_text("Costs 4")
    player.reload()
    expect(counts(visitor)).to_contain_text("Costs 4")
    expect(player.button("A*")).to_have_attribute("aria-pressed", "true")


def test_a_race_goes_by_link_with_its_settings(new_player):
    permissions = ["clipboard-read", "clipboard-write"]
    teacher = Visitor(new_player(DESKTOP, reduced_motion="reduce", permissions=permissions))
    teacher.player.press("Greedy")
    teacher.page.get_by_role("combobox", name="Examples").select_option("The trap")
    expect(counts(teacher)).to_contain_text(["Costs 32, but 24 would do", "Costs 24, the least"])
    teacher.page.get_by_role("combobox", name="Race").select_option("vs Dijkstra")
    teacher.player.press("Diagonals")
    expect(teacher.player.button("Diagonals")).to_have_attribute("aria-pressed", "true")
    expect(teacher.page.locator(".lab-counter dt")).to_have_text(["Greedy", "Dijkstra"])
    shown = counts(teacher).all_inner_texts()
    teacher.player.press("Share")
    expect(teacher.page.locator(".toast")).to_contain_text("Copied")
    link = teacher.page.evaluate("navigator.clipboard.readText()")
    pupil = new_player(reduced_motion="reduce").open(link.partition("#/")[2])
    expect(pupil.page.locator(".lab-counter dd")).to_have_text(shown, use_inner_text=True)
    expect(pupil.button("Diagonals")).to_have_attribute("aria-pressed", "true")


def test_scenarios_open_beside_their_map_and_not_beside_another(new_player):
    visitor = Visitor(new_player(reduced_motion="reduce"))
    scenarios = "version 1\n0\ty.map\t8\t5\t0\t0\t7\t4\t8.65685\n0\ty.map\t8\t5\t0\t0\t3\t0\t5\n"
    visitor.drop(scenarios, "yard.map.scen")
    expect(visitor.player.alert).to_contain_text("is for a map of 8 x 5")
    files = {"yard.map.scen": scenarios, "yard.map": YARD}
    visitor.page.locator("input[type=file]").set_input_files(
        [{"name": n, "mimeType": "text/plain", "buffer": t.encode()} for n, t in files.items()]
    )
    visited = masume.find_path(ROWS, (0, 0), (7, 4), diagonal=True).visited
    expect(counts(visitor)).to_have_text(f"Costs 8.66, as published {visited} visited")
    visitor.player.press("Next scenario")
    expect(counts(visitor)).to_contain_text("Costs 3, not the published 5")
