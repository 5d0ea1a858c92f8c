"""Check Reversi's hints, X-ray, analysis board and final score against the plain rules."""

import json
import re
from itertools import count

import pytest

from masume.core.tasks import finish
from masume.games.reversi.matches import advice, ops
from masume.games.reversi.records import results
from masume.games.reversi.rules.position import OPENING
from masume.games.reversi.study import ops as study_ops
from masume.games.reversi.study import record, review
from masume.locales import sentence
from tests.engine.games.reversi import plain
from tests.engine.games.reversi.support import NAMES, WIPE_OUT, ending, level, session
from tests.support import context_of

PLIES = [ply[:2] for seed in range(4) for ply in plain.random_game(seed)]
CELLS = {plain.name(cell): cell for cell in range(64)}


def signed(number):
    return f"{number:+}" if number else "0"


def thinking(rival, board, side):
    opened = session(board=board, side=side, black=rival, white=rival)
    steps = finish(ops.thinking(context_of(opened), None))
    return [sentence(step["say"]) for step in steps if "tree" not in step["marks"]]


def theory_terms(board, side, cell):
    discs, flipped = 64 - board.count("-"), plain.flips(board, side, cell)
    after = plain.play(board, side, cell)
    touching = sum(after[near] == plain.OTHER[side] for c in flipped for near in plain.around(c))
    return {
        "A corner": 50 * (cell in (0, 7, 56, 63)),
        "An X-square": -30 * (cell in (9, 14, 49, 54) and discs < 43),
        "Flips in the opening": -10 * len(flipped) * (discs <= 21),
        "Opposing discs round the flips": 2 * touching,
        "Flips in the endgame": 5 * len(flipped) * (discs >= 43),
    }


def test_theorys_x_ray_adds_up_the_terms_of_the_manual():
    for board, side in PLIES[:120]:
        expected, totals = [], {}
        for cell in plain.legal(board, side):
            terms, move = theory_terms(board, side, cell), plain.name(cell)
            totals[move] = sum(terms.values())
            parts = " ".join(f"{term}: {signed(n)}." for term, n in terms.items() if n)
            expected.append(f"{move} scores {signed(totals[move])}. {parts or 'No term applies.'}")
        best = max(totals, key=totals.get)
        choice = f"Theory picks {best}, the first with the most points: {signed(totals[best])}."
        assert thinking("theory", board, side) == [*expected, choice]


def test_a_rival_gives_its_reason_for_leaving_the_book_exactly_when_it_holds():
    leads, captures = set(), set()
    for board, side in PLIES:
        leads.add(lead := board.count(side) - board.count(plain.OTHER[side]))
        assert ("Six or more discs ahead" in thinking("showoff", board, side)[-1]) == (lead >= 6)
        flips = {plain.name(c): len(plain.flips(board, side, c)) for c in plain.legal(board, side)}
        move = max(flips, key=flips.get)
        captures.add(flips[move])
        tempted = f"{move} flips {flips[move]} discs, and no move flips more"
        assert (tempted in thinking("greedy", board, side)[-1]) == (flips[move] >= 3)
    assert {5, 6} <= leads
    assert {2, 3} <= captures


def test_an_exact_x_ray_gives_each_moves_score_and_a_line_that_reaches_it():
    for board, side in plain.endings(6, games=10):
        *lines, choice = thinking("slowstarter", board, side)
        scores = plain.move_scores(board, side)
        for (cell, score), told in zip(scores.items(), lines, strict=True):
            head, moves = told.split(": ")
            assert head == f"{plain.name(cell)} ends at {signed(score)} discs with perfect play"
            end, mover = board, side
            for move in moves.split():
                assert plain.move_scores(end, mover)[CELLS[move]] * (mover == side or -1) == score
                end = plain.play(end, mover, CELLS[move])
                mover = plain.next_side(end, mover)
            assert mover is None
        best = max(scores, key=scores.get)
        assert f"picks {plain.name(best)}, scoring {signed(scores[best])} at" in choice


def test_each_cell_is_spoken_of_as_it_is():
    for board, side in PLIES[::5]:
        game, _, state = level(board, side, white="human")
        for cell, label in enumerate(game.scene(state)["labels"]):
            flips = len(plain.flips(board, side, cell))
            legal = [f"legal move, flips {flips} disc{'s' * (flips > 1)}"] if flips else []
            tile = {"X": "black disc", "O": "white disc", "-": "empty"}[board[cell]]
            assert list(map(sentence, label)) == [tile, *legal]


