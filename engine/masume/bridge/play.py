"""The page calls these functions to play the level that is open.

The engine reads no clock, so an op that returns a `Position` takes the time, `now`, in
milliseconds. It goes into the save's entry.
"""

from collections.abc import Generator, Sequence
from contextlib import suppress
from typing import Any, TypedDict

from masume.core.events import ENDINGS
from masume.core.game import IMPARTIAL, Event, Hint, Moment, Offer, Scene, Status, XrayStep
from masume.core.level import Move
from masume.core.marking import Marks
from masume.core.messages import BadSave, Message, Refusal
from masume.core.ops import Context
from masume.core.play import hint as hints
from masume.core.play.save import Save
from masume.core.play.session import Session
from masume.core.tasks import Task, with_progress
from masume.games import load_level


class Preview(TypedDict):
    scene: Scene[Any]
    events: Sequence[Event]
    status: Status


class Position(Preview):
    offers: list[Offer]
    waiting: bool
    """This is True if it is the computer's turn to move."""
    ended: Status | None
    """This is how the current attempt (the play since the last restart) last ended, even if that
    ending was undone. It is None if the attempt has never ended.
    """
    otherEndings: list[Status]
    moves: int
    """This is how many moves the player has made."""
    step: int
    """This is how many moves lead to this position, including the computer's."""
    steps: int
    """This is how many moves this attempt has, including those that Redo reaches."""
    stars: int
    resultWords: Message | None
    """After a win, this sentence says how the result compares with par."""
    changed: bool
    """This is True if the player won an earlier version of the level, whose board has since
    changed.
    """
    isBegun: bool
    """This is True if the player has done anything in this level that is worth saving."""
    canUndo: bool
    canRedo: bool
    save: str
    """This is the save's text for the page to store. It stays the same unless the save has changed,
    so the page can skip the write.
    """


def open_level(
    context: Context, level: str, saved: str | None = None
) -> Generator[float, None, None]:
    """Open a level with its save. The task yields the fraction of the save that is replayed."""
    save = Save(load_level(level))
    yield from save.load(saved)
    context.open_save = save


def salvage(level: str, saved: str, with_moves: bool) -> Task[str]:
    """Return a save to start afresh with, in place of one that is damaged or too slow to open."""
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


def mark(context: Context, cell: Move, move: Move | None = None, now: int = 0) -> Position:
    """Mark or unmark a cell. If `move` is given it is played first, and may end the game."""
    session = context.session
    events = [*session.play(move)] if move else []
    if not move or session.status == "playing":
        events += session.mark(cell)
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
    session = context.session
    return _preview(session, session.marks_after(move), *session.preview(move))


def preview_walk(context: Context, to: str) -> Preview:
    """Preview a walk to a cell. If the preview's status is `lost`, the walk cannot be taken."""
    session = context.session
    _, end, events = session.preview_walk(to)
    return _preview(session, session.attempt.marks, end, events)


def _preview(session: Session, marks: Marks, state: Any, events: Sequence[Event]) -> Preview:
    scene, status = session.scene_of(state, marks), session.game.status(state)
    return Preview(scene=scene, events=events, status=status)


def look_ahead(context: Context, aimed: Move | None = None) -> list[Moment[Any]]:
    session = context.session
    look = session.game.look_ahead
    return look(session.state, aimed) if look and session.status == "playing" else []


def xray(
    context: Context, held: Sequence[str] = (), switches: Sequence[str] = ()
) -> list[XrayStep[Any]]:
    return context.session.game.xray_steps(context.session.state, [*held, *switches])


def hint(context: Context) -> Task[Hint]:
    return hints.hint(context.session, context.session.game.hint_seconds)


def reply(context: Context) -> Task[Move]:
    """Choose the computer's move, which the page then plays."""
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
        scene=session.scene(),
        offers=[] if waiting else session.offers(),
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
    *(open_level, salvage, view, move, walk, mark, undo, redo, restart, rewind, seek),
    *(preview, preview_walk, look_ahead, xray, hint, reply),
)
