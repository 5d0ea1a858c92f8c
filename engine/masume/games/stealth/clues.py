"""This module turns a winning plan into a hint's clues: the next idea, where to stand for it, and
the move to make.

Other wins may work quite differently, so a hint describes this one and never says "must".
"""

from collections.abc import Sequence
from itertools import takewhile

from masume.core.game import Clue
from masume.core.level import Move
from masume.core.messages import WAYS, Message, say
from masume.games.stealth.future import modes
from masume.games.stealth.guards import hears
from masume.games.stealth.rules import (
    THROW_TO,
    WAIT,
    Guarded,
    GuardedState,
    State,
    played,
    read_move,
)
from masume.games.stealth.walks import way_to
from masume.grid.board import HEADING_NAMES, Cell


def clues(state: State, plan: Sequence[Move]) -> list[Clue]:
    states = played(state, plan)
    floorplan = state.floorplan
    throw = next((at for at, move in enumerate(plan) if move.startswith(THROW_TO)), len(plan))
    if not state.record and states[throw].record and floorplan.record is not None:
        ideas = [Clue(say=say("stealth.hint.record"), cells=[floorplan.record])]
    elif throw < len(plan):
        why = gets_past(states, plan, throw)
        ideas = [
            who_hears(states[throw], plan[throw], state, why),
            where_to_throw(states, plan, throw),
        ]
    else:
        ideas = [Clue(say=say("stealth.hint.exit"), cells=[floorplan.exit])]
    return [*ideas, move_clue(states, plan)]


def without(states: list[Guarded], plan: Sequence[Move], left_out: int) -> list[Guarded]:
    """Return the states that the plan passes through if the move at index `left_out` (a throw or a
    turn of a mirror) is replaced by a wait.
    """
    return states[:left_out] + played(states[left_out], [WAIT, *plan[left_out + 1 :]])


def gets_past(states: list[Guarded], plan: Sequence[Move], throw: int) -> Clue | None:
    """Return a clue that explains the throw at this index of the plan, or None if the player would
    not be caught without it.

    The clue names the cell of that catch, and the way that the guard faces thanks to the throw.
    """
    otherwise = without(states, plan, throw)
    if not (catch := otherwise[-1].catch):
        return None
    then = states[len(otherwise) - 1]
    doing = modes(states[len(otherwise) - 2])[catch.guard]
    words = say(
        "stealth.hint.shifted"
        if doing == "patrol" and len(otherwise) > throw + 2
        else "stealth.hint.past",
        guard=catch.guard + 1,
        way=WAYS[then.guards[catch.guard].facing],
        cell=then.floorplan.grid.name(then.player),
    )
    return Clue(say=words, cells=[then.player])


def _landing(state: GuardedState, throw: Move) -> Cell:
    sound = read_move(state, throw).sound
    assert sound is not None
    return sound


def who_hears(then: GuardedState, throw: Move, now: GuardedState, why: Clue | None) -> Clue:
    hearing = [hears(then.floorplan, guard, _landing(then, throw)) for guard in then.guards]

    def guards(key: str, wanted: bool) -> list[Message]:
        numbers = [str(number) for number, each in enumerate(hearing, 1) if each == wanted]
        return [say(key, guards=", ".join(numbers), count=len(numbers))] if numbers else []

    # If there is only one guard, it is obvious who hears, so the clue just says to lure it.
    who = guards("stealth.hint.hears", True) + guards("stealth.hint.deaf", False)
    parts = [say("stealth.hint.lure")] if why and len(hearing) == 1 else who
    cells = [guard.cell for guard, each in zip(now.guards, hearing, strict=True) if each]
    first, *also = *parts, *([why["say"]] if why else [])
    return Clue(say=first, also=also, cells=sorted({*cells, *(why["cells"] if why else [])}))


def when_and_where(states: list[Guarded], deed: Message) -> Clue:
    """Return a clue that says where to stand for the action `deed`, and in how many turns.

    `states` runs from now to the moment of the action. The turn matters, since the same action
    taken sooner may lose.
    """
    now, cell = states[0], states[-1].player
    if all(state.player == cell for state in states):
        key = "stealth.hint.stay"
    else:
        key = "stealth.hint.return" if now.player == cell else "stealth.hint.stand"
    words = say(key, cell=now.floorplan.grid.name(cell), count=len(states) - 1, deed=deed)
    return Clue(say=words, cells=[cell])


def where_to_throw(states: list[Guarded], plan: Sequence[Move], throw: int) -> Clue:
    then = states[throw]
    if throw:
        return when_and_where(states[: throw + 1], say("stealth.deed.throw"))
    field = then.floorplan.steps_to(_landing(then, plan[0]))
    around = [cell for cell, steps in enumerate(field) if 0 <= steps <= 2]
    return Clue(say=say("stealth.hint.decoy"), cells=around)


def longest_walk(states: list[Guarded], plan: Sequence[Move]) -> int:
    """Return how many of the plan's first steps the player could make with one press on a distant
    cell (a walk). Return 1 if no walk matches the plan.
    """
    start = states[0]
    steps = start.floorplan.steps_to(start.player)
    for count in range(len(list(takewhile(tuple(HEADING_NAMES).__contains__, plan))), 1, -1):
        goal = states[count].player
        if steps[goal] == count and played(start, way_to(start, goal))[-1] == states[count]:
            return count
    return 1


def move_clue(states: list[Guarded], plan: Sequence[Move]) -> Clue:
    name, move = states[0].floorplan.grid.name, plan[0]
    if (count := longest_walk(states, plan)) > 1:
        goal = states[count].player
        return Clue(say=say("stealth.hint.walk", cell=name(goal)), cells=[goal])
    cell, sound = read_move(states[0], move)
    if sound is not None:
        return Clue(say=say("stealth.hint.throw", cell=name(sound)), cells=[sound])
    if move == WAIT:
        return Clue(say=say("stealth.hint.wait"), cells=[cell])
    way = say(f"heading.{move}")
    return Clue(say=say("stealth.hint.step", way=way, cell=name(cell)), cells=[cell])
