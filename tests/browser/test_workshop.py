import json
import re
import time
import tomllib

import pytest
from playwright.sync_api import expect

from masume.core.play.audit import audit
from masume.core.tasks import finish
from masume.features.link import read_link
from masume.games import load_level
from tests.browser import test_tactics
from tests.browser.workshop_helpers import (
    SHARE_SHEET,
    drag,
    expect_verdict,
    failing,
    follow,
    open_files,
    second_tab,
    shared_address,
    use,
)
from tests.engine.storage.support import entry
from tests.sampling import sampled
from tests.support import level_text, shipped, stored
from tools.browser import DESKTOP

HOSTILE = "<img src=x onerror=alert(1)>"
# This script cuts the audit's time limit to 0.1 s, and puts the original in `auditSeconds`.
SHORTEN_AUDIT = """() => {
  engineWorker.postMessage = function (message, ...rest) {
    for (const argument of message.argumentList ?? []) {
      if (!String(argument.value).includes("workshop.audit")) continue;
      const request = JSON.parse(argument.value);
      [window.auditSeconds, request.args.seconds] = [request.args.seconds, 0.1];
      argument.value = JSON.stringify(request);
    }
    Worker.prototype.postMessage.call(this, message, ...rest);
  };
}"""
# This script fixes the next random seed, since some seeds take hundreds of tries to give a board.
FIX_NEXT_SEED = """(seed) => {
  const { random } = Math;
  Math.random = () => ((Math.random = random), (seed + 0.5) / 1e6);
}"""

# How to build a level of each game: strokes by tool, presses in Set up, its par, and winning moves.
BUILDS = {
    "Light": ({"Mirror": ["e5", "e5"], "Wall": ["a1 b1 c1"]}, [], "1 move", "e5"),
    "Stealth": (
        {"Record": ["c7"], "Wall": ["a5 b5 c5"], "Guard": ["b2 e2 e3 b3 b2"]},
        ["Decoys: more", "Width: less"],
        "4 moves",
        "b7 c7 b7 a7",
    ),
    "Flow": (
        {"Wall": ["a2 b2 c2 d2", "f2 g2"], "Home": ["e3"]},
        ["Gate B's quota: more"],
        "1 move",
        "e2",
    ),
    "Tactics": ({"Enemy archer": ["d1 d3 d5"], "Forest": ["a1 b1"]}, [], "1 round", "d7-d6xd5"),
    "Reversi": ({"Black disc": ["a8", "h8", "h1"]}, [], "1 move", "a1"),
    "Nightfall": ({"Guard": ["f3", "f3", "f3"], "Rug": ["b2"]}, [], "5 moves", "b6 c6 d6 e6 f6"),
}

# This script delays the audit by a second, which is longer than a test play waits for its par.
SLOW_AUDIT = """{
  const send = engineWorker.postMessage.bind(engineWorker);
  engineWorker.postMessage = (message) => {
    const { op } = JSON.parse(message.argumentList[0].value);
    setTimeout(() => send(message), op === "workshop.audit" ? 1000 : 0);
  };
}"""


def set_up(player, *presses):
    player.press("Set up", *presses, "Close")


def expect_label(player, cell, words):
    expect(player.cell(cell)).to_have_attribute("aria-label", re.compile(words))


def drafts(player):
    entries = player.stored().items()
    return [json.loads(text)["source"] for key, text in entries if key.startswith("draft/")]


def expect_stored(player, text):
    deadline = time.monotonic() + 30
    while not any(text in source for source in drafts(player)):
        assert time.monotonic() < deadline, f"No stored draft has {text!r}."


@pytest.mark.parametrize("game", sampled(BUILDS, "Stealth"))
def test_a_level_is_built_by_touch_judged_shared_and_won_elsewhere(warm, game):
    strokes, presses, par, solution = BUILDS[game]
    maker = warm().go()
    follow(maker, "Workshop")
    expect(maker.page.locator("h1")).to_have_text("Workshop")
    follow(maker, game)
    before = maker.stored().keys()
    follow(maker, "Start blank")
    expect_verdict(maker, "Pick a tool")
    assert not [key for key in maker.stored().keys() - before if key.startswith("draft/")]
    for tool, cells in strokes.items():
        use(maker, tool, *cells)
    set_up(maker, *presses)
    expect_verdict(maker, f"Solvable. Par is {par}.")
    maker.expect_to_fit(".tool, .controls button, .facts .verdict")

    friend = warm(DESKTOP).open(shared_address(maker))
    expect(friend.page.locator(".chips")).to_contain_text(f"Par {par[0]}")
    test_tactics.play(friend, [solution]) if game == "Tactics" else friend.play(solution.split())
    friend.expect_status("won")


