"""This module turns a winning plan into a hint's clues: the next idea, where to stand for it, and
the move to make.

Other wins may work quite differently, so a hint describes this one and never says "must".
"""

from collections.abc import Sequence
from contextlib import suppress
from itertools import takewhile

from masume.core.game import Clue
from masume.core.level import Move
from masume.core.messages import WAYS, IllegalMove, Message, say
from masume.games.stealth.events import guard_numbers
from masume.games.stealth.future import modes
from masume.games.stealth.guards import hears
from masume.games.stealth.rules import (
    WAIT,
    Action,
    Guarded,
    GuardedState,
    State,
    played,
    read_move,
    status,
)
from masume.games.stealth.walks import walking_steps, way_to
from masume.grid.board import HEADING_NAMES, Cell


def clues(state: State, plan: Sequence[Move]) -> list[Clue]:
    states = played(state, plan)
    floorplan = state.floorplan
    lure = next((at for at, move in enumerate(plan) if is_lure(states[at], move)), len(plan))
    if not state.record and states[lure].record and floorplan.record is not None:
        ideas = [Clue(say=say("stealth.hint.record"), cells=[floorplan.record])]
    elif lure < len(plan):
        ideas = lure_clues(states, plan, lure, gets_past(states, plan, lure))
    else:
        ideas = [Clue(say=say("stealth.hint.exit"), cells=[floorplan.exit])]
    return [*ideas, move_clue(states, plan)]


def is_lure(state: GuardedState, move: Move) -> bool:
    """Return whether this Stealth move throws a decoy, or steps onto gravel that a guard hears."""
    _, sound, is_throw = read_move(state, move)
    return is_throw or (
        sound is not None and any(hears(state.floorplan, g, sound) for g in state.guards)
    )


def without(states: list[Guarded], plan: Sequence[Move], left_out: int) -> list[Guarded]:
    """Return the states that the plan passes through if the move at index `left_out` makes no sound
    and turns no mirror. They end early at a catch, or in front of a gate that is then shut.
    """
    line = states[: left_out + 1]
    line.append(line[-1].after_action(Action(states[left_out + 1].player)))
    with suppress(IllegalMove):
        for move in plan[left_out + 1 :]:
            if status(line[-1]) == "playing":
                line.append(line[-1].after(move))
    return line


def gets_past(states: list[Guarded], plan: Sequence[Move], throw: int) -> Clue | None:
    """Return a clue that explains the sound at this index of the plan, or None if without it the
    player would be neither caught nor stopped by a gate.

    The clue names that gate, or the cell of that catch and the way that the guard faces thanks to
    the sound.
    """
    otherwise = without(states, plan, throw)
    if not (catch := otherwise[-1].catch):
        ahead = states[len(otherwise) - 1 :]
        is_stopped = len(ahead) > 1 and status(otherwise[-1]) == "playing"
        return _opens_gate(ahead[0], ahead[1]) if is_stopped else None
    then = states[len(otherwise) - 1]
    # The sound may have saved the player by shutting a gate, and not by moving this guard.
    if then.guards[catch.guard] == otherwise[-1].guards[catch.guard] and catch.reason != "bumped":
        return None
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


def _opens_gate(before: GuardedState, on_gate: GuardedState) -> Clue:
    """Return a clue that names the guard who holds the gate open as the player steps onto it."""
    floorplan = before.floorplan
    index, plate = next(
        (n, g.cell) for n, g in enumerate(before.guards) if g.cell in floorplan.plates
    )
    words = say("stealth.hint.gate", guard=index + 1, cell=floorplan.grid.name(on_gate.player))
    return Clue(say=words, cells=[plate, on_gate.player])


def lure_clues(
    states: list[Guarded], plan: Sequence[Move], lure: int, why: Clue | None
) -> list[Clue]:
    """Return the clues for the sound at this index of the plan: who hears it and `why` that helps,
    and then where to make it.
    """
    then = states[lure]
    _, sound, is_throw = read_move(then, plan[lure])
    assert sound is not None
    idea = _who_hears(then, sound, is_throw, states[0], why)
    if lure:
        at = then.floorplan.grid.name(sound)
        deed = say("stealth.deed.throw") if is_throw else say("stealth.deed.gravel", gravel=at)
        return [idea, when_and_where(states[: lure + 1], deed)]
    if not is_throw:
        return [idea]
    around = [cell for cell, steps in enumerate(then.floorplan.steps_to(sound)) if 0 <= steps <= 2]
    return [idea, Clue(say=say("stealth.hint.decoy"), cells=around)]


def _who_hears(
    then: GuardedState, sound: Cell, is_throw: bool, now: GuardedState, why: Clue | None
) -> Clue:
    hearing = [hears(then.floorplan, guard, sound) for guard in then.guards]

    def guards(key: str, wanted: bool) -> list[Message]:
        chosen = [index for index, each in enumerate(hearing) if each == wanted]
        return [say(key, guards=guard_numbers(chosen), count=len(chosen))] if chosen else []

    parts = guards("stealth.hint.hears" if is_throw else "stealth.hint.gravel", True)
    parts += guards("stealth.hint.deaf", False)
    # If there is only one guard, it is obvious who hears, so the clue just says to lure it.
    if is_throw and why and len(hearing) == 1:
        parts = [say("stealth.hint.lure")]
    cells = [guard.cell for guard, each in zip(now.guards, hearing, strict=True) if each]
    cells += [] if is_throw else [sound]
    first, *also = parts + ([why["say"]] if why else [])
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


def longest_walk(states: list[Guarded], plan: Sequence[Move]) -> int:
    """Return how many of the plan's first steps the player could make with one press on a distant
    cell (a walk). Return 1 if no walk matches the plan.
    """
    start = states[0]
    steps = walking_steps(start)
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
    cell, sound, is_throw = read_move(states[0], move)
    if is_throw and sound is not None:
        return Clue(say=say("stealth.hint.throw", cell=name(sound)), cells=[sound])
    if move == WAIT:
        return Clue(say=say("stealth.hint.wait"), cells=[cell])
    way = say(f"heading.{move}")
    return Clue(say=say("stealth.hint.step", way=way, cell=name(cell)), cells=[cell])
