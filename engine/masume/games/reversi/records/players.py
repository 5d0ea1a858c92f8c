"""What the players of a match are called on screen, and the title that they give it."""

from typing import Literal, TypedDict

from masume.core.messages import Message, say
from masume.games.reversi.rules import gameplay

PLAYERS = (gameplay.HUMAN, *gameplay.RIVALS)


class Players(TypedDict):
    """The ids, or the names, of the two players of a match."""

    black: str
    white: str


class Pairing(TypedDict):
    """What follows from which sides of a match are played by people."""

    title: str
    """The key of the match's title. Its sentence may name the players as `black` and `white`."""
    rival: Literal["black", "white"] | None
    """The computer's side, if one person plays against it. The result counts against that rival."""


PAIRINGS: dict[str, Pairing] = {
    "human/human": {"title": "reversi.two_players", "rival": None},
    "human/rival": {"title": "reversi.versus", "rival": "white"},
    "rival/human": {"title": "reversi.versus", "rival": "black"},
    "rival/rival": {"title": "reversi.versus", "rival": None},
}
"""The pairings, by who plays Black and who plays White. They are a table so that the page can look
them up too, as it shows titles and rivals' cards before Python has started.
"""


def _pairing(black: str, white: str) -> Pairing:
    return PAIRINGS[
        "/".join(each if each == gameplay.HUMAN else "rival" for each in (black, white))
    ]


def title(black: str, white: str) -> Message:
    """Return the title of a match between the players with these ids."""
    return say(_pairing(black, white)["title"], black=name_of(black), white=name_of(white))


def rival_in(black: str, white: str) -> str | None:
    """Return the id of the computer player, or None unless exactly one side is a person."""
    side = _pairing(black, white)["rival"]
    return side and Players(black=black, white=white)[side]


def is_player(name: str) -> bool:
    return name in PLAYERS or gameplay.is_own(name)


def family(rival: str) -> str:
    """Return the id of the rival's face and card, which Master's five strengths share."""
    return "master" if rival in gameplay.MASTERS else rival


def name_of(player: str) -> Message:
    if player in gameplay.MASTERS:
        return say("reversi.rival.master.strength", strength=gameplay.MASTERS.index(player) + 1)
    if gameplay.is_own(player):
        return say("reversi.rival.own")
    return say("reversi.you" if player == gameplay.HUMAN else f"reversi.rival.{player}")
