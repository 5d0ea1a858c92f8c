"""Flow's X-ray: it shows the field one distance at a time, and says which homes each decides."""

from typing import NotRequired, TypedDict

from masume.core.game import XrayStep
from masume.core.messages import Message, say
from masume.games.flow import rules
from masume.games.flow.rules import State
from masume.games.flow.tiles import MUD
from masume.grid.board import Cell


class Marks(TypedDict):
    wave: int
    arrows: NotRequired[list[int]]


def xray(state: State) -> list[XrayStep[Marks]]:
    flow = rules.catchments(state)
    rings: list[list[Cell]] = [[] for _ in range(max(flow.field.distance) + 1)]
    for cell, distance in enumerate(flow.field.distance):
        if distance >= 0:
            rings[distance].append(cell)
    steps = [XrayStep(say=say("flow.xray.begin"), marks=Marks(wave=0))]
    for wave, ring in enumerate(rings[1:], 1):
        steps += [XrayStep(say=line, marks=Marks(wave=wave)) for line in _tell(state, wave, ring)]
    marks = Marks(wave=len(rings), arrows=list(flow.field.arrows))
    return [*steps, XrayStep(say=say("flow.xray.end"), marks=marks)]


def _tell(state: State, wave: int, ring: list[Cell]) -> list[Message]:
    board, flow = state.board, rules.catchments(state)
    homes, grid = board.homes, board.grid
    lines = [
        say(
            "flow.xray.tied" if cell in flow.undecided else "flow.xray.home",
            wave=wave,
            cell=grid.name(cell),
            count=homes[cell],
            gates=[board.gates[gate].letter for gate in flow.nearest[cell]],
        )
        for cell in ring
        if cell in homes
    ]
    if lines:
        return lines
    if any(grid.tiles[cell] == MUD for cell in ring):
        return [say("flow.xray.mud", wave=wave)]
    if any(len(flow.nearest[cell]) > 1 for cell in ring):
        return [say("flow.xray.meet", wave=wave)]
    return [
        say("flow.xray.ring", wave=wave, count=len(ring))
        if ring
        else say("flow.xray.held", wave=wave)
    ]
