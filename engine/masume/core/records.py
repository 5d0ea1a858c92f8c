"""How a kind of stored thing is declared. `masume.storage` does the rest for every kind alike:
the merge between tabs and on import, and its place on the Yours screen.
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
"""What storage holds under a key. It is text as a rule, but a damaged one may be any JSON value."""


class Entries:
    """The part of storage that the page has read, and the changes made to it so far.

    A key that the page did not send counts as empty, and is noted in `unread`. The page looks these
    up, and repeats the call if one is not empty, so that nothing is overwritten unseen.
    """

    def __init__(self, stored: Mapping[str, Entry]) -> None:
        self._stored = stored
        self.writes: dict[str, Entry] = {}
        """None deletes."""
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
    """What a list shows of a record."""

    title: Text
    """Its own words. Without them it goes by `name`."""
    name: Message
    about: list[Message]
    address: str
    game: str
    scene: Scene[Any]
    """A picture, for its game's view to draw."""
    rows: list[str]
    """Or a small map: `#` for a wall, `~` for mud, `*` for a goal, and `.` for floor."""
    portrait: str
    """Or the name of a picture that its game's view draws, such as a rival's face."""


def _keep_ours(ours: Value, theirs: Value) -> tuple[Value, bool]:
    return ours, ours == theirs


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class RecordKind(Generic[Value]):
    name: str
    """The sentence `record.<name>` counts these in an import's report."""
    keys: str
    """A regular expression. A game's own keys have its id as their second part."""
    read: Callable[[Entry], Value]
    """Check an entry of any released version. Raises `BadSave` or `NewerSave`."""
    write: Callable[[Value], Entry]
    verify: Callable[[str, Value, Entries], Task[None]] | None = None
    """A slower check than `read`, given the key."""

    join: Callable[[Value, Value], tuple[Value, bool]] = _keep_ours
    """Merges two values. Also says whether the result holds all of the second; if not, they clash.
    """
    rank: Callable[[Value], int] = lambda _: 0
    """In a clash the higher rank keeps the key. In a tie, ours does."""
    copy: Callable[[Value, int], Value] | None = None
    """Renames the loser of a clash as copy number n, to be stored at `<key>~<n>`. Without this, the
    loser goes to `storage/aside.py`.
    """

    section: Callable[[str], str] | None = None
    """Where Yours lists the record with this key, unless another screen shows it."""
    part_of: Callable[[str], str] | None = None
    """The key of the record that this one is listed and deleted with."""
    card: Callable[[str, Value | None, Entries], Task[Card]] | None = None
    """The value is None where only a part of the record is stored, or it cannot be read."""
    rename: Callable[[Value, str, int], Value] | None = None
    """Given the name and the time, for a record that holds its own name. Others get a label."""
