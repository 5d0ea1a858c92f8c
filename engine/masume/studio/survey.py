"""The survey visits every position of a level, and says what it finds."""

from array import array
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from math import inf

from masume.core.level import Move
from masume.core.limits import GAME_POSITIONS
from masume.core.rng import Rng
from masume.core.tasks import Task
from masume.studio.mistakes import Impure, Mistake
from masume.studio.position import Position
from masume.studio.rules import Rules
from masume.studio.search import SLICE, Found, moves_of, proved_win, shortest_win, steps_to
from masume.studio.space import START, Space

RANDOM_TRIES = 1000
RANDOM_MOVES_PER_PAR = 3
"""Each try of random play may make this many times par in moves."""
_MOST_SPARE_POSITIONS = 2_000_000
_MOST_TRIAL_TICKS = 100_000


@dataclass
class Survey:
    """A survey is filled in as its task runs. A value is None until it is known, and stays None if
    the search meets a limit first.
    """

    par: int | None = None
    """This is the fewest moves that win. It is also None if there is no win."""
    shortest: int | None = None
    """This counts the different sequences of `par` moves that win."""
    positions: int | None = None
    """This counts the positions that can be reached, with the start and the won and lost ones."""
    dead: int | None = None
    """This counts the positions from which no win can be reached."""
    needed: list[str] | None = None
    """These are the notes that every win makes, sorted."""
    solution: list[Move] | None = None
    """This is a shortest win."""
    skipping: dict[str, list[Move]] = field(default_factory=dict)
    """For each note that is not needed, but that `solution` makes or the level teaches, this has a
    shortest win without it."""
    depths: list[tuple[int, int]] | None = None
    """For each number of moves from the start, this counts the positions first reached then that
    can still be won, and those that cannot."""
    wrong_turn: list[Move] | None = None
    """These are the fewest moves after which a level that could be won no longer can be."""
    random_wins: int | None = None
    """This counts the wins in 1,000 tries of random play, each of up to three times par."""
    spare: list[tuple[str, str]] | None = None
    """Each pair is a kind and a cell. Without that one piece, par is the same."""


def settle_notes(
    space: Space, win: Found, taught: tuple[str, ...], survey: Survey
) -> Task[set[str]]:
    """Fill in `needed` and `skipping`, given a shortest win. Return the notes proved to be needed,
    which is less than all of them if a search met its limit.
    """
    survey.skipping = {note: list(win.verdict.solution) for note in taught if note not in win.notes}
    needed, is_settled = set(), True
    for note in win.notes:
        verdict = (yield from proved_win(space, avoided=note)).verdict
        if verdict.solvable:
            survey.skipping[note] = list(verdict.solution)
        elif verdict.solvable is False:
            needed.add(note)
        is_settled &= verdict.solvable is not None
    survey.needed = sorted(needed) if is_settled else None
    return needed


class _Graph:
    """This numbers positions in the order in which they are found, and keeps the moves into each
    as a linked list in arrays, which takes far less memory than lists of numbers.
    """

    def __init__(self) -> None:
        self.positions, self.numbers = [START], {START: 0}
        self.parents = array("i", [0])
        self.last_move_into = array("i", [-1])
        self.sources, self.earlier_move = array("i"), array("i")
        """For each move, these give the position that it leaves, and the move before it in its
        list or -1."""
        self.wins: list[int] = []
        self.layer_ends: list[int] = []

    def moves_to(self, space: Space, position: int) -> list[Move]:
        def parent_of(child: int) -> int:
            return self.positions[self.parents[self.numbers[child]]]

        return list(moves_of(steps_to(space, position, parent_of)))


def count_positions(space: Space, survey: Survey, most: int = GAME_POSITIONS) -> Task[None]:
    """Fill in `shortest`, `positions`, `dead`, `depths` and `wrong_turn`."""
    graph = _Graph()
    is_whole = yield from _explore(space, graph, survey, most)
    space.check_globals()
    if not is_whole:
        return
    alive = yield from _alive(graph)
    survey.shortest = survey.shortest or 0
    survey.positions, survey.dead = len(alive), alive.count(0)
    spans = zip([0, *graph.layer_ends], graph.layer_ends, strict=False)
    survey.depths = [(alive.count(1, *span), alive.count(0, *span)) for span in spans]
    if alive[0] and survey.dead:
        survey.wrong_turn = graph.moves_to(space, graph.positions[alive.index(0)])


