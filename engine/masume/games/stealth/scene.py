"""This module builds the picture and spoken labels of a Stealth board. The picture always shows
which cells the guards will watch after their next move.
"""

from typing import Any, TypedDict, TypeVar

from masume.core.game import Offer, Scene
from masume.core.messages import Message, say
from masume.games.stealth import rules
from masume.games.stealth.events import catch_report, guard_report
from masume.games.stealth.floorplan import Route, Word
from masume.games.stealth.guard_graph import GuardGraph
from masume.games.stealth.guards import Guard, Mode, mode, opens_gates, post, way_to_goal
from masume.games.stealth.rules import WAIT, Guarded, GuardedState, State
from masume.games.stealth.solver import is_hopeless
from masume.games.stealth.tiles import EXIT, OPEN_GATE, PLAIN, RECORD, SLEEPER, START, TILES
from masume.grid.board import HEADING_NAMES, Cell, Heading

DECOY_BUTTON = "decoy"

_OPEN_GATE = say("stealth.tile.open_gate")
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
    followsStep: bool
    """This is True if the sound on `target` was a step onto gravel, and not a decoy."""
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
    plates: list[Cell]
    gates: list[Cell]
    gatesOpen: bool
    guards: list[GuardPicture]
    danger: list[Cell]
    caughtBy: int | None


class Picture(Figures):
    record: Cell | None
    carrying: bool


Shown = TypeVar("Shown", bound=Figures)


def coming(state: Guarded, is_ahead: bool = False) -> Guarded:
    """Return the state whose guards' sight is drawn as danger. That is this state with the guards
    moved once more, or this state itself if the game is over or it is a turn of Look ahead.
    """
    if is_ahead or rules.status(state) != "playing":
        return state
    return state.with_guards(rules.guards_next(state))


def _danger(state: GuardedState, then: GuardedState) -> set[Cell]:
    """Return the cells on which the player would be caught after a step or a wait. `then` is the
    result of `coming`.
    """
    occupied = {guard.cell for guard in state.guards if rules.bump(state, guard.cell)}
    danger = occupied.union(*map(then.watched, then.guards))
    # A step onto gravel changes where the guards look, so such a step is really played.
    for cell in state.floorplan.grid.neighbours[state.player] if then is not state else ():
        if cell in state.floorplan.gravel:
            danger.discard(cell)
            if state.after_action(rules.step_onto(state.floorplan, cell)).catch:
                danger.add(cell)
    return danger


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
    drawn = scene_of(state, picture(state), labels)
    if floorplan.is_tutorial and is_hopeless(state, GuardGraph(floorplan)):
        drawn["guide"] = say("stealth.guide.lost")
    return drawn


def picture(state: State, is_ahead: bool = False) -> Picture:
    record = state.floorplan.record
    return Picture(
        **figures(state, state.floorplan.grid.tiles, coming(state, is_ahead)),
        record=None if state.record else record,
        carrying=state.record and record is not None,
    )


def figures(state: GuardedState, tiles: str, then: GuardedState) -> Figures:
    """Return the part of the picture that Stealth and Nightfall share. The cells watched by the
    guards in `then` are marked as dangerous.
    """
    floorplan = state.floorplan
    steps_heard = [sound.cell for sound in state.sounds if not sound.is_throw]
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
            followsStep=guard.target in steps_heard,
            path=way_to_goal(floorplan, route, guard),
            sees=state.watched(guard),
            next=then.watched(moved),
            nextFacing=moved.facing,
        )
        for route, guard, moved in zip(floorplan.routes, state.guards, then.guards, strict=True)
    ]
    return Figures(
        tiles=tiles,
        player=state.player,
        exit=floorplan.exit,
        open=state.is_open,
        plates=floorplan.plates,
        gates=floorplan.gates,
        gatesOpen=opens_gates(floorplan, state.guards),
        guards=guards,
        danger=sorted(_danger(state, then)),
        caughtBy=state.catch.guard if state.catch else None,
    )


def scene_of(state: GuardedState, picture: Shown, labels: list[list[Message]]) -> Scene[Shown]:
    """Return the scene for this picture. `labels` holds each cell's spoken terrain, and the player,
    the guards and the dangerous cells are added to it in place.
    """
    for gate in state.floorplan.gates if picture["gatesOpen"] else ():
        labels[gate] = [_OPEN_GATE]
    labels[state.player].insert(0, _YOU)
    for index, guard in enumerate(state.guards):
        labels[guard.cell].insert(0, {**guard_report(state, index), "key": "stealth.tile.guard"})
    watched = {cell for guard in picture["guards"] for cell in guard["next"]}
    bumped = {guard.cell for guard in state.guards} - watched
    # Once the game is over there is no next turn to warn of.
    for cell in picture["danger"] if rules.status(state) == "playing" else ():
        labels[cell].append(_OCCUPIED if cell in bumped else _WATCHED)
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
    if rules.status(state) == "playing" and (shut := rules.shut_gates(state)):
        drawn["refusals"] = _gate_refusals(state, shut)
    return drawn


def _gate_refusals(state: GuardedState, shut: list[Cell]) -> dict[str, Message]:
    """Map each press on a shut gate, and each swipe towards one, to the reason for refusing it."""
    grid = state.floorplan.grid
    swipes = zip(HEADING_NAMES, grid.neighbours[state.player], strict=True)
    presses = {grid.name(gate): gate for gate in shut} | {way: c for way, c in swipes if c in shut}
    return {press: say("stealth.move.gate", cell=grid.name(c)) for press, c in presses.items()}


def offers(state: GuardedState) -> list[Offer]:
    name = state.floorplan.grid.name
    found = []
    for move, action in rules.actions(state).items():
        if action.is_throw and action.sound is not None:
            found.append(
                Offer(move=move, taps=[DECOY_BUTTON, name(action.sound)], confirm=True, aimed=True)
            )
        else:
            # A step can also be made by a swipe or an arrow key, and a wait by tapping the player.
            tap, also = (WAIT, name(action.cell)) if move == WAIT else (name(action.cell), move)
            offer = Offer(move=move, taps=[tap], shortcut=also, confirm=True)
            if action.sound is None:
                offer["confirm"] = state.after_action(action).catch is not None
            else:
                offer["aimed"] = True
            found.append(offer)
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
    """Return the board as rows of text. Guards are arrows, or `z` while asleep. An open gate is
    `=`, the floor that is dangerous next turn is `!`, and a caught player is `X`.
    """
    floorplan, drawn = state.floorplan, list(tiles.replace(START, PLAIN))
    drawn[floorplan.exit] = EXIT
    for gate in () if rules.shut_gates(state) else floorplan.gates:
        drawn[gate] = OPEN_GATE
    for cell in _danger(state, coming(state)):
        drawn[cell] = "!" if drawn[cell] == PLAIN else drawn[cell]
    for guard in state.guards:
        drawn[guard.cell] = SLEEPER if guard.asleep else "^>v<"[guard.facing]
    drawn[state.player] = "X" if state.catch else START
    return floorplan.grid._replace(tiles="".join(drawn)).rows
