"""This module turns a winning plan into Nightfall's hint. To explain a sound or a turn of a mirror,
it replays the plan without that move and sees what changes.
"""

from collections.abc import Sequence

from masume.core.game import Clue
from masume.core.level import Move
from masume.core.messages import say
from masume.games.nightfall.future import Kindling, kindlings
from masume.games.nightfall.rules import TURN, State, read_move
from masume.games.stealth import clues as stealth
from masume.games.stealth.rules import played
from masume.grid.board import HEADING_NAMES


def clues(state: State, plan: Sequence[Move]) -> list[Clue]:
    states = played(state, plan)
    tool = next((at for at, move in enumerate(plan) if _is_tool(states[at], move)), None)
    if tool is None:
        coming = next(kindlings(states), None)
        leave = Clue(say=say("stealth.hint.exit"), cells=[state.floorplan.exit])
        idea = _kindling_clue("nightfall.hint.beacon", state, coming) if coming else leave
        return [idea, stealth.move_clue(states, plan)]
    mirror = read_move(states[tool], plan[tool])[1]
    if mirror is None:
        lit = _kindled_by(states, plan, tool)
        why = _kindling_clue("nightfall.hint.face", state, lit) if lit else None
        why = why or stealth.gets_past(states, plan, tool)
        return [*stealth.lure_clues(states, plan, tool, why), stealth.move_clue(states, plan)]
    idea, name = _mirror_idea(states, plan, tool), state.board.name(mirror)
    if not tool:
        return [idea, Clue(say=say("light.hint.turn", cell=name), cells=[mirror])]
    place = stealth.when_and_where(states[: tool + 1], say("nightfall.deed.turn", at=name))
    place["cells"].append(mirror)
    return [idea, place, stealth.move_clue(states, plan)]


def _is_tool(state: State, move: Move) -> bool:
    """Return whether the move turns a mirror or lures a guard."""
    return move.startswith(TURN) or stealth.is_lure(state, move)


def _kindling_clue(key: str, state: State, lit: Kindling) -> Clue:
    return Clue(say=lit.told(key, state), cells=[state.guards[lit.guard].cell, lit.beacon])


def _kindled_by(states: list[State], plan: Sequence[Move], tool: int) -> Kindling | None:
    """Return the first lighting of a beacon in the plan that depends on the move at index `tool`,
    or None. Catches are ignored when the plan is replayed without that move.
    """
    otherwise, gravel = states[: tool + 1], states[0].floorplan.gravel
    for at in range(tool, len(plan)):
        # `unseen` takes the player off the board, so put the player back: whether a move is legal
        # depends on where it is made.
        standing = otherwise[-1]._replace(player=states[at].player)
        is_quiet_step = plan[at] in HEADING_NAMES and states[at + 1].player not in gravel
        otherwise.append(standing.unseen(None if at == tool or is_quiet_step else plan[at]))
    return next((lit for lit in kindlings(states) if lit.beacon in otherwise[lit.turn].dark), None)


def _mirror_idea(states: list[State], plan: Sequence[Move], tool: int) -> Clue:
    if lit := _kindled_by(states, plan, tool):
        return _kindling_clue("nightfall.hint.mirror", states[0], lit)
    end = stealth.without(states, plan, tool)[-1]
    if not end.catch:
        return Clue(say=say("nightfall.hint.pass"), cells=[states[tool].player])
    words = say("nightfall.hint.shade", guard=end.catch.guard + 1, cell=end.board.name(end.player))
    return Clue(say=words, cells=[end.player])
