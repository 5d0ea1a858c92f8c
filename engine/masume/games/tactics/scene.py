"""This module builds the picture and spoken labels of a battle. The picture always shows what each
enemy intends to do next.
"""

from typing import Any, TypedDict

from masume.core.game import Scene
from masume.core.looks import BEASTS, SHOVERS
from masume.core.messages import Message, say
from masume.games.tactics import enemy, rules
from masume.games.tactics.battle import Battle, Goal, Side
from masume.games.tactics.events import (
    Impact,
    ending,
    facing_of,
    facing_words,
    impact_of,
    who,
    whom,
    why_doomed,
)
from masume.games.tactics.rules import Action, State
from masume.games.tactics.tiles import HOUSE, TILES
from masume.grid.board import Cell

_FLAG, _DANGER, _ACTED, _GUARD, _FALLS, _HIT = (
    say(f"tactics.label.{name}") for name in ("flag", "danger", "acted", "guard", "falls", "hit")
)
_LETTERS = {"sword": "s", "rider": "r", "archer": "a", "flyer": "w", **SHOVERS, **BEASTS}


class UnitPicture(TypedDict):
    id: int
    name: str
    """This is the name of the cell that the unit stands on, such as `b3`."""
    at: Cell
    side: Side
    kind: str
    hp: int
    fullHp: int
    guard: bool
    spent: bool
    facing: str | None
    """This is the way that a beast faces, such as `ne`."""
    order: int | None
    """This is an enemy's place in the order in which they act, from 1. A lone enemy has none."""
    range: list[tuple[Cell, int]]
    """These are the cells where the unit can stop, nearest first, with the move points left on
    each.
    """
    threat: list[Cell]


class Intent(TypedDict):
    unit: int
    move: str
    route: list[Cell]
    target: int | None
    strikes: Cell | None
    """This is the cell of the unit or house that the enemy will attack, if any."""
    dealt: int
    fells: bool
    taken: int
    """This is the damage that the enemy will take from the counterattack."""
    impact: Impact | None
    """This is what a beast's action will do. A soldier has none."""
    nextFacing: str | None
    """This is the way that a beast will face in the next round, if it lives to see one."""


class Picture(TypedDict):
    tiles: str
    flag: Cell | None
    goal: Goal
    units: list[UnitPicture]
    intents: list[Intent]
    danger: list[Cell]
    houses: list[Cell]
    """These are the houses that would be hit if the turn ended now."""
    harmed: Cell | None
    """This is the house whose harm has lost the battle, if any."""


def scene(state: State) -> Scene[Picture]:
    battle, playing = state.battle, rules.status(state) == "playing"
    grid, (goal, flag, rounds) = battle.grid, battle.objective
    units = [_unit(state, unit, playing) for unit, hp in enumerate(state.hp) if hp]
    following = enemy.next_round(state) if battle.beasts else None
    intents = [
        _intent(before, action, following) for before, (action, _, _) in enemy.forecast(state)
    ]
    # One enemy's kill can clear a path for the next, so an enemy may plan to strike a cell that it
    # does not threaten yet. Mark that cell as threatened too.
    plans = {intent["unit"]: intent for intent in intents}
    for unit in units:
        if plan := plans.get(unit["id"]):
            line = plan["impact"]["path"][1:] if plan["impact"] else []
            struck = [] if plan["strikes"] is None else [plan["strikes"]]
            unit["threat"] = sorted({*unit["threat"], *line, *struck})
    danger = {cell for unit in units for cell in unit["threat"]}
    aim = "houses" if goal == "hold" and flag is None and HOUSE in grid.tiles else goal
    drawn: Scene[Picture] = Scene(
        width=grid.width,
        height=grid.height,
        hex=battle.layout == "hex",
        picture={
            "tiles": grid.tiles,
            "flag": flag,
            "goal": goal,
            "units": units,
            "intents": intents,
            "danger": sorted(danger),
            "houses": enemy.threatened_houses(state) if battle.beasts else [],
            "harmed": state.harmed,
        },
        labels=_labels(state, units, intents, danger),
        stats=[
            say(
                "tactics.stat.round_of" if rounds else "tactics.stat.rounds",
                round=rules.round_shown(state),
                rounds=rounds,
            ),
            say(f"tactics.stat.{aim}", count=len(rules.alive(state, battle.enemies))),
        ],
        goal=_goal(battle),
    )
    if not playing:
        drawn["note"] = ending(state)
    elif state.enemy_turn:
        drawn["note"] = say("tactics.note.enemy")
    else:
        drawn["prompts"] = {unit["name"]: _prompt(state, unit["id"]) for unit in units}
        if not state.ready:
            why = why_doomed(state)
            drawn["note"] = say("tactics.note.doomed", why=why) if why else say("tactics.note.done")
    return drawn


