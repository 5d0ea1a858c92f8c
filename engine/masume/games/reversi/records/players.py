"""What the players of a match are called on screen, and the title that they give it."""

from typing import TypedDict

from masume.core.messages import Message, say
from masume.games.reversi.rules import gameplay

PLAYERS = (gameplay.HUMAN, *gameplay.RIVALS)


class Players(TypedDict):
    black: str
    white: str


def is_player(name: str) -> bool:
    return name in PLAYERS or gameplay.is_own(name)


def title(black: str, white: str) -> Message:
    if black == white == gameplay.HUMAN:
        return say("reversi.two_players")
    return say("reversi.versus", black=name_of(black), white=name_of(white))


def family(rival: str) -> str:
    """Master's five strengths are one family, with one face."""
    return "master" if rival in gameplay.MASTERS else rival


def name_of(player: str) -> Message:
    if player in gameplay.MASTERS:
        return say("reversi.rival.master.strength", strength=gameplay.MASTERS.index(player) + 1)
    if gameplay.is_own(player):
        return say("reversi.rival.own")
    return say("reversi.you" if player == gameplay.HUMAN else f"reversi.rival.{player}")
