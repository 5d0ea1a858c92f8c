import re

from playwright.sync_api import expect

from tests.browser.test_reversi import expect_discs
from tests.engine.games.reversi import plain
from tests.engine.games.reversi.test_game_files import FILES
from tools.browser import DESKTOP

PGN = '[Black "<b>Ann</b>"]\n[White "Bo"]\n[Date "2026.05.01"]\n1. F5 D6 2. C3 D3 3. C4\n'
NOTE_OPS = """() => {
  const post = engineWorker.postMessage.bind(engineWorker);
  window.ops = [];
  engineWorker.postMessage = (message, ...rest) => {
    ops.push(/"op":"([^"]+)"/.exec(message.argumentList[0].value)?.[1]);
    post(message, ...rest);
  };
}"""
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


def saved_as(player, form):
    player.press("This game")
    with player.page.expect_download() as saving:
        player.press(f"Save as {form}")
    return saving.value.path().read_text()


def ending_with_mistakes():
    """Return an endgame in which Black makes three mistakes, and those mistakes, worst first.

    Each mistake is the scores of all the legal moves, and the move that was played.
    """
    for seed in range(200):
        plies = plain.random_game(seed)[-7:]
        scored = [(plain.move_scores(b, side), cell) for b, side, cell in plies if side == "X"]
        made = [(scores, cell) for scores, cell in scored if scores[cell] < max(scores.values())]
        if len(made) == 3:
            text = " ".join([*plies[0][:2], *(plain.name(cell) for *_, cell in plies)])
            return text, sorted(made, key=lambda each: each[0][each[1]] - max(each[0].values()))
    raise AssertionError("No ending has three mistakes.")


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
    desktop.page.evaluate(DROP, "(;GM[Othello]B[f5]")
    expect(desktop.alert).to_contain_text("cut short")
    expect(desktop.page.locator(".game-list li")).to_have_count(0)
    desktop.page.get_by_label("Start from").fill(PGN)
    expect(desktop.alert).to_have_count(0)
    desktop.press("Start")
    desktop.expect_moves(5)


def test_files_from_other_programs_open(warm):
    phone = warm()
    for name in (
        *("two-dates.pgn", "position-then-moves.txt", "edax-fen.pgn"),
        *("latin-1.pgn", "cp932.txt", "one-game.wtb"),
    ):
        phone.open("reversi/paste").page.locator("input[type=file]").set_input_files(FILES / name)
        expect(phone.page.locator(".chips li")).to_have_text(["Black 5", "White 2"])
        expect(phone.page.locator(".branches")).to_contain_text("White to move")


def test_moves_on_an_empty_board_are_saved_offered_again_and_deleted(warm):
    phone = warm()
    analyse(phone, "")
    expect_discs(phone, 4)
    board = phone.page.locator(".board").bounding_box()
    phone.tap("a1")
    expect(phone.alert).to_contain_text("Black cannot play a1")
    assert phone.page.locator(".board").bounding_box() == board
    phone.tap("f5", "d6")
    expect_discs(phone, 6)
    expect(phone.alert).to_have_count(0)
    phone.page.get_by_role("slider").fill("1")
    phone.tap("f6", "e6")
    expect_discs(phone, 7)
    assert phone.page.locator(".board").bounding_box() == board
    assert saved_as(phone, "GGF").endswith("B[F5]W[F6]B[E6];)\n")
    pgn = saved_as(phone, "PGN")
    assert pgn.endswith("1. F5 F6 (1... D6) 2. E6 *\n")

    address = phone.page.url.partition("#/")[2]
    phone.go("settings").open(address)
    expect(variations(phone)).to_have_text(["f5"])
    phone.press("f5", "d6")
    expect_discs(phone, 6)
    phone.press("This game", "Delete this variation")
    expect(phone.caption).to_contain_text("deleted")
    expect(variations(phone)).to_have_count(0)
    phone.press("Undo", "Fork at 1")
    expect(variations(phone)).to_have_text(["d6", "f6"])

    for _ in range(2):
        analyse(phone, pgn)
        phone.press("Fork at 1")
        expect(variations(phone)).to_have_text(["f6", "d6"])
        phone.press("d6", "This game", "Delete this variation")
        expect(phone.caption).to_contain_text("deleted")


def test_a_comment_is_shown_and_saved_and_the_tree_says_when_it_opens(warm):
    phone = warm()
    analyse(phone, '[Black "Ann"] 1. f5 d6 {<i>good</i>} 2. c3')
    expect(phone.page.locator(".numbers-key")).to_be_visible()
    phone.button("Game tree").tap(force=True)
    expect(phone.alert).to_contain_text("5 empty cells or fewer")
    assert "D6 {<i>good</i>} 2. C3" in saved_as(phone, "PGN")
    phone.press("This game")
    expect(phone.page.get_by_role("dialog")).to_contain_text("d6 <i>good</i>")


def test_a_position_with_no_side_is_asked_about_and_shows_its_tree(warm):
    phone = warm()
    board, side = plain.endings(5, games=1)[0]
    analyse(phone, board)
    phone.press(f"{'Black' if side == 'X' else 'White'} to move")
    expect(phone.page.locator(".branches")).to_contain_text("Exact")
    expect(phone.caption).to_contain_text(f"wins by {abs(plain.score(board, side))}")
    phone.press("Game tree")
    expect(phone.caption).to_contain_text("Black's final lead")
    phone.page.keyboard.press(".")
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
    # "Think longer" is hidden during a retry, since its scores would give the answer away.
    expect(phone.button("Think longer")).to_have_count(0)
    phone.hit(phone.cell(plain.name(cell)))
    expect(phone.caption).to_contain_text("Try another")
    expect(phone.page.locator(".branches")).not_to_contain_text(re.compile("Depth|Exact"))
    phone.hit(phone.cell(plain.name(max(scores, key=scores.get))))
    expect(phone.caption).to_contain_text("loses nothing")
    phone.press("Mistakes")
    phone.hit(own.get_by_text("✓"))
    phone.press("Show why")
    expect(phone.caption).to_contain_text(f"expects after {plain.name(cell)}")
    expect(phone.cell(plain.name(cell))).to_have_attribute("aria-label", re.compile("disc"))


def test_a_retry_can_be_skipped_and_a_double_tap_on_next_shows_no_answer(warm):
    phone = warm()
    text, (worst, second, third) = ending_with_mistakes()

    def expect_to_retry(mistake):
        expect(phone.caption).to_contain_text(f"Black played {plain.name(mistake[1])} here")

    analyse(phone, text)
    expect(phone.page.get_by_role("img", name="The evaluation")).to_be_visible()
    phone.press("Mistakes")
    phone.hit(phone.button("Retry these").first)
    expect_to_retry(worst)
    phone.press("Skip")
    expect_to_retry(second)
    phone.tap(plain.name(max(second[0], key=second[0].get)))
    box = phone.button("Next").bounding_box()
    phone.press("Next")
    expect_to_retry(third)
    phone.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    phone.press("Skip")
    expect_to_retry(worst)
    phone.press("Show me")
    expect(phone.caption).to_contain_text(f"{plain.name(max(worst[0], key=worst[0].get))} was best")

    address = phone.page.url.partition("#/")[2]
    phone.go("settings").page.evaluate(NOTE_OPS)
    expect(phone.go(address).page.get_by_role("img", name="The evaluation")).to_be_visible()
    asked = phone.page.evaluate("ops")
    assert ("reversi.open_study" in asked, "reversi.review" in asked) == (True, False)
