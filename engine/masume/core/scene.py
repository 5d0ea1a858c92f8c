"""A game gives the page these types, which say what to draw, what can be pressed, and
what to say.
"""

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
    """This is what the game's view draws. The build generates its TypeScript type from the Python
    one.
    """
    labels: list[list[Message]]
    """This is what a screen reader says of each cell."""
    stats: list[Message]
    """These are the figures to show above the board."""
    cursor: NotRequired[Cell]
    """This is the player's own cell, in a game where arrow keys and swipes are moves."""
    note: NotRequired[Message]
    """This tells the player what has just happened, such as a catch, a pass or the final score."""
    guide: NotRequired[Message]
    """In a tutorial, this advice is shown in place of the level's lesson."""
    goal: NotRequired[list[Message]]
    """These sentences state this board's own goal, which is shown in place of the game's."""
    tags: NotRequired[list[tuple[Cell, Message]]]
    """Each pair is a cell and a word or two to write on it."""
    hex: NotRequired[bool]
    """This is True if the cells are hexagons, with every second row half a cell to the right."""
    prompts: NotRequired[dict[str, Message]]
    """A press selects any of these cells, even if no move begins there, and shows its message."""
    refusals: NotRequired[dict[str, Message]]
    """This is why a press on each of these cells does nothing, where "No move there" would not
    explain.
    """


class Offer(TypedDict):
    """An offer tells the page which presses make one legal move."""

    move: Move
    taps: list[str]
    """These are the cells and buttons to press, in order."""
    shortcut: NotRequired[str]
    """This is another press that makes the move: a cell, or a heading for swipes and arrow keys. In
    a move of several presses, it replaces all but the first.
    """
    confirm: bool
    """This is True if the move loses or uses something up, so that on a touch screen the first tap
    only previews it.
    """
    loses: NotRequired[bool]
    """This is True if the computer's replies to the move will win, which its preview's status does
    not show. A double tap never confirms a move that loses.
    """
    walk: NotRequired[bool]
    """This is True if the presses start a walk of several steps, and `move` is the cell that it
    leads to.
    """
    aimed: NotRequired[bool]
    """This is True if previewing the move changes the coming turns that Look ahead shows."""
    mark: NotRequired[bool]
    """This is True if the presses make no move, but mark or unmark the cell that `move` names."""


class Clue(TypedDict):
    say: Message
    also: NotRequired[list[Message]]
    """These are further sentences, which are shown after `say`."""
    cells: list[Cell]
    """These are the cells to highlight."""
    picture: NotRequired[object]
    """This is a picture to draw in place of the scene's own."""


class HintButton(TypedDict):
    """This button is shown with a hint's last clue, and marks or unmarks a cell."""

    label: Message
    cell: Move
    move: Move | None
    """This is a move to play before the cell is marked."""


class Hint(TypedDict):
    clues: list[Clue]
    rewind: int | None
    """If the position cannot be won, this is the move index to rewind to, from which it can be."""
    button: NotRequired[HintButton]


def only_clue(message: Message, rewind: int | None = None) -> Hint:
    """Return a hint that is one sentence and highlights no cell."""
    return Hint(clues=[Clue(say=message, cells=[])], rewind=rewind)


class Moment(TypedDict, Generic[Picture]):
    """A moment is one turn of Look ahead, which shows the player what will happen in the coming
    turns.
    """

    picture: Picture
    say: list[Message]
    unseen: list[Message]
    """These are sentences for a screen reader only, which say what the picture shows."""
    marked: bool
    """This is True if something that the player wants happens on this turn, so the stepper marks
    it.
    """


class XrayStep(TypedDict, Generic[Marks]):
    say: Message
    marks: Marks
    """The view adds these marks to those that the earlier steps of the X-ray have drawn."""
