import pytest

from masume.core.tasks import finish
from masume.games import load_level
from masume.locales import sentence
from tests.engine.games.reversi import plain
from tests.support import shipped, stored

LEVELS = [stored(path) for path in shipped("reversi")]
BY_IDEA = {keys["teaches"][0]: keys for keys in LEVELS}
CELLS = {plain.name(cell): cell for cell in range(64)}
CORNERS = {0, 7, 56, 63}


def opening_of(keys):
    """Return a puzzle's plain board, the player's side, and the first move of its solution."""
    board = "".join(keys["grid"].split()).replace(".", "-")
    return board, keys["to_move"], CELLS[keys["solution"].split()[0]]


SMALL = [keys for keys in LEVELS if keys["grid"].count(".") <= 8]


def test_there_are_24_that_grow_and_each_has_its_own_idea():
    empties = [keys["grid"].count(".") for keys in LEVELS]
    assert (len(BY_IDEA), empties[0], empties[-1]) == (24, 4, 12)
    assert empties == sorted(empties)


def test_the_words_fit_the_screen():
    for keys in LEVELS:
        assert max(map(len, keys["title"].values())) <= 20
        assert len(keys["clue"]["en"]) <= 80
        assert len(keys["clue"]["ja"]) <= 38


def test_neither_the_caption_nor_the_xray_of_a_puzzle_points_at_a_move():
    for path in shipped("reversi"):
        game, level, start = load_level(path.read_bytes())
        side = {"X": "Black", "O": "White"}[stored(path)["to_move"]]
        assert sentence(game.scene(start)["note"]) == f"{side} to play and win."
        # Every later scene needs a note of its own, or the page would show the level's lesson
        # again.
        for move in game.moves(start):
            for state in (game.advance(start, move)[0], game.after(start, [move])):
                assert "and win" not in sentence(game.scene(state)["note"])
        first, *scores, last = game.xray(start)
        assert "may lose" in sentence(first["say"])
        assert "may lose" in sentence(last["say"])
        assert [level.grid.name(step["marks"]["cell"]) for step in scores] == game.moves(start)
        assert not any("best" in step["marks"] for step in (*scores, last))


@pytest.mark.parametrize("keys", SMALL, ids=lambda keys: keys["title"]["en"])
def test_plain_minimax_finds_the_same_single_winning_move(keys):
    board, side, key = opening_of(keys)
    assert [cell for cell, score in plain.move_scores(board, side).items() if score > 0] == [key]


@pytest.mark.parametrize(("idea", "extreme"), [("harvest", max), ("quiet", min)])
def test_the_lessons_about_flips_are_true(idea, extreme):
    board, side, key = opening_of(BY_IDEA[idea])
    assert key == extreme(plain.legal(board, side), key=lambda c: len(plain.flips(board, side, c)))


@pytest.mark.parametrize(
    ("idea", "is_true"),
    [
        ("pass", lambda before, after: not after),
        ("forcing", lambda before, after: len(after) == 1),
        ("denial", lambda before, after: before & CORNERS and not after & CORNERS),
        ("sacrifice", lambda before, after: (after - before) & CORNERS),
    ],
)
def test_the_lessons_about_the_defenders_moves_are_true(idea, is_true):
    board, side, key = opening_of(BY_IDEA[idea])
    boards = board, plain.play(board, side, key)
    assert is_true(*(set(plain.legal(each, plain.OTHER[side])) for each in boards))


class Win:
    """A puzzle's solution played out on the plain board, with the defender's answers."""

    def __init__(self, path):
        game, _, state = load_level(path.read_bytes())
        self.board, self.side, self.key = opening_of(stored(path))
        self.other, self.plies = plain.OTHER[self.side], []
        board, side, own = self.board, self.side, iter(stored(path)["solution"].split())
        while side:
            move = next(own) if side == self.side else finish(game.reply(state))
            self.plies.append((board, side, CELLS[move]))
            board, state = plain.play(board, side, CELLS[move]), game.advance(state, move)[0]
            side = plain.next_side(board, side)
        self.end, self.legal = board, set(plain.legal(self.board, self.side))
        self.own = [(board, cell) for board, side, cell in self.plies if side == self.side]
        self.turns = "".join("you " if side == self.side else "they " for _, side, _ in self.plies)

    def pocket(self):
        cells = [self.key]
        for cell in cells:
            cells += [c for c in plain.around(cell) if self.board[c] == "-" and c not in cells]
        return cells

    def corners(self, side):
        return sum(self.end[corner] == side for corner in CORNERS)

    def empty_corners_beside_key(self):
        return [c for c in plain.around(self.key) if c in CORNERS and self.board[c] == "-"]

    def clears_a_diagonal(self):
        after = plain.play(self.board, self.side, self.key)
        defences = [plain.legal(board, side) for board, side, _ in self.plies if side == self.other]
        return any(
            self.other in self.board[cells]
            and self.other not in after[cells]
            and any(after[c] == "-" and all(c not in each for each in defences) for c in ends)
            for cells, ends in ((slice(0, 64, 9), (0, 63)), (slice(7, 57, 7), (7, 56)))
        )


EDGES = (range(8), range(56, 64), range(0, 64, 8), range(7, 64, 8))
LESSONS = {
    "corner": lambda win: win.key in CORNERS and len(win.legal & CORNERS) == 2,
    "edge": lambda win: any(
        set(edge[1:7]) <= set(plain.flips(board, win.side, cell))
        for board, cell in win.own[1:]
        for edge in EDGES
    ),
    "comeback": lambda win: win.board.count(win.other) - win.board.count(win.side) >= 30,
    "parity": lambda win: (
        len(pocket := win.pocket()) % 2
        and [side for _, side, cell in win.plies if cell in pocket][-1] == win.side
    ),
    "even_region": lambda win: len(win.pocket()) % 2 == 0,
    "reserve": lambda win: (
        (last := win.own[-1][1]) in win.legal
        and not any(last in plain.legal(b, side) for b, side, _ in win.plies if side == win.other)
    ),
    "run": lambda win: "you you you" in win.turns,
    "waiting": lambda win: "they they" in win.turns and win.turns.endswith("you "),
    "access": lambda win: not win.legal & CORNERS and win.own[1][1] in CORNERS,
    "decline": lambda win: (
        (corners := win.legal & CORNERS)
        and all(plain.move_scores(win.board, win.side)[corner] < 0 for corner in corners)
    ),
    "c_square": lambda win: win.empty_corners_beside_key() and win.key not in (9, 14, 49, 54),
    "x_square": lambda win: win.empty_corners_beside_key() and win.key in (9, 14, 49, 54),
    "diagonal": Win.clears_a_diagonal,
    "wedge": lambda win: any(
        edge[at] == cell and board[edge[at - 1]] == board[edge[at + 1]] == win.other
        for board, cell in win.own
        for edge in EDGES
        for at in range(1, 7)
    ),
    "one_corner": lambda win: (win.corners(win.side), win.corners(win.other)) == (1, 3),
    "early_end": lambda win: win.end.count("-") == 1,
    "no_corner": lambda win: win.corners(win.other) == 4,
    "narrow": lambda win: (len(win.legal), win.end.count(win.side)) == (8, 33),
}


@pytest.mark.parametrize("idea", LESSONS)
def test_the_other_lessons_are_true_of_their_solutions(idea):
    [win] = [Win(path) for path in shipped("reversi") if stored(path)["teaches"] == [idea]]
    assert plain.margin(win.end, win.side) > 0
    assert LESSONS[idea](win)
