"""The ops that get a move from a player's own rival. A position is passed as its text."""

from collections.abc import Mapping
from functools import lru_cache
from json import dumps
from typing import TypedDict

from masume.core.game import XrayStep
from masume.core.messages import Message
from masume.core.ops import Context
from masume.core.programs.report import Problem
from masume.games.reversi.display import xray
from masume.games.reversi.own import sliders
from masume.games.reversi.own.player import Player, read_last_reply, read_reply
from masume.games.reversi.records import players
from masume.games.reversi.rules import gameplay, notation
from masume.games.reversi.rules.bitboard import NAMES


class OpenPosition(TypedDict):
    position: str
    rival: str | None
    """The id of the computer player to ask about the position, if there is one."""


class OwnReply(TypedDict):
    output: str
    problem: Problem | None
    move: str | None
    steps: list[XrayStep[xray.Marks]]


@lru_cache(maxsize=2)
def _slider_player(source: str) -> Player:
    (player := Player(source)).load()
    return player


def slider_reply(set_to: Mapping[str, int], position: str, seed: str) -> OwnReply:
    player = _slider_player(sliders.code_of(set_to))
    report = player.move(notation.read_one_position(position), seed)
    return own_reply(dumps(report), position)


def own_reply(report: str, position: str | None) -> OwnReply:
    """Read the sandbox's report of a move in `position`, or of loading the code if that is None."""
    asked = notation.read_one_position(position) if position else None
    output, problem, cell, notes = read_reply(report, asked)
    if cell is None:
        return OwnReply(output=output, problem=problem, move=None, steps=[])
    steps = xray.noted_steps(notes, cell, output)
    return OwnReply(output=output, problem=None, move=NAMES[cell], steps=steps)


def last_reply(report: str, stop: Message) -> OwnReply:
    """Read the sandbox's report on code that ran out of time. `stop` says why it was stopped."""
    output, problem, *_ = read_last_reply(report, stop)
    return OwnReply(output=output, problem=problem, move=None, steps=[])


def open_position(context: Context) -> OpenPosition:
    """Return the open match's position, and the rival that is to move in it.

    If a person is to move, it is their opponent, whose view of the position the X-ray shows.
    """
    state: gameplay.State = context.session.state
    rival = state.mover
    if rival == gameplay.HUMAN:
        rival = players.rival_in(state.black, state.white)
    return OpenPosition(position=notation.write_position(state.position), rival=rival)
