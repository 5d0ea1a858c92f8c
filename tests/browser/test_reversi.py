import re
from random import Random

import pytest
from playwright.sync_api import expect

from masume.games import load_level
from tests.browser.test_help import NEVER_FINISH
from tests.browser.test_input import without_python
from tests.engine.games.reversi import plain
from tests.engine.games.reversi.test_learner import SAMPLE as TRAINED_LEARNER
from tests.support import address, level_text, shipped, stored, stored_solution
from tools.browser import DESKTOP

OPENING = "........ " * 3 + "...OX... ...XO... " + "........ " * 3
# The shortest game there is: Black takes every disc in nine moves.
WIPEOUT = ["e6", "f4", "e3", "f6", "g5", "d6", "e7", "f5", "c5"]
# Black's moves in two short games against the Theory rival, one won and one lost.
AGAINST_THEORY = {"won": "f5 g3 e3 g5 e7 c5", "lost": "c4 d3 f6 c5 f3 g2 f4 h4 b2 f5 g4 f2 b7"}
SHORT_WITH_A_PASS = "e6 c4 g4 c6 a6 a4 f5 d3 g8 h7 f2 c2"

COPIED_POSITION = """async () => {
  for (let tries = 0; tries < 600; tries++) {
    const text = await navigator.clipboard.readText();
    if (text.includes("---")) return text;
    await new Promise(requestAnimationFrame);
  }
}"""


def game_with_a_pass(moves):
    """Play Black against Theory to a game with a pass. Return Black's turns, the status and the
    score.

    Each turn says whether Theory then has to pass. With no `moves`, Black plays at random.
    """
    keys = 'to_move = "X"\nblack = "human"\nwhite = "theory"'
    game, _, start = load_level(level_text(OPENING, keys, "reversi").encode())
    rng = Random(1)
    while True:
        state, turns = start, []
        while game.status(state) == "playing":
            move = moves[len(turns)] if moves else rng.choice(game.moves(state))
            state = game.advance(state, move)[0]
            turns.append((move, state.position.passed == "O"))
            state = game.answered(state)
        if any(passed for _, passed in turns):
            return turns, game.status(state), game.summary(state)["score"]
        assert not moves


def move(player, cell):
    expect(player.cell(cell)).to_have_class("active")
    player.play([cell])


def discs(player):
    return player.page.locator('[aria-label*="black disc"], [aria-label*="white disc"]')


def expect_discs(player, count):
    expect(discs(player)).to_have_count(count)


def paste(player, text, black="human", white="human"):
    page = player.open("reversi/paste").page
    page.get_by_label("Start from").fill(text)
    page.locator("[name=black]").select_option(black)
    page.locator("[name=white]").select_option(white)
    player.press("Start")


@pytest.mark.parametrize(
    "moves",
    [SHORT_WITH_A_PASS, pytest.param("", marks=pytest.mark.exhaustive)],
    ids=["short", "long"],
)
@pytest.mark.exhaustive
def test_a_whole_game_with_a_pass_by_touch_and_its_review(warm, moves):
    phone = warm(hurried=True)
    turns, status, (black, white) = game_with_a_pass(moves.split())
    phone.open("reversi").hit(phone.page.get_by_role("link", name="Theory"))
    phone.press("New game")
    for cell, passed in turns:
        move(phone, cell)
        if passed:
            expect(phone.caption).to_contain_text("White has no move and passes.")
            expect(phone.page.locator(".face")).to_have_attribute("data-mood", "stung")
    phone.expect_status(status)
    last_words = {"won": "I shall write to the author.", "lost": "Which was to be shown."}
    expect(phone.caption).to_contain_text(last_words[status])
    expect(phone.caption).to_contain_text(f"Black {black}, White {white}")
    phone.press("Undo")
    phone.expect_moves(len(turns) - 1)
    expect(phone.cell(turns[-1][0])).to_have_class("active")
    phone.press("Redo")
    phone.expect_status(status)

    phone.hit(phone.page.get_by_role("link", name="Review"))
    expect(phone.page.get_by_role("img", name="The evaluation")).to_be_visible(timeout=90_000)
    expect(phone.caption).to_contain_text(re.compile(r"Black's \w\d( lost| swung|, but at)"))
    for width, height in ((667, 375), (320, 568)):
        phone.page.set_viewport_size({"width": width, "height": height})
        phone.expect_to_fit(".panel button, .board")
    slider = phone.page.get_by_role("slider")
    slider.fill(slider.get_attribute("max"))
    expect(phone.caption).to_contain_text(f"Black {black}, White {white}")
    slider.fill("4")
    expect_discs(phone, 8)
    phone.press("This game")
    with phone.page.expect_download() as saving:
        phone.press("Save as PGN")
    tags = r'\[Date "\d{4}\.\d\d\.\d\d"\]\n\[Black "You"\]\n\[White "Theory"\]'
    assert re.search(tags, saving.value.path().read_text())
    phone.press("This game", "Play on")
    phone.expect_moves(2)
    expect_discs(phone, 8)

    phone.hit(phone.go("reversi").page.get_by_role("link", name="Retry my mistakes"))
    expect(phone.caption).to_contain_text("Find a better move", timeout=90_000)

    record = "Won 1, lost 0" if status == "won" else "Won 0, lost 1"
    expect(phone.go("reversi").page.get_by_role("link", name="Theory")).to_contain_text(record)


