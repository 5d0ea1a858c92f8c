"""These are the rules of Stealth: the player must fetch the record and reach the exit unseen."""

from collections.abc import Hashable, Sequence
from typing import Literal, NamedTuple, Protocol, Self, TypeVar

from masume.core.files.reader import whole_number
from masume.core.game import Status
from masume.core.level import Level, Move
from masume.core.messages import IllegalMove, MalformedMove, quote, say
from masume.games.stealth.floorplan import Floorplan, read_ranges, read_routes, read_sleepers
from masume.games.stealth.guards import (
    Guard,
    act,
    after_sound,
    initial_guards,
    opens_gates,
    watched,
)
from masume.games.stealth.tiles import FLOOR
from masume.grid.board import HEADING_NAMES, Cell

WAIT = "wait"
THROW_TO = "throw:"


class Catch(NamedTuple):
    guard: int
    reason: Literal["bumped", "met", "seen"]
    """"bumped" means that the player stepped onto the guard, "met" that the guard stepped onto the
    player, and "seen" that the guard saw the player.
    """


class Sound(NamedTuple):
    """This records a sound that has been made, by a decoy or by a step onto gravel. No rule reads
    it, but the X-ray uses it to show which guards heard.
    """

    cell: Cell
    stood: tuple[Cell, ...]
    """These are the cells on which the guards stood when the sound was made."""
    is_throw: bool = True


class Action(NamedTuple):
    """An action is a parsed legal move: the player's cell after it, and the cell on which it makes
    a sound, if it makes one.
    """

    cell: Cell
    sound: Cell | None = None
    is_throw: bool = False
    """This is True if the sound is a decoy's, and False if it is a step onto gravel."""


class GuardedState(Hashable, Protocol):
    """Stealth's and Nightfall's states both follow this protocol, so the games can share code."""

    @property
    def floorplan(self) -> Floorplan: ...
    @property
    def player(self) -> Cell: ...
    @property
    def decoys(self) -> int: ...
    @property
    def guards(self) -> tuple[Guard, ...]: ...
    @property
    def catch(self) -> Catch | None: ...
    @property
    def escaped(self) -> bool: ...
    @property
    def is_open(self) -> bool:
        """Return whether the player would win by standing on the exit now."""

    @property
    def sounds(self) -> tuple[Sound, ...]: ...
    def watched(self, guard: Guard) -> list[Cell]:
        """Return the cells on which this guard catches the player: its own cell first, and then
        those that it sees. The gates are as this state's own guards hold them.
        """

    def catches(self, guard: Guard) -> bool:
        """Return whether the player is on this guard's cell or in its sight."""

    def with_decoys(self, decoys: int) -> Self: ...
    def with_guards(self, guards: tuple[Guard, ...]) -> Self: ...
    def after(self, move: Move) -> Self: ...
    def after_action(self, action: Action) -> Self: ...
    def unseen(self, move: Move | None = None) -> Self:
        """Return the state after one turn with the player taken off the board. If a move is given,
        only its sound or its turn of a mirror has any effect.
        """


Guarded = TypeVar("Guarded", bound=GuardedState)


class State(NamedTuple):
    floorplan: Floorplan
    player: Cell
    decoys: int
    record: bool
    guards: tuple[Guard, ...]
    catch: Catch | None = None
    escaped: bool = False
    sounds: tuple[Sound, ...] = ()

    @property
    def is_open(self) -> bool:
        return self.record

    def watched(self, guard: Guard) -> list[Cell]:
        return watched(self.floorplan, guard, opens_gates(self.floorplan, self.guards))

    def catches(self, guard: Guard) -> bool:
        return self.player in self.watched(guard)

    def with_decoys(self, decoys: int) -> "State":
        return self._replace(decoys=decoys)

    def with_guards(self, guards: tuple[Guard, ...]) -> "State":
        return self._replace(guards=guards)

    def after(self, move: Move) -> "State":
        return turn(self, read_move(self, move))

    def after_action(self, action: Action) -> "State":
        return turn(self, action)

    def unseen(self, move: Move | None = None) -> "State":
        nowhere = self.floorplan.nowhere
        return turn(self, read_move(self, move)._replace(cell=nowhere) if move else Action(nowhere))


def start(level: Level) -> State:
    routes = read_routes(level, FLOOR)
    floorplan = Floorplan(level.grid, routes, read_ranges(level), read_sleepers(level))
    floorplan.is_tutorial = level.tutorial
    return start_in(floorplan, whole_number(level.options, "decoys") or 0)


def start_in(floorplan: Floorplan, decoys: int) -> State:
    return State(
        floorplan,
        floorplan.start,
        decoys,
        floorplan.record is None,
        initial_guards(floorplan),
    )