def _goal(battle: Battle) -> list[Message]:
    """Return the sentences that say what this battle asks of the player."""
    goal, flag, rounds = battle.objective
    said = [say(f"tactics.aim.{goal}")] if goal != "hold" or flag is not None else []
    if HOUSE in battle.grid.tiles:
        said.append(say("tactics.aim.houses"))
    if rounds:
        said.append(say(f"tactics.aim.{'survive' if goal == 'hold' else 'limit'}", count=rounds))
    return said


def _unit(state: State, unit: int, playing: bool) -> UnitPicture:
    side, kind, _, _, _, guard, _ = state.battle.units[unit]
    hostile, foes = side == "enemy", rules.alive(state, state.battle.enemies)
    spent = playing and hostile == state.enemy_turn and unit not in state.ready
    walks = playing and not spent and not kind.is_beast
    return {
        "id": unit,
        "name": state.battle.grid.name(state.at[unit]),
        "at": state.at[unit],
        "side": side,
        "kind": kind.name,
        "hp": state.hp[unit],
        "fullHp": kind.hp,
        "guard": guard,
        "spent": spent,
        "facing": facing_of(state, unit) if kind.is_beast else None,
        "order": foes.index(unit) + 1 if hostile and len(foes) > 1 else None,
        "range": list(rules.range_of(state, unit).items()) if walks else [],
        "threat": threat(state, unit) if walks and hostile else [],
    }


def threat(state: State, unit: int) -> list[Cell]:
    """Return every cell that this enemy could strike, assuming that its allies move out
    of its way.
    """
    targets, solid = state.battle.targets[unit], state.battle.solid
    struck = {cell for stop in rules.passable(state, unit) for cell in targets[stop]}
    return sorted(cell for cell in struck if not solid[cell])


def _intent(before: State, action: Action, following: State | None) -> Intent:
    """Return what the board shows of an enemy's action. `following` begins the next round."""
    unit, cell, target = action
    route, impact = rules.reachable_by(before, unit).route(cell), None
    dealt, taken = (0, 0) if target is None else rules.exchange(before, unit, cell, target)
    strikes = None if target is None else before.at[target]
    if unit in before.battle.beasts:
        route, impact = rules.travel_of(before, action).path, impact_of(before, action)
        if (strikes := impact["hits"]) is not None and strikes in before.at:
            [(target, dealt)] = impact["losses"]
    return {
        "unit": unit,
        "move": rules.write_move(before, action),
        "route": route,
        "target": target,
        "strikes": strikes,
        "dealt": dealt,
        "fells": target is not None and dealt >= before.hp[target],
        "taken": taken,
        "impact": impact,
        "nextFacing": facing_of(following, unit)
        if impact and following and following.hp[unit]
        else None,
    }


def _prompt(state: State, unit: int) -> Message:
    side, kind, _, _, move, guard, _ = state.battle.units[unit]
    goal, flag, _ = state.battle.objective
    if kind.is_beast:
        return say(
            f"tactics.about.{kind.does}", who=who(state, unit), way=facing_words(state, unit)
        )
    if guard:
        advice = "guard_flag" if goal == "hold" and flag is not None else "guard"
    elif side == "enemy":
        advice = "enemy"
    elif unit not in state.ready:
        advice = "acted"
    else:
        targets = {target for _, _, target in rules.actions(state, unit)}
        advice = "ready" if targets - {None} else "move" if targets else "stuck"
    if kind.span:
        how = say(f"tactics.about.{kind.does}" if advice == "ready" else f"tactics.advice.{advice}")
        return say("tactics.about.shover", who=who(state, unit), move=move, advice=how)
    return say(
        "tactics.prompt",
        who=who(state, unit),
        move=move,
        blow=kind.blow,
        counterblow=kind.counterblow,
        advice=say(f"tactics.advice.{advice}"),
    )


