"""`Pen` is what an author's `draw` draws with."""

from collections.abc import Iterable

from masume.core.drawing import Beam
from masume.core.messages import Refusal
from masume.studio.geometry import Area, Cell, not_a_cell

LONGEST_TEXT = 12
LONGEST_NAME = 40


class Overlay:
    """An overlay is all that one call of `draw` has drawn. Its cells are numbered by rows."""

    def __init__(self) -> None:
        self.beams: list[Beam] = []
        self.danger: set[int] = set()
        self.looks: list[tuple[int, str]] = []
        self.texts: dict[int, str] = {}
        self.stats: dict[str, str] = {}


class Pen:
    """A pen draws what follows from a position. Whatever is off the board is left out."""

    __slots__ = ("_area", "_overlay")

    def __init__(self, area: Area, overlay: Overlay) -> None:
        self._area, self._overlay = area, overlay

    def beam(self, cells: Iterable[Cell], colour: str | None = None) -> None:
        """Draw light along the cells, with a gap between two that are not neighbours."""
        beam = Beam(cells=self._on_board(cells))
        if colour is not None:
            beam["colour"] = str(colour)[:LONGEST_NAME]
        self._overlay.beams.append(beam)

    def danger(self, cells: Iterable[Cell]) -> None:
        """Hatch the cells."""
        self._overlay.danger.update(self._on_board(cells))

    def put(self, look: str, cell: Cell) -> None:
        """Draw a look, or the look of a kind, on a cell."""
        if not isinstance(look, str):
            raise Refusal("studio.not_a_kind", type=type(look).__name__)
        self._overlay.looks += [(at, look[:LONGEST_NAME]) for at in self._on_board([cell])]

    def text(self, text: object, cell: Cell) -> None:
        """Write a few characters on a cell."""
        self._overlay.texts.update(dict.fromkeys(self._on_board([cell]), str(text)[:LONGEST_TEXT]))

    def stat(self, name: str, value: object) -> None:
        """Show a figure above the board."""
        self._overlay.stats[str(name)[:LONGEST_NAME]] = str(value)[:LONGEST_NAME]

    def _on_board(self, cells: Iterable[Cell]) -> list[int]:
        indexes = []
        for cell in cells:
            if type(cell) is not Cell:
                raise not_a_cell(cell)
            if cell.key in self._area.bits:
                indexes.append(self._area.index(cell))
        return indexes