def status(state: GuardedState) -> Status:
    return "lost" if state.catch else "won" if state.escaped else "playing"


def shut_gates(state: GuardedState) -> list[Cell]:
    """Return the cells of the gates, or an empty list while a guard holds them open."""
    return [] if opens_gates(state.floorplan, state.guards) else state.floorplan.gates


def step_onto(floorplan: Floorplan, cell: Cell) -> Action:
    return Action(cell, cell if cell in floorplan.gravel else None)


def played(state: Guarded, moves: Sequence[Move]) -> list[Guarded]:
    """Return the starting state and the state after each move, stopping if the game ends."""
    states = [state]
    for move in moves:
        if status(states[-1]) == "playing":
            states.append(states[-1].after(move))
    return states


def actions(state: GuardedState) -> dict[Move, Action]:
    """Return every legal move with its parsed action, in the order steps, wait, throws."""
    if status(state) != "playing":
        return {}
    floorplan, player = state.floorplan, state.player
    steps = zip(HEADING_NAMES, floorplan.grid.neighbours[player], strict=True)
    landings = floorplan.in_reach(player) if state.decoys else []
    return {
        **{
            name: step_onto(floorplan, cell)
            for name, cell in steps
            if floorplan.is_floor(cell) and cell not in shut_gates(state)
        },
        WAIT: Action(player),
        **{THROW_TO + floorplan.grid.name(cell): Action(player, cell, True) for cell in landings},
    }


def moves(state: GuardedState) -> list[Move]:
    return list(actions(state))


def read_move(state: GuardedState, move: Move) -> Action:
    floorplan, player = state.floorplan, state.player
    if move == WAIT:
        return Action(player)
    if len(move) == 1 and move in HEADING_NAMES:
        cell = floorplan.grid.neighbours[player][HEADING_NAMES.index(move)]
        if not floorplan.is_floor(cell):
            way = say(f"heading.{move}")
            raise IllegalMove("stealth.move.wall", way=way, cell=floorplan.grid.name(player))
        if cell in shut_gates(state):
            raise IllegalMove("stealth.move.gate", cell=floorplan.grid.name(cell))
        return step_onto(floorplan, cell)
    name = move.removeprefix(THROW_TO)
    landing = floorplan.grid.cell(name) if move.startswith(THROW_TO) else None
    if landing is None:
        raise MalformedMove("stealth.move.malformed", move=quote(move))
    if not state.decoys:
        raise IllegalMove("stealth.move.no_decoy", move=move)
    if not floorplan.is_floor(landing):
        raise IllegalMove("stealth.move.not_floor", cell=name)
    if landing not in floorplan.in_reach(player):
        raise IllegalMove(
            "stealth.move.reach", cell=name, at=floorplan.grid.name(player), limit=floorplan.throw
        )
    return Action(player, landing, True)


def guards_next(state: GuardedState, sound: Cell | None = None) -> tuple[Guard, ...]:
    """Return the guards after they have heard this turn's sound, if any, and made their moves."""
    floorplan = state.floorplan
    return tuple(
        act(floorplan, route, guard if sound is None else after_sound(floorplan, guard, sound))
        for route, guard in zip(floorplan.routes, state.guards, strict=True)
    )


def sounds_next(state: GuardedState, action: Action) -> tuple[Sound, ...]:
    """Return the sounds to keep in the next state: those that a guard is still reacting to,
    followed by this turn's sound, whether or not anyone heard it.
    """
    followed = tuple(
        sound
        for sound in state.sounds
        if sound.cell != action.sound and any(guard.target == sound.cell for guard in state.guards)
    )
    if action.sound is None:
        return followed
    return *followed, Sound(action.sound, tuple(g.cell for g in state.guards), action.is_throw)


def bump(state: GuardedState, cell: Cell) -> Catch | None:
    """Return the catch that results if the player steps onto a guard on this cell, or None. It
    counts even if the guard was about to move away.
    """
    for index, guard in enumerate(state.guards):
        if guard.cell == cell != state.player:
            return Catch(index, "bumped")
    return None


def sighting(state: GuardedState) -> Catch | None:
    for index, guard in enumerate(state.guards):
        if state.catches(guard):
            return Catch(index, "met" if guard.cell == state.player else "seen")
    return None


def turn(state: State, action: Action) -> State:
    floorplan, (player, sound, is_throw) = state.floorplan, action
    if catch := bump(state, player):
        return state._replace(player=player, catch=catch)
    decoys, sounds = state.decoys - is_throw, sounds_next(state, action)
    state = State(floorplan, player, decoys, state.record, guards_next(state, sound), sounds=sounds)
    if catch := sighting(state):
        return state._replace(catch=catch)
    record = state.record or player == floorplan.record
    return state._replace(record=record, escaped=record and player == floorplan.exit)
