import pytest
from hypothesis import given
from hypothesis import strategies as st

from masume.core.messages import BadLevel, IllegalMove, MalformedMove
from masume.core.tasks import finish
from masume.games import find_game, load_level
from masume.games.reversi.rules.perft import perft
from masume.games.reversi.rules.position import OPENING, set_up
from masume.locales import sentence
from tests.engine.games.reversi import plain
from tests.engine.games.reversi.support import PASSING, WIPE_OUT, cases_with, level, session

boards = st.lists(st.sampled_from("XOO--"), min_size=64, max_size=64).map("".join)


@given(boards, st.sampled_from("XO"))
def test_the_bit_tricks_agree_with_walking_the_board(board, side):
    position = set_up(board, side)
    mover = plain.next_side(board, plain.OTHER[side])
    assert (position.board, position.to_move) == (board, mover)
    assert position.legal == (plain.legal(board, mover) if mover else [])
    for cell in position.legal:
        assert position.flipped_by(cell) == plain.flips(board, mover, cell)
        assert position.after(cell).board == plain.play(board, mover, cell)


@pytest.mark.parametrize("seed", range(8))
def test_a_whole_game_with_its_events_and_scenes(seed):
    opened = session()
    for board, side, cell in plain.random_game(seed):
        picture = opened.game.scene(opened.state)["picture"]
        assert (picture["tiles"], picture["toMove"]) == (board.replace("-", "."), side)
        assert picture["legal"] == plain.legal(board, side)
        assert [stat["count"] for stat in opened.game.scene(opened.state)["stats"]] == [
            *map(board.count, "XO")
        ]
        placed, *others = opened.play(plain.name(cell))
        assert (placed["disc"], placed["flips"]) == (side, plain.flips(board, side, cell))
        after = plain.play(board, side, cell)
        expected = {None: ["reversi.event.over"], side: ["reversi.event.passed"]}
        assert [event["key"] for event in others] == expected.get(plain.next_side(after, side), [])
    picture, lead = opened.game.scene(opened.state)["picture"], plain.margin(after, "X")
    assert picture["last"] == cell
    assert opened.game.summary(opened.state)["score"] == [32 + lead // 2, 32 - lead // 2]


def test_perft_from_the_opening():
    [case] = cases_with("leaves")
    assert [finish(perft(*OPENING.discs, depth)) for depth in range(1, 9)] == case["leaves"][:8]


def test_perft_through_passes_and_ends():
    for board, side in plain.endings(5, games=8):
        for depth in (0, 3, 5, 8):
            leaves = finish(perft(*set_up(board, side).discs, depth))
            assert leaves == plain.perft(board, side, depth)


@pytest.mark.parametrize(
    ("black", "white", "status"),
    [
        ("human", "theory", "won"),
        ("theory", "human", "lost"),
        ("human", "human", "won"),
        ("random", "theory", "won"),
    ],
)
def test_the_result_is_the_humans_or_else_blacks(black, white, status):
    assert session(WIPE_OUT, black=black, white=white).status == status


def test_a_draw_splits_the_empty_cells():
    game, _, state = level("X" + "-" * 62 + "O")
    assert (game.status(state), game.summary(state)["score"]) == ("drawn", [32, 32])


def test_undo_goes_back_to_the_humans_turn_across_a_pass():
    opened = session(f"{PASSING} e3", white="theory")
    opened.undo()
    assert opened.attempt.moves[opened.move_index] == "a1"


@pytest.mark.parametrize(
    ("move", "error", "words"),
    [
        ("d4", IllegalMove, "already a disc on d4"),
        ("a1", IllegalMove, "Black cannot play a1"),
        ("i9", IllegalMove, "off the board"),
        ("pass", MalformedMove, "not a move"),
    ],
)
def test_a_wrong_move_is_refused_with_its_reason(move, error, words):
    with pytest.raises(error) as refusal:
        session(move)
    assert words in sentence(refusal.value.message)


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"board": "X" * 56}, "8 x 7"),
        ({"side": "red"}, '`to_move` cannot be "red"'),
        ({"side": 1}, "`to_move` must be a string"),
        ({"white": "defender"}, '`white` cannot be "defender"'),
        ({"black": "theory", "seed": -1}, "`seed` must be a whole number"),
        ({"board": "OX" + "-" * 62}, "62 empty cells"),
    ],
)
def test_a_wrong_level_names_the_key(keys, words):
    with pytest.raises(BadLevel) as refusal:
        level(**keys)
    assert words in sentence(refusal.value.message)


@pytest.mark.parametrize(("typed", "side"), [(" x ", "X"), ("White", "O")])
def test_the_workshop_takes_every_spelling_of_a_side_that_loads(typed, side):
    game, loaded, _ = level(side=typed)
    assert game.kit.tidy(loaded).options["to_move"] == side


def test_the_pictures_show_what_their_sentences_say():
    reversi = find_game("reversi")

    def scene(example):
        start = load_level(f'game = "reversi"\n{example.level}'.encode()).start
        return reversi.scene(reversi.after(start, example.moves))

    assert scene(reversi.cover)["picture"]["legal"]
    assert "Black has no move" in sentence(
        scene(reversi.rule_pictures["reversi.rule.pass"])["note"]
    )
    assert "Black 64, White 0" in sentence(scene(reversi.rule_pictures["reversi.rule.end"])["note"])
