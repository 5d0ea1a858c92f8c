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
    """What the game's view draws. The view's type for it is generated from the game's."""
    labels: list[list[Message]]
    """What to say of each cell."""
    stats: list[Message]
    cursor: NotRequired[Cell]
    """The player's own cell, in a game where arrow keys and swipes are moves."""
    note: NotRequired[Message]
    """What has just happened, where that needs saying: a catch, a pass, the score."""
    guide: NotRequired[Message]
    """In a tutorial, the next thing to know. It takes the lesson's place."""
    tags: NotRequired[list[tuple[Cell, Message]]]
    """A word or two to write on some cells."""
    hex: NotRequired[bool]
    """The cells are hexagons, with every second row half a cell to the right."""
    prompts: NotRequired[dict[str, Message]]
    """The cells that a press selects, even where no move begins, and what to say of each."""


class Offer(TypedDict):
    """How the player makes a legal move."""

    move: Move
    taps: list[str]
    """The cells and buttons to press, in order."""
    shortcut: NotRequired[str]
    """One press that makes it too: another cell, or a heading for swipes and arrow keys.
    In a move of several presses, it stands for all but the first."""
    confirm: bool
    """The move uses something up or loses, so on a touch screen the first tap only previews it."""
    walk: NotRequired[bool]
    """It is a walk, and `move` is the cell that it leads to."""
    aimed: NotRequired[bool]
    """It changes what Look ahead shows."""
    pin: NotRequired[bool]
    """It is no move: it pins the cell `move`, or unpins it."""


class Clue(TypedDict):
    """One clue of a hint."""

    say: Message
    also: NotRequired[list[Message]]
    """Further sentences."""
    cells: list[Cell]
    picture: NotRequired[object]
    """What to draw in place of the scene's own."""


class Settling(TypedDict):
    """The button that ends a hint in a game with pins. It puts a pin in, or takes one out."""

    label: Message
    cell: Move
    turn: bool
    """The move on that cell comes first."""


class Hint(TypedDict):
    clues: list[Clue]
    rewind: int | None
    """For a position that cannot be won, the move index of the last one that can."""
    settling: NotRequired[Settling]


def only_clue(message: Message, rewind: int | None = None) -> Hint:
    return Hint(clues=[Clue(say=message, cells=[])], rewind=rewind)


class Moment(TypedDict, Generic[Picture]):
    """One turn of Look ahead."""

    picture: Picture
    say: list[Message]
    unseen: list[Message]
    """What the board shows, for a screen reader."""
    marked: bool
    """Something happens on it that the player is after."""


class XrayStep(TypedDict, Generic[Marks]):
    say: Message
    marks: Marks
    """What this step adds to the picture of the steps before it."""
