"""These are the default legal moves, the presses that make them, and the events that
report them.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import wraps
from typing import TYPE_CHECKING, Any

from masume.core.defaults.board import changed_cells, cursor_on, grid_of, looks_on
from masume.core.drawing import Motion
from masume.core.level import Move
from masume.core.messages import WAYS, IllegalMove, MalformedMove, Message, plain, quote, say
from masume.core.scene import Offer
from masume.core.tiles import HERO
from masume.grid.board import HEADING_NAMES, OUTSIDE, Cell, Grid, cell_name

if TYPE_CHECKING:
    from masume.core.game import Game

Play = Callable[[Any, Move], tuple[Any, Sequence[Message]]]
STEPS = tuple(HEADING_NAMES)
MOST_CHANGES_SPOKEN = 8


def guarded(game: Game[Any], play: Play) -> Play:
    """Wrap an author's `play`, so that it is only ever given a heading or a cell of the board,
    and so that a move which changes nothing is refused.
    """

    @wraps(play)
    def guarded_play(state: Any, move: Move) -> tuple[Any, Sequence[Message]]:
        if game.moved_by == "arrows":
            if move not in STEPS:
                raise MalformedMove("move.no_heading", move=quote(move))
        elif (cell := (grid := grid_of(game, state)).cell(move)) is None:
            raise MalformedMove("move.no_cell", move=quote(move))
        elif cell == OUTSIDE:
            raise IllegalMove("move.off_board", move=move, last=grid.name(len(grid.tiles) - 1))
        after, events = play(state, move)
        if after == state:
            raise IllegalMove("move.no_change", move=move)
        return after, events

    return guarded_play


def moves(game: Game[Any], state: Any) -> list[Move]:
    """Return the headings, or else the cells by rows, that `play` does not refuse."""
    legal = []
    for move in _candidates(game, state) if game.status(state) == "playing" else ():
        with suppress(IllegalMove, MalformedMove):
            game.play(state, move)
            legal.append(move)
    return legal


def _candidates(game: Game[Any], state: Any) -> Sequence[Move]:
    if game.moved_by == "arrows":
        return STEPS
    rows = game.sketch(state)
    return [cell_name(x, y) for y, row in enumerate(rows) for x in range(len(row))]


def offers(game: Game[Any], state: Any) -> list[Offer]:
    """Return the presses for each legal move. A move that loses must be confirmed.

    A move is made by pressing the cell or button of its name. A heading is also made by a tap
    beside the hero, unless that tap is a move of its own.
    """
    grid, legal = grid_of(game, state), game.moves(state)
    cursor, found = cursor_on(game, grid), []
    for move in legal:
        loses = game.status(game.play(state, move)[0]) == "lost"
        offer = Offer(move=move, taps=[move], confirm=loses)
        beside = grid.step(cursor, move) if move in STEPS else OUTSIDE
        if beside != OUTSIDE and grid.name(beside) not in legal:
            offer |= {"taps": [grid.name(beside)], "shortcut": move}
        found.append(offer)
    return found


def completed_events(
    game: Game[Any], state: Any, move: Move, following: Any, events: Sequence[Message]
) -> Sequence[Message]:
    """Return a move's events, with what the game's `play` has left unsaid.

    A step gets an event that moves the pieces, unless one of its own has `motions`. A move with
    no events at all gets some that say what has changed.
    """
    is_step = game.moved_by == "arrows" and move in STEPS
    if events and (not is_step or any("motions" in event for event in events)):
        return events
    before, after = grid_of(game, state), grid_of(game, following)
    first = _stepped(game, before, after, move) if is_step else say("move.made", move=move)
    if events:
        return [first, *events]
    changes = [
        say("move.changed", cell=after.name(cell), now=_label(game, after, cell))
        for cell in changed_cells(game, before, after, but_hero=True)
    ]
    too_many = len(changes) > MOST_CHANGES_SPOKEN
    return [first, *([say("move.many_changed", count=len(changes))] if too_many else changes)]


def _label(game: Game[Any], grid: Grid, cell: Cell) -> Message:
    character = grid.tiles[cell]
    return game.tiles[character].label if character in game.tiles else plain(character)


def _stepped(game: Game[Any], before: Grid, after: Grid, move: Move) -> Message:
    motions = list(_motions(game, before, after, move))
    arrival = next((each["path"][-1] for each in motions if each["look"] == HERO), None)
    values = {"way": WAYS[STEPS.index(move)], "motions": motions}
    if arrival is None:
        return say("move.stepped", **values)
    return say("move.arrived", cell=after.name(arrival), **values)


def _motions(game: Game[Any], before: Grid, after: Grid, move: Move) -> Iterator[Motion]:
    """Work out which pieces a step has moved, by comparing the boards.

    A look that has left a cell slides to the next cell along the heading that has gained it.
    A hero that has turned up anywhere else jumps there.
    """
    if (before.width, before.height) != (after.width, after.height):
        return
    old, new = looks_on(game, before), looks_on(game, after)
    cells = changed_cells(game, before, after)
    gained = [(look, cell) for cell in cells for look in new[cell] if look not in old[cell]]
    for look, cell in [(look, c) for c in cells for look in old[c] if look not in new[c]]:
        path = [cell]
        while path[-1] != OUTSIDE and (look, path[-1]) not in gained:
            path.append(before.step(path[-1], move))
        if path[-1] == OUTSIDE and look == HERO:
            path = [cell, next((end for each, end in gained if each == HERO), OUTSIDE)]
        if path[-1] != OUTSIDE:
            gained.remove((look, path[-1]))
            yield Motion(look=look, path=path)
