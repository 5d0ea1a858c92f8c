"""A record is anything stored for the player, and a `RecordKind` declares one kind of it.

From that declaration, `masume.storage` merges records between tabs and on import, and lists them on
the Yours screen.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Annotated, Any, Generic, TypedDict, TypeVar

from masume.core.level import Text
from masume.core.messages import Message
from masume.core.scene import Scene
from masume.core.tasks import Task

Value = TypeVar("Value")
Entry = Annotated[Any, "unknown"]
"""An entry is the value that storage holds under a key. It is usually text, but a damaged one may
be any JSON value.
"""


class Entries:
    """This holds the stored entries that the page has sent, and collects the changes made to them.

    A key that the page did not send counts as empty, and is noted in `unread`. The page looks these
    up, and repeats the call if one is not empty, so that nothing is overwritten unseen.
    """

    def __init__(self, stored: Mapping[str, Entry]) -> None:
        self._stored = stored
        self.writes: dict[str, Entry] = {}
        """These are the changes for the page to store, by key. A value of None deletes the key."""
        self.unread: set[str] = set()

    def __getitem__(self, key: str) -> Entry:
        if key in self.writes:
            return self.writes[key]
        if key not in self._stored:
            self.unread.add(key)
        return self._stored.get(key)

    def __setitem__(self, key: str, entry: Entry) -> None:
        if self[key] != entry:
            self.writes[key] = entry


class Card(TypedDict, total=False):
    """A card is the name, description and picture that a list shows for one record."""

    title: Text
    """This is the title that the record's author gave it. If there is none, the list
    shows `name`.
    """
    name: Message
    about: list[Message]
    address: str
    game: str
    scene: Scene[Any]
    """The game's view draws this scene as the card's picture."""
    rows: list[str]
    """A card with no scene may show this small map: `#` is a wall, `~` mud, `*` a goal and `.`
    floor.
    """
    portrait: str
    """A card with no scene may name a picture for its game's view to draw, such as a
    rival's face.
    """


def _keep_ours(ours: Value, theirs: Value) -> tuple[Value, bool]:
    return ours, ours == theirs


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class RecordKind(Generic[Value]):
    name: str
    """This names the kind. An import's report counts such records with the message
    `record.<name>`.
    """
    keys: str
    """This regular expression matches the kind's storage keys. A game's own keys begin with
    `kept/<game id>/`.
    """
    read: Callable[[Entry], Value]
    """This parses an entry written by any release so far, or raises `BadSave` or `NewerSave`."""
    write: Callable[[Value], Entry]
    verify: Callable[[str, Value, Entries], Task[None]] | None = None
    """This optional task makes checks that are too slow for `read`, and raises the same exceptions.
    It is given the key, the value and the stored entries.
    """

    join: Callable[[Value, Value], tuple[Value, bool]] = _keep_ours
    """This merges two values. It returns the result, and whether that holds everything in the
    second value. If it does not, the two are said to clash.
    """
    rank: Callable[[Value], int] = lambda _: 0
    """When two values cannot be merged, the one with the higher rank keeps the key. In a tie, the
    one that was given priority in the merge does.
    """
    copy: Callable[[Value, int], Value] | None = None
    """When two values cannot be merged, this renames the loser as copy number n, which is stored at
    `<key>~<n>`. Without it, the loser is set aside by `storage/aside.py`.
    """

    section: Callable[[str], str] | None = None
    """This returns the section of the Yours screen that lists the record with this key. Without it,
    the record is not listed there.
    """
    part_of: Callable[[str], str] | None = None
    """For an entry that is part of another record, this returns that record's key. The two are
    listed and deleted together.
    """
    card: Callable[[str, Value | None, Entries], Task[Card]] | None = None
    """This returns the card that a list shows, given the key, the value and the stored entries. The
    value is None if it cannot be read, or if only another part of the record is stored.
    """
    rename: Callable[[Value, str, int], Value] | None = None
    """This returns the value renamed, given the new name and the time. Without it, a new name is
    stored in a separate label record.
    """