@pytest.mark.exhaustive
def test_undo_a_counter_example_a_test_play_and_a_reload(warm):
    maker = warm().go("workshop/new/light/blank")
    expect_verdict(maker, "Pick a tool")
    use(maker, "Beacon", "e3")
    expect_verdict(maker, "No solution")
    use(maker, "Mirror", "e5")
    expect_verdict(maker, "Won before any move")
    maker.tap("e5", "b2")
    expect_verdict(maker, "Par is 1 move", "More than one solution")
    maker.expect_accessible()

    maker.page.locator(".facts .verdict").tap()
    maker.expect_accessible()
    follow(maker, "Show: More than one solution")
    expect(maker.caption).to_contain_text("never touches b2")
    maker.expect_accessible()
    maker.press("Step forward")
    maker.expect_moves(1)
    maker.press("Take over from here")
    expect(maker.button("Hint")).to_be_visible()
    maker.ready().play(["e5"])
    maker.expect_status("won")
    maker.press("Edit")

    maker.press("Undo")
    expect_label(maker, "b2", "empty")
    maker.press("Test")
    maker.expect_moves(0)
    maker.play(["e5"])
    maker.page.go_back()
    maker.press("Redo")
    expect_label(maker, "b2", "mirror")
    use(maker, "Wall", "a1")
    expect_label(maker, "a1", "wall")
    expect_stored(maker, "#...*.")
    maker.reload()
    expect_label(maker, "a1", "wall")
    records = maker.stored().keys() - {"kept/blank-draft-1"}
    assert [key.split("/")[0] for key in records] == ["draft"]

    maker.go("workshop")
    maker.press("Delete Untitled")
    expect(maker.button("Bring back Untitled")).to_be_visible()
    assert drafts(maker) == []
    maker.expect_accessible()
    maker.page.evaluate("dispatchEvent(new Event('focus'))")
    maker.stored()
    maker.press("Bring back Untitled")
    follow(maker, "Untitled")
    expect_label(maker, "a1", "wall")


def test_files_open_and_save_as_the_command_line_reads_them(warm, tmp_path):
    desktop = warm(DESKTOP)
    picker = desktop.open("workshop").page.get_by_label("Open a level file")
    (ragged := tmp_path / "ragged.toml").write_text(level_text(">.. .*"))
    picker.set_input_files(ragged)
    expect(desktop.alert).to_contain_text("ragged.toml: Grid row 2 has 2 tiles")
    (huge := tmp_path / "huge.toml").write_bytes(bytes(5_000_000))
    picker.set_input_files(huge)
    expect(desktop.alert).to_contain_text("256 kB")
    assert drafts(desktop) == []

    keys = stored(shipped("light")[8])
    typed = level_text(keys["grid"], f'title = "{HOSTILE}"\npar = 99').replace("\n", "\r\n")
    (file := tmp_path / "typed.toml").write_bytes(typed.encode("utf-8-sig"))
    picker.set_input_files(file)
    expect(desktop.page.locator("h1")).to_have_text(HOSTILE)
    desktop.press("Set up")
    desktop.expect_accessible()
    desktop.page.get_by_label("Title", exact=True).fill("Two Shores")
    desktop.press("Close")
    expect(desktop.page.locator("h1")).to_have_text("Two Shores")
    with desktop.page.expect_download() as download:
        desktop.press("Save file")
    assert download.value.suggested_filename == "two-shores.toml"
    saved = download.value.path().read_bytes()
    assert tomllib.loads(saved.decode())["par"] == keys["par"]
    passed = {check.name for check in finish(audit(load_level(saved), 60)) if check.ok}
    assert {"solution", "par"} <= passed


@pytest.mark.exhaustive
def test_the_keyboard_draws_and_a_draft_outlasts_a_reload_and_another_tab(warm):
    desktop = warm(DESKTOP)
    expect_verdict(desktop.go("workshop/new/stealth/blank"), "Pick a tool")
    use(desktop, "Guard")
    desktop.cell("b2").focus()
    keys = desktop.page.keyboard
    keys.down("Shift")
    for _ in range(2):
        keys.press("ArrowRight")
    keys.up("Shift")
    expect_label(desktop, "b2", "guard 1")
    use(desktop, "Wall", "c2")
    expect(desktop.alert).to_contain_text("c2 is on a guard's route")
    keys.press("ArrowDown")
    keys.press("Enter")
    expect_label(desktop, "c3", "wall")
    keys.press("Control+z")
    expect_label(desktop, "c3", "floor")
    [source] = drafts(desktop)
    assert tomllib.loads(source)["guards"] == [{"at": "b2", "route": "e e w w"}]

    # A title is saved as it is typed, and its undo history survives a reload and another draft.
    address = desktop.page.url.partition("#/")[2]
    desktop.press("Set up")
    desktop.page.get_by_label("Title", exact=True).press_sequentially("Night watc")
    # Silence the engine, so that the last keystroke is still unsaved when the page reloads.
    desktop.page.evaluate("engineWorker.postMessage = () => {}")
    keys.press("h")
    desktop.reload()
    expect(desktop.page.locator("h1")).to_have_text("Night watch")
    expect_verdict(desktop.go("workshop/new/light/blank"), "Pick a tool")
    use(desktop, "Beacon", "e3")
    expect_verdict(desktop, "No solution")
    desktop.go(address).press("Undo")
    expect(desktop.page.locator("h1")).not_to_have_text("Night watch")
    desktop.press("Redo")
    expect(desktop.page.locator("h1")).to_have_text("Night watch")

    with second_tab(desktop) as other:
        follow_and_clash(desktop, other.go(address), address)


