"""This module builds the picture and spoken labels of a Stealth board. The picture always shows
which cells the guards will watch after their next move.
"""

from collections.abc import Callable
from typing import Any, TypedDict, TypeVar

from masume.core.game import Offer, Scene
from masume.core.messages import Message, say
from masume.games.stealth import rules
from masume.games.stealth.events import catch_report, guard_report
from masume.games.stealth.floorplan import Route, Word
from masume.games.stealth.guard_graph import GuardGraph
from masume.games.stealth.guards import Guard, Mode, mode, post, way_to_goal
from masume.games.stealth.rules import WAIT, Action, GuardedState, State
from masume.games.stealth.solver import is_hopeless
from masume.games.stealth.tiles import EXIT, PLAIN, RECORD, START, TILES
from masume.grid.board import HEADING_NAMES, Cell, Heading

DECOY_BUTTON = "decoy"

_YOU, _WATCHED, _OCCUPIED = (say(f"stealth.tile.{name}") for name in ("you", "danger", "occupied"))


class GuardPicture(TypedDict):
    at: Cell
    facing: Heading
    mode: Mode
    listening: int
    route: list[Cell]
    looks: list[tuple[Cell, Heading, int]]
    post: Cell
    target: Cell | None
    path: list[Cell]
    """The guard will walk along these cells to reach a sound, or to get back to its route."""
    sees: list[Cell]
    """These are the guard's own cell and the cells that it sees now."""
    next: list[Cell]
    """These are the cell that the guard will be on and the cells it will see after the
    next turn.
    """
    nextFacing: Heading


class Figures(TypedDict):
    """This is the part of the picture that Stealth and Nightfall share: the tiles, the player, the
    exit and the guards.
    """

    tiles: str
    player: Cell
    exit: Cell
    open: bool
    """This is True if the player would win by reaching the exit now."""
    guards: list[GuardPicture]
    danger: list[Cell]
    caughtBy: int | None


class Picture(Figures):
    record: Cell | None
    carrying: bool


Shown = TypeVar("Shown", bound=Figures)


def coming_guards(state: GuardedState) -> tuple[Guard, ...]:
    """Return the guards whose sight is drawn as danger: the guards after their next move, or, once
    the game is over, the guards as they stand.
    """
    return rules.guards_next(state) if rules.status(state) == "playing" else state.guards


def _danger(state: GuardedState, coming: tuple[Guard, ...]) -> set[Cell]:
    """Return the cells on which the player would be caught after a step or a wait."""
    occupied = {guard.cell for guard in state.guards if rules.bump(state, guard.cell)}
    return occupied.union(*map(state.watched, coming))


def _looks(route: Route, guard: Guard) -> list[tuple[Cell, Heading, int]]:
    """Return each turn on the spot in the route, as (cell, new facing, number of route steps until
    the guard next makes it).
    """
    soonest: dict[Word, int] = {}
    for ahead in range(len(route)):
        index = (guard.word + ahead) % len(route)
        word, before = route[index], route[index - 1]
        if word.post == before.post and word.heading != before.heading:
            soonest.setdefault(word, ahead + 1)
    return [(word.post, word.heading, ahead) for word, ahead in soonest.items()]


def scene(state: State) -> Scene[Picture]:
    floorplan = state.floorplan
    labels = [[TILES[tile].label] for tile in floorplan.grid.tiles]
    labels[floorplan.exit] = [TILES[EXIT].label]
    if state.record and floorplan.record is not None:
        labels[floorplan.record] = [TILES[PLAIN].label]
    drawn = scene_of(state, picture(state, coming_guards(state)), labels)
    if floorplan.is_tutorial and is_hopeless(state, GuardGraph(floorplan)):
        drawn["guide"] = say("stealth.guide.lost")
    return drawn


def picture(state: State, coming: tuple[Guard, ...]) -> Picture:
    record = state.floorplan.record
    return Picture(
        **figures(state, state.floorplan.grid.tiles, coming),
        record=None if state.record else record,
        carrying=state.record and record is not None,
    )


