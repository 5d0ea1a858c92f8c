"""This module finds a shortest win by breadth-first search, and checks it by plain play."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

from masume.core.game import OUT_OF_TIME, UNSOLVABLE, Search, Verdict
from masume.core.level import Move
from masume.core.limits import GAME_POSITIONS
from masume.core.tasks import Task, with_progress
from masume.studio.board import Record
from masume.studio.mistakes import Mistake
from masume.studio.position import Position
from masume.studio.rules import Rules
from masume.studio.space import START, Space, Step

SLICE = 2000
"""A task yields after this much of `Space.effort`, which is about two milliseconds."""
TOO_MANY_POSITIONS = Verdict(None, bound="effort")


class Found(NamedTuple):
    verdict: Verdict
    notes: tuple[str, ...] = ()
    """These are the notes that the win makes, each once, in order."""
    positions: int = 0
    """This counts the positions that the search met."""


def solve(rules: Rules, start: Position) -> Search:
    """Search for a shortest win from any position. This is the `search` of the `Game`."""
    found = yield from with_progress(OUT_OF_TIME, proved_win(Space(rules, start)))
    return found.verdict


def proved_win(space: Space, avoided: str | None = None) -> Task[Found]:
    """Return what `shortest_win` does, once it has been checked on a fresh copy of the file."""
    found = yield from shortest_win(space, avoided)
    yield from confirm(space, found.verdict)
    return found


def shortest_win(
    space: Space, avoided: str | None = None, most: int = GAME_POSITIONS, deepest: int = -1
) -> Task[Found]:
    """Search for a shortest win that never makes the note `avoided`. Give up after `most`
    positions, or after wins of `deepest` moves have been ruled out.
    """
    if (first := space.status(START)) != "playing":
        return Found(Verdict(True, (), optimal=True) if first == "won" else UNSOLVABLE, (), 1)
    changes_at, status_of = space.changes(avoided, distinct=True), space.status
    parents, layer, depth = {START: START}, [START], 0
    position = reached = START
    pause_at, expanded, remember = space.effort + SLICE, 0, parents.setdefault
    try:
        while layer:
            if depth == deepest:
                return Found(Verdict(None, bound="depth"), (), len(parents))
            following, depth = [], depth + 1
            for position in layer:
                for change in changes_at(position):
                    reached = position ^ change
                    # This is true for a new position, and hashes it only once.
                    if remember(reached, position) is position:
                        status = status_of(reached) if change & space.judged_bits else "playing"
                        if status == "playing":
                            following.append(reached)
                        elif status == "won":
                            win = steps_to(space, reached, parents.__getitem__, avoided)
                            return _found(win, len(parents))
                if len(parents) > most:
                    return Found(TOO_MANY_POSITIONS, (), len(parents))
                expanded += 1
                if space.effort + expanded > pause_at:
                    yield
                    pause_at = space.effort + expanded + SLICE
            layer = following
    except Mistake as mistake:
        at_fault = position if mistake.move else reached
        mistake.moves = moves_of(steps_to(space, at_fault, parents.__getitem__, avoided))
        raise
    finally:
        space.effort += expanded
    return Found(UNSOLVABLE, (), len(parents))


def steps_to(
    space: Space, end: int, parent_of: Callable[[int], int], avoided: str | None = None
) -> list[Step]:
    """Return the steps from the start to a position, given the position before each on the way."""
    path = [end]
    while path[-1] != START:
        path.append(parent_of(path[-1]))
    steps = []
    for position, reached in pairwise(reversed(path)):
        legal = [step for step in space.steps(position)[0] if avoided not in step[2]]
        if not (step := next((x for x in legal if position ^ x[0] == reached), None)):
            raise space.rules.unrepeatable(Record.of(space.start), None)
        steps.append(step)
    return steps


def moves_of(steps: Sequence[Step]) -> tuple[Move, ...]:
    return tuple(move for _, move, _ in steps)


def _found(win: list[Step], positions: int) -> Found:
    notes = dict.fromkeys(note for _, _, notes in win for note in notes)
    return Found(Verdict(True, moves_of(win), optimal=True), tuple(notes), positions)


def confirm(space: Space, verdict: Verdict) -> Task[None]:
    """Raise `Mistake` unless the search left the file's globals alone, and its win, if it has one,
    also wins on a fresh copy of the file with no cache. Each position is drawn too, to try `draw`.
    """
    space.check_globals()
    rules, record = space.rules.fresh(), Record.of(space.start)
    rules.draw(space.start)
    for made, move in enumerate(verdict.solution):
        try:
            if rules.judge(record) != "playing":
                raise rules.unrepeatable(record, None)
            rules.play(record, move)
            if not record.has_changed:
                raise rules.unrepeatable(record, move)
            record = Record(record.area, record.layers, record.counters)
            if "draw" in rules.functions:
                rules.draw(record.position)
        except Mistake as mistake:
            mistake.moves = verdict.solution[: made + (not mistake.move)]
            raise
        if made % 16 == 15:
            yield
    if verdict.solvable and rules.judge(record) != "won":
        raise rules.unrepeatable(record, None)
    rules.check_globals(record)
