"""What a game gives the page: what to draw, what can be pressed, and what to say."""

from typing import Generic, NotRequired, TypedDict, TypeVar

from masume.core.level import Move
from masume.core.messages import Message
from masume.grid.board import Cell

Picture = TypeVar("Picture")
Marks = TypeVar("Marks")


class Scene(TypedDict, Generic[Picture]):
    width: int
    height: int
    picture: Picture
    """What the game's view draws. The build generates its TypeScript type from the Python one."""
    labels: list[list[Message]]
    """What a screen reader says of each cell."""
    stats: list[Message]
    """The figures to show above the board."""
    cursor: NotRequired[Cell]
    """The player's own cell, in a game where arrow keys and swipes are moves."""
    note: NotRequired[Message]
    """What has just happened, where that needs saying: a catch, a pass, the score."""
    guide: NotRequired[Message]
    """In a tutorial, the next thing that the player should know. It replaces the lesson."""
    tags: NotRequired[list[tuple[Cell, Message]]]
    """A word or two to write on some cells."""
    hex: NotRequired[bool]
    """The cells are hexagons, with every second row half a cell to the right."""
    prompts: NotRequired[dict[str, Message]]
    """The cells that a press selects, even where no move begins, and what to say of each."""
    refusals: NotRequired[dict[str, Message]]
    """Why a press on each of these cells does nothing, where "No move there" would not explain."""


class Offer(TypedDict):
    """How the player makes a legal move."""

    move: Move
    taps: list[str]
    """The cells and buttons to press, in order."""
    shortcut: NotRequired[str]
    """Another press that makes the move: a cell, or a heading for swipes and arrow keys.
    In a move of several presses, the shortcut replaces all but the first."""
    confirm: bool
    """The move uses something up or loses, so on a touch screen the first tap only previews it."""
    walk: NotRequired[bool]
    """The presses start a walk of several steps, and `move` is the cell that it leads to."""
    aimed: NotRequired[bool]
    """The move changes what Look ahead shows."""
    mark: NotRequired[bool]
    """The presses make no move, but mark or unmark the cell that `move` names."""


class Clue(TypedDict):
    say: Message
    also: NotRequired[list[Message]]
    """Further sentences, which are shown after `say`."""
    cells: list[Cell]
    """The cells to highlight."""
    picture: NotRequired[object]
    """A picture to draw in place of the scene's own."""


class HintButton(TypedDict):
    """A button, shown with a hint's last clue, that marks or unmarks a cell."""

    label: Message
    cell: Move
    move: Move | None
    """A move to play before the cell is marked."""


class Hint(TypedDict):
    clues: list[Clue]
    rewind: int | None
    """For a position that cannot be won, the move index of the last one that can."""
    button: NotRequired[HintButton]


def only_clue(message: Message, rewind: int | None = None) -> Hint:
    """Return a hint that is one sentence and highlights no cell."""
    return Hint(clues=[Clue(say=message, cells=[])], rewind=rewind)


class Moment(TypedDict, Generic[Picture]):
    """One turn of Look ahead."""

    picture: Picture
    say: list[Message]
    unseen: list[Message]
    """Sentences for a screen reader only, which say what the picture shows."""
    marked: bool
    """Something that the player wants happens on this turn, so the stepper marks it."""


class XrayStep(TypedDict, Generic[Marks]):
    say: Message
    marks: Marks
    """What this step adds to the picture of the steps before it."""
