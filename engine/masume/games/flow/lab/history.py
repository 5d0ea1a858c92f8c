"""The lab's history: which map it opens with, what each change does to Undo, and where Undo leads.

These ops keep no history themselves. The page holds it and passes it to each call, so that it
survives a restart of the worker. A history names maps by their digests, and the page keeps their
tiles, which are too large to send with every call.
"""

from typing import Literal, NotRequired, TypedDict, get_args

from masume.core.ops import Context
from masume.core.records import Entry
from masume.core.tasks import Task
from masume.games.flow.lab.map_ops import restore
from masume.games.flow.lab.page_data import About, MapData, MapState
from masume.games.flow.lab.record import address_of, key_of
from masume.games.flow.lab.record_ops import load

MOST_STEPS = 50
MOST_CELLS = 32_000_000
"""The limit on the cells of all the steps together. The page keeps one byte for each."""

Stroke = Literal["paint", "drag_goal", "drag_start"]
Edit = Literal[Stroke, "make", "example", "choose", "take_scenario", "resize_crowd"]
Cause = Literal[Edit, "opening", "load", "follow", "open_file", "undo"]
"""Why another map is about to be shown. An edit has the name of its op. `opening` is the generated
map of a first visit, `load` the stored map of a later one, and `follow` another tab's version."""


class Version(TypedDict):
    """A map as it was shown at one moment, and the key of the record that was then open."""

    key: str
    about: About
    digest: str
    """The digest of its `MapState`. It is empty after a reload, which remembers only the key."""
    cells: int


class Step(Version):
    """A map that Undo leads back to."""

    theirs: bool
    """The change that followed this map was made in another tab."""


class History(TypedDict):
    steps: list[Step]
    """The steps of Undo, the oldest first."""
    shown: Version | None
    gesture: Version | None
    """The map on which the current gesture began, until the gesture has changed something."""


class Bookmark(TypedDict):
    """What a tab notes in the browser's history, so that a reload shows the same map again."""

    key: NotRequired[str]
    before: NotRequired[str]
    """The key of the player's own map that was open before this one, which Undo leads back to."""


class FirstMap(TypedDict):
    key: str | None
    """The key of the stored map to open. With None, the page generates a map."""
    history: History


class Noted(TypedDict):
    """What follows from showing another map."""

    history: History
    about: About
    differs: bool
    """The new map is not the same as the one that was shown before it."""
    store: Literal["now", "later", "no"]
    """When the page must store the new map. `later` is once the stroke pauses."""
    digests: list[str]
    """The digests of the maps whose tiles the page must keep."""
    bookmark: Bookmark
    address: str


class Undone(TypedDict):
    """The map that Undo has led back to."""

    map: MapState
    about: About
    walkers: int | None
    """The size of the crowd if the map was read from its record. Otherwise the crowd stays."""
    record: Literal["open", "earlier", "spare"]
    """Where the page must store the map: in the record that is open, in the step's own record,
    or in the spare record that generated maps share."""


def first_map(
    dates: dict[str, int], changed: str | None, bookmark: Bookmark, map_id: str = ""
) -> FirstMap:
    """Choose the stored map with which the lab opens. `dates` and `changed` are from `survey`.

    An address with a `map_id` opens only that map. Otherwise the first choice is a map that was
    changed elsewhere, then the one that this tab showed before a reload, and then the latest.
    """
    latest = max(dates, key=dates.__getitem__, default=None)
    wanted = [key_of(map_id)] if map_id else [changed, bookmark.get("key"), latest]
    key = next((each for each in wanted if each in dates), None)
    steps = []
    if (before := bookmark.get("before")) and key == bookmark.get("key"):
        about = About(name="", own=False, layout="scatter")
        steps.append(Step(key=before, about=about, digest="", cells=0, theirs=False))
    return FirstMap(key=key, history=History(steps=steps, shown=None, gesture=None))


def note_map(history: History, new: Version, cause: Cause, joins: bool = False) -> Noted:
    """Add to the history a map that is about to be shown, and say what the page must do with it.

    An edit that `joins` continues the gesture of the edit before it, such as a stroke or the drag
    of a slider. Undo takes back a whole gesture, and a gesture that changes nothing adds no step.
    """
    steps, before, gesture = history["steps"], history["shown"], history["gesture"]
    differs = before is not None and before["digest"] != new["digest"]
    is_stroke = cause in get_args(Stroke)
    if differs and (is_stroke or cause == "take_scenario"):
        new = {**new, "about": {**new["about"], "own": True}}

    if cause in get_args(Edit):
        gesture = gesture if joins else before
        if gesture and (differs or gesture["key"] != new["key"]):
            steps, gesture = _with_step(steps, gesture), None
    elif before and cause == "open_file" and (differs or before["key"] != new["key"]):
        steps = _with_step(steps, before)
    elif before and cause == "follow" and differs and before["key"] == new["key"]:
        steps = _with_step(steps, before, theirs=True)

    is_unchanged = cause in ("opening", "load", "follow") or (is_stroke and not differs)
    return Noted(
        history=History(steps=steps, shown=new, gesture=gesture),
        about=new["about"],
        differs=differs,
        store="no" if is_unchanged else "later" if is_stroke and joins else "now",
        digests=[each["digest"] for each in (*steps, new, gesture) if each],
        bookmark=_bookmark(steps, new["key"]),
        address=address_of(new["key"]),
    )


def _with_step(steps: list[Step], version: Version, theirs: bool = False) -> list[Step]:
    """Return the steps with one more, and without the oldest ones if a limit is passed.

    All that another tab does between two changes in this tab counts as one step.
    """
    if theirs and steps and steps[-1]["theirs"]:
        return steps
    steps = [*steps, Step(**version, theirs=theirs)][-MOST_STEPS:]
    while sum(step["cells"] for step in steps) > MOST_CELLS:
        del steps[0]
    return steps


def _bookmark(steps: list[Step], key: str) -> Bookmark:
    others = [step["key"] for step in steps if step["key"] != key and step["about"]["own"]]
    return Bookmark(key=key, before=others[-1]) if others else Bookmark(key=key)


def undo(
    context: Context,
    step: Step,
    key: str,
    about: About,
    walkers: int,
    data: MapData | None = None,
    entry: Entry = None,
) -> Task[Undone | None]:
    """Open the map of a step that the page has taken off the end of the history.

    `key` and `about` belong to the record that is open. `data` is what the page kept for the step's
    digest, and `entry` is what the step's record holds now. Return None if the map is gone.
    """
    is_other = step["key"] != key
    has_own_record = is_other and (step["about"]["own"] or data is None)
    if has_own_record and entry is not None:
        # The map is opened as it is stored now, since another tab may have changed it meanwhile.
        return Undone(**(yield from load(context, entry)), record="earlier")
    if data is None:
        return None
    state = yield from restore(context, data, walkers)
    if has_own_record:
        return Undone(map=state, about=step["about"], walkers=None, record="earlier")
    if is_other:
        return Undone(map=state, about=step["about"], walkers=None, record="spare")
    about = {**about, "layout": step["about"]["layout"]}
    return Undone(map=state, about=about, walkers=None, record="open")


OPS = (first_map, note_map, undo)
