"""A hint in Tactics gives the idea of the round, then which unit to look at, and then the move. A
battle of soldiers alone has no clue for the idea.
"""

from collections.abc import Sequence

from masume.core.game import Clue
from masume.core.level import Move
from masume.core.messages import say
from masume.games.tactics import enemy, rules
from masume.games.tactics.events import whom
from masume.games.tactics.ideas import ideas
from masume.games.tactics.notation import read_move
from masume.games.tactics.rules import Action, State


def clues(state: State, plan: Sequence[Move]) -> list[Clue]:
    name = state.battle.grid.name
    if (action := read_move(state, plan[0])) is None:
        own = [state.at[unit] for unit in rules.alive(state, state.battle.players)]
        return [
            Clue(say=say("tactics.hint.placed"), cells=own),
            Clue(say=say("tactics.hint.end"), cells=own),
        ]
    unit, cell, target = action
    at = state.at[unit]
    if (cell, target) == (at, None):
        # A stored solution may have a unit stay put and do nothing. The player cannot enter that
        # move, so the hint skips it.
        return clues(state, plan[1:])
    there = state.at[subject := _subject(state, action)]
    look = Clue(
        say=say("tactics.hint.unit", who=whom(state, subject), at=name(there)), cells=[there]
    )
    return [*_idea(state, plan), look, _move(state, action)]


def _idea(state: State, plan: Sequence[Move]) -> list[Clue]:
    """Return a clue that gives the idea of this round of the win, if there is one to give."""
    if state.battle.only_soldiers:
        return []
    houses, actions = enemy.threatened_houses(state), len(state.ready)
    said = [say(f"tactics.idea.{idea}") for idea in ideas(state, plan)[:1]]
    if len(houses) > actions:
        said.insert(0, say("tactics.idea.count", houses=len(houses), count=actions))
    elif houses and not said:
        said.append(say("tactics.idea.houses", count=len(houses)))
    cells = houses or [state.at[foe] for foe in rules.alive(state, state.battle.enemies)]
    return [Clue(say=said[0], also=said[1:], cells=cells)] if said else []


def _subject(state: State, action: Action) -> int:
    """Return the unit that an action is about: the one that it shoves, or the beast whose line it
    steps into, or else the unit that acts.
    """
    unit, _, target = action
    if target is not None:
        return target if state.battle.units[unit].kind.span else unit
    after = rules.act(state, action)
    for before, (attack, reason, _) in enemy.forecast(after):
        if reason == "beast" and rules.travel_of(before, attack).hits == after.at[unit]:
            return attack[0]
    return unit


def _move(state: State, action: Action) -> Clue:
    (unit, cell, target), name = action, state.battle.grid.name
    at, kind = state.at[unit], state.battle.units[unit].kind
    if target is None:
        key = "tactics.clue.walk" if kind.span else "tactics.hint.move"
        return Clue(say=say(key, at=name(at), cell=name(cell)), cells=[at, cell])
    there = state.at[target]
    if kind.span:
        key = f"tactics.clue.{kind.does}_{'here' if cell == at else 'there'}"
    else:
        key = "tactics.hint.strike" if cell == at else "tactics.hint.charge"
    told = say(key, at=name(at), cell=name(cell), target=name(there))
    return Clue(say=told, cells=sorted({at, cell, there}))