def test_a_hint_near_the_end_gives_the_outcome_the_quarter_and_the_move():
    outcomes = set()
    for board, side in plain.endings(4, games=60):
        scores = plain.move_scores(board, side)
        cell = max(scores, key=scores.get)
        lead = scores[cell]
        clues = finish(ops.advice(context_of(session(board=board, side=side))))["clues"]
        forecast, quarter, move = (sentence(clue["say"]) for clue in clues)
        outcomes.add(outcome := "win by" if lead > 0 else "lose by" if lead else "a draw")
        assert (f"{outcome} {abs(lead)}" if lead else outcome) in forecast
        assert (
            f"{'top' if cell < 32 else 'bottom'} {'left' if cell % 8 < 4 else 'right'}" in quarter
        )
        assert move == f"Play {plain.name(cell)}."
    assert len(outcomes) == 3


@pytest.mark.parametrize(("empties", "words"), [(14, "perfect play"), (15, "not a proof")])
def test_a_hint_is_exact_from_14_empty_cells(empties, words, monkeypatch):
    monkeypatch.setattr(advice, "EXACT_ADVICE_SECONDS", 600)
    monkeypatch.setattr("masume.games.reversi.rivals.master.SECONDS", 0.01)
    opened = session(board="-" * empties + "O" * 8 + "X" * (56 - empties))
    assert words in sentence(finish(ops.advice(context_of(opened)))["clues"][0]["say"])


@pytest.mark.parametrize(
    ("board", "note"),
    [
        ("X" * 15 + "-" * 49, "Black 64, White 0 (the winner gets the 49 empty cells)."),
        ("O" * 63 + "-", "Black 0, White 64 (the winner gets the empty cell)."),
        ("X" + "-" * 62 + "O", "Black 32, White 32 (the 62 empty cells are split)."),
        ("X" * 24 + "O" * 40, "Black 24, White 40."),
    ],
)
def test_a_final_score_that_is_not_the_discs_says_why(board, note):
    game, _, state = level(board, white="human")
    on_the_board = finish(study_ops.scores(record.write(record.Study(f"{board} X", "")), []))["say"]
    assert sentence(game.scene(state)["note"]) == f"The game is over: {note}"
    assert sentence(on_the_board) == f"The game is over: {note}"


def test_the_analysis_board_says_what_plain_minimax_does():
    kinds = set()
    for seed in range(40):
        plies, saved = ending(seed, 5)
        moves = [plain.name(cell) for *_, cell in plies]
        for index, (board, side, cell) in enumerate(plies):
            scores = plain.move_scores(board, side)
            best = max(scores, key=scores.get)
            lead, lost = scores[best], scores[best] - scores[cell]
            found = finish(study_ops.scores(saved, moves[:index], is_unbounded=True))
            winner = NAMES[side if lead > 0 else plain.OTHER[side]]
            outcome = f"{winner} wins by {abs(lead)}" if lead else "It is a draw"
            advice = f"{NAMES[side]}'s best move is {plain.name(best)}."
            assert sentence(found["say"]) == f"{outcome} with perfect play. {advice}"
            assert (found["steps"][-1]["marks"]["cell"], found["isMistake"]) == (best, lost >= 2)
            blame = f"Move {index + 1}: {NAMES[side]}'s {moves[index]} lost {lost} discs."
            expected = f"{blame} {plain.name(best)} was best." if lost else "under 2 discs"
            assert expected in sentence(found["verdict"])
            scene = study_ops.visit(saved, moves, index)["scene"]
            assert scene["picture"]["toMove"] == side
            assert list(map(sentence, scene["stats"])) == [
                f"{NAMES[each]} {board.count(each)}" for each in "XO"
            ]
            kinds |= {found["say"]["key"], min(lost, 4)}
    assert kinds == {"reversi.standing.exact", "reversi.standing.exact.level", 0, 2, 4}


