"""This lesson teaches minimax with alpha-beta pruning, on the last moves of a Reversi game."""

from collections.abc import Iterator

from masume.core.messages import say
from masume.core.rng import Rng
from masume.games.reversi.search import tree
from masume.grid.reach import Point
from masume.learn import answers
from masume.learn.case import Case, plainer
from masume.learn.lesson import Difference, Sketch
from masume.learn.reversi_lesson import WAYS, ReversiLesson, position_of, random_game

GIVEN = (
    WAYS
    + '''OTHER = {"X": "O", "O": "X"}


def moves(rows, side):
    """Each legal cell, by rows, with the rows that follow."""
    found = {}
    for y, row in enumerate(rows):
        for x in range(8 if "." in row else 0):
            if row[x] == "." and (after := play(rows, side, x, y)):
                found[x, y] = after
    return found


def play(rows, side, x, y):
    turned = []
    for dx, dy in WAYS:
        run, u, v = [], x + dx, y + dy
        while 0 <= u < 8 and 0 <= v < 8 and rows[v][u] != ".":
            if rows[v][u] == side:
                turned += run
                break
            run.append((u, v))
            u, v = u + dx, v + dy
    after = list(rows)
    for u, v in [(x, y), *turned]:
        after[v] = after[v][:u] + side + after[v][u + 1 :]
    return after if turned else None


def margin(rows, side):
    """Its lead at the end. Empty cells go to the winner."""
    tiles = "".join(rows)
    lead = tiles.count(side) - tiles.count(OTHER[side])
    return lead + tiles.count(".") * ((lead > 0) - (lead < 0))
'''
)
LAST_LINES = """

def move_margins(rows):
    result = {}
    for cell, after in moves(rows, "X").items():
        value, endings = search(after, "O", -65, 65)
        result[cell] = (-value, endings)
    return result
"""
START = f"""
def search(rows, side, alpha, beta):
    # Give the margin of `side` with best play, and the
    # number of finished games that were scored.
    return margin(rows, side), 1
{LAST_LINES}"""
SOLUTION = f"""
def search(rows, side, alpha, beta):
    choices = list(moves(rows, side).values())
    if not choices and not moves(rows, OTHER[side]):
        return margin(rows, side), 1
    best, endings = -65, 0
    # A side with no move passes: the rows stay as they are.
    for after in choices or [rows]:
        value, count = search(after, OTHER[side], -beta, -alpha)
        best, endings = max(best, -value), endings + count
        alpha = max(alpha, best)
        if alpha >= beta:
            break
    return best, endings
{LAST_LINES}"""

Margins = dict[Point, tuple[int, int]]
"""An answer maps each move to its final lead in discs, and the number of finished games that the
search scored to find it.
"""


def _empties(case: Case) -> int:
    return case.grid.tiles.count(".")


def _pair(value: object) -> tuple[int, int]:
    margin, endings = map(answers.read_number, answers.read_list(value, 2))
    return margin, endings


class Minimax(ReversiLesson[Margins]):
    function = "move_margins"
    given, start, solution = GIVEN, START, SOLUTION
    mistake = "if not choices and not moves(rows, OTHER[side]):", "if not choices:"
    example = Case.of("XXXXXXXX OOXXXXXX OOOOOOXO XOXXXOX. XOOOOXXO XOOOOXXX .OOOOXXX .O.OOX.X")
    cycle = "XO"
    # On this board the game ends with a cell still empty.
    designed = (Case.of(".OOOOOOO X.XOOXXX XXOXOXXX XXXOXXOX XXOOXOXX XOOOOXXX XOOXXXXX XO.XXXXX"),)

    def random_cases(self, rng: Rng) -> Iterator[Case]:
        endings = (case for _ in range(12) for case in random_game(rng)[-tree.MOST_EMPTIES : -1])
        return iter(sorted(endings, key=_empties))

    def is_valid(self, case: Case) -> bool:
        return super().is_valid(case) and _empties(case) <= tree.MOST_EMPTIES

    def smaller(self, case: Case) -> Iterator[Case]:
        """Yield the board with each empty cell filled in turn, since fewer empty cells make a
        smaller search.
        """
        return plainer(case, {".": "XO"})

    def right(self, case: Case) -> Margins:
        position = position_of(case)
        return {case.point(cell): tree.alpha_beta(position.after(cell)) for cell in position.legal}

    def read(self, case: Case, result: object) -> Margins:
        return answers.read_table(case, result, _pair)

    def judge(self, case: Case, answer: Margins) -> Difference | None:
        if wrong := super().judge(case, answer):
            return wrong
        for point, (_, most) in self.right(case).items():
            # A cleverer search may score fewer finished games than the engine's, but a large tree
            # cannot be settled by scoring just one.
            least = 2 if most > 5 else 1
            if not least <= (endings := answer[point][1]) <= most:
                how = "unpruned" if endings > most else "uncounted"
                told = say(f"lesson.minimax.{how}", cell=str(point), yours=endings, right=most)
                return Difference(told, [point])
        return None

    def sketch(self, case: Case, answer: Margins) -> Sketch:
        endings = sum(count for _, count in answer.values())
        labels = {point: tree.signed(margin) for point, (margin, _) in answer.items()}
        return Sketch(labels, summary=say("lesson.minimax.summary", endings=endings))


LESSON = Minimax()
