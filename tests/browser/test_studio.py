"""The Studio in the real page. A sandbox is slow to start, so each test does a whole job."""

import json
import re

import pytest
from playwright.sync_api import expect

from masume.features.game_files import read_link
from tests.browser.input_devices import finger
from tests.browser.workshop_helpers import second_tab
from tools.browser import DESKTOP
from tools.paths import ROOT

CRATES = (ROOT / "tests/cases/games/crates.py").read_text("utf-8")
PEGS = (ROOT / "tests/cases/games/pegs.py").read_text("utf-8")
LAPTOP = {"width": 1366, "height": 768}
EDITOR_VIEW = """document.querySelector(".code-editor").shadowRoot
  .querySelector(".cm-content").cmTile.view"""
WHOLE_CODE = f"() => {EDITOR_VIEW}.state.doc.toString()"


def editor(player):
    return player.page.get_by_role("textbox", name="Code")


def code(player):
    return player.page.evaluate(WHOLE_CODE)


def write(player, source):
    editor(player).focus()
    player.page.keyboard.press("ControlOrMeta+a")
    player.page.keyboard.insert_text(source)


def chips(player):
    return player.page.locator(".levels button")


def expect_strip(player, *results):
    expect(chips(player)).to_have_count(len(results))
    for index, result in enumerate(results):
        expect(chips(player).nth(index)).to_have_accessible_name(re.compile(f", {result}$"))


def expect_saved(player):
    expect(player.page.locator(".heading p")).to_contain_text("· saved ·")


def expect_sharing_to_warn(player, words):
    player.press("Share")
    expect(player.page.locator(".toast")).to_contain_text(words)


def tab(player, name):
    player.hit(player.page.get_by_role("tab", name=name))


def brush(player, name):
    player.hit(player.page.get_by_role("radio", name=name, exact=True))


def show(player, claim):
    player.hit(player.page.locator(".claims").get_by_role("button", name=claim))


def stored_games(player):
    games = [each for key, each in player.stored().items() if key.startswith("game/")]
    return [json.loads(each)["source"] for each in games]


def with_games(player, source, *earlier):
    """Open the Studio on a game that was stored, as by an import, and has not been run here."""
    game = {"version": 1, "edited": 1, "source": source, "undo": earlier}
    player.open("yours").store("game/mine", json.dumps(game))
    return player.open("studio")


def test_the_manuals_tutorial(new_player):
    page = (ROOT / "docs/studio.md").read_text("utf-8")
    game, rule, changes, mended = re.findall(r"```\w+\n(.*?)```", page, re.DOTALL)
    clipboard = ["clipboard-read", "clipboard-write"]
    player = new_player(DESKTOP, viewport=LAPTOP, permissions=clipboard, reduced_motion="reduce")
    player.open("workshop").hit(player.page.get_by_role("link", name="Studio"))
    verdict = player.page.locator(".verdict-pane")
    write(player, game)
    expect_strip(player, "par 2", "par 6", "par 3")
    player.tap("b1")
    player.expect_moves(1)

    changed = game.replace('("gem", ahead)\n', f'("gem", ahead)\n{rule}')
    write(player, changed.replace('"hole", hero', '"hol", hero'))
    expect(verdict).to_contain_text('Line 15: There is no kind "hol"')
    expect(player.page.locator(".cm-line.error")).to_have_text('board.add("hol", hero)')
    player.page.keyboard.press("Escape")
    player.tap("c1")
    player.expect_status("won")
    expect_sharing_to_warn(player, "The code has a mistake")
    write(player, changed)
    expect(player.page.locator(".changes li")).to_have_text(changes.splitlines())
    expect_strip(player, "par 2", "no win, was par 6", "par 5, was par 3")
    assert player.labels() == ["a1, hole", "b1, hole", "c1, hero"]
    expect_sharing_to_warn(player, "Level 2 cannot be won.")

    player.hit(chips(player).nth(1))
    player.press("Paint", "Name, size and order", "Taller", "Taller", "Close")
    expect(player.cell("e3")).to_be_visible()
    brush(player, "wall")
    player.tap("c2")
    for line in mended.splitlines():
        expect(verdict).to_contain_text(line)
    assert code(player) == changed.replace("*-@-*\n", "*-@-*\n--#--\n-----\n")
    show(player, "wrong turn")
    player.expect_accessible()

    player.press("Find harder ones")
    player.hit(player.page.get_by_role("button", name="add it as a level").first)
    expect(chips(player).nth(2)).to_have_accessible_name(re.compile(r"in (\d+), par \1$"))
    expect_saved(player)
    assert stored_games(player) == [code(player)]
    player.press("Share")
    expect(player.page.locator(".toast")).not_to_contain_text("cannot be won")
    shared = player.page.evaluate("navigator.clipboard.readText()")
    assert read_link(shared.removeprefix(player.site)) == code(player)