def figures(state: GuardedState, tiles: str, coming: tuple[Guard, ...]) -> Figures:
    """Return the part of the picture that Stealth and Nightfall share. The cells watched by the
    guards in `coming` are marked as dangerous.
    """
    floorplan = state.floorplan
    guards = [
        GuardPicture(
            at=guard.cell,
            facing=guard.facing,
            mode=mode(route, guard),
            listening=guard.listening,
            route=[word.post for word in route],
            looks=_looks(route, guard),
            post=post(route, guard),
            target=guard.target,
            path=way_to_goal(floorplan, route, guard),
            sees=state.watched(guard),
            next=state.watched(then),
            nextFacing=then.facing,
        )
        for route, guard, then in zip(floorplan.routes, state.guards, coming, strict=True)
    ]
    return Figures(
        tiles=tiles,
        player=state.player,
        exit=floorplan.exit,
        open=state.is_open,
        guards=guards,
        danger=sorted(_danger(state, coming)),
        caughtBy=state.catch.guard if state.catch else None,
    )


def scene_of(state: GuardedState, picture: Shown, labels: list[list[Message]]) -> Scene[Shown]:
    """Return the scene for this picture. `labels` holds each cell's spoken terrain, and the player,
    the guards and the dangerous cells are added to it in place.
    """
    labels[state.player].insert(0, _YOU)
    for index, guard in enumerate(state.guards):
        labels[guard.cell].insert(0, {**guard_report(state, index), "key": "stealth.tile.guard"})
    watched = {cell for guard in picture["guards"] for cell in guard["next"]}
    # Once the game is over there is no next turn to warn of.
    for cell in picture["danger"] if rules.status(state) == "playing" else ():
        labels[cell].append(_WATCHED if cell in watched else _OCCUPIED)
    counts = {"decoys": state.decoys, **state.floorplan.ranges}
    drawn = Scene(
        width=state.floorplan.grid.width,
        height=state.floorplan.grid.height,
        picture=picture,
        labels=labels,
        stats=[say(f"stealth.stat.{key}", count=count) for key, count in counts.items()],
        cursor=state.player,
    )
    if state.catch:
        drawn["note"] = catch_report(state)
    return drawn


def offers(state: State) -> list[Offer]:
    return offers_of(state, lambda action: rules.turn(state, action))


def offers_of(state: GuardedState, turn: Callable[[Action], GuardedState]) -> list[Offer]:
    name = state.floorplan.grid.name
    found = []
    for move, action in rules.actions(state).items():
        if action.sound is not None:
            found.append(
                Offer(move=move, taps=[DECOY_BUTTON, name(action.sound)], confirm=True, aimed=True)
            )
        else:
            # A step can also be made by a swipe or an arrow key, and a wait by tapping the player.
            tap, also = (WAIT, name(action.cell)) if move == WAIT else (name(action.cell), move)
            fatal = turn(action).catch is not None
            found.append(Offer(move=move, taps=[tap], shortcut=also, confirm=fatal))
    return found


def summary(state: State) -> dict[str, Any]:
    return summary_of(state) | {"record": state.record}


def summary_of(state: GuardedState) -> dict[str, Any]:
    name = state.floorplan.grid.name
    guards = zip(state.floorplan.routes, state.guards, strict=True)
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
        state, state.floorplan.grid.tiles.replace(RECORD, PLAIN if state.record else RECORD)
    )


def sketch_on(state: GuardedState, tiles: str) -> list[str]:
    """Return the board as rows of text. Guards are arrows, the floor that is dangerous next turn is
    `!`, and a caught player is `X`.
    """
    floorplan, drawn = state.floorplan, list(tiles.replace(START, PLAIN))
    drawn[floorplan.exit] = EXIT
    for cell in _danger(state, coming_guards(state)):
        drawn[cell] = "!" if drawn[cell] == PLAIN else drawn[cell]
    for guard in state.guards:
        drawn[guard.cell] = "^>v<"[guard.facing]
    drawn[state.player] = "X" if state.catch else START
    return floorplan.grid._replace(tiles="".join(drawn)).rows
