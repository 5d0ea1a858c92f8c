"""This module describes a game to the page, so that the page can list it and play it.

The build describes the built-in games with these functions. The page asks for a game that was
added while the engine runs with the op `catalogue.added_game`.
"""

from collections.abc import Container
from typing import Any, TypedDict

from masume.bridge.packs import PackView, pack_view
from masume.core.defaults.editor import blank_level
from masume.core.game import TIERS, Example, Game, Scene
from masume.core.marking import Marks
from masume.core.messages import Message, plain, say
from masume.core.packs.pack import Folder
from masume.core.tasks import Task
from masume.features.packs import load_pack
from masume.games import ADDED, load_level


class LevelEntry(TypedDict):
    """This is what the page needs in order to find a level's save and count its stars."""

    game: str
    name: str
    board: str


class RulePicture(TypedDict):
    say: Message
    scene: Scene[Any]


class GameEntry(TypedDict):
    id: str
    sentences: dict[str, Message]
    """These sentences are for those of the game's message keys, such as `<id>.name`, that no locale
    file has.
    """
    tiers: list[str]
    editable: bool
    looksAhead: bool
    dailyFrom: str | None
    """This is the first date that has a daily puzzle of this game."""
    cover: Scene[Any]
    rules: list[RulePicture]
    levels: list[LevelEntry]


class AddedGame(TypedDict):
    entry: GameEntry
    pack: PackView


def added_game(game: str) -> Task[AddedGame | None]:
    """Describe a game that was added while the engine runs, or return None if there is none."""
    if game not in ADDED:
        return None
    added, files = ADDED[game]
    pack = PackView(title={}, author={}, ending={}, levels=[])
    if files:
        pack = yield from pack_view((yield from load_pack(Folder.of(files))), is_campaign=True)
    pack["title"] = pack["title"] or {"en": added.name}
    return AddedGame(entry=game_entry(added, pack), pack=pack)


def game_entry(game: Game[Any], pack: PackView, translated: Container[str] = ()) -> GameEntry:
    """Describe a game and its levels. `translated` holds the keys that the locale files have."""
    levels, blank = pack["levels"], game.kit.blank if game.kit else blank_level(game.tiles)
    if game.cover or not levels:
        cover = _picture(game, game.cover or Example(blank))
    else:
        cover = levels[0]["scene"] | {"labels": []}
    rules = [
        RulePicture(
            say=say(words) if words in translated else plain(words), scene=_picture(game, x)
        )
        for words, x in game.rule_pictures.items()
    ]
    return GameEntry(
        id=game.id,
        sentences={key: said for key, said in _sentences(game).items() if key not in translated},
        tiers=list(TIERS) if game.generate else [],
        editable=game.kit is not None,
        looksAhead=game.look_ahead is not None,
        dailyFrom=None,
        cover=cover,
        rules=rules or [RulePicture(say=say(f"game.moved_by.{game.moved_by}"), scene=cover)],
        levels=[LevelEntry(game=game.id, name=x["name"], board=x["board"]) for x in levels],
    )


def _sentences(game: Game[Any]) -> dict[str, Message]:
    return {
        f"{game.id}.name": plain(game.name),
        f"{game.id}.tagline": plain(game.tagline or game.goal),
        f"{game.id}.goal": plain(game.goal) if game.goal else say("game.goal"),
        f"{game.id}.stat.moves": say("game.stat.moves"),
    }


def _picture(game: Game[Any], example: Example) -> Scene[Any]:
    """Return an example's scene. It has no labels, since a still picture is not read aloud."""
    start = load_level(f'game = "{game.id}"\n{example.level}').start
    state, marks = game.after(start, example.moves), Marks()
    if not (game.marking and example.marked):
        return game.scene(state) | {"labels": []}
    for cell in example.marked:
        marks, _ = game.marking.toggle(state, marks, cell)
    return game.marking.scene(state, marks) | {"labels": []}


OPS = (added_game,)
