"""This module gives the extra labels and advice of a tutorial level. They depend on the position,
and never give away the solution.
"""

from masume.core.messages import Message, say
from masume.games.nightfall.rules import State, mirror_moves
from masume.games.nightfall.solver import LitGraph
from masume.games.stealth.future import is_disturbed
from masume.games.stealth.scene import coming
from masume.games.stealth.solver import is_hopeless
from masume.grid.board import Cell


def tags(state: State) -> list[tuple[Cell, Message]]:
    """Return the words to write on the unlit beacons and the exit, which tell the player the goal.
    When the gaze is about to move, one more word marks where it is now, and one where it goes next.
    """
    way_out = state.floorplan.exit
    words = dict.fromkeys(state.dark, say("nightfall.tag.beacon"))
    words[way_out] = say("nightfall.tag.shut" if state.dark else "nightfall.tag.open")
    now, then = (_lit_floor(each) for each in (state, coming(state)))
    taken = {way_out, state.player, *(guard.cell for guard in state.guards)}
    for cells, key in ((now - then, "nightfall.tag.now"), (then - now, "nightfall.tag.next")):
        if free := sorted(cells - taken):
            words[free[len(free) // 2]] = say(key)
    return list(words.items())


def _lit_floor(state: State) -> set[Cell]:
    return {cell for guard in state.guards for cell in state.watched(guard)[1:]}


def guide(state: State, danger: list[Cell]) -> Message | None:
    """Return advice for this position, or None to show the level's own lesson text instead."""
    floorplan = state.floorplan
    if is_hopeless(state, LitGraph(floorplan)):
        return say("stealth.guide.lost")
    beside = set(filter(floorplan.is_floor, state.board.neighbours[state.player]))
    lit_now = _lit_floor(state)
    if beside & lit_now and lit_now.isdisjoint(danger):
        return say("nightfall.guide.harmless")
    if state.player in danger:
        return say("nightfall.guide.move")
    if state.dark and mirror_moves(state):
        return say("nightfall.guide.mirror")
    if state.dark and is_disturbed(state):
        return say("nightfall.guide.ahead")
    if not state.dark:
        return say("nightfall.guide.wait" if beside & set(danger) else "nightfall.guide.leave")
    return None