def _explore(space: Space, graph: _Graph, survey: Survey, most: int) -> Task[bool]:
    """Build the graph a layer at a time, and return whether it was finished. On the way, count the
    shortest routes to each position, until a layer has a win.
    """
    positions, numbers, last_into = graph.positions, graph.numbers, graph.last_move_into
    sources, earlier = graph.sources, graph.earlier_move
    routes, begin, pause_at = {0: 1}, 0, space.effort + SLICE
    changes_at = None
    while begin < (end := len(positions)):
        graph.layer_ends.append(end)
        following: dict[int, int] = {}
        for number in range(begin, end):
            position, count = positions[number], routes.get(number)
            try:
                if (status := space.status(position)) == "won":
                    graph.wins.append(number)
                if status != "playing":
                    continue
                changes_at = changes_at or space.changes()
                changes = changes_at(position)
            except Mistake as mistake:
                mistake.moves = graph.moves_to(space, position)
                raise
            for change in changes:
                reached = numbers.setdefault(position ^ change, len(positions))
                if reached == len(positions):
                    positions.append(position ^ change)
                    graph.parents.append(number)
                    last_into.append(-1)
                earlier.append(last_into[reached])
                last_into[reached] = len(sources)
                sources.append(number)
                if count and reached >= end:
                    following[reached] = following.get(reached, 0) + count
            if len(positions) > most:
                return False
            space.effort += 1 + len(changes) // 2
            if space.effort > pause_at:
                yield
                pause_at = space.effort + SLICE
        if graph.wins and routes:
            survey.shortest, following = sum(routes[win] for win in graph.wins), {}
        routes, begin = following, end
    return True


def _alive(graph: _Graph) -> Task[bytearray]:
    """Return a byte for each position, which is 1 if a win can be reached from it."""
    alive, queue = bytearray(len(graph.positions)), list(graph.wins)
    for number in queue:
        alive[number] = 1
    for done, number in enumerate(queue, 1):
        move = graph.last_move_into[number]
        while move >= 0:
            if not alive[source := graph.sources[move]]:
                alive[source] = 1
                queue.append(source)
            move = graph.earlier_move[move]
        if done % 1000 == 0:
            yield
    return alive


def play_at_random(space: Space, par: int) -> Task[int]:
    """Return how many of the tries of random play win. The tries are the same every time."""
    rng, changes_at, wins = Rng("random play"), space.changes(), 0
    pause_at = space.effort + SLICE
    for _ in range(RANDOM_TRIES):
        position = START
        for _ in range(RANDOM_MOVES_PER_PAR * par):
            if not (changes := changes_at(position)):
                break
            position ^= rng.pick(changes)
            space.effort += 1
            if space.effort > pause_at:
                yield
                pause_at = space.effort + SLICE
            if (status := space.status(position)) != "playing":
                wins += status == "won"
                break
    return wins


@contextmanager
def trial_board(rules: Rules) -> Iterator[None]:
    """Ignore a mistake on a board that the author did not write, such as one with no hero, and stop
    an endless loop there early. Impure rules are still raised. `rules` must be a private copy.
    """
    rules.watchdog.most = _MOST_TRIAL_TICKS
    try:
        yield
    except Impure:
        raise
    except Mistake:
        pass
    finally:
        rules.watchdog.most = inf


def spare_pieces(rules: Rules, written: Position, win: Found) -> Task[list[tuple[str, str]] | None]:
    """Return the pieces without any one of which par is the same, or None if that would take too
    many positions. `written` is the level before the author's `start`, and `win` its shortest win.
    """
    pieces, par, rules = written.pieces(), len(win.verdict.solution), rules.fresh()
    spare, left = [], _MOST_SPARE_POSITIONS
    if len(pieces) * win.positions > left:
        return None
    for kind, cell in pieces:
        with trial_board(rules):
            space = Space(rules, rules.begin(written.without(kind, cell)))
            found = yield from shortest_win(space, most=min(left, GAME_POSITIONS), deepest=par)
            if found.verdict.bound == "effort":
                return None
            left -= found.positions
            if found.verdict.solvable and len(found.verdict.solution) == par:
                spare.append((kind, str(cell)))
        yield
    return spare
