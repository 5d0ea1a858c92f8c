"""The page's one door: `call` takes a JSON request and gives a JSON answer.

A request is `{"op": name, ...arguments}`. The answer is `{"result": ...}`, or
`{"refused": message}` for bad input, after which nothing has changed.

An op is a method of `Engine`, or `feature.name` for an entry of `OPS` in `features/<feature>.py`.
One that gives a task answers with its id, for `step` and `cancel`.
"""

import json
from collections.abc import Callable, Generator, Sequence
from contextlib import suppress
from importlib import import_module
from itertools import count
from time import perf_counter
from typing import Any

from masume.core.game import Event, Puzzle, XrayStep
from masume.core.hint import Hint, hint
from masume.core.level import Move
from masume.core.messages import BadSave, Refusal, say
from masume.core.save import Save
from masume.core.session import second_star_limit
from masume.core.tasks import Task, finish, showing
from masume.features.link import write_link
from masume.games import find_game, generate_file, load_level

SLICE_SECONDS = 0.008

Json = dict[str, Any]


def describe(puzzle: Puzzle) -> Json:
    """What a list or a play screen shows of a level before any move is made."""
    game, level, start = puzzle
    return {
        "board": puzzle.board,
        "title": level.title,
        "lesson": level.lesson,
        "chapter": level.chapter,
        "par": level.par,
        "bestKnown": level.best_known,
        "unit": game.measure.unit,
        "nearPar": None if level.par is None else second_star_limit(level.par),
        "scene": game.scene(start),
    }


class Engine:
    """One open level and the tasks under way. Each public method is an op."""

    def __init__(self) -> None:
        self._open_save: Save | None = None
        self._tasks: dict[int, Task[Any]] = {}
        self._task_ids = count(1)

    def describe(self, level: str) -> Json:
        return describe(load_level(level))

    def open(self, level: str, saved: str | None = None) -> Json:
        self._open_save = Save(load_level(level), saved)
        return self._view([])

    def resume(self, level: str, saved: str | None) -> Task[None]:
        """As `open`, with the save replayed in slices."""
        save = Save(load_level(level))
        yield from save.load(saved)
        self._open_save = save

    def salvage(self, level: str, saved: str, with_moves: bool) -> Task[str]:
        """A save to start afresh with, in place of one that is damaged or too slow to open."""
        save = Save(load_level(level))
        with suppress(BadSave):
            yield from save.salvage(saved, with_moves)
        return save.write()

    def play(self, move: Move) -> Json:
        return self._view(self._save.session.play(move))

    def undo(self) -> Json:
        return self._view(self._save.session.undo())

    def redo(self) -> Json:
        return self._view(self._save.session.redo())

    def restart(self) -> Json:
        return self._view(self._save.session.restart())

    def rewind(self, to: int) -> Json:
        return self._view(self._save.session.rewind(to))

    def seek(self, to: int) -> Json:
        return self._view(self._save.session.seek(to))

    def link(self) -> str:
        session = self._save.session
        return write_link(session.puzzle.level, session.line)

    def view(self) -> Json:
        return self._view([])

    def preview(self, move: Move) -> Json:
        session = self._save.session
        state, events = session.preview(move)
        game = session.game
        return {"scene": game.scene(state), "events": events, "status": game.status(state)}

    def xray(self, held: Sequence[str] = ()) -> list[XrayStep]:
        session = self._save.session
        if held and session.game.xray_of:
            return session.game.xray_of(session.state, held)
        return session.game.xray(session.state)

    def hint(self) -> Task[Hint]:
        session = self._save.session
        return hint(session, session.game.hint_seconds)

    def reply(self) -> Task[Move]:
        """The computer's move, for the page to `play`."""
        session = self._save.session
        if (thinking := session.game.reply(session.state)) is None:
            raise Refusal("move.your_turn")
        return showing(None, thinking)

    def work(self, game: str, name: str, arguments: Json) -> Task[Any]:
        """One of a game's own tasks."""
        session = self._open_save and self._open_save.session
        return find_game(game).ops[name](session, **arguments)

    def direct(self, game: str, name: str, arguments: Json) -> Any:
        """Do one of a game's own tasks in this one call, for short work that cannot wait."""
        return finish(self.work(game, name, arguments))

    def generate(self, game: str, tier: str, seed: int) -> Task[str]:
        return generate_file(game, tier, seed)

    def step(self, task: int) -> Json:
        """Work for one slice. The page may cancel, or ask for something else, between slices."""
        running = self._tasks.pop(task)
        until = perf_counter() + SLICE_SECONDS
        try:
            progress = next(running)
            while perf_counter() < until:
                progress = next(running)
        except StopIteration as end:
            return {"done": True, "value": end.value}
        self._tasks[task] = running
        return {"done": False, "value": progress}

    def cancel(self, task: int) -> None:
        self._tasks.pop(task, None)

    def answer(self, op: str, **arguments: Any) -> Any:
        feature, _, name = op.rpartition(".")
        # A feature is imported when it is first used, so that it costs a start nothing.
        work: Callable[..., Any] = (
            import_module(f"masume.features.{feature}").OPS[name] if feature else getattr(self, op)
        )
        result = work(**arguments)
        if not isinstance(result, Generator):
            return result
        task = next(self._task_ids)
        self._tasks[task] = result
        return task

    @property
    def _save(self) -> Save:
        if self._open_save is None:
            raise Refusal("level.none_open")
        return self._open_save

    def _view(self, events: list[Event]) -> Json:
        save = self._save
        save.note_result()
        session = save.session
        scene = session.game.scene(session.state)
        if events and session.status != "playing" and "impartial" not in scene:
            events = [*events, say(f"event.{session.status}")]
        waiting = session.game.reply(session.state) is not None
        return {
            "scene": scene,
            "offers": [] if waiting else session.game.offers(session.state),
            "waiting": waiting,
            "events": events,
            "status": session.status,
            "ended": session.attempt.ended,
            "otherEndings": session.other_endings,
            "moves": len(session.own_turns),
            "step": session.move_index,
            "steps": len(session.attempt.moves),
            "stars": session.stars,
            "praise": session.praise,
            "changed": save.changed,
            "canUndo": session.can_undo,
            "canRedo": session.can_redo,
            "save": save.write(),
        }


_engine = Engine()


def exchange(
    request: str, sent: Sequence[bytes] = (), engine: Engine = _engine
) -> tuple[str, list[object]]:
    """Answer a request. Arrays travel beside the JSON, where `{"$buffer": index}` marks each."""
    arguments = json.loads(
        request, object_hook=lambda each: sent[each["$buffer"]] if "$buffer" in each else each
    )
    try:
        answer = {"result": engine.answer(**arguments)}
    except Refusal as refusal:
        answer = {"refused": refusal.message}
    buffers: list[object] = []

    def set_aside(buffer: Any) -> Json:
        buffers.append(memoryview(buffer).obj)
        return {"$buffer": len(buffers) - 1}

    text = json.dumps(answer, separators=(",", ":"), check_circular=False, default=set_aside)
    return text, buffers


def call(request: str, engine: Engine = _engine) -> str:
    return exchange(request, engine=engine)[0]