def follow_and_clash(desktop, other, address):
    # A focused field also shows the other tab's edits, so typing on does not overwrite them.
    lesson, other_lesson = (tab.page.get_by_label("Lesson", exact=True) for tab in (desktop, other))
    desktop.press("Set up")
    lesson.press_sequentially("One ")
    other.press("Set up")
    expect(other_lesson).to_have_value(re.compile("One"))
    other_lesson.fill("One, two")
    expect(lesson).to_have_value("One, two")
    expect(lesson).to_be_focused()
    desktop.page.keyboard.type(", three")
    expect(other_lesson).to_have_value("One, two, three")
    for tab in (desktop, other):
        tab.press("Close")

    # Each tab shows the other's edits, both in the editor and in a test play.
    other.cell("f5").click()
    expect_label(desktop, "f5", "wall")
    other.button("Test").click()
    other.expect_moves(0)
    desktop.tap("e5")
    expect_label(other, "e5", "wall")
    assert len(drafts(desktop)) == 2

    # An edit that this tab was not told of conflicts with its own, which makes one named copy.
    key = address.replace("workshop", "draft")
    unseen = json.loads(desktop.stored()[key])
    desktop.store(key, json.dumps(unseen | {"source": unseen["source"].replace("..R", "#.R")}))
    desktop.tap("a1")
    expect(desktop.alert).to_contain_text("changed in two places")
    desktop.tap("b1")
    expect_label(other, "b1", "wall")
    first_rows = {
        keys["title"]["en"]: keys["grid"].split()[0]
        for keys in map(tomllib.loads, drafts(desktop))
        if "title" in keys
    }
    assert first_rows == {"Night watch": "##....R", "Night watch (2)": "....#.R"}
    assert len(drafts(desktop)) == 3


@pytest.mark.exhaustive
def test_a_large_board_on_a_phone_with_its_comments_refusals_and_a_full_store(warm):
    phone = warm()
    rows = " ".join(["@.R" + "." * 23, *["." * 26] * 25])
    guard = 'par = 9 # a guess\n[[guards]]\nat = "z26"\nroute = "face:s"'
    phone.page.evaluate(f"() => {{ {SHARE_SHEET} }}")
    picker = phone.open("workshop").page.get_by_label("Open a level file")
    text = "# Mine\n" + level_text(rows, guard, "stealth")
    picker.set_input_files({"name": "big.toml", "mimeType": "", "buffer": text.encode()})
    expect_verdict(phone, "Par is 4 moves", "The file's par is wrong")
    phone.page.locator(".facts .verdict").tap()
    phone.press("Use the right solution and par", "Close")
    expect_stored(phone, "par = 4 # a guess")
    expect(phone.page.locator(".tool").first).to_have_text("Wall", use_inner_text=True)

    use(phone, "Wall", "c9 p9")
    expect_stored(phone, "\n.." + "#" * 14 + "." * 10 + "\n")
    phone.press("Zoom in", "Move the view")
    before = phone.cell("m13").bounding_box()
    drag(phone, "m13", "l13")
    assert before["width"] >= 44
    assert phone.cell("m13").bounding_box()["x"] == pytest.approx(before["x"] - 44, abs=2)
    phone.press("Zoom out", "Set up")
    route = phone.page.get_by_label("Guard 1, from z26")
    route.fill("w n")
    route.press("Enter")
    expect(phone.alert).to_contain_text("The route ends on y25")
    expect(route).to_have_value("w n")
    expect(phone.alert).to_be_in_viewport(ratio=1)
    assert phone.alert.bounding_box()["y"] > sum(map(route.bounding_box().get, ("y", "height")))
    phone.press("Close")

    with failing(phone, "IDBObjectStore.put"):
        phone.tap("a26")
        expect(phone.alert).to_contain_text("storage is full")
        expect_verdict(phone, "Par is 4 moves")
        # With the engine silenced, only a link that was made beforehand can be shared.
        for _ in range(2):
            phone.ask("task.cancel", task=0)
        phone.page.evaluate("engineWorker.postMessage = () => {}")
        shared = read_link(f"#/{shared_address(phone)}")[0].level
        assert (shared.par, shared.grid.rows[-1][0]) == (4, "#")
        phone.page.evaluate("delete engineWorker.postMessage")
        with phone.page.expect_download() as download:
            phone.go("settings").press("Export")
        phone.page.go_back()
        expect(phone.alert).to_contain_text("storage is full")
    expect(phone.alert).to_have_count(0)
    [entry] = json.loads(download.value.path().read_bytes())["entries"].values()
    assert json.loads(entry)["source"].startswith("# Mine\n")
    assert tomllib.loads(json.loads(entry)["source"])["grid"].split() == shared.grid.rows


