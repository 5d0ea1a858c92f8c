"""This module plays a move and lists its events. A preview shows the same events, but discards the
new state.
"""

from typing import Literal, NotRequired, TypedDict

from masume.core.events import BaseEvent
from masume.core.level import Move
from masume.core.messages import Message, say
from masume.games.tactics import enemy, rules
from masume.games.tactics.notation import read_move
from masume.games.tactics.rules import Action, State
from masume.games.tactics.tiles import HOUSE, TILES
from masume.games.tactics.ways import WAYS
from masume.grid.board import OUTSIDE, Cell

BlowKey = Literal[
    "tactics.blow.kill", "tactics.blow.fatal", "tactics.blow.trade", "tactics.blow.free"
]


class Moved(BaseEvent):
    """The unit with the index `unit` went along `route` to `cell`, or stayed there."""

    key: Literal["tactics.event.moved", "tactics.event.stayed"]
    who: Message
    cell: str
    unit: int
    route: list[Cell]


class Struck(BaseEvent):
    """The unit that moved then attacked the unit with the index `target`."""

    key: BlowKey
    who: Message
    whom: Message
    target: int
    dealt: int
    taken: int
    """This is the damage that the attacker took from the counterattack."""


class Impact(TypedDict):
    """This is what a shove, a swap or a beast's action does on the board."""

    mover: int
    """This is the index of the unit that is shoved, or of the beast."""
    path: list[Cell]
    """These are the cells that the mover, or a cannon's shot, is on in turn."""
    way: str
    """This is the direction of travel, such as `ne`."""
    isBlocked: bool
    """This is True if the path ends against something, even the edge of the board."""
    hits: Cell | None
    """This is the cell of the unit or house that the path ends against, if any."""
    losses: list[tuple[int, int]]
    """Each pair is a unit's index and the health that it loses."""


class Collided(BaseEvent):
    """The unit `who` was shoved, pulled or swapped, or is a beast that acted. It ends on `cell`."""

    key: Literal[
        "tactics.shove.moved",
        "tactics.shove.swapped",
        "tactics.shove.sunk",
        "tactics.shove.pulled",
        "tactics.shove.pulled_in",
        "tactics.shove.bumped",
        "tactics.shove.stopped",
        "tactics.beast.charged",
        "tactics.beast.sunk",
        "tactics.beast.gored",
        "tactics.beast.missed",
        "tactics.beast.shot",
    ]
    who: Message
    whom: NotRequired[Message]
    cell: str
    unit: int
    impact: Impact


class Fell(BaseEvent):
    """A bump or a beast defeated the unit `who`, or a bump defeated it and the other unit too."""

    key: Literal["tactics.shove.fell", "tactics.shove.both_fell"]
    who: Message


class Turned(BaseEvent):
    """The beast `who`, on `cell`, turned to face another way as the round ended."""

    key: Literal["tactics.beast.turned"]
    who: Message
    cell: str
    way: Message


class Outlook(BaseEvent):
    """After the player's action, `count` houses would be hit if the turn ended."""

    key: Literal["tactics.house.safe", "tactics.house.threatened"]
    count: int


class Doomed(BaseEvent):
    """The enemy's coming turn will win the battle, for the reason `why`. The player either ended
    the turn, or made the turn's last action and left no house threatened.
    """

    key: Literal["tactics.event.doomed", "tactics.house.doomed"]
    why: Message


class TurnEnded(BaseEvent):
    key: Literal["tactics.event.ended"]


class BadgesExplained(BaseEvent):
    """In a tutorial, this follows a first-round blow that leaves orange badges on the board."""

    key: Literal["tactics.guide.badges"]


class RoundBegan(BaseEvent):
    key: Literal["tactics.event.round"]
    round: int


class BattleEnded(BaseEvent):
    """One side has no units left, or the last round is over, or a house has been harmed."""

    key: Literal[
        "tactics.house.lost",
        "tactics.house.saved",
        "tactics.end.routed",
        "tactics.end.fallen",
        "tactics.end.held",
        "tactics.end.late",
    ]


class FlagTaken(BaseEvent):
    """The unit `who` ended the battle by reaching the flag."""

    key: Literal["tactics.end.flag"]
    who: Message