@pytest.mark.exhaustive
def test_a_phone_paints_plays_and_undoes_with_no_typing(warm):
    phone = with_games(warm(), CRATES, f"1 / 0\n{CRATES}")
    tab(phone, "Board")
    expect(phone.page.get_by_role("gridcell")).to_have_count(0)
    phone.press("Run")
    phone.hit(chips(phone).first)
    phone.press("Add a level")
    expect(chips(phone).nth(1)).to_have_attribute("aria-current", "true")
    phone.press("Name, size and order", "Taller", "Wider", "Move earlier", "Close")
    expect(chips(phone).first).to_have_accessible_name(re.compile("New level"))
    before = code(phone)
    brush(phone, "wall")
    touch, ends = finger(phone), [phone.cell(name).bounding_box() for name in ("a2", "c2")]
    for kind, box in zip(("touchStart", "touchMove"), ends, strict=True):
        touch(kind, {"x": box["x"] + 9, "y": box["y"] + 9})
    touch("touchEnd")
    expect_saved(phone)
    phone.page.wait_for_function(f"({WHOLE_CODE})().includes('###')")
    assert re.sub("###(?=-)", "---", code(phone), count=1) == before
    phone.expect_to_fit(".board-pane > .row button, .brush, .actions button:not(.wide-only)")
    phone.expect_accessible()
    phone.press("Undo")
    expect(phone.cell("a2")).to_have_accessible_name("a2, floor")
    assert code(phone) == before
    tab(phone, "Verdict")
    show(phone, "shortest win")
    phone.expect_status("won")
    phone.page.add_style_tag(content="html { font-size: 200% }")
    for name in ("Code", "Board", "Verdict"):
        tab(phone, name)
        widths = "[document.documentElement, document.querySelector('.panes > .shown')]"
        assert phone.page.evaluate(f"{widths}.every((x) => x.scrollWidth <= x.clientWidth)")
    phone.expect_accessible()
    phone.page.evaluate("void document.adoptedStyleSheets.pop()")

    # Undo runs the texts that have run here, but an older one from the import waits for Run.
    tab(phone, "Code")
    for _ in range(5):
        expect(phone.button("Run")).to_have_count(0)
        shown = code(phone)
        phone.press("Undo")
        phone.page.wait_for_function(f"(text) => ({WHOLE_CODE})() !== text", arg=shown)
    assert code(phone).startswith("1 / 0")
    expect(phone.page.locator(".heading p")).to_contain_text("not run")
    expect(phone.page.locator(".mistake")).to_have_count(0)


@pytest.mark.exhaustive
def test_sharing_names_every_level_that_cannot_be_won(new_player):
    player = new_player(DESKTOP, permissions=["clipboard-write"]).open("studio")
    write(player, CRATES.replace("; First Push\n", "$@.\n\n.@$\n\n; First Push\n"))
    expect_strip(player, "no win", "no win", "par 2", "par 15")
    expect_sharing_to_warn(player, "Levels 1 and 2 cannot be won.")


