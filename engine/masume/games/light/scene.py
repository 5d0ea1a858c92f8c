"""This module builds the picture and the spoken labels of a Light board."""

from collections.abc import Collection, Sequence
from typing import Any, NotRequired, TypedDict

from masume.core.game import Offer, Scene
from masume.core.level import assignment
from masume.core.messages import Message, say
from masume.games.light import rules
from masume.games.light.beams import Light, Ray
from masume.games.light.board import Board
from masume.games.light.colours import WHITE, Colour, colour_words
from masume.games.light.tiles import BEACON, EMPTY, LEAVES, MIRRORS, TILES, UNSETTLED
from masume.grid.board import HEADING_NAMES, Cell, Grid, Heading

LIT_BEACON = say("light.tile.beacon_lit")
_ARRIVING = [say(f"light.arriving.{name}") for name in HEADING_NAMES]


Segment = tuple[Cell, Heading, int, Colour]
"""A segment is a piece of beam one cell long: (its first cell, its heading, its distance from the
source, its colour).
"""


class Proof(TypedDict):
    """These are the marks that a hint draws to show one step of a proof. The board under them shows
    only the beams that are certain.
    """

    steps: list[Sequence[Cell]]
    """These are the cells of the switch that is supposed, and then of each switch deduced
    from it.
    """
    ringed: list[Cell]
    """The light fails at these beacons or this sleeper, which are drawn with a ring. If there are
    any, the last switch in `steps` is drawn standing the way that causes the failure.
    """
    dashed: list[Segment]
    """These dashed lines show where light could still go, from the sources or back from the ringed
    beacon. With two ringed beacons, they show the routes that can lead to either.
    """
    ends: list[Ray]
    """These rays mark where a dashed line leaves the board or is stopped."""
    branches: list[list[Segment]]
    """With two ringed beacons, these are the routes that lead only to the first, and the routes
    that lead only to the second.
    """
    forks: list[Cell]
    """These are the mirrors at which the routes to two beacons part, or that one route would need
    to stand both ways.
    """


class Picture(TypedDict):
    tiles: str
    beams: list[Segment]
    lit: Sequence[Cell]
    woken: Sequence[Cell]
    colours: Sequence[tuple[Cell, Colour]]
    linked: Sequence[Sequence[Cell]]
    pinned: NotRequired[list[Cell]]
    may: NotRequired[list[Segment]]
    """These segments show where light could still go, given the player's pins and whatever a proof
    supposes.
    """
    proof: NotRequired[Proof]


def segments(grid: Grid, light: Light) -> list[Segment]:
    """Return the beam as segments to draw. Each is listed once, in the combined colour of all the
    light on it. Light that leaves the board gets a segment to the edge.
    """
    distance: dict[Ray, int] = {}
    found: dict[Ray, Segment] = {}
    for origin, heading, cell, fate, colour in light.steps:
        so_far = distance.get((origin, heading), 0)
        if fate == "arrives":
            for onward in LEAVES[grid.tiles[cell]][heading]:
                distance.setdefault((cell, onward), so_far + 1)
        ray = back if (back := (cell, (heading + 2) % 4)) in found else (origin, heading)
        _, _, so_far, before = found.get(ray, (*ray, so_far, 0))
        found[ray] = (*ray, so_far, before | colour)
    return list(found.values())


def with_unknowns(board: Board, settled: Collection[Cell], tile: str = UNSETTLED) -> Board:
    """Return the board with every mirror that is not in `settled` replaced by `tile`."""
    tiles = (
        tile if each in MIRRORS and cell not in settled else each
        for cell, each in enumerate(board.grid.tiles)
    )
    return board._replace(grid=board.grid._replace(tiles="".join(tiles)))


def picture_of(board: Board, lighting: rules.Lighting) -> Picture:
    return Picture(
        tiles=board.grid.tiles,
        beams=segments(board.grid, lighting.light),
        lit=lighting.lit,
        woken=lighting.woken,
        colours=board.colours,
        linked=board.linked,
    )


def scene(board: Board) -> Scene[Picture]:
    _, lit, dark, woken = lighting = rules.lighting(board)
    stats = [say("light.stat.lit", lit=len(lit), beacons=len(lit) + len(dark))]
    return Scene(
        width=board.grid.width,
        height=board.grid.height,
        picture=picture_of(board, lighting),
        labels=_labels(board, lighting),
        stats=stats + [say("light.stat.woken", count=len(woken))] * bool(woken),
    )


def pinned_scene(board: Board, pinned: Collection[str]) -> Scene[Picture]:
    shown, grid = scene(board), board.grid
    cells = [cell for cell in grid.find(MIRRORS) if grid.name(cell) in pinned]
    for cell in cells:
        shown["labels"][cell].insert(1, say("light.label.pinned"))
    open_board = with_unknowns(board, cells)
    shown["picture"] |= {"pinned": cells, "may": segments(open_board.grid, open_board.light())}
    return shown


def _labels(board: Board, lighting: rules.Lighting) -> list[list[Message]]:
    grid = board.grid
    labels: list[list[Message]] = [[TILES[tile].label] for tile in grid.tiles]
    for beacon in lighting.lit:
        labels[beacon] = [LIT_BEACON]
    for sleeper in lighting.woken:
        labels[sleeper] = [say("light.tile.sleeper_woken")]
    for cell, colour in board.colours:
        key = "light.label.wants" if grid.tiles[cell] == BEACON else "light.label.shines"
        labels[cell].append(say(key, colour=colour_words(colour)))
    for group in board.linked:
        for cell in group:
            others = [grid.name(other) for other in group if other != cell]
            labels[cell].append(say("light.label.linked", cells=others))
    for (cell, heading), colour in lighting.light.arrivals.items():
        words = _ARRIVING[heading]
        if colour != WHITE:
            words = say("light.label.coloured", colour=colour_words(colour), light=words)
        labels[cell].append(words)
    return labels


def offers(board: Board) -> list[Offer]:
    return [{"move": move, "taps": [move], "confirm": False} for move in rules.moves(board)]


def summary(board: Board) -> dict[str, Any]:
    (light, lit, _, woken), name = rules.lighting(board), board.grid.name
    return {
        "lit": list(map(name, lit)),
        "woken": list(map(name, woken)),
        "arrivals": [f"{name(cell)} {HEADING_NAMES[heading]}" for cell, heading in light.arrivals],
        "grid": board.grid.rows,
    }


def sketch(board: Board) -> list[str]:
    """Return the board as rows of text, with beams as lines, a lit beacon as `O`, and a woken
    sleeper as `!`.
    """
    (light, lit, _, woken), grid = rules.lighting(board), board.grid
    drawn = list(grid.tiles)
    for cell, heading in light.arrivals:
        line = "│─"[heading % 2]
        if grid.tiles[cell] == EMPTY:
            drawn[cell] = line if drawn[cell] in (EMPTY, line) else "┼"
        elif cell in lit + woken:
            drawn[cell] = "O" if cell in lit else "!"
    return grid._replace(tiles="".join(drawn)).rows


def legend(board: Board) -> list[str]:
    return [assignment(key, value) for key, value in board.options.items()]
