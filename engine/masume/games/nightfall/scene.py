"""This module builds the picture and spoken labels of a Nightfall board, by combining Stealth's
guards and player with Light's pieces and beams.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any, TypedDict

from masume.core.game import Offer, Scene, XrayStep
from masume.core.messages import say
from masume.games.light import xray as light_xray
from masume.games.light.beams import Ray, trace
from masume.games.light.board import Board
from masume.games.light.scene import LIT_BEACON, Segment, segments
from masume.games.light.tiles import BEACON
from masume.games.nightfall import rules, tutorial
from masume.games.nightfall.rules import State
from masume.games.nightfall.tiles import FLOOR, TILES
from masume.games.stealth import scene as stealth
from masume.games.stealth import xray as stealth_xray
from masume.games.stealth.guards import Guard
from masume.games.stealth.rules import Action, status
from masume.grid.board import HEADING_NAMES, Cell, Grid

_OPEN, _NEXT_LIT = say("nightfall.tile.open"), say("nightfall.tile.next_lit")


class Picture(stealth.Figures):
    lit: list[Cell]
    beams: list[Segment]
    nextLit: list[Cell]
    nextBeams: list[Segment]
    litOn: list[tuple[Cell, int]]
    """During Look ahead, this lists each beacon that will be lit, with the turn that lights it."""
    turnable: list[Cell]
    """These are the mirrors that the player stands beside, and so can turn."""


class Marks(TypedDict, total=False):
    """An X-ray step draws either Stealth's marks (sound and guards) or Light's (beams)."""

    guards: stealth_xray.Marks
    light: light_xray.Marks


def _rays(guards: Iterable[Guard]) -> tuple[Ray, ...]:
    return tuple((guard.cell, guard.facing) for guard in guards if not guard.asleep)


def beams_of(board: Grid, guards: Iterable[Guard]) -> list[Segment]:
    return [*_beams(board, _rays(guards))]


# Look ahead draws a dozen turns at once, in which the guards repeat the same few poses.
@lru_cache(maxsize=64)
def _beams(board: Grid, rays: tuple[Ray, ...]) -> list[Segment]:
    return segments(board, trace(board, rays))


def _lit(state: State) -> list[Cell]:
    return [beacon for beacon in state.board.find(BEACON) if beacon not in state.dark]


@lru_cache(maxsize=8)
def _tiles(level: Grid, board: Grid) -> str:
    """Return the tiles to draw: the level's own floor, with the mirrors as they now stand."""
    pairs = zip(level.tiles, board.tiles, strict=True)
    return "".join(first if first in FLOOR else now for first, now in pairs)


def picture(state: State, is_ahead: bool = False) -> Picture:
    beams, then = beams_of(state.light_board, state.guards), stealth.coming(state, is_ahead)
    return Picture(
        **stealth.figures(state, _tiles(state.floorplan.grid, state.board), then),
        lit=_lit(state),
        beams=beams,
        nextBeams=beams if then.guards == state.guards else beams_of(then.light_board, then.guards),
        nextLit=[] if state.catch else rules.kindled(then, then.guards),
        litOn=[],
        turnable=list(rules.mirror_moves(state).values()),
    )


def scene(state: State) -> Scene[Picture]:
    shown = picture(state)
    labels, lit = [[TILES[tile].label] for tile in shown["tiles"]], shown["lit"]
    if not state.dark:
        labels[state.floorplan.exit] = [_OPEN]
    for beacon in lit:
        labels[beacon] = [LIT_BEACON]
    for beacon in shown["nextLit"]:
        labels[beacon].append(_NEXT_LIT)
    drawn = stealth.scene_of(state, shown, labels)
    if state.floorplan.is_tutorial and status(state) == "playing":
        drawn["tags"] = tutorial.tags(state)
        if guide := tutorial.guide(state, shown["danger"]):
            drawn["guide"] = guide
    drawn["stats"].insert(
        0, say("light.stat.lit", lit=len(lit), beacons=len(lit) + len(state.dark))
    )
    return drawn


def offers(state: State) -> list[Offer]:
    """Return the presses that make each legal move. A mirror is turned by a tap on it, or by a
    swipe or an arrow key towards it.
    """
    board = state.board
    turns = [
        Offer(
            move=move,
            taps=[board.name(mirror)],
            shortcut=HEADING_NAMES[board.neighbours[state.player].index(mirror)],
            confirm=rules.turn(state, Action(state.player), mirror).catch is not None,
            aimed=True,
        )
        for move, mirror in rules.mirror_moves(state).items()
    ]
    return [*stealth.offers(state), *turns]


def summary(state: State) -> dict[str, Any]:
    return stealth.summary_of(state) | {"lit": list(map(state.board.name, _lit(state)))}


def sketch(state: State) -> list[str]:
    lit = _lit(state)
    tiles = "".join(
        "O" if cell in lit else tile
        for cell, tile in enumerate(_tiles(state.floorplan.grid, state.board))
    )
    return stealth.sketch_on(state, tiles)


def xray(state: State) -> list[XrayStep[Marks]]:
    """Return the X-ray's steps. Stealth's steps show the sound and the guards' choices, and then
    Light's steps trace the guards' gaze after their next move.
    """
    then = stealth.coming(state)
    board, count = then.light_board, sum(not guard.asleep for guard in then.guards)
    first, last = ("gaze", "end") if status(state) == "playing" else ("last_gaze", "over")
    traced: list[XrayStep[light_xray.Marks]] = [
        XrayStep(say=say(f"nightfall.xray.{first}", count=count), marks={"waiting": count}),
        *light_xray.trace_steps(Board(board), trace(board, _rays(then.guards)), count),
        XrayStep(say=say(f"nightfall.xray.{last}"), marks={"waiting": 0}),
    ]
    heard = stealth_xray.xray(state)[:-1]
    return [
        *(XrayStep(say=step["say"], marks=Marks(guards=step["marks"])) for step in heard),
        *(XrayStep(say=step["say"], marks=Marks(light=step["marks"])) for step in traced),
    ]
