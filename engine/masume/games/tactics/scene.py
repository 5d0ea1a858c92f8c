"""This module builds the picture and spoken labels of a battle. The picture always shows what each
enemy intends to do next.
"""

from typing import Any, TypedDict

from masume.core.game import Scene
from masume.core.messages import Message, say
from masume.games.tactics import enemy, rules
from masume.games.tactics.battle import Goal, Side
from masume.games.tactics.events import ending, who, whom
from masume.games.tactics.rules import Action, State
from masume.games.tactics.tiles import ROCK, TILES
from masume.grid.board import Cell

_FLAG, _DANGER, _ACTED, _GUARD, _FALLS = (
    say(f"tactics.label.{name}") for name in ("flag", "danger", "acted", "guard", "falls")
)
_LETTERS = {"sword": "s", "rider": "r", "archer": "a", "flyer": "w"}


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
    """This is the cell of the unit that the enemy will attack, if any."""
    dealt: int
    fells: bool
    taken: int
    """This is the damage that the enemy will take from the counterattack."""


class Picture(TypedDict):
    tiles: str
    flag: Cell | None
    goal: Goal
    units: list[UnitPicture]
    intents: list[Intent]
    danger: list[Cell]


def scene(state: State) -> Scene[Picture]:
    battle, playing = state.battle, rules.status(state) == "playing"
    grid, (goal, flag, rounds) = battle.grid, battle.objective
    units = [_unit(state, unit, playing) for unit, hp in enumerate(state.hp) if hp]
    intents = [_intent(before, action) for before, (action, _, _) in enemy.intents(state)]
    # One enemy's kill can clear a path for the next, so an enemy may plan to strike a cell that it
    # does not threaten yet. Mark that cell as threatened too.
    strikes = {intent["unit"]: intent["strikes"] for intent in intents}
    for unit in units:
        if (struck := strikes.get(unit["id"])) is not None:
            unit["threat"] = sorted({*unit["threat"], struck})
    danger = {cell for unit in units for cell in unit["threat"]}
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
        },
        labels=_labels(state, units, intents, danger),
        stats=[
            say(
                "tactics.stat.round_of" if rounds else "tactics.stat.rounds",
                round=rules.round_shown(state),
                rounds=rounds,
            ),
            say(f"tactics.stat.{goal}", count=len(rules.alive(state, battle.enemies))),
        ],
    )
    if not playing:
        drawn["note"] = ending(state)
    elif state.enemy_turn:
        drawn["note"] = say("tactics.note.enemy")
    else:
        drawn["prompts"] = {unit["name"]: _prompt(state, unit["id"]) for unit in units}
        if not state.ready:
            drawn["note"] = say("tactics.note.done")
    return drawn


def _unit(state: State, unit: int, playing: bool) -> UnitPicture:
    side, kind, _, _, _, guard = state.battle.units[unit]
    hostile = side == "enemy"
    spent = playing and hostile == state.enemy_turn and unit not in state.ready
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
        "range": list(rules.range_of(state, unit).items()) if playing and not spent else [],
        "threat": threat(state, unit) if playing and hostile and not spent else [],
    }


def threat(state: State, unit: int) -> list[Cell]:
    """Return every cell that this enemy could strike, assuming that its allies move out
    of its way.
    """
    targets, tiles = state.battle.targets[unit], state.battle.grid.tiles
    struck = {cell for stop in rules.passable(state, unit) for cell in targets[stop]}
    return sorted(cell for cell in struck if tiles[cell] != ROCK)


def _intent(before: State, action: Action) -> Intent:
    unit, cell, target = action
    dealt, taken = (0, 0) if target is None else rules.exchange(before, unit, cell, target)
    return {
        "unit": unit,
        "move": rules.write_move(before, action),
        "route": rules.reachable_by(before, unit).route(cell),
        "target": target,
        "strikes": None if target is None else before.at[target],
        "dealt": dealt,
        "fells": target is not None and dealt >= before.hp[target],
        "taken": taken,
    }


def _prompt(state: State, unit: int) -> Message:
    side, kind, _, _, move, guard = state.battle.units[unit]
    goal, flag, _ = state.battle.objective
    if guard:
        advice = "guard_flag" if goal == "hold" and flag is not None else "guard"
    elif side == "enemy":
        advice = "enemy"
    elif unit not in state.ready:
        advice = "acted"
    else:
        targets = {target for _, _, target in rules.actions(state, unit)}
        advice = "ready" if targets - {None} else "move" if targets else "stuck"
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
    for intent in intents:
        first, last = intent["route"][0], intent["route"][-1]
        if first != last:
            labels[first].append(say("tactics.label.goes", cell=grid.name(last)))
        if (struck := intent["strikes"]) is not None:
            labels[first].append(say("tactics.label.strikes", cell=grid.name(struck)))
            if intent["taken"]:
                labels[first].append(say("tactics.label.countered", taken=intent["taken"]))
            labels[struck].append(say("tactics.label.struck", dealt=intent["dealt"]))
            labels[struck] += [_FALLS] * intent["fells"]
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
            }
            for index, unit in enumerate(battle.units)
            if state.hp[index]
        ],
        "intents": [rules.write_move(before, c[0]) for before, c in enemy.intents(state)],
    }


def sketch(state: State) -> list[str]:
    """Return the board as rows of text. Each unit is a letter, in capitals for the player's side. A
    flyer is W, for wings, since f is a forest.
    """
    grid, flag = state.battle.grid, state.battle.objective.flag
    if flag is not None:
        grid = grid.with_tile(flag, "*")
    for unit, cell, hp in zip(state.battle.units, state.at, state.hp, strict=True):
        if hp:
            letter = _LETTERS[unit.kind.name]
            grid = grid.with_tile(cell, letter.upper() if unit.side == "player" else letter)
    return grid.rows