def test_at_every_depth_the_caption_the_ring_and_the_scores_are_one_opinion(monkeypatch):
    # Fake a steady clock, so that the search goes equally deep on a busy machine and an idle one.
    monkeypatch.setattr("masume.core.tasks.perf_counter", count(step=0.01).__next__)
    plies, saved = ending(1, 60)
    moves, verdicts = [plain.name(cell) for *_, cell in plies], set()
    for index in range(3, 44, 5):
        _, side, played = plies[index]
        depths = {each["depth"]: each for each in study_ops.scores(saved, moves[:index]) if each}
        for found in depths.values():
            *cells, ring = (step["marks"] for step in found["steps"])
            shown = {marks["cell"]: float(marks["score"]) for marks in cells}
            lead, ringed = shown[ring["cell"]], plain.name(ring["cell"])
            assert lead == max(shown.values())
            assert f"likes {ringed} for {NAMES[side]}." in sentence(found["say"])
            assert abs(found["say"]["count"] - abs(lead)) <= 0.55
            if found["say"]["count"]:
                assert f"puts {NAMES[side if lead > 0 else plain.OTHER[side]]}" in sentence(
                    found["say"]
                )
            assert re.search(rf"Master (prefers|likes) {ringed}\.$", sentence(found["verdict"]))
            lost = found["verdict"].get("lost")
            assert abs(lost - lead + shown[played]) <= 0.6 if lost else lead - shown[played] < 2.1
            verdicts.add(found["isMistake"])
    assert verdicts == {True, False}


@pytest.mark.parametrize(("loss", "mistakes"), [(1.9, 0), (2, 1)])
def test_a_mistake_loses_two_discs_or_more(loss, mistakes):
    found = [review.Evaluation(19, 0, -loss, False), review.Evaluation(None, 0, 0, False)]
    assert len(review.report([OPENING, OPENING.after(37)], found)["mistakes"]) == mistakes


def test_a_retry_takes_exactly_the_moves_that_lose_nothing_and_says_what_each_loses():
    tried_moves = 0
    for seed in range(10):
        plies, saved = ending(seed, 6)
        reviewed = study_ops.keep_review(saved, finish(study_ops.review(saved)), now=1)
        for mistake in study_ops.open_study(reviewed)["review"]["mistakes"]:
            board, side, played = plies[mistake["ply"] - 1]
            scores = plain.move_scores(board, side)
            losses = {plain.name(cell): max(scores.values()) - n for cell, n in scores.items()}
            game = f"In the game, {plain.name(played)} lost {losses[plain.name(played)]} discs."
            for move, lost in losses.items():
                tried = finish(study_ops.retry(saved, mistake, move, now=2))
                verdict = f"{lost} discs. Try another." if lost else f"nothing. {game}"
                assert sentence(tried["say"]) == f"{move} loses {verdict}"
                rings = [] if lost else [{"cell": CELLS[move], "best": True}]
                assert tried["isRight"] == (not lost)
                assert [step["marks"] for step in tried["steps"]] == rings
                assert record.read(tried["saved"]).solved == (mistake["ply"],) * (not lost)
                tried_moves += 1
    assert tried_moves > 30


def test_a_game_counts_once_as_it_ended_last_and_a_deleted_save_takes_none_away():
    def note(stored, ended, *others):
        noted = results.note(stored, ended, others)
        fields = json.loads(noted["entry"])
        assert (fields["status"], fields["others"]) == (ended, list(others))
        return noted["entry"], (noted["how"], noted["isNew"])

    won, first = note(None, "won")
    lost, taken_back = note(won, "lost")
    restarted, waiting = note(lost, None, "lost")
    twice, second = note(restarted, "drawn", "lost")
    assert (first, second) == (("merge", True), ("over", True))
    assert taken_back == waiting == ("over", False)
    assert note(twice, "won")[1] == ("merge", False)
    assert note('{"version": 2}', "won")[1] == note("damaged", "won")[1] == ("merge", True)


def test_a_game_played_here_is_saved_with_its_date_and_names():
    opened = study_ops.open_study(ops.study_game(context_of(session(WIPE_OUT))), "2027-01-02")
    names = {"black": "You", "white": "Master 3"}
    pgn, ggf = (
        study_ops.write_study(opened["saved"], f, opened["moves"], names) for f in ("pgn", "ggf")
    )
    assert '[Date "2027.01.02"]\n[Black "You"]\n[White "Master 3"]\n[Result "64-0"]' in pgn
    assert "DT[2027.01.02]PB[You]PW[Master 3]" in ggf
