"""Ops on the open level.

The engine reads no clock, so an op that returns a `Position` takes the time, `now`, in
milliseconds. It goes into the save's entry.
"""

from collections.abc import Generator, Sequence
from contextlib import suppress
from typing import Any, TypedDict

from masume.core.events import ENDINGS
from masume.core.game import IMPARTIAL, Event, Hint, Moment, Offer, Scene, Status, XrayStep
from masume.core.level import Move
from masume.core.messages import BadSave, Message, Refusal
from masume.core.ops import Context
from masume.core.play import hint as hints
from masume.core.play.save import Save
from masume.core.tasks import Task, with_progress
from masume.games import load_level


class Preview(TypedDict):
    scene: Scene[Any]
    events: Sequence[Event]
    status: Status


class Position(Preview):
    offers: list[Offer]
    pinned: list[Move]
    waiting: bool
    """The move is the computer's."""
    ended: Status | None
    """How this attempt ended last, even if that was taken back."""
    otherEndings: list[Status]
    moves: int
    """The player's own."""
    step: int
    """The moves that stand in this attempt, the computer's too."""
    steps: int
    """All that it has, with those that Redo reaches."""
    stars: int
    resultWords: Message | None
    """How a win compares with par."""
    changed: bool
    """A release has changed the board since it was won."""
    isBegun: bool
    """There is something to save."""
    canUndo: bool
    canRedo: bool
    save: str
    """The entry to store. It differs from the last one only if the save has changed."""


def open_level(
    context: Context, level: str, saved: str | None = None
) -> Generator[float, None, None]:
    """It yields the share of the save that has been replayed."""
    save = Save(load_level(level))
    yield from save.load(saved)
    context.open_save = save


def salvage(level: str, saved: str, with_moves: bool) -> Task[str]:
    """A save to start afresh with, in place of one that is damaged or too slow to open."""
    save = Save(load_level(level))
    with suppress(BadSave):
        yield from save.salvage(saved, with_moves)
    return save.write()


def view(context: Context, now: int = 0) -> Position:
    return _position(context, [], now)


def move(context: Context, move: Move, now: int = 0) -> Position:
    return _position(context, context.session.play(move), now)


def walk(context: Context, to: str, now: int = 0) -> Position:
    return _position(context, context.session.walk(to), now)


def pin(context: Context, cell: Move, turn: bool = False, now: int = 0) -> Position:
    """With `turn`, the move on that cell is made first."""
    session = context.session
    events = [*session.play(cell)] if turn else []
    if not turn or session.status == "playing":
        events += session.pin(cell)
    return _position(context, events, now)


def undo(context: Context, now: int = 0) -> Position:
    return _position(context, context.session.undo(), now)


def redo(context: Context, now: int = 0) -> Position:
    return _position(context, context.session.redo(), now)


def restart(context: Context, now: int = 0) -> Position:
    return _position(context, context.session.restart(), now)


def rewind(context: Context, to: int, now: int = 0) -> Position:
    return _position(context, context.session.rewind(to), now)


def seek(context: Context, to: int, now: int = 0) -> Position:
    return _position(context, context.session.seek(to), now)


def preview(context: Context, move: Move) -> Preview:
    return _preview(context, *context.session.preview(move))


def preview_walk(context: Context, to: str) -> Preview:
    """If its status is `lost`, the walk cannot be taken."""
    _, end, events = context.session.preview_walk(to)
    return _preview(context, end, events)


def _preview(context: Context, state: Any, events: Sequence[Event]) -> Preview:
    game = context.session.game
    return Preview(scene=_scene(context, state), events=events, status=game.status(state))


def _scene(context: Context, state: Any) -> Scene[Any]:
    game, pinned = context.session.game, context.session.pinned
    return game.pinning.scene(state, pinned) if game.pinning else game.scene(state)


def _offers(context: Context) -> list[Offer]:
    session = context.session
    game, state, pinned = session.game, session.state, session.pinned
    walks = game.walking.cells(state) if game.walking else []
    pins = game.pinning.pins(state) if game.pinning and session.status == "playing" else {}
    return [
        *(offer for offer in game.offers(state) if offer["move"] not in pinned),
        *(Offer(move=cell, taps=[cell], confirm=False, walk=True) for cell in walks),
        *(Offer(move=cell, taps=["pin", cell], confirm=False, pin=True) for cell in pins),
    ]


def look_ahead(context: Context, aimed: Move | None = None) -> list[Moment[Any]]:
    session = context.session
    look = session.game.look_ahead
    return look(session.state, aimed) if look and session.status == "playing" else []


def xray(
    context: Context, held: Sequence[str] = (), switches: Sequence[str] = ()
) -> list[XrayStep[Any]]:
    game, state = context.session.game, context.session.state
    chosen = [*held, *switches]
    return game.xray_of(state, chosen) if chosen and game.xray_of else game.xray(state)


def hint(context: Context) -> Task[Hint]:
    return hints.hint(context.session, context.session.game.hint_seconds)


def reply(context: Context) -> Task[Move]:
    """The computer's move, for the page to play."""
    if (thinking := context.session.game.reply(context.session.state)) is None:
        raise Refusal("move.your_turn")
    return with_progress(None, thinking)


def _position(context: Context, events: Sequence[Event], now: int) -> Position:
    save, session = context.save, context.session
    game, state = session.game, session.state
    save.note_result()
    if events and session.status != "playing" and session.mode not in IMPARTIAL:
        events = [*events, ENDINGS[session.status]]
    waiting = game.reply(state) is not None
    return Position(
        scene=_scene(context, state),
        offers=[] if waiting else _offers(context),
        pinned=session.pinned,
        waiting=waiting,
        events=events,
        status=session.status,
        ended=session.attempt.ended,
        otherEndings=session.other_endings,
        moves=len(session.own_turns),
        step=session.move_index,
        steps=len(session.attempt.moves),
        stars=session.stars,
        resultWords=session.result_words,
        changed=save.changed,
        isBegun=any(attempt.is_begun for attempt in session.attempts),
        canUndo=session.can_undo,
        canRedo=session.can_redo,
        save=save.entry(now),
    )


OPS = (
    *(open_level, salvage, view, move, walk, pin, undo, redo, restart, rewind, seek),
    *(preview, preview_walk, look_ahead, xray, hint, reply),
)
