"""Test the wave lab's path searches: stepping, racing two methods, sharing and scenarios."""

from random import Random

import pytest
from playwright.sync_api import expect

import masume
from tests.browser.test_lab import DROP, YARD, Visitor, each_return
from tests.engine.grid import plain
from tools.browser import DESKTOP

ROWS = ["........"] * 5


def counts(visitor):
    return visitor.page.locator(".tally")


@each_return
def test_a_search_is_stepped_and_its_start_is_dragged_and_kept(warm, again):
    visitor = Visitor(warm()).yard()
    player, page = visitor.player, visitor.page
    player.press("Dijkstra")
    expect(counts(visitor)).to_contain_text("Costs 6, the least")
    player.press("A*")
    expect(counts(visitor)).to_contain_text("7 visited")
    visitor.slider("Step").fill("2")
    expect(player.caption).to_have_text(
        "A* takes 1,0, whose f is the least: 1 so far + 5 guessed = 6."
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
    again(player)
    expect(counts(visitor)).to_contain_text("Costs 4")
    expect(player.button("A*")).to_have_attribute("aria-pressed", "true")


def test_jump_points_are_stepped_on_a_table_of_costs_and_say_that_they_ignore_mud(warm):
    visitor = Visitor(warm())
    player = visitor.player
    player.page.set_viewport_size({"width": 320, "height": 568})
    player.press("JPS")
    expect(player.caption).to_contain_text("queues only where a path may turn")
    # The goal is put in the middle, at 2,1, and the start at 0,0, which is the farthest from it.
    visitor.drop("1,1,1,1\n9,1,1,0\n0,1,1,1", "costs.csv")
    # The jump points are the two ends, the turn at 0,1, and 1,1, where a way opens below.
    expect(counts(visitor)).to_have_text("Costs 11, but 3 would do 4 visited")
    expect(player.caption).to_contain_text("takes mud for floor")
    visitor.slider("Step").fill("2")
    expect(player.caption).to_contain_text("takes 0,1, whose f = 3 is the least if mud is floor")
    player.expect_to_fit(".lab-methods .pill")
    visitor.drop("1,2.5", "more.csv")
    expect(player.alert).to_contain_text("more.csv was not opened. The cell at X 1, Y 0 costs 2.5.")
    expect(visitor.heading).to_contain_text("4 × 3 · costs.csv")


def test_a_refusal_gives_way_to_the_next_file_and_a_small_cell_rounds_its_figure_once(warm):
    visitor = Visitor(warm())
    page = visitor.page
    rows = ("." * 16 + "\n") * 16 + "goals 6,6\nstart 0,0\nsearch jps diagonal"
    page.evaluate(f"(files) => files.forEach({DROP})", [["bad.csv", "1,2.5"], ["good.map", rows]])
    expect(counts(visitor)).to_contain_text("Costs 8.49")
    expect(visitor.player.alert).to_have_count(0)
    page.evaluate("""() => {
      const pen = CanvasRenderingContext2D.prototype, { fillText } = pen;
      window.written = [];
      pen.fillText = function (text, ...rest) {
        if (this.fillStyle === "#eef4ff") written.push(String(text));
        fillText.call(this, text, ...rest);
      };
    }""")
    visitor.slider("Step").fill("1")
    expect(visitor.player.caption).to_contain_text("f ≈ 8.5")
    visitor.player.picture()
    assert set(page.evaluate("written")) == {"8"}


def test_a_race_goes_by_link_with_its_settings(warm):
    teacher = Visitor(warm(DESKTOP))
    teacher.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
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
    teacher.page.context.clear_permissions()
    pupil = warm().open(link.partition("#/")[2])
    expect(pupil.page.locator(".lab-counter dd")).to_have_text(shown, use_inner_text=True)
    expect(pupil.button("Diagonals")).to_have_attribute("aria-pressed", "true")


def test_scenarios_open_beside_their_map_and_not_beside_another(warm):
    visitor = Visitor(warm())
    scenarios = "version 1\n0\ty.map\t8\t5\t0\t0\t7\t4\t8.65685\n0\ty.map\t8\t5\t0\t0\t3\t0\t5\n"
    visitor.drop(scenarios, "yard.map.scen")
    expect(visitor.player.alert).to_contain_text("is for a map of 8 x 5")
    visitor.pick({"yard.map.scen": scenarios, "yard.map": YARD})
    visited = masume.find_path(ROWS, (0, 0), (7, 4), diagonal=True).visited
    expect(counts(visitor)).to_have_text(f"Costs 8.66, as published {visited} visited")
    visitor.player.press("Next scenario")
    expect(counts(visitor)).to_contain_text("Costs 3, not the published 5")


def test_the_scenario_that_is_named_is_the_one_on_the_map(warm):
    visitor = Visitor(warm())
    player, number = visitor.player, visitor.page.get_by_role("spinbutton", name="Scenario")
    walled = YARD[:-3] + "@.\n"
    ends = ["6 4", "1 0", "2 0", "3 0", "6 4", "5 0"]
    scenarios = "".join(f"0 y.map 8 5 0 0 {end} {end[0]}\n" for end in ends)

    def expect_scenario(shown, cost):
        expect(counts(visitor)).to_contain_text(f"Costs {cost}, as published")
        expect(number).to_have_value(str(shown))

    visitor.pick({"yard.map": walled, "yard.map.scen": scenarios})
    expect_scenario(2, 1)
    number.fill("3")
    number.press("Enter")
    expect_scenario(3, 2)
    for button, shown in ("Next scenario", 4), ("Undo", 3), ("Next scenario", 4):
        player.press(button)
        expect_scenario(shown, shown - 1)

    player.press("Next scenario")
    expect(player.alert).to_contain_text("Scenario 5 starts or ends on a wall")
    player.press("Dismiss")
    expect_scenario(4, 3)
    player.press("Next scenario")
    expect_scenario(6, 5)

    visitor.pick({"cut.map": walled[:-12], "cut.map.scen": scenarios})
    expect(player.alert).to_contain_text("cut.map was not opened")
    visitor.settled()
    expect(player.alert).to_be_in_viewport(ratio=1)
    expect(visitor.heading).to_contain_text("yard.map")
    player.press("Dismiss")
    expect_scenario(6, 5)

    visitor.drag((0, 0), (0, 1))
    expect(number).to_have_value("")
    visitor.drop(YARD, "other.map")
    expect(number).to_have_count(0)
    player.press("Undo", "Undo")
    expect_scenario(6, 5)


NAMES = {"bfs": "Breadth-first", "dijkstra": "Dijkstra", "greedy": "Greedy", "astar": "A*"}
EACH_STEP = """async () => {
  const slider = document.querySelector(".stepper input"), steps = [];
  const texts = (selector, within = document) =>
    [...within.querySelectorAll(selector)].map((each) => each.textContent.trim());
  for (let step = 1; step < slider.max; step++) {
    slider.value = step;
    slider.dispatchEvent(new Event("input", { bubbles: true }));
    await new Promise(requestAnimationFrame);
    const queues = [...document.querySelectorAll(".lab-queue")];
    steps.push([
      texts(".lab-step"),
      texts(".tally span:last-child"),
      queues.map((queue) => texts("tr:first-child th, td", queue)),
    ]);
  }
  return steps;
}"""


def figures(queued):
    (x, y), g, h = queued
    return f"{x},{y}", *(f"{round(each, 1):g}" for each in (g, h, g + h))


def sentence(method, steps, step, is_race, diagonal):
    if step > len(steps):
        return f"{NAMES[method]} ended at step {len(steps)}."
    (cell, g, h, f), equals = figures(steps[step - 1][0]), "≈" if diagonal else "="
    reasons = {
        "bfs": ("the oldest in the queue, and queues its new neighbours", "the oldest"),
        "dijkstra": (f"the cheapest to reach: g {equals} {g}", f"at g {equals} {g}"),
        "greedy": (f"which looks nearest the goal: h {equals} {h}", f"at h {equals} {h}"),
        "astar": (
            f"whose f is the least: {g} so far + {h} guessed {equals} {f}",
            f"at f {equals} {f}",
        ),
    }
    return f"{NAMES[method]} takes {cell}, {reasons[method][is_race]}."


def table(method, queue, is_race):
    columns = [*map(figures, queue), *[[""] * 4] * 5][:5]
    title = f"{NAMES[method]}: {len(queue)}" if is_race else f"Queue of {len(queue)}"
    return [title, *(column[row] for row in range(4) for column in columns)]


@pytest.mark.parametrize("diagonal", [True, pytest.param(False, marks=pytest.mark.exhaustive)])
def test_each_step_on_the_screen_is_a_plain_searchs(warm, diagonal):
    visitor, rng = Visitor(warm()), Random(diagonal)
    for methods in [*([method] for method in NAMES), ["greedy", "bfs"], ["dijkstra", "astar"]]:
        rows = [
            "....",
            *("." + "".join(rng.choices(".#~", [4, 1, 2], k=2)) + "." for _ in range(3)),
        ]
        search = " ".join(["search", *methods, *["diagonal"] * diagonal])
        header = f"type {search}\nheight 4\nwidth 4\nmap"
        visitor.drop(
            "\n".join([header, *rows, "goals 3,3", "start 0,1", search]), "-".join(methods)
        )
        expect(visitor.heading).to_contain_text("-".join(methods))
        costs, is_race = plain.costs_of(rows), len(methods) > 1
        runs = {each: plain.search(costs, (0, 1), [(3, 3)], each, diagonal) for each in methods}
        assert visitor.page.evaluate(EACH_STEP) == [
            [
                [sentence(each, steps, step, is_race, diagonal) for each, steps in runs.items()],
                [f"{len(steps[:step])} visited" for steps in runs.values()],
                [table(each, steps[:step][-1][1], is_race) for each, steps in runs.items()],
            ]
            for step in range(1, max(map(len, runs.values())))
        ]
