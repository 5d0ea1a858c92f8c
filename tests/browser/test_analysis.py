import json
import re

from playwright.sync_api import expect

from tests.browser.test_reversi import expect_discs
from tests.engine.games.reversi import plain
from tools.browser import DESKTOP

PGN = '[Black "<b>Ann</b>"]\n[White "Bo"]\n[Date "2026.05.01"]\n1. F5 D6 2. C3 D3 3. C4\n'
DROP = """(text) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], "games.pgn"));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


def analyse(player, text):
    player.open("reversi/paste").page.get_by_label("Start from").fill(text)
    player.press("Analyse")


def variations(player):
    return player.page.get_by_role("group", name="Variations").get_by_role("button")


def test_variations_survive_a_reload_and_meet_between_tabs(new_player):
    phone = new_player()
    analyse(phone, PGN)
    expect(phone.page.locator(".branches")).to_contain_text(re.compile(r"Tiger · Depth \d"))
    phone.button("Game tree").dispatch_event("click")
    phone.press("Think longer")
    expect(phone.alert).to_have_count(0)
    phone.press("Stop")
    other = new_player(tab_of=phone).open(phone.page.url.partition("#/")[2])
    for tab, cell in ((phone, "f6"), (other, "f4")):
        tab.page.bring_to_front()
        tab.page.get_by_role("slider").fill("1")
        expect_discs(tab, 5)
        tab.hit(tab.cell(cell))
        expect_discs(tab, 6)
    other.press("To the game")
    expect(variations(other)).to_have_text(["d6", "f4", "f6"])
    phone.page.bring_to_front()
    phone.reload().page.get_by_role("slider").fill("1")
    expect(variations(phone)).to_have_text(["d6", "f4", "f6"])

    phone.press("This game")
    with phone.page.expect_download() as saving:
        phone.press("Save as GGF")
    assert "PB[<b>Ann</b>]" in saving.value.path().read_text()
    expect(phone.go("yours").page.locator("main")).to_contain_text("<b>Ann</b> vs. Bo")
    expect(phone.page.locator("main")).to_contain_text("2026.05.01")

    export = {"masume": "backup", "version": 1, "entries": phone.stored(), "unwritten": {}}
    file = {"name": "a.json", "mimeType": "text/plain", "buffer": json.dumps(export).encode()}
    elsewhere = new_player().open("settings")
    elsewhere.page.locator("input[type=file]").set_input_files(file)
    expect(elsewhere.main).to_contain_text("1 analysed game")
    elsewhere.open(other.page.url.partition("#/")[2]).page.get_by_role("slider").fill("1")
    expect(variations(elsewhere)).to_have_text(["d6", "f4", "f6"])


def test_a_dropped_file_is_listed_searched_and_its_fault_named(warm):
    desktop = warm(DESKTOP).open("reversi/paste")
    desktop.page.evaluate(DROP, PGN * 2998 + '[Black "Cy"]\n1. F5 A1\n[Black "Cyd"]\n1. F5')
    search = desktop.page.get_by_label("(3,000 of 3,000)")
    search.fill("cy")
    desktop.page.get_by_role("button", name="2999. Cy").click()
    expect(desktop.alert).to_contain_text(re.compile("Game 2,999.*Move 2: White cannot play a1"))
    desktop.page.get_by_role("button", name="3000. Cyd").click()
    expect_discs(desktop, 5)
    desktop.page.go_back()
    expect(desktop.page.locator(".game-list li")).to_have_count(2)


def test_a_position_with_no_side_is_asked_about_and_shows_its_tree(warm):
    phone = warm()
    board, side = plain.endings(5, games=1)[0]
    analyse(phone, board)
    phone.press(f"{'Black' if side == 'X' else 'White'} to move")
    expect(phone.page.locator(".branches")).to_contain_text("Exact")
    expect(phone.caption).to_contain_text(f"wins by {abs(plain.score(board, side))}")
    phone.press("Game tree")
    expect(phone.caption).to_contain_text("wants the")
    slider = phone.page.get_by_role("slider")
    steps = slider.get_attribute("max")
    phone.press("Alpha-beta")
    expect(slider).not_to_have_attribute("max", re.compile(f"^(0|{steps})$"))
    phone.page.keyboard.press("p")
    expect(slider).to_have_attribute("max", steps)
    slider.fill(steps)
    expect(phone.caption).to_contain_text("Nodes visited")


def test_a_mistake_is_retried_and_refuted(warm):
    phone = warm()
    plies = plain.random_game(2)[-7:]
    analyse(phone, " ".join([*plies[0][:2], *(plain.name(cell) for *_, cell in plies)]))
    losses = [(plain.move_scores(board, side), side, cell) for board, side, cell in plies]
    scores, side, cell = max(losses, key=lambda ply: max(ply[0].values()) - ply[0][ply[2]])
    expect(phone.page.get_by_role("img", name="The evaluation")).to_be_visible()
    title = f"{'Black' if side == 'X' else 'White'}'s mistakes"
    own = phone.page.get_by_role("region", name=title)
    phone.press("Mistakes")
    phone.hit(own.get_by_role("button", name="Retry these"))
    expect(phone.caption).to_contain_text("Find a better move")
    # It is disabled, since its scores would give the answer away.
    phone.button("Think longer").dispatch_event("click")
    phone.hit(phone.cell(plain.name(cell)))
    expect(phone.caption).to_contain_text("Try another")
    expect(phone.page.locator(".branches")).not_to_contain_text(re.compile("Depth|Exact"))
    phone.hit(phone.cell(plain.name(max(scores, key=scores.get))))
    expect(phone.caption).to_contain_text("holds")
    phone.press("Mistakes")
    phone.hit(own.get_by_text("✓"))
    phone.press("Show why")
    expect(phone.caption).to_contain_text(f"The best play after {plain.name(cell)}")
    expect(phone.cell(plain.name(cell))).to_have_attribute("aria-label", re.compile("disc"))
