"""The record `save/<address>` holds the player's progress on a level. If the level is not built in,
`made/<address>` holds its file.
"""

from contextlib import suppress
from typing import NamedTuple

from masume.core.files.stored import read_fields, time_in
from masume.core.game import IMPARTIAL, Puzzle
from masume.core.messages import BadSave, Refusal, say
from masume.core.play.save import Save
from masume.core.play.save_format import StoredSave, join_saves, read_save, write_save
from masume.core.records import Card, Entries, Entry, RecordKind
from masume.core.tasks import Task, with_progress, within
from masume.games import find_game, load_level
from masume.storage import keys

MADE_VERSION = 1
PICTURE_SECONDS = 0.2
"""A list's thumbnail shows the saved position only if it can be replayed within this many seconds.
Otherwise it shows the level's start.
"""
_SECTIONS = {"shared": "links", "new": "endless", "daily": "daily", "pack": "pack_levels"}


class Made(NamedTuple):
    source: str
    edited: int
    """This is the time when the level was first opened, in milliseconds."""
    link: str
    """If the level came from a link to a replay, this is that link, which is used to open
    it again.
    """


def _read_made(entry: Entry) -> Made:
    fields = read_fields(entry, MADE_VERSION)
    match fields.get("source"), fields.get("link", ""):
        case str(source), str(link) if isinstance(entry, dict):
            return Made(source, time_in(fields), link if link.startswith("#/link/") else "")
    raise BadSave("save.damaged")


def _write_made(made: Made) -> Entry:
    return {"version": MADE_VERSION, **{name: v for name, v in made._asdict().items() if v}}


def _join_made(ours: Made, theirs: Made) -> tuple[Made, bool]:
    if ours.source != theirs.source:
        return ours, False
    first = min(filter(None, [ours.edited, theirs.edited]), default=0)
    return Made(ours.source, first, ours.link or theirs.link), True


def _section(key: str) -> str:
    _, _, name = key.removeprefix(keys.SAVE).partition("/")
    folder, slash, _ = name.partition("/")
    return _SECTIONS.get(folder, "games") if slash else "levels"


def _shipped(address: str, entries: Entries) -> str | None:
    """Return the file of the built-in level at this address, or None if there is none. The page
    supplies it as the entry `shipped/<address>`.
    """
    source: str | None = entries[f"{keys.SHIPPED}{address}"] if address.count("/") == 1 else None
    return source


def _verify(key: str, save: StoredSave, entries: Entries) -> Task[None]:
    """Check the save of a built-in level by replaying it, and raise `BadSave` if that fails.

    These saves are checked at once since they are few, and the level lists count their stars. Any
    other save is checked when it is opened.
    """
    if source := _shipped(key.removeprefix(keys.SAVE), entries):
        yield from with_progress(None, Save(load_level(source)).load(write_save(save)))


def _card(key: str, save: StoredSave | None, entries: Entries) -> Task[Card]:
    address = key.removeprefix(keys.SAVE)
    game, _, name = address.partition("/")
    card = Card(name=say("yours.unnamed"), address=f"#/{address}", about=[])
    source = _shipped(address, entries)
    with suppress(Refusal):
        source, _, link = _read_made(entries[f"{keys.MADE}{address}"])
        card["address"] = link or card["address"]
        card["about"] = [say("yours.replay")] if link else []
    match name.split("/"):
        case ["shared", _]:
            card["name"] = say("link.title")
        case ["new", "easy" | "medium" | "hard" as tier, seed]:
            card["name"] = say("endless.level", tier=say(f"tier.{tier}"), seed=seed)
        case ["daily", date, *_]:
            card["name"] = say("yours.daily", date=date)
        case [_, _, *_] if found := find_game(game).describe_match(name, entries):
            card["name"], source = found.name, source or found.source
            card["about"] = list(found.about)
    if source is None:
        return card
    puzzle = load_level(source)
    pictured = yield from _position(puzzle, save, is_match=_section(key) == "games")
    about = [say(f"{puzzle.game.id}.name"), *card["about"], *pictured["about"]]
    return card | pictured | Card(title=puzzle.level.title, game=puzzle.game.id, about=about)


def _position(puzzle: Puzzle, stored: StoredSave | None, is_match: bool) -> Task[Card]:
    def replayed() -> Task[Save]:
        yield from (save := Save(puzzle)).load(stored and write_save(stored))
        return save

    game = puzzle.game
    with suppress(BadSave):
        if save := (yield from within(PICTURE_SECONDS, replayed())):
            session, scene = save.session, game.scene(save.session.state)
            if is_match and session.status != "playing":
                how = "over" if session.mode in IMPARTIAL else session.status
                standing = [say(f"yours.match.{how}"), *scene["stats"]]
            elif save.stars and not is_match:
                standing = [say("stars", count=save.stars)]
            else:
                standing = [say("yours.moves", count=session.move_index)] * bool(session.move_index)
            return Card(scene=scene, about=standing)
    return Card(scene=game.scene(puzzle.start), about=[])


SAVE: RecordKind[StoredSave] = RecordKind(
    name="save",
    keys=f"{keys.SAVE}[^/]+/.+",
    read=read_save,
    write=write_save,
    verify=_verify,
    join=join_saves,
    section=_section,
    card=_card,
)
MADE: RecordKind[Made] = RecordKind(
    name="made",
    keys=f"{keys.MADE}[^/]+/.+",
    read=_read_made,
    write=_write_made,
    join=_join_made,
    part_of=lambda key: f"{keys.SAVE}{key.removeprefix(keys.MADE)}",
)