@pytest.mark.exhaustive
def test_a_mistake_under_a_phones_code_does_not_hide_the_line_being_typed(warm):
    phone = warm().open("studio")
    write(phone, f"{CRATES}\nmisspelt")
    expect(phone.page.locator("button.fault")).to_contain_text("misspelt")
    expect(phone.page.locator(".cm-line").last).to_be_in_viewport(ratio=0.5)


@pytest.mark.exhaustive
def test_a_game_outlasts_a_reload_another_tab_a_file_and_bad_code(warm):
    one = warm(DESKTOP).open("studio")
    assert stored_games(one) == []
    starter = code(one)
    write(one, CRATES)
    expect_saved(one)
    one.hit(chips(one).nth(1))
    one.press("south")
    one.expect_moves(1)
    one.reload().expect_moves(1)
    with second_tab(one) as two:
        two.page.emulate_media(reduced_motion="reduce")
        two.open("studio").press("Paint")
        brush(two, "wall")
        two.tap("c1")
        for player in (two, one):
            expect(chips(player).first).to_have_accessible_name(re.compile("no win"))
        editor(one).press("ControlOrMeta+z")
        expect(chips(two).first).to_have_accessible_name(re.compile(r"par \d+$"))
        editor(one).press("ControlOrMeta+z")
        two.page.wait_for_function(f"(text) => ({WHOLE_CODE})() === text", arg=starter)
    assert stored_games(one) == [starter]
    with one.page.expect_download() as saving:
        one.press("Save file")
    assert saving.value.path().read_text("utf-8") == starter
    address = one.page.url
    one.press("Games", "Play it as a friend would")
    expect(one.page).to_have_url(address.replace("#/studio/", "#/play/"))
    expect(one.page.locator(".studio")).to_have_count(0)
    one.hit(one.page.get_by_role("link", name="Back", exact=True))
    expect(one.page).to_have_url(address)
    open_a_file_and_break_it(one)
    assert sorted(stored_games(one)) == ["", starter]


def open_a_file_and_break_it(desktop):
    desktop.press("Games")
    upload = {"name": "mine.py", "mimeType": "text/plain", "buffer": CRATES.encode("utf-16")}
    desktop.page.locator("[type=file]").set_input_files(upload)
    desktop.press("Run")
    expect(chips(desktop).nth(1)).to_have_accessible_name(re.compile("par 15"))
    labels, mistake = desktop.labels(), desktop.page.locator(".mistake")
    crash = "import js; js.postMessage('not an answer')"
    for bad in ("while True: print('<b>' * 99)", crash, "("):
        write(desktop, f"{bad}\n{CRATES}")
        expect(mistake).to_be_visible()
        assert desktop.labels() == labels
        write(desktop, CRATES)
        expect(mistake).to_have_count(0)
    write(desktop, CRATES.replace('"hero")', "\u201chero\u201d)"))
    desktop.hit(desktop.page.locator(".code-pane > .chip"))
    expect(mistake).to_have_count(0)
    assert code(desktop) == CRATES
    editor(desktop).press("ControlOrMeta+End")
    editor(desktop).press_sequentially("board.dist")
    expect(desktop.page.get_by_role("option")).to_have_text(["distances(cell, *kinds)"])
    editor(desktop).press_sequentially('ances(cell, "cr')
    expect(desktop.page.get_by_role("option")).to_have_text(["crate"])
    for name in ("Reference", "Looks", "Games"):
        desktop.press(name)
        desktop.expect_accessible()
        desktop.press("Close")
    write(desktop, PEGS)
    expect_strip(desktop, "par 2", "par 5")
    desktop.page.keyboard.press("Escape")
    desktop.tap("a1")
    expect(desktop.cell("a1")).to_have_accessible_name(re.compile("selected"))
    desktop.tap("c1")
    desktop.expect_moves(1)
    desktop.page.locator(".level-strip > button").dblclick(delay=40)
    expect_saved(desktop)
    expect_strip(desktop, "par 2", "par 2", "par 5")
    editor(desktop).press("ControlOrMeta+a")
    editor(desktop).press("Backspace")
    expect(mistake).to_contain_text("The file has no")
    expect_saved(desktop)