@pytest.mark.exhaustive
def test_each_game_counts_though_it_was_restarted_or_the_page_closed_on_it(warm):
    phone, place = warm(hurried=True), "reversi/game/human/theory/0"
    card = phone.page.get_by_role("link", name="Theory").first

    def play_to(ending):
        for cell in AGAINST_THEORY[ending].split():
            move(phone, cell)
        phone.expect_status(ending)

    phone.open(place)
    play_to("won")
    phone.press("Restart")
    phone.expect_moves(0)
    play_to("lost")
    phone.go("reversi")
    expect(card).to_contain_text("Won 1, lost 1")

    # Reset the stored result, as if the page had closed between the last move and recording it.
    phone.store(f"kept/reversi/result/{place.partition('/')[2]}", '{"version":1,"status":null}')
    phone.go("settings").go("reversi")
    expect(card).to_contain_text("Not played")
    phone.open(place).go("reversi")
    expect(card).to_contain_text("Won 1, lost 1")


def test_the_cards_count_games_from_the_opening_against_a_person_before_python_is_up(phone):
    cards = without_python(phone).go("reversi").page.locator(".rivals a")
    # The cards open the database, which must exist before a test can store anything in it.
    expect(cards.filter(has_text="Master")).to_contain_text("Not played")
    phone.go("settings")
    for place, status, others in [
        ("game/human/master1/1", '"won"', '["lost"]'),
        ("game/master4/human/2", "null", '["won", "drawn"]'),
        ("from/human/master1/3", '"won"', "[]"),
        ("game/theory/master1/4", '"won"', "[]"),
    ]:
        entry = f'{{"version": 1, "status": {status}, "others": {others}}}'
        phone.store(f"kept/reversi/result/{place}", entry)
    phone.go("reversi")
    expect(cards.filter(has_text="Master")).to_contain_text("Won 2, lost 1, drew 1")
    expect(cards.filter(has_text="Theory")).to_contain_text("Not played")
    phone.go("reversi/game/master4/human/2")
    expect(phone.page.get_by_role("heading", name="Master 4 vs. You")).to_be_visible()


@pytest.mark.parametrize("every", [6, pytest.param(1, marks=pytest.mark.exhaustive)])
def test_puzzles_are_won_by_touch(warm, every):
    phone = warm(hurried=True)
    for path in shipped("reversi")[::every]:
        phone.open(address(path)).play(stored_solution(path))
        phone.expect_status("won")
        expect(phone.caption.get_by_role("img")).to_have_accessible_name("3 of 3 stars")


def test_a_puzzles_clue_is_its_first_hint_and_not_its_caption(warm):
    path = shipped("reversi")[0]
    phone = warm().open(address(path))
    expect(phone.caption).to_have_text("Black to play and win.")
    phone.press("Hint")
    expect(phone.caption).to_contain_text(stored(path)["clue"]["en"])
    phone.press("Hint")
    expect(phone.caption).to_contain_text("2 moves")


def test_as_white_the_rival_opens_and_the_game_can_be_continued(warm):
    phone = warm()
    phone.open("reversi/rival/planner").page.get_by_role("radio", name="White").check()
    phone.press("New game")
    expect_discs(phone, 5)
    expect(phone.button("Undo")).to_be_disabled()
    move(phone, phone.page.locator(".active").first.get_attribute("data-cell"))
    phone.go().hit(phone.page.get_by_role("link", name="Continue · Reversi"))
    expect_discs(phone, 7)
    phone.go("reversi/rival/planner")
    expect(phone.page.get_by_role("link", name="Continue · Planner vs. You")).to_be_visible()


def test_undo_and_leaving_cancel_the_rivals_thinking(warm):
    phone = warm()
    phone.open("reversi/game/human/master5/1").page.evaluate(NEVER_FINISH)
    for times, leave in enumerate([lambda: phone.press("Undo"), lambda: phone.go("settings")], 1):
        move(phone, "f5")
        expect(phone.caption).to_contain_text("Master 5 is thinking")
        leave()
        phone.page.wait_for_function(f"ops.filter((op) => op === 'task.cancel').length === {times}")


@pytest.mark.exhaustive
def test_masters_weights_come_only_when_needed_and_a_failure_can_be_retried(phone):
    asked = []
    phone.page.context.route("**/master.bin", lambda route: (asked.append(1), route.abort()))
    move(phone.open("reversi/game/human/theory/1"), "f5")
    expect_discs(phone, 6)
    assert not asked
    move(phone.open("reversi/game/human/master2/1"), "f5")
    expect(phone.alert).to_contain_text("could not be downloaded")
    phone.page.context.unroute("**/master.bin")
    phone.press("Retry")
    expect_discs(phone, 6)
    phone.kill_worker()
    move(phone, phone.page.locator(".active").first.get_attribute("data-cell"))
    expect_discs(phone, 8)


