"""What to draw and say of a Flow board."""

from collections.abc import Sequence
from typing import Any

from masume.core.game import Clue, Offer, Scene
from masume.core.level import Move
from masume.core.messages import Message, say
from masume.games.flow import rules
from masume.games.flow.meadow import GATES, HOMES, MUD, PLAIN, WALL
from masume.games.flow.rules import Catchments, State
from masume.grid.board import Cell

FENCE = "X"
TIED, CUT_OFF = "=", " "


def _tiles(state: State) -> str:
    tiles = state.meadow.grid.tiles
    return "".join(FENCE if cell in state.fences else tile for cell, tile in enumerate(tiles))


def _owners(state: State, flow: Catchments) -> str:
    """For each cell, the letter of its gate."""
    letters = [gate.letter for gate in state.meadow.gates]
    return "".join(
        TIED if gates[1:] else letters[gates[0]] if gates else CUT_OFF for gates in flow.nearest
    )


def _label(state: State, flow: Catchments, cell: Cell, tile: str) -> list[Message]:
    if tile in (WALL, FENCE):
        return [say("flow.tile.wall" if tile == WALL else "flow.tile.fence")]
    gates = state.meadow.gates
    nearest = flow.nearest[cell]
    if tile in GATES:
        count, quota = flow.counts[nearest[0]], gates[nearest[0]].quota
        return [say("flow.tile.gate", gate=tile, count=count, quota=quota)]
    if tile in HOMES:
        what = say("flow.tile.home", count=int(tile))
    else:
        what = say("flow.tile.mud" if tile == MUD else "flow.tile.floor")
    fate = {0: "cut_off", 1: "to"}.get(len(nearest), "tied")
    letters = [gates[gate].letter for gate in nearest]
    return [what, say(f"flow.way.{fate}", gates=letters, distance=flow.field.distance[cell])]


def scene(state: State) -> Scene:
    meadow, flow, tiles = state.meadow, rules.catchments(state), _tiles(state)
    gates = list(zip(meadow.gates, flow.counts, strict=True))
    drawn = Scene(
        width=meadow.grid.width,
        height=meadow.grid.height,
        picture={
            "tiles": tiles,
            "owners": _owners(state, flow),
            "distance": flow.field.distance.tolist(),
            "gates": [{**gate._asdict(), "count": count} for gate, count in gates],
            "streams": [
                [(cell, flow.field.distance[cell]) for cell in flow.stream(home)]
                for home in meadow.homes
                if home not in flow.undecided
            ],
            "undecided": flow.undecided,
            "won": rules.status(state) == "won",
        },
        labels=[_label(state, flow, cell, tile) for cell, tile in enumerate(tiles)],
        stats=[say("flow.stat.fences", used=len(state.fences), limit=meadow.most_fences)],
    )
    if len(state.fences) == meadow.most_fences > 0 and rules.status(state) == "playing":
        drawn["note"] = say("flow.note.spent")
    return drawn


def offers(state: State) -> list[Offer]:
    return [{"move": move, "taps": [move], "confirm": False} for move in rules.moves(state)]


def summary(state: State) -> dict[str, Any]:
    meadow, flow = state.meadow, rules.catchments(state)
    return {
        "fences": sorted(map(meadow.grid.name, state.fences)),
        "counts": {gate.letter: n for gate, n in zip(meadow.gates, flow.counts, strict=True)},
        "undecided": sorted(map(meadow.grid.name, flow.undecided)),
    }


def sketch(state: State) -> list[str]:
    """A fence as `X`, and floor as its gate's letter in lower case, or `=` in a tie."""
    owners = _owners(state, rules.catchments(state)).lower().replace(CUT_OFF, PLAIN)
    drawn = (owner if t == PLAIN else t for t, owner in zip(_tiles(state), owners, strict=True))
    return state.meadow.grid._replace(tiles="".join(drawn)).rows


def clues(state: State, plan: Sequence[Move]) -> list[Clue]:
    """Point at a stream that the next fence cuts, or else at its row, and then at the cell."""
    grid, flow = state.meadow.grid, rules.catchments(state)
    cells = [cell for cell in map(grid.cell, plan) if cell is not None]
    if (cell := cells[0]) in state.fences:
        return [
            Clue(say=say("flow.hint.wrong"), cells=sorted(state.fences)),
            Clue(say=say("flow.hint.down", cell=plan[0]), cells=[cell]),
        ]
    row = cell // grid.width
    where = Clue(
        say=say("flow.hint.row", row=row + 1),
        cells=list(range(row * grid.width, (row + 1) * grid.width)),
    )
    streams = [flow.stream(home) for home in state.meadow.homes if home not in flow.undecided]
    if cut := [stream for stream in streams if cell in stream]:
        stream = max(cut, key=len)
        where = Clue(say=say("flow.hint.stream", cell=grid.name(stream[0])), cells=stream)
    return [where, Clue(say=say("flow.hint.up", cell=plan[0]), cells=[cell])]
