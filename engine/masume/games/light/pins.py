"""A pin lets the player mark a mirror as settled, so that it does not turn.

A pin is stored as the first cell of its switch and the way that mirror stands, such as `c3/`. It
holds only while the mirror stands that way. So undoing the turn lifts the pin, and Redo brings it
back.
"""

from masume.core.game import Hint, Offer, Scene
from masume.core.level import Move
from masume.core.marking import Marking, Marks
from masume.core.messages import IllegalMove, quote, say
from masume.core.tasks import Task
from masume.games.light import hints, rules, scene
from masume.games.light.board import Board
from masume.games.light.events import Pinned

BUTTON = "pin"


def possible_pins(board: Board) -> dict[Move, str]:
    """Return the pin that each mirror would get as it stands now, by the name of its cell."""
    name, tiles = board.grid.name, board.grid.tiles
    return {name(c): name(each[0]) + tiles[each[0]] for each in board.switches for c in each}


def pinned_cells(board: Board, pins: Marks) -> list[Move]:
    return [cell for cell, pin in possible_pins(board).items() if pin in pins] if pins else []


def toggle(board: Board, pins: Marks, cell: Move) -> tuple[Marks, list[Pinned]]:
    pin = possible_pins(board).get(cell)
    if pin is None:
        raise IllegalMove("move.no_pin", cell=quote(cell))
    return pins ^ {pin}, [
        Pinned(key="event.unpinned" if pin in pins else "event.pinned", cell=cell)
    ]


def before_move(board: Board, pins: Marks, move: Move) -> Marks:
    """Refuse to turn a pinned mirror. Drop the pins that Undo has lifted, so that turning the
    mirror again does not bring them back.
    """
    if move in pinned_cells(board, pins):
        raise IllegalMove("move.pinned")
    return pins and pins.intersection(possible_pins(board).values())


def pinned_scene(board: Board, pins: Marks) -> Scene[scene.Picture]:
    cells = pinned_cells(board, pins)
    shown = scene.pinned_scene(board, cells)
    if cells:
        shown["refusals"] = dict.fromkeys(cells, say("move.pinned"))
    return shown


def offers(board: Board, pins: Marks) -> list[Offer]:
    """Offer to turn each mirror that is not pinned, and to pin or unpin any mirror."""
    pinned = pinned_cells(board, pins)
    mirrors = possible_pins(board) if rules.status(board) == "playing" else {}
    return [
        *(offer for offer in scene.offers(board) if offer["move"] not in pinned),
        *(Offer(move=cell, taps=[BUTTON, cell], confirm=False, mark=True) for cell in mirrors),
    ]


def hint(board: Board, pins: Marks, seconds: float) -> Task[Hint]:
    return hints.hint(board, pinned_cells(board, pins), seconds)


MARKING = Marking(toggle, before_move, pinned_scene, offers, hint)
