"""Levels and small helpers for every kind of test."""

import json
import tomllib
from functools import cache
from pathlib import Path

import pytest

from masume.bridge.engine import Engine
from masume.core.messages import Refusal
from masume.core.ops import Context
from masume.core.play.save import Save
from masume.core.play.search import solve
from masume.core.tasks import finish
from masume.games import load_level
from tools.paths import LEVELS

HERE = Path(__file__).parent


@cache
def chapters(game):
    """A campaign's chapters, read without the engine."""
    return tomllib.loads((LEVELS / game / "pack.toml").read_text("utf-8"))["chapters"]


SHIPPED = [
    folder / name
    for folder in sorted(LEVELS.iterdir())
    for chapter in chapters(folder.name)
    for name in chapter["levels"]
]


def shipped(game):
    return [path for path in SHIPPED if path.parent.name == game]


def address(path):
    return f"{path.parent.name}/{path.stem}"


def is_sampled(path):
    """Return whether the default run tries this level, which it does for a chapter's first."""
    return any(path.name == chapter["levels"][0] for chapter in chapters(path.parent.name))


def each_level(paths=SHIPPED):
    """Parametrize a test by `path`. Levels outside the sample run only with `--exhaustive`."""
    marks = {True: (), False: pytest.mark.exhaustive}
    params = [pytest.param(path, marks=marks[is_sampled(path)], id=address(path)) for path in paths]
    return pytest.mark.parametrize("path", params)


def sample_then_rest(*games):
    """Parametrize a test by `paths`: each game's sample, and with `--exhaustive` its others."""
    params = [
        pytest.param(paths, marks=marks, id=f"{game}-{name}")
        for game in games
        for name, marks in (("sample", ()), ("rest", pytest.mark.exhaustive))
        if (paths := [path for path in shipped(game) if is_sampled(path) == (name == "sample")])
    ]
    return pytest.mark.parametrize("paths", params)


def quick_and_long(name, quick, long):
    """Parametrize a test by how much it tries. The long run needs `--exhaustive`."""
    return pytest.mark.parametrize(name, [quick, pytest.param(long, marks=pytest.mark.exhaustive)])


def stored(path):
    """A level file's keys, read without the engine."""
    return tomllib.loads(path.read_text("utf-8"))


def stored_solution(path):
    return stored(path)["solution"].split()


def with_replies(path, moves=None):
    """The player's moves, or else the stored solution, with the computer's among them."""
    game, _, state = load_level(path.read_bytes())
    played = []
    for move in moves or stored_solution(path):
        while move:
            played.append(move)
            state = game.advance(state, move)[0]
            move = (thinking := game.reply(state)) and finish(thinking)
    return played


def cases(game):
    return json.loads((HERE / "cases" / f"{game}.json").read_bytes())["cases"]


def level_text(rows, keys="", game="light"):
    """A level file from rows separated by spaces."""
    return f'game = "{game}"\n' + "grid = '''\n" + "\n".join(rows.split()) + f"\n'''\n{keys}\n"


def puzzle(rows, keys="", game="light"):
    return load_level(level_text(rows, keys, game).encode())


def solved(a_puzzle, seconds=60):
    return finish(solve(a_puzzle.game, a_puzzle.start, seconds))


class Caller:
    """Calls one engine as the page does: through JSON, with bytes beside it."""

    def __init__(self):
        self.engine = Engine()

    def answer(self, op, /, sliced=False, **args):
        sent = []

        def reference(buffer):
            sent.append(buffer)
            return {"$buffer": len(sent) - 1}

        request = json.dumps({"op": op, "args": args, "sliced": sliced}, default=reference)
        text, buffers = self.engine.exchange(request, sent)
        return json.loads(
            text, object_hook=lambda o: buffers[o["$buffer"]] if buffers and "$buffer" in o else o
        )

    def __call__(self, op, /, **args):
        """The result, or the message of a refusal."""
        answer = self.answer(op, **args)
        return answer["refused"] if "refused" in answer else answer["result"]


def context_of(session):
    """An engine's context in which this session is open."""
    context = Context()
    context.open_save = Save(session.puzzle)
    context.open_save.session = session
    return context


def refused(key):
    return pytest.raises(Refusal, check=lambda refusal: refusal.message["key"].endswith(key))
