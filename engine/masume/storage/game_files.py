"""The record `game/<id>` holds a one-file game's code and its other versions, as a draft does.

The id of a game by someone else has a hyphen, and that of the player's own has none. Nothing here
runs the code, so a game with a mistake in it is stored like any other.
"""

from dataclasses import replace

from masume.core.files.game_heading import heading
from masume.core.messages import say
from masume.core.records import Card, Entries
from masume.core.tasks import Task
from masume.storage import keys, levels
from masume.storage.drafts import DRAFT, Draft

MOST_VERSIONS = 20
"""A game by someone else keeps this many earlier versions."""


def _card(key: str, game: Draft | None, _: Entries) -> Task[Card]:
    yield
    game_id = key.removeprefix(keys.GAME)
    screen = "play" if "-" in game_id else "studio"
    card = Card(name=say("game_file.untitled"), address=f"#/{screen}/{game_id}")
    if game and (title := heading(game.source)["title"]):
        number = game_id.partition("~")[2]
        card["title"] = {"en": f"{title} ({number})" if number else title}
    return card


def _join_versions(ours: Draft, theirs: Draft) -> tuple[Draft, bool]:
    """Merge two records of a received game. Ours stays in play, and keeps the other versions."""
    if not set(theirs.versions) - set(ours.versions):
        return ours, True
    others = dict.fromkeys((*theirs.versions, *ours.versions))
    del others[ours.source]
    return Draft(ours.edited, ours.source, tuple(others)[-MOST_VERSIONS:]), True


OWN = replace(
    DRAFT,
    name="game_file",
    keys=f"{keys.GAME}[^/]+",
    verify=None,
    copy=lambda game, _: game,
    section=lambda _: "own_games",
    card=_card,
    rename=None,
)
RECEIVED = replace(
    OWN, keys=f"{keys.GAME}[^/]+-[^/]+", join=_join_versions, section=lambda _: "received_games"
)
SAVE = replace(
    levels.SAVE,
    keys=f"{keys.SAVE}{keys.FILE_GAME}[^/]+/.+",
    verify=None,
    section=None,
    card=None,
    part_of=lambda key: keys.GAME + key.split("/")[1].removeprefix(keys.FILE_GAME),
)
"""A level's save is listed and deleted with its game."""
