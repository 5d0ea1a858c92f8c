"""What to draw and say of a Light board."""

from collections.abc import Sequence
from typing import Any, TypedDict

from masume.core.game import Clue, Offer, Scene
from masume.core.level import Move
from masume.core.messages import Message, say
from masume.games.light import rules
from masume.games.light.beams import Light, Ray
from masume.games.light.tiles import (
    BEACON,
    EMPTY,
    LEAVES,
    MIRRORS,
    TILES,
)
from masume.grid.board import HEADING_NAMES, Cell, Grid, Heading

LIT_BEACON = say("light.tile.beacon_lit")
_ARRIVING = [say(f"light.arriving.{name}") for name in HEADING_NAMES]


Segment = tuple[Cell, Heading, int]
"""A stretch of beam: its first cell, its heading, and how far the light has come."""


class Picture(TypedDict):
    tiles: str
    beams: list[Segment]
    lit: Sequence[Cell]


def segments(grid: Grid, light: Light) -> list[Segment]:
    """Each stretch once. Light that escapes is drawn too, as far as the edge."""
    distance: dict[Ray, int] = {}
    drawn: set[Ray] = set()
    found = []
    for origin, heading, cell, fate in light.steps:
        so_far = distance.get((origin, heading), 0)
        if fate == "arrives":
            for onward in LEAVES[grid.tiles[cell]][heading]:
                distance.setdefault((cell, onward), so_far + 1)
        if (origin, heading) not in drawn:
            drawn.update(((origin, heading), (cell, (heading + 2) % 4)))
            found.append((origin, heading, so_far))
    return found


def scene(board: Grid) -> Scene[Picture]:
    light = rules.light(board)
    lit, dark = rules.beacons(board)
    labels: list[list[Message]] = [[TILES[tile].label] for tile in board.tiles]
    for beacon in lit:
        labels[beacon] = [LIT_BEACON]
    for cell, heading in light.arrivals:
        labels[cell].append(_ARRIVING[heading])
    return Scene(
        width=board.width,
        height=board.height,
        picture={"tiles": board.tiles, "beams": segments(board, light), "lit": lit},
        labels=labels,
        stats=[say("light.stat.lit", lit=len(lit), beacons=len(lit) + len(dark))],
    )


def offers(board: Grid) -> list[Offer]:
    return [{"move": move, "taps": [move], "confirm": False} for move in rules.moves(board)]


def summary(board: Grid) -> dict[str, Any]:
    lit, _ = rules.beacons(board)
    arrivals = rules.light(board).arrivals
    return {
        "lit": [board.name(beacon) for beacon in lit],
        "arrivals": [f"{board.name(cell)} {HEADING_NAMES[heading]}" for cell, heading in arrivals],
        "grid": board.rows,
    }


def sketch(board: Grid) -> list[str]:
    """Beams as lines, and a lit beacon as `O`."""
    drawn = list(board.tiles)
    for cell, heading in rules.light(board).arrivals:
        line = "│─"[heading % 2]
        if board.tiles[cell] == BEACON:
            drawn[cell] = "O"
        elif board.tiles[cell] == EMPTY:
            drawn[cell] = line if drawn[cell] in (EMPTY, line) else "┼"
    return board._replace(tiles="".join(drawn)).rows


def clues(board: Grid, plan: Sequence[Move]) -> list[Clue]:
    """Point at the mirror's row or column, whichever gives less away, and then at the mirror."""
    move = plan[0]
    mirror = board.cell(move)
    assert mirror is not None
    y, x = divmod(mirror, board.width)
    row = Clue(
        say=say("light.hint.row", row=y + 1),
        cells=list(range(y * board.width, (y + 1) * board.width)),
    )
    column = Clue(
        say=say("light.hint.column", column=move[0]),
        cells=list(range(x, len(board.tiles), board.width)),
    )
    line = max(row, column, key=lambda clue: sum(board.tiles[c] in MIRRORS for c in clue["cells"]))
    return [line, Clue(say=say("light.hint.turn", cell=move), cells=[mirror])]