Event = (
    Moved
    | Struck
    | Collided
    | Fell
    | Turned
    | Outlook
    | Doomed
    | TurnEnded
    | BadgesExplained
    | RoundBegan
    | BattleEnded
    | FlagTaken
)


def play(state: State, move: Move) -> tuple[State, list[Event]]:
    if (action := read_move(state, move)) is None:
        if why := why_doomed(state):
            return rules.end_turn(state), [Doomed(key="tactics.event.doomed", why=why)]
        return rules.end_turn(state), [TurnEnded(key="tactics.event.ended")]
    after = rules.act(state, action)
    events = tell(state, action)
    if rules.status(after) != "playing":
        events.append(ending(after))
    elif after.round > state.round:
        events += [
            *turnings(state, after),
            RoundBegan(key="tactics.event.round", round=after.round),
        ]
    elif not state.enemy_turn and state.battle.beasts and HOUSE in state.battle.grid.tiles:
        events.append(_outlook(after))
    elif _needs_badges_explained(after, action):
        events.append(BadgesExplained(key="tactics.guide.badges"))
    return after, events


def _outlook(state: State) -> Outlook | Doomed:
    if count := len(enemy.threatened_houses(state)):
        return Outlook(key="tactics.house.threatened", count=count)
    if rules.moves(state) == [rules.END] and (why := why_doomed(state)):
        return Doomed(key="tactics.house.doomed", why=why)
    return Outlook(key="tactics.house.safe", count=0)


def _needs_badges_explained(after: State, action: Action) -> bool:
    if not after.battle.is_tutorial or after.round > 1 or after.enemy_turn or action[2] is None:
        return False
    return enemy.after_round(after).hp != after.hp


def why_doomed(state: State) -> Message | None:
    """Return a clause that says why ending the turn now would lose, or None if it would not."""
    battle, end = state.battle, enemy.after_round(state)
    if rules.status(end) != "lost":
        return None
    if end.harmed is not None:
        return say("tactics.doom.house", cell=battle.grid.name(end.harmed))
    if not rules.alive(end, battle.players):
        first, *others = rules.alive(state, battle.players)
        return (
            say("tactics.doom.all") if others else say("tactics.doom.last", whom=whom(state, first))
        )
    if battle.objective.goal == "hold":
        taker = next(unit for unit in battle.enemies if end.at[unit] == battle.objective.flag)
        return say("tactics.doom.flag", whom=whom(state, taker))
    return say("tactics.doom.late")


def who(state: State, unit: int) -> Message:
    """Return the unit's name in the form that is used at the start of a sentence."""
    name = whom(state, unit)
    return {**name, "key": name["key"].replace(".side.", ".opening.")}


def whom(state: State, unit: int) -> Message:
    side, kind, *_ = state.battle.units[unit]
    whose = "beast" if kind.is_beast else side
    return say(f"tactics.side.{whose}", kind=say(f"tactics.kind.{kind.name}"))


def facing_of(state: State, beast: int) -> str:
    """Return the way that a beast faces, as a level file writes it."""
    return WAYS[state.battle.layout][state.facing[beast]]


def facing_words(state: State, beast: int) -> Message:
    return say(f"tactics.way.{facing_of(state, beast)}")


def turnings(before: State, after: State) -> list[Turned]:
    """Return an event for each beast that faces another way in `after`."""
    return [
        Turned(
            key="tactics.beast.turned",
            who=who(after, beast),
            cell=after.battle.grid.name(after.at[beast]),
            way=facing_words(after, beast),
            aside=True,
        )
        for beast in after.battle.beasts
        if after.facing[beast] != before.facing[beast]
    ]


def impact_of(state: State, action: Action) -> Impact:
    """Return what a shover's action on a unit, or a beast's action, does on the board."""
    (unit, _, target), travel = action, rules.travel_of(state, action)
    healths = enumerate(zip(state.hp, rules.act(state, action).hp, strict=True))
    return Impact(
        mover=unit if target is None else target,
        path=rules.crossed_by(state, unit) if target is None else travel.path,
        way=WAYS[state.battle.layout][rules.way_of(state, action)],
        isBlocked=travel.hits is not None,
        hits=rules.struck_by(state, travel),
        losses=[(each, was - now) for each, (was, now) in healths if now < was],
    )


