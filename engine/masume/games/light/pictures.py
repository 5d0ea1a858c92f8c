"""Enumerate a board's possible beams by depth-first search, branching only at mirrors that the
light touches.

A *picture* is one setting of just those mirrors, and the beam that it gives. A board with 20
mirrors has a million settings but about a thousand pictures.
"""

from collections.abc import Generator, Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from masume.core.tasks import Task
from masume.games.light.beams import Ray, source_rays, trace
from masume.games.light.tiles import FALLING, LEAVES, MIRRORS, RISING, WALL
from masume.grid.bits import Bits, members
from masume.grid.board import HEADINGS, Cell, Grid


class BeamPicture(NamedTuple):
    touched: Bits
    """Mirrors, numbered by rows."""
    turned: Bits
    """Those of them that stand the other way than on the board."""
    cells: Bits
    """Every cell that the light reaches."""


Reach = tuple[Bits, Bits]
"""The cells that light covers before any mirror matters, and the ports where it then arrives.
A *port* is an arrival on a mirror, numbered 4 x mirror + heading."""


class MirrorGraph(NamedTuple):
    """The light between mirrors, traced in advance, so a search steps from mirror to mirror."""

    mirrors: list[Cell]
    first: Reach
    onward: list[tuple[Reach, Reach]]
    """For each port: with its mirror as it stands, and turned."""

    def pictures(self, most_turns: int | None = None) -> Iterator[BeamPicture]:
        """Every picture within so many turns. The board as it stands comes first."""
        onward = self.onward
        cells, ports = self.first
        spare = len(self.mirrors) if most_turns is None else most_turns
        branches = [(ports, ports, 0, 0, cells, spare)]
        while branches:
            waiting, seen, touched, turned, cells, spare = branches.pop()
            while waiting:
                # Take the highest port. Port 9 is mirror 9 >> 2 = 2, entered heading 1 (east).
                port = waiting.bit_length() - 1
                mirror = 1 << (port >> 2)
                if not touched & mirror:
                    touched |= mirror
                    if spare:
                        branches.append((waiting, seen, touched, turned | mirror, cells, spare - 1))
                covered, ports = onward[port][turned & mirror != 0]
                cells |= covered
                waiting = waiting ^ (1 << port) | ports & ~seen
                seen |= ports
            yield BeamPicture(touched, turned, cells)

    def gather(self, most: int) -> Task[list[BeamPicture] | None]:
        """Every picture, unless there are more than `most`."""
        pictures: list[BeamPicture] = []
        unread = self.pictures()
        # A picture costs more on a board with more mirrors.
        while batch := list(islice(unread, 1 + 2000 // (len(self.mirrors) + 1))):
            pictures += batch
            if len(pictures) > most:
                return None
            yield
        return pictures

    def outer_bound(self) -> Bits:
        """The cells that light would reach if each mirror could stand both ways at once."""
        cells, waiting = self.first
        seen = 0
        while waiting:
            seen |= waiting
            for port in members(waiting):
                for covered, ports in self.onward[port]:
                    cells |= covered
                    waiting |= ports
            waiting &= ~seen
        return cells


def build_graph(board: Grid) -> Generator[None, None, MirrorGraph]:
    mirrors = board.find(MIRRORS)
    number = {cell: index for index, cell in enumerate(mirrors)}
    blocked = board._replace(tiles=board.tiles.replace(RISING, WALL).replace(FALLING, WALL))

    def reach(rays: Iterable[Ray]) -> Reach:
        cells = ports = 0
        for cell, heading in trace(blocked, rays).arrivals:
            cells |= 1 << cell
            if cell in number:
                ports |= 1 << 4 * number[cell] + heading
        return cells, ports

    onward = []
    for mirror in mirrors:
        leaving = [reach([(mirror, heading)]) for heading in HEADINGS]
        # Turning a mirror sends the same light the opposite way.
        onward += [(leaving[way], leaving[(way + 2) % 4]) for (way,) in LEAVES[board.tiles[mirror]]]
        yield
    return MirrorGraph(mirrors, reach(source_rays(board)), onward)