def test_watching_can_be_paused_stepped_and_resumed(warm):
    phone = warm()
    phone.open("reversi/watch")
    expect(phone.main.get_by_role("button")).to_have_text(["Start"])
    phone.press("Start", "Pause")
    expect(phone.button("Resume")).to_be_visible()
    before = discs(phone).count()
    for more in (1, 2):
        phone.press("Step")
        expect_discs(phone, before + more)
    phone.page.wait_for_timeout(1500)
    assert discs(phone).count() == before + 2
    phone.press("Resume")
    expect(discs(phone).nth(before + 3)).to_be_attached()
    phone.press("Undo")
    expect(phone.button("Resume")).to_be_visible()
    paused = discs(phone).count()
    for button, change in ("Undo", -1), ("Undo", -2), ("Redo", -1):
        phone.press(button)
        expect_discs(phone, paused + change)


def test_two_people_paste_copy_and_finish_a_game(warm):
    desktop = warm(DESKTOP)
    desktop.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    paste(desktop, "1. E6 F4 2. a1")
    expect(desktop.alert).to_contain_text("Move 3: Black cannot play a1")
    paste(desktop, " ".join(WIPEOUT[:7]))
    desktop.expect_moves(7)
    address = desktop.page.url.partition("#/")[2]
    desktop.go("settings").open(address).press("Copy moves")
    expect(desktop.page.locator(".toast")).to_contain_text("Copied")
    assert desktop.page.evaluate("navigator.clipboard.readText()") == "".join(WIPEOUT[:7])
    desktop.press("Copy position")
    paste(desktop, desktop.page.evaluate(COPIED_POSITION))
    desktop.expect_moves(0)
    desktop.play(WIPEOUT[7:])
    expect(desktop.caption).to_contain_text("Black 64, White 0 (the winner gets the 51 empty")
    desktop.press("Copy moves")
    expect(desktop.page.locator(".toast").last).to_be_visible()
    expect(desktop.caption.get_by_role("link", name="Review")).to_be_visible()
    expect(desktop.page.get_by_role("status")).not_to_contain_text("You won")


def test_xray_near_the_end_of_a_game_is_a_tree_that_can_be_pruned(warm):
    phone = warm()
    paste(phone, " ".join(plain.endings(5, games=1)[0]))
    phone.expect_moves(0)
    expect(phone.button("Alpha-beta")).to_have_count(0)
    phone.press("X-ray")
    expect(phone.button("Alpha-beta")).to_be_visible()
    slider = phone.page.get_by_role("slider")
    steps = slider.get_attribute("max")
    phone.press("Alpha-beta")
    expect(slider).not_to_have_attribute("max", re.compile(f"^(0|{steps})$"))
    expect(phone.button("Alpha-beta")).to_have_attribute("aria-pressed", "true")


def test_xray_and_hints_in_a_game(warm):
    phone = warm().open("reversi/game/human/theory/1")
    phone.press("X-ray")
    expect(phone.caption).to_contain_text("d3 scores -8. Flips in the opening: -10.")
    phone.press("Hint")
    expect(phone.caption).to_contain_text("an opinion, not a proof")
    phone.open("reversi/game/human/planner/1").press("X-ray")
    expect(phone.caption).to_contain_text(re.compile(r"at depth 4\. Expected: (\w\d ?){4}"))


def test_learner_learns_from_a_game_and_from_training_and_can_be_reset(warm):
    phone = warm()
    paste(phone, "".join(WIPEOUT[:8]), white="learner")
    for _ in range(2):
        move(phone, WIPEOUT[8])
        phone.expect_status("won")
        phone.press("Undo")
    for _ in range(300):
        if "kept/reversi/learner" in phone.stored():
            break
        phone.picture()
    phone.go("reversi/rival/learner")
    games = phone.page.locator("section", has_text="Games so far").locator("b").first
    expect(games).to_have_text("1")
    # Store a Learner that was just tested against Theory, so that training skips the 50 test games.
    phone.go("settings").store("kept/reversi/learner", TRAINED_LEARNER)
    phone.go("reversi/rival/learner")
    expect(games).to_have_text("300")
    phone.press("Train")
    assert not phone.button("Train").count()
    expect(phone.page.get_by_role("progressbar", name="Training")).to_be_visible()
    expect(games).to_have_text(re.compile(r"^(?!300)[\d,]{3,}$"), timeout=90_000)
    seen = int(games.inner_text())
    phone.press("Stop")
    expect(phone.button("Train")).to_be_visible()
    kept = games.inner_text()
    assert int(kept) >= seen
    expect(phone.reload().main).to_contain_text(f"Games so far: {kept}.")
    phone.press("Reset", "Forget everything")
    expect(games).to_have_text("0")
    phone.go("settings").open("reversi/rival/learner")
    expect(phone.button("Train")).to_be_visible()
    expect(games).to_have_text("0")