def collision(state: State, action: Action) -> list[Event]:
    """Return the events of a shover's action on a unit, or of a beast's action."""
    (unit, cell, target), impact = action, impact_of(state, action)
    path, hits, sinks = rules.travel_of(state, action)
    grid, does = state.battle.grid, state.battle.units[unit].kind.does
    event = Collided(
        key="tactics.shove.moved",
        who=who(state, impact["mover"]),
        cell=grid.name(path[-1]),
        unit=unit,
        impact=impact,
    )
    is_solid = hits is not None and state.battle.solid[hits]
    if hits == OUTSIDE:
        event["whom"] = say("tactics.thing.edge")
    elif hits is not None and is_solid:
        event["whom"] = say(f"tactics.thing.{TILES[grid.tiles[hits]].name}", cell=grid.name(hits))
    elif hits is not None:
        event["whom"] = whom(state, unit if hits == cell else state.at.index(hits))
    if does == "swap":
        event["key"], event["whom"] = "tactics.shove.swapped", whom(state, unit)
    elif does == "pull" and hits is None:
        event["key"] = "tactics.shove.pulled_in" if sinks else "tactics.shove.pulled"
    elif sinks:
        event["key"] = "tactics.beast.sunk" if target is None else "tactics.shove.sunk"
    elif does == "fire":
        event["key"] = "tactics.beast.missed" if impact["hits"] is None else "tactics.beast.shot"
    elif does == "charge":
        event["key"] = "tactics.beast.charged" if impact["hits"] is None else "tactics.beast.gored"
    elif hits is not None:
        event["key"] = "tactics.shove.stopped" if is_solid else "tactics.shove.bumped"
    fallen = [each for each, loss in impact["losses"] if loss == state.hp[each] and not sinks]
    if len(fallen) > 1:
        return [event, Fell(key="tactics.shove.both_fell", who=event["who"])]
    return [event, *(Fell(key="tactics.shove.fell", who=who(state, each)) for each in fallen)]


def tell(state: State, action: Action) -> list[Event]:
    unit, cell, target = action
    if unit in state.battle.beasts:
        return collision(state, action)
    route = rules.reachable_by(state, unit).route(cell)
    walk = Moved(
        key="tactics.event.moved" if len(route) > 1 else "tactics.event.stayed",
        who=who(state, unit),
        cell=state.battle.grid.name(cell),
        unit=unit,
        route=route,
        aside=target is not None,
    )
    if target is None:
        return [walk]
    if state.battle.units[unit].kind.span:
        return [walk, *collision(state, action)]
    dealt, taken = rules.exchange(state, unit, cell, target)
    if dealt == state.hp[target]:
        key: BlowKey = "tactics.blow.kill"
    elif taken == state.hp[unit]:
        key = "tactics.blow.fatal"
    else:
        key = "tactics.blow.trade" if taken else "tactics.blow.free"
    attacker, defender = who(state, unit), whom(state, target)
    blow = Struck(key=key, who=attacker, whom=defender, target=target, dealt=dealt, taken=taken)
    return [walk, blow]


def ending(state: State) -> BattleEnded | FlagTaken:
    """Return the sentence that says why a finished battle was won or lost."""
    battle, (goal, flag, _) = state.battle, state.battle.objective
    if state.harmed is not None:
        return BattleEnded(key="tactics.house.lost")
    if not rules.alive(state, battle.enemies):
        return BattleEnded(key="tactics.end.routed")
    if not rules.alive(state, battle.players):
        return BattleEnded(key="tactics.end.fallen")
    if flag in state.at and (state.at.index(flag) in battle.players) == (goal == "seize"):
        return FlagTaken(key="tactics.end.flag", who=who(state, state.at.index(flag)))
    if goal == "hold" and HOUSE in battle.grid.tiles:
        return BattleEnded(key="tactics.house.saved")
    return BattleEnded(key="tactics.end.held" if goal == "hold" else "tactics.end.late")