def test_a_draft_begins_as_a_copy_or_a_generated_board(warm):
    phone = warm()
    path = shipped("flow")[4]
    phone.go("workshop/new/flow")
    phone.expect_accessible()
    follow(phone, stored(path)["title"]["en"])
    expect_verdict(phone, f"Par is {stored(path)['par']} moves", "passes every check")
    phone.page.evaluate(FIX_NEXT_SEED, 5)
    phone.go("workshop/new/light/easy")
    expect(phone.page.locator(".heading")).to_contain_text("Light")
    expect_verdict(phone, "passes every check")


def test_a_search_that_runs_out_of_time_says_so(warm):
    phone = warm()
    phone.page.evaluate(SHORTEN_AUDIT)
    # No search can solve a whole game of Reversi, so its audit always runs out of time.
    whole = level_text(
        "........ " * 3 + "...OX... ...XO... " + "........ " * 3, 'to_move = "X"', "reversi"
    )
    picker = phone.go("workshop").page.get_by_label("Open a level file")
    picker.set_input_files({"name": "whole.toml", "mimeType": "", "buffer": whole.encode()})
    expect_verdict(phone, "Out of time", "60 cells are empty")
    assert phone.page.evaluate("auditSeconds") == 10


def test_share_straight_after_an_edit_waits_for_the_par(warm):
    phone = warm().go("workshop/new/light/blank")
    use(phone, "Mirror", "e5")
    expect_verdict(phone, "Won before any move")
    # Press Share in the same task as the tap ends, before the engine has received the edit.
    phone.page.evaluate(f"""() => {{
      window.shared = undefined; {SHARE_SHEET}
      const share = () => document.querySelector('[aria-label="Share"]').click();
      addEventListener("click", share, {{ once: true }});
    }}""")
    phone.tap("e5")
    link = phone.page.wait_for_function("() => window.shared?.url").json_value()
    level = read_link(link[link.index("#") :])[0].level
    assert (level.par, level.solution) == (1, ("e5",))


def test_share_from_a_test_that_began_before_the_search_ended_has_the_par(warm):
    phone = warm().open("yours")
    phone.store("draft/a", entry(source='game = "light"\ngrid = """\n>./\n..*\n"""'))
    phone.page.evaluate(f"() => {{ {SHARE_SHEET}; {SLOW_AUDIT} }}")
    phone.open("workshop/a/play").play(["c1"])
    phone.page.evaluate("window.shared = undefined; delete engineWorker.postMessage")
    phone.press("Share")
    link = phone.page.wait_for_function("() => window.shared?.url").json_value()
    puzzle, moves = read_link(link[link.index("#") :])
    assert (puzzle.level.par, moves) == (1, ["c1"])


def test_a_refusal_in_set_up_is_in_view_and_goes_with_its_cause(warm):
    phone = warm().go("workshop/new/stealth/blank")
    use(phone, "Guard", "b2")
    use(phone, "Wall", "c2")
    phone.press("Set up")
    route = phone.page.get_by_label("Guard 1, from b2")
    route.fill("e w")
    route.press("Enter")
    expect(phone.alert).to_be_in_viewport(ratio=1)
    phone.press("Close")
    use(phone, "Eraser", "c2")
    expect_label(phone, "c2", "floor")
    phone.press("Set up")
    expect(route).to_have_value("face:s")
    expect(phone.alert).to_have_count(0)


def test_a_refused_file_is_told_in_view_of_a_long_list_and_the_same_file_opens_one_draft(warm):
    phone = warm()
    open_files(phone, {path.name: path.read_text("utf-8") for path in shipped("light")[:9]})
    expect(phone.page.locator(".draft")).to_have_count(9)
    expect(phone.button("Make a pack of them")).to_be_visible()
    phone.expect_accessible()
    phone.page.locator(".draft").last.scroll_into_view_if_needed()
    open_files(phone, {"bad.toml": "game = 1"})
    expect(phone.alert).to_be_in_viewport(ratio=1)
    phone.press("Dismiss")
    expect(phone.alert).to_have_count(0)
    open_files(phone, {"again.toml": shipped("light")[0].read_text("utf-8")})
    expect(phone.page.locator("h1")).to_have_text("First Light")
    assert len(drafts(phone)) == 9