def _labels(
    state: State, units: list[UnitPicture], intents: list[Intent], danger: set[Cell]
) -> list[list[Message]]:
    grid, flag = state.battle.grid, state.battle.objective.flag
    labels: list[list[Message]] = [[] for _ in grid.tiles]
    for unit in units:
        health = say("tactics.label.unit", who=whom(state, unit["id"]), hp=unit["hp"])
        labels[unit["at"]] += [health, *[_ACTED] * unit["spent"], *[_GUARD] * unit["guard"]]
        if unit["facing"]:
            labels[unit["at"]].append(
                say("tactics.label.faces", way=facing_words(state, unit["id"]))
            )
        if unit["order"]:
            labels[unit["at"]].append(say("tactics.label.order", order=unit["order"]))
    for intent in intents:
        first, last = intent["route"][0], intent["route"][-1]
        if first != last:
            labels[first].append(say("tactics.label.goes", cell=grid.name(last)))
        if (struck := intent["strikes"]) is not None:
            labels[first].append(say("tactics.label.strikes", cell=grid.name(struck)))
            if intent["taken"]:
                labels[first].append(say("tactics.label.countered", taken=intent["taken"]))
            # A boar may have run elsewhere by the time that it is struck.
            victim = struck if intent["target"] is None else state.at[intent["target"]]
            harm = say("tactics.label.struck", dealt=intent["dealt"]) if intent["dealt"] else _HIT
            labels[victim] += [harm, say("tactics.label.by", cell=grid.name(first))]
            labels[victim] += [_FALLS] * intent["fells"]
        elif intent["impact"] and intent["impact"]["losses"]:
            labels[first].append(_FALLS)
        if way := intent["nextFacing"]:
            labels[first].append(say("tactics.label.will_face", way=say(f"tactics.way.{way}")))
    for cell, tile in enumerate(grid.tiles):
        labels[cell] += [
            TILES[tile].label,
            *[_FLAG] * (cell == flag),
            *[_DANGER] * (cell in danger),
        ]
    return labels


def summary(state: State) -> dict[str, Any]:
    battle = state.battle
    return {
        "round": rules.round_shown(state),
        "units": [
            {
                "side": unit.side,
                "kind": unit.kind.name,
                "at": battle.grid.name(state.at[index]),
                "hp": state.hp[index],
                "ready": index in state.ready,
                **({"facing": facing_of(state, index)} if unit.kind.is_beast else {}),
            }
            for index, unit in enumerate(battle.units)
            if state.hp[index]
        ],
        "intents": [rules.write_move(before, c[0]) for before, c in enemy.intents(state)],
    }


def sketch(state: State) -> list[str]:
    """Return the board as rows of text. Each unit is a letter, in capitals for the player's side. A
    flyer is W, for wings, since f is a forest. A wrestler is O, and a fox is X.
    """
    grid, flag = state.battle.grid, state.battle.objective.flag
    if flag is not None:
        grid = grid.with_tile(flag, "*")
    for unit, cell, hp in zip(state.battle.units, state.at, state.hp, strict=True):
        if hp:
            letter = _LETTERS[unit.kind.name]
            grid = grid.with_tile(cell, letter.upper() if unit.side == "player" else letter)
    return grid.rows


def legend(state: State) -> list[str]:
    """Return a line for each beast, in the order in which they act, with the way that it faces."""
    name, units = state.battle.grid.name, state.battle.units
    return [
        f"{name(state.at[beast])}: {units[beast].kind.name} facing {facing_of(state, beast)}"
        for beast in state.battle.beasts
        if state.hp[beast]
    ]
