"""The sides of `masume reversi match` and `gtp`: a rival of the roster, or a user's file."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from masume.cli.child import Child, Stopped, read_code, traceback_text
from masume.cli.terminal import BadInput, bad_input, work
from masume.core.limits import MOVE_SECONDS, RUN_SECONDS
from masume.core.messages import Error, quote
from masume.core.tasks import finish, within
from masume.games.reversi.own.player import Reply, read_last_reply, read_reply
from masume.games.reversi.rivals import roster, theory
from masume.games.reversi.rivals.learner import Learner
from masume.games.reversi.rules import gameplay
from masume.games.reversi.rules.notation import write_position
from masume.games.reversi.rules.position import Position
from masume.games.reversi.search.weights import master_weights
from masume.grid.board import Cell
from masume.locales import sentence

Chooser = Callable[[Position, int, float], Cell]
"""A function that returns a move, given a position, a seed and the seconds that it may think. It
may raise `Error`.
"""


@contextmanager
def player(name: str, strength: int = 5, practice: int = 0) -> Iterator[Chooser]:
    if name.lower().endswith(".py"):
        source = read_code(path := Path(name))
        with Child() as child:
            with bad_input():
                choose = _file_player(child, path, source)
            yield choose
    else:
        yield _rival(gameplay.MASTERS[strength - 1] if name.lower() == "master" else name, practice)


def _rival(name: str, practice: int) -> Chooser:
    if (rival := name.lower()) not in gameplay.RIVALS:
        known = ", ".join([*gameplay.RIVALS, "master"])
        raise BadInput(f"There is no rival `{quote(name)}`. Give a .py file, or one of: {known}.")
    if rival in gameplay.MASTERS:
        with bad_input():
            work(master_weights(), "Reading the weights")
    learner = Learner()
    if rival == "learner" and practice:
        work(learner.train(practice), "Practising")

    def choose(position: Position, seed: int, seconds: float) -> Cell:
        thinking = roster.choose(rival, position, seed, seconds, learner)
        cell = finish(thinking if rival == gameplay.MASTERS[-1] else within(seconds, thinking))
        # A rival of fixed depth that is given too little time falls back on rules of thumb.
        return theory.choose(*position.discs) if cell is None else cell

    return choose


def _file_player(child: Child, path: Path, source: str) -> Chooser:
    def reply_to(position: Position | None, seconds: float, request: dict[str, object]) -> Reply:
        try:
            return read_reply(child.ask(seconds, **request), position)
        except Stopped as stopped:
            if child.early is None:
                raise
            return read_last_reply(child.early, stopped.message)

    def ask(position: Position | None, /, seconds: float, **request: object) -> Cell | None:
        try:
            reply = reply_to(position, seconds, request)
            click.echo(reply.output, err=True, nl=False)
            if reply.problem:
                click.echo(traceback_text(reply.problem, path, source), err=True, nl=False)
                raise Error(sentence(reply.problem["say"]))
        except Error as error:
            where = f" The position was {write_position(position)}" if position else ""
            raise Error(f"{path}: {error}{where}") from None
        return reply.cell

    def choose(position: Position, seed: int, _: float) -> Cell:
        text = write_position(position)
        cell = ask(position, MOVE_SECONDS, job="move", position=text, seed=str(seed))
        assert cell is not None
        return cell

    ask(None, RUN_SECONDS, job="load", source=source)
    return choose
