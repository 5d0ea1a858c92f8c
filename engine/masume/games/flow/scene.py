"""What to draw and say of a Flow board."""

from typing import Any, TypedDict

from masume.core.game import Offer, Scene
from masume.core.messages import Message, say
from masume.games.flow import rules
from masume.games.flow.rules import Catchments, State
from masume.games.flow.tiles import COSTS, GATES, PLAIN, TILES
from masume.grid.board import Cell

FENCE = "X"
TIED, CUT_OFF = "=", " "


class GatePicture(TypedDict):
    letter: str
    cell: Cell
    quota: int
    count: int


class Picture(TypedDict):
    tiles: str
    fences: list[Cell]
    owners: str
    """This has a character for each cell: its nearest gate's letter, `TIED` or `CUT_OFF`."""
    distance: list[int]
    gates: list[GatePicture]
    streams: list[list[tuple[Cell, int]]]
    """For each home that is not undecided, the cells on its path, each with its distance."""
    undecided: list[Cell]
    won: bool


def _tiles(state: State) -> str:
    tiles = state.board.grid.tiles
    return "".join(FENCE if cell in state.fences else tile for cell, tile in enumerate(tiles))


def _owners(state: State, flow: Catchments) -> str:
    """For each cell, the letter of its gate."""
    letters = [gate.letter for gate in state.board.gates]
    return "".join(
        TIED if gates[1:] else letters[gates[0]] if gates else CUT_OFF for gates in flow.nearest
    )


def _label(state: State, flow: Catchments, cell: Cell, tile: str) -> list[Message]:
    if cell in state.fences:
        return [say("flow.tile.fence")]
    what = TILES[tile].label
    if not COSTS[tile]:
        return [what]
    gates = state.board.gates
    nearest = flow.nearest[cell]
    if tile in GATES:
        count, quota = flow.counts[nearest[0]], gates[nearest[0]].quota
        return [what, say("flow.tile.quota", count=count, quota=quota)]
    fate = {0: "cut_off", 1: "to"}.get(len(nearest), "tied")
    letters = [gates[gate].letter for gate in nearest]
    return [what, say(f"flow.way.{fate}", gates=letters, distance=flow.field.distance[cell])]


def scene(state: State) -> Scene[Picture]:
    board, flow, tiles = state.board, rules.catchments(state), state.board.grid.tiles
    gates = list(zip(board.gates, flow.counts, strict=True))
    drawn: Scene[Picture] = Scene(
        width=board.grid.width,
        height=board.grid.height,
        picture={
            "tiles": tiles,
            "fences": sorted(state.fences),
            "owners": _owners(state, flow),
            "distance": flow.field.distance.tolist(),
            "gates": [
                GatePicture(letter=letter, cell=cell, quota=quota, count=count)
                for (letter, cell, quota), count in gates
            ],
            "streams": [
                [(cell, flow.field.distance[cell]) for cell in flow.stream(home)]
                for home in board.homes
                if home not in flow.undecided
            ],
            "undecided": flow.undecided,
            "won": rules.status(state) == "won",
        },
        labels=[_label(state, flow, cell, tile) for cell, tile in enumerate(tiles)],
        stats=[say("flow.stat.fences", used=len(state.fences), limit=board.most_fences)],
    )
    if len(state.fences) == board.most_fences > 0 and rules.status(state) == "playing":
        drawn["note"] = say("flow.note.spent")
    return drawn


def offers(state: State) -> list[Offer]:
    return [{"move": move, "taps": [move], "confirm": False} for move in rules.moves(state)]


def summary(state: State) -> dict[str, Any]:
    board, flow = state.board, rules.catchments(state)
    return {
        "fences": sorted(map(board.grid.name, state.fences)),
        "counts": {gate.letter: n for gate, n in zip(board.gates, flow.counts, strict=True)},
        "undecided": sorted(map(board.grid.name, flow.undecided)),
    }


def sketch(state: State) -> list[str]:
    """Return the board as text.

    A fence is `X`, and plain floor is its nearest gate's letter in lower case, or `=` in a tie.
    """
    owners = _owners(state, rules.catchments(state)).lower().replace(CUT_OFF, PLAIN)
    drawn = (owner if t == PLAIN else t for t, owner in zip(_tiles(state), owners, strict=True))
    return state.board.grid._replace(tiles="".join(drawn)).rows
