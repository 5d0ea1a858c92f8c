"""Enumerate a board's possible beams by depth-first search, branching only at switches that the
light touches.

A *picture* is one setting of just those switches, and the beam that it gives. A board with 20
mirrors has a million settings but about a thousand pictures.
"""

from collections.abc import Generator, Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from masume.core.tasks import Task
from masume.games.light.beams import Light, Ray, trace
from masume.games.light.board import Board, Switch
from masume.games.light.colours import BY_LETTER, PRIMARIES, WHITE, Colour
from masume.games.light.tiles import BEACON, FALLING, LEAVES, MIRRORS, RISING, SLEEPER, WALL
from masume.grid.bits import Bits
from masume.grid.board import HEADINGS, Cell

Glow = Bits
"""A glow holds the light on every cell in one integer, with four bits for each cell: the three
primaries, and then `ANY_LIGHT`. Red light on cell 1 alone is 0b1001_0000.
"""
ANY_LIGHT = 8


def glow_at(cell: Cell, bits: int = ANY_LIGHT) -> Glow:
    return bits << 4 * cell


def glow_of(light: Light) -> Glow:
    glow = 0
    for (cell, _), colour in light.arrivals.items():
        glow |= glow_at(cell, colour | ANY_LIGHT)
    return glow


class Goal(NamedTuple):
    """A goal says which light must be present on the board for a win, and which must be absent."""

    wanted: Glow
    unwanted: Glow
    beacons: list[tuple[Glow, Glow]]
    """Each beacon has a pair of masks: the bits of light that affect it, and those that must be
    set.
    """

    @classmethod
    def of(cls, board: Board) -> "Goal":
        wants = dict(board.colours)
        beacons = [
            (glow_at(cell, WHITE), glow_at(cell, wants[cell]))
            if cell in wants
            else (glow_at(cell), glow_at(cell))
            for cell in board.grid.find(BEACON)
        ]
        wanted = sum(each for _, each in beacons)
        sleepers = sum(map(glow_at, board.grid.find(SLEEPER)))
        return cls(wanted, sleepers + sum(each for each, _ in beacons) - wanted, beacons)

    def is_met(self, glow: Glow) -> bool:
        return glow & self.wanted == self.wanted and not glow & self.unwanted

    def lit(self, glow: Glow) -> int:
        return sum(glow & matters == wanted for matters, wanted in self.beacons)


class BeamPicture(NamedTuple):
    touched: Bits
    """This is the set of switches that the beam touches, with bit n for switch number n."""
    turned: Bits
    """This is the set of touched switches that are turned from how they stand on the board."""
    glow: Glow


Reach = tuple[Glow, Bits]
"""A reach is the light that a ray casts until it meets mirrors, and the ports at which it meets
them.

A *port* is a mirror together with the heading of light that arrives on it. Primaries that can take
different routes have separate ports.
"""


class MirrorGraph(NamedTuple):
    """This graph holds the light between mirrors, traced in advance, so that a search can step from
    mirror to mirror and not from cell to cell.
    """

    switches: list[Switch]
    first: Reach
    onward: list[tuple[Reach, Reach]]
    """For each port (an arrival on a mirror), this holds what the light reaches next with the
    mirror as it stands, and with it turned.
    """
    switch_of: list[int]
    """For each port (an arrival on a mirror), this holds the number of that mirror's switch."""

    def pictures(self, most_turns: int | None = None, fixed: Bits = 0) -> Iterator[BeamPicture]:
        """Yield every beam that can be made by turning at most `most_turns` switches, none of them
        in `fixed`. The beam of the board as it stands comes first.
        """
        onward, switch_of = self.onward, self.switch_of
        glow, ports = self.first
        spare = len(self.switches) if most_turns is None else most_turns
        branches = [(ports, ports, fixed, 0, glow, spare)]
        while branches:
            waiting, seen, touched, turned, glow, spare = branches.pop()
            while waiting:
                port = waiting.bit_length() - 1
                switch = 1 << switch_of[port]
                if not touched & switch:
                    touched |= switch
                    if spare:
                        branches.append((waiting, seen, touched, turned | switch, glow, spare - 1))
                covered, ports = onward[port][turned & switch != 0]
                glow |= covered
                waiting = waiting ^ (1 << port) | ports & ~seen
                seen |= ports
            yield BeamPicture(touched, turned, glow)

    def gather(self, most: int) -> Task[list[BeamPicture] | None]:
        """Return every beam that the board can make, or None if there are more than `most`."""
        pictures: list[BeamPicture] = []
        unread = self.pictures()
        # Use smaller batches between yields on a board with more ports, where each picture takes
        # longer.
        while batch := list(islice(unread, 1 + 8000 // (len(self.onward) + 4))):
            pictures += batch
            if len(pictures) > most:
                return None
            yield
        return pictures


def build_graph(board: Board) -> Generator[None, None, MirrorGraph]:
    grid, switches = board.grid, board.switches
    mirrors = grid.find(MIRRORS)
    blocked = grid._replace(tiles=grid.tiles.replace(RISING, WALL).replace(FALLING, WALL))
    parts = _inseparable_colours(board)
    # Each mirror and colour has four consecutive ports, one for each heading. This maps to the
    # first.
    port_at = {
        place: 4 * index
        for index, place in enumerate((part, cell) for part in parts for cell in mirrors)
    }

    def reach(rays: Iterable[Ray], colours: dict[Cell, Colour]) -> Reach:
        light = trace(blocked, rays, colours)
        ports = 0
        for (cell, heading), colour in light.arrivals.items():
            if blocked.tiles[cell] != grid.tiles[cell]:
                ports |= sum(1 << port_at[part, cell] + heading for part in parts if part & colour)
        return glow_of(light), ports

    onward = []
    for part, mirror in port_at:
        leaving = [reach([(mirror, heading)], {mirror: part}) for heading in HEADINGS]
        # Turning a mirror sends the same light the opposite way.
        onward += [(leaving[way], leaving[(way + 2) % 4]) for (way,) in LEAVES[grid.tiles[mirror]]]
        yield
    number = {cell: index for index, switch in enumerate(switches) for cell in switch}
    switch_of = [number[cell] for _, cell in port_at for _ in HEADINGS]
    return MirrorGraph(switches, reach(board.source_rays, dict(board.colours)), onward, switch_of)


def _inseparable_colours(board: Board) -> list[Colour]:
    """Return the primaries in groups that always travel together, because no filter or source
    separates them. Each group is traced once, and a board with no colours has just one.
    """
    shines = [dict(board.colours).get(cell, WHITE) for cell, _ in board.source_rays]
    filters = [primary for letter, primary in BY_LETTER.items() if letter in board.grid.tiles]
    parts: dict[tuple[bool, ...], Colour] = {}
    for primary in PRIMARIES:
        key = tuple(bool(each & primary) for each in shines + filters)
        parts[key] = parts.get(key, 0) | primary
    return list(parts.values())
