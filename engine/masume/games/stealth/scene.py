"""What to draw and say of a Stealth board. It always shows where the guards will be next."""

from collections.abc import Callable
from typing import Any

from masume.core.game import Offer, Scene
from masume.core.messages import Message, say
from masume.games.stealth import rules
from masume.games.stealth.events import catch_report, guard_report
from masume.games.stealth.guards import Guard, mode, post, way_to_goal
from masume.games.stealth.rules import WAIT, Action, Prowl, State
from masume.games.stealth.yard import EXIT, PLAIN, RECORD, START, WALL, Route, Word
from masume.grid.board import HEADING_NAMES, Cell, Heading

DECOY_BUTTON = "decoy"

FLOOR_LABEL, _WALL, _YOU, _RECORD, _EXIT, _WATCHED, _OCCUPIED = (
    say(f"stealth.tile.{name}")
    for name in ("floor", "wall", "you", "record", "exit", "danger", "occupied")
)


def coming_guards(state: Prowl) -> tuple[Guard, ...]:
    """The poses that count: the next ones, or once the game is over, those that ended it."""
    return rules.guards_next(state) if rules.status(state) == "playing" else state.guards


def _danger(state: Prowl, coming: tuple[Guard, ...]) -> dict[Cell, Message]:
    """The cells on which a step or a wait would be caught, each with the reason."""
    occupied = {guard.cell: _OCCUPIED for guard in state.guards if rules.bump(state, guard.cell)}
    return occupied | {cell: _WATCHED for guard in coming for cell in state.watched(guard)}


def _looks(route: Route, guard: Guard) -> list[tuple[Cell, Heading, int]]:
    """Where the route turns on the spot: the cell, the new facing, and in how many words."""
    soonest: dict[Word, int] = {}
    for ahead in range(len(route)):
        index = (guard.word + ahead) % len(route)
        word, before = route[index], route[index - 1]
        if word.post == before.post and word.heading != before.heading:
            soonest.setdefault(word, ahead + 1)
    return [(word.post, word.heading, ahead) for word, ahead in soonest.items()]


def scene(state: State) -> Scene:
    yard = state.yard
    labels = [[_WALL if tile == WALL else FLOOR_LABEL] for tile in yard.grid.tiles]
    labels[yard.exit] = [_EXIT]
    record = None if state.record else yard.record
    if record is not None:
        labels[record] = [_RECORD]
    carrying = state.record and yard.record is not None
    picture = {
        "tiles": yard.grid.tiles,
        "open": state.record,
        "record": record,
        "carrying": carrying,
    }
    return with_figures(state, picture, labels)


def with_figures(state: Prowl, ground: dict[str, Any], labels: list[list[Message]]) -> Scene:
    """Put the player, the guards and the danger on a picture of the ground and its labels."""
    yard, coming = state.yard, coming_guards(state)
    danger = _danger(state, coming)
    guards = [
        {
            "at": guard.cell,
            "facing": guard.facing,
            "mode": mode(route, guard),
            "listening": guard.listening,
            "route": [word.post for word in route],
            "looks": _looks(route, guard),
            "post": post(route, guard),
            "target": guard.target,
            "path": way_to_goal(yard, route, guard),
            "watches": state.watched(guard),
            "next": state.watched(then),
            "nextFacing": then.facing,
        }
        for route, guard, then in zip(yard.routes, state.guards, coming, strict=True)
    ]
    labels[state.player].insert(0, _YOU)
    for index, guard in enumerate(state.guards):
        labels[guard.cell].insert(0, guard_report("stealth.tile.guard", state, index))
    for cell, reason in danger.items():
        labels[cell].append(reason)
    drawn = Scene(
        width=yard.grid.width,
        height=yard.grid.height,
        picture={
            **ground,
            "player": state.player,
            "exit": yard.exit,
            "guards": guards,
            "danger": sorted(danger),
            "caughtBy": state.catch.guard if state.catch else None,
        },
        labels=labels,
        stats=[say("stealth.stat.decoys", count=state.decoys)],
        cursor=state.player,
    )
    if state.catch:
        drawn["note"] = catch_report(state)
    return drawn


def offers(state: State) -> list[Offer]:
    return offers_of(state, lambda action: rules.turn(state, action))


def offers_of(state: Prowl, turn: Callable[[Action], Prowl]) -> list[Offer]:
    name = state.yard.grid.name
    found = []
    for move, action in rules.actions(state).items():
        if action.sound is not None:
            found.append(Offer(move=move, taps=[DECOY_BUTTON, name(action.sound)], confirm=True))
        else:
            # A step is also a swipe or an arrow key, and waiting is also a tap on yourself.
            tap, also = (WAIT, name(action.cell)) if move == WAIT else (name(action.cell), move)
            fatal = turn(action).catch is not None
            found.append(Offer(move=move, taps=[tap], shortcut=also, confirm=fatal))
    return found


def summary(state: State) -> dict[str, Any]:
    return summary_of(state) | {"record": state.record}


def summary_of(state: Prowl) -> dict[str, Any]:
    name = state.yard.grid.name
    guards = zip(state.yard.routes, state.guards, strict=True)
    return {
        "player": name(state.player),
        "decoys": state.decoys,
        "guards": [
            {
                "at": name(guard.cell),
                "facing": HEADING_NAMES[guard.facing],
                "mode": mode(route, guard),
            }
            for route, guard in guards
        ],
    }


def sketch(state: State) -> list[str]:
    return sketch_on(
        state, state.yard.grid.tiles.replace(RECORD, PLAIN if state.record else RECORD)
    )


def sketch_on(state: Prowl, tiles: str) -> list[str]:
    """Guards as arrows, what they will watch next as `!`, and a caught player as `X`."""
    yard, drawn = state.yard, list(tiles.replace(START, PLAIN))
    drawn[yard.exit] = EXIT
    for cell in _danger(state, coming_guards(state)):
        drawn[cell] = "!" if drawn[cell] == PLAIN else drawn[cell]
    for guard in state.guards:
        drawn[guard.cell] = "^>v<"[guard.facing]
    drawn[state.player] = "X" if state.catch else START
    return yard.grid._replace(tiles="".join(drawn)).rows
