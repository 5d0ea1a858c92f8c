"""These are the default clues of a hint, and the default X-ray."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from masume.core.defaults.board import changed_cells, cursor_on, grid_of
from masume.core.defaults.moves import STEPS
from masume.core.drawing import Marked
from masume.core.level import Move
from masume.core.messages import WAYS, say
from masume.core.scene import Clue, XrayStep
from masume.grid.board import OUTSIDE, Cell

if TYPE_CHECKING:
    from masume.core.game import Game

XRAY_MOVES = 1500
"""The default X-ray tries at most this many moves, since it is computed in one call that must be
quick.
"""


def clues(game: Game[Any], state: Any, plan: Sequence[Move]) -> list[Clue]:
    """Return two clues for a winning plan: where to look, and then its first move."""
    grid, move = grid_of(game, state), plan[0]
    if (cell := grid.locate(move)) != OUTSIDE:
        row = cell // grid.width
        in_row = list(range(row * grid.width, (row + 1) * grid.width))
        return [
            Clue(say=say("hint.row", row=row + 1), cells=in_row),
            Clue(say=say("hint.tap", cell=move), cells=[cell]),
        ]
    cursor = cursor_on(game, grid)
    last = Clue(say=say("hint.move", move=move), cells=[cursor])
    if move in STEPS:
        ahead = grid.step(cursor, move)
        words = say("hint.step", way=WAYS[STEPS.index(move)])
        last = Clue(say=words, cells=[cursor if ahead == OUTSIDE else ahead])
    return [Clue(say=say("hint.look"), cells=_next_to_change(game, state, plan)), last]


def _next_to_change(game: Game[Any], state: Any, plan: Sequence[Move]) -> list[Cell]:
    """Return the first cells that the plan changes other than by walking, or else where it ends."""
    now = grid = grid_of(game, state)
    for move in plan:
        state = game.after(state, [move])
        if cells := changed_cells(game, now, grid := grid_of(game, state), but_hero=True):
            return cells
    return [cursor_on(game, grid)]


def xray(game: Game[Any], state: Any) -> list[XrayStep[Marked]]:
    """Show the start of a breadth-first search, with one step for each depth.

    A step counts the new positions, and marks the cells that have changed in any position so far.
    It never says which of them win, since that would be a hint.
    """
    now, steps = grid_of(game, state), [XrayStep(say=say("xray.search"), marks=Marked(cells=[]))]
    seen, layer, tried = {state}, [state], 0
    cells: set[Cell] = set()
    while layer:
        found = []
        for position in layer:
            if tried > XRAY_MOVES:
                return steps
            for move in game.moves(position):
                tried += 1
                if (following := game.play(position, move)[0]) not in seen:
                    seen.add(following)
                    found.append(following)
                    cells.update(changed_cells(game, now, grid_of(game, following)))
        if layer := found:
            words = say("xray.search.depth", depth=len(steps), count=len(found))
            steps.append(XrayStep(say=words, marks=Marked(cells=sorted(cells))))
    return steps
