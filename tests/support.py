"""The built-in levels' paths, and small helpers that all the tests share."""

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
    """Return the chapters of a game's built-in pack, read from its TOML without the engine."""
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
    """Return whether a level is tested without `--exhaustive`, as each chapter's first one is."""
    return any(path.name == chapter["levels"][0] for chapter in chapters(path.parent.name))


def each_level(paths=SHIPPED):
    """Parametrize a test by `path`. Levels outside the sample run only with `--exhaustive`."""
    marks = {True: (), False: pytest.mark.exhaustive}
    params = [pytest.param(path, marks=marks[is_sampled(path)], id=address(path)) for path in paths]
    return pytest.mark.parametrize("path", params)


def sample_then_rest(*games):
    """Parametrize a test by `paths`: each game's sample, and the rest if `--exhaustive`."""
    params = [
        pytest.param(paths, marks=marks, id=f"{game}-{name}")
        for game in games
        for name, marks in (("sample", ()), ("rest", pytest.mark.exhaustive))
        if (paths := [path for path in shipped(game) if is_sampled(path) == (name == "sample")])
    ]
    return pytest.mark.parametrize("paths", params)


def quick_and_long(name, quick, long):
    """Parametrize a test's argument `name` with `quick`, and with `long` too under
    `--exhaustive`.
    """
    return pytest.mark.parametrize(name, [quick, pytest.param(long, marks=pytest.mark.exhaustive)])


def stored(path):
    """Return a level file's TOML as a dict, read without the engine."""
    return tomllib.loads(path.read_text("utf-8"))


def stored_solution(path):
    return stored(path)["solution"].split()


def with_replies(path, moves=None):
    """Return `moves` (by default the level's solution) with the computer's replies inserted."""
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
    """Return the text of a level file, given its rows separated by spaces and any extra TOML."""
    return f'game = "{game}"\n' + "grid = '''\n" + "\n".join(rows.split()) + f"\n'''\n{keys}\n"


def puzzle(rows, keys="", game="light"):
    return load_level(level_text(rows, keys, game).encode())


def solved(a_puzzle, seconds=60):
    return finish(solve(a_puzzle.game, a_puzzle.start, seconds))


class Caller:
    """Calls an engine's ops as the page does: as JSON, with any bytes sent separately."""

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
        """Call an op and return its result, or the error message if the engine refused."""
        answer = self.answer(op, **args)
        return answer["refused"] if "refused" in answer else answer["result"]


def context_of(session):
    """Return an engine `Context` in which this session is the open game."""
    context = Context()
    context.open_save = Save(session.puzzle)
    context.open_save.session = session
    return context


def refused(key):
    return pytest.raises(Refusal, check=lambda refusal: refusal.message["key"].endswith(key))
