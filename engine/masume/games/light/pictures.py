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
"""What reaches each cell, as four bits a cell: the three primaries, and then `ANY_LIGHT`.
Red light on cell 1 alone is 0b1001_0000."""
ANY_LIGHT = 8


def glow_at(cell: Cell, bits: int = ANY_LIGHT) -> Glow:
    return bits << 4 * cell


def glow_of(light: Light) -> Glow:
    glow = 0
    for (cell, _), colour in light.arrivals.items():
        glow |= glow_at(cell, colour | ANY_LIGHT)
    return glow


class Goal(NamedTuple):
    """What a win asks of the light."""

    wanted: Glow
    unwanted: Glow
    beacons: list[tuple[Glow, Glow]]
    """For each beacon, the bits that matter to it and those of them that it wants."""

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
    """The switches that the light touches, by their numbers."""
    turned: Bits
    """The touched switches that stand the other way than on the board."""
    glow: Glow


Reach = tuple[Glow, Bits]
"""What light covers before any mirror matters, and the ports where it then arrives.
A *port* is an arrival on a mirror. Primaries that can part company have ports of their own."""


class MirrorGraph(NamedTuple):
    """The light between mirrors, traced in advance, so a search steps from mirror to mirror."""

    switches: list[Switch]
    first: Reach
    onward: list[tuple[Reach, Reach]]
    """For each port, what the light reaches with the mirror as it stands, and with it turned."""
    switch_of: list[int]
    """For each port, the number of its switch."""

    def pictures(self, most_turns: int | None = None, fixed: Bits = 0) -> Iterator[BeamPicture]:
        """Every picture within so many turns, with no `fixed` switch among them. The board as it
        stands comes first.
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
        """Every picture, unless there are more than `most`."""
        pictures: list[BeamPicture] = []
        unread = self.pictures()
        # A picture costs more on a board with more ports.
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
    # The first of four ports, one for each heading.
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
    """Primaries that no filter or source tells apart are traced as one: on a plain board, all."""
    shines = [dict(board.colours).get(cell, WHITE) for cell, _ in board.source_rays]
    filters = [primary for letter, primary in BY_LETTER.items() if letter in board.grid.tiles]
    parts: dict[tuple[bool, ...], Colour] = {}
    for primary in PRIMARIES:
        key = tuple(bool(each & primary) for each in shines + filters)
        parts[key] = parts.get(key, 0) | primary
    return list(parts.values())
