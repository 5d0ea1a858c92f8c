"""A fast equivalent of `rules.catchments` for the searches: breadth-first search on bitboards."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from masume.games.flow.board import FlowBoard
from masume.games.flow.tiles import CURRENTS, MUD, PLAIN, WALKABLE
from masume.grid.bits import Bits, bits_of, members
from masume.grid.board import Cell


class Outcome(NamedTuple):
    """The result of a flood. Each home is in one gate's set in `won`, in `tied` or in `cut_off`."""

    won: list[Bits]
    tied: Bits
    cut_off: Bits
    waves: list[Bits]
    """For each distance, the cells from which the flood then spreads, in every gate's copy."""
    arrivals: list[Bits]
    """The homes first reached at each distance."""


class BitFlood:
    """A breadth-first search from every gate at once. Each gate has a copy of the board in one
    integer.

    Rows have a spare bit between them, so a shift by 1 never wraps into the next row. Multiplying
    by `_copies`, which has a bit at the start of each copy, repeats a set in all of them:

    >>> f"{0b101 * 0b1_00001_00001:b}"
    '1010010100101'
    """

    def __init__(self, board: FlowBoard) -> None:
        grid = board.grid
        self._width = grid.width
        self._stride = grid.width + 1
        # A blank row between the copies of the board keeps each gate's wave in its own copy.
        span = self._stride * (grid.height + 1)
        self._offsets = [gate * span for gate in range(len(board.gates))]
        self._copies = bits_of(self._offsets)
        self.quotas = [gate.quota for gate in board.gates]
        self.plain = self.bits(grid.find(PLAIN))
        self.homes = self.bits(board.homes)
        self._fireflies = {self.bits([home]): count for home, count in board.homes.items()}
        self._sums: dict[Bits, int] = {}
        self._open = self.bits(grid.find(WALKABLE))
        self._mud = self.bits(grid.find(MUD)) * self._copies
        self._leaving = [
            (self._open ^ self.bits(grid.find(CURRENTS.replace(current, "")))) * self._copies
            for current in CURRENTS
        ]
        """For each heading, the cells that can be left that way."""
        self._gates = sum(
            self.bits([gate.cell]) << offset
            for gate, offset in zip(board.gates, self._offsets, strict=True)
        )

    def bits(self, cells: Iterable[Cell]) -> Bits:
        return bits_of(cell + cell // self._width for cell in cells)

    def cells(self, bits: Bits) -> list[Cell]:
        return [bit - bit // self._stride for bit in members(bits)]

    def fireflies(self, homes: Bits) -> int:
        if homes not in self._sums:
            self._sums[homes] = sum(n for home, n in self._fireflies.items() if home & homes)
        return self._sums[homes]

    def run(self, fences: Bits) -> Outcome:
        stride, mud, offsets, copies = self._stride, self._mud, self._offsets, self._copies
        north, east, south, west = self._leaving
        wave = self._gates
        unvisited = (self._open ^ fences) * copies ^ wave
        waiting = self.homes * copies
        waves, arrivals = [], []
        reached = wading = leaving = 0
        while waiting and (wave or wading or leaving):
            waves.append(wave)
            # The wave spreads from the gates, against the direction of walking. So it spreads east
            # only onto cells that can be left westwards.
            wave = (
                wave << 1 & west
                | wave >> 1 & east
                | wave << stride & north
                | wave >> stride & south
            )
            wave &= unvisited
            unvisited ^= wave
            arrivals.append(arrived := wave & waiting)
            if arrived:
                reached |= arrived
                homes = 0
                for offset in offsets:
                    homes |= arrived >> offset
                waiting ^= (homes & self.homes) * copies
            if mud:
                # Mud costs 3, so its cells wait two steps (`wading`, `leaving`) to rejoin the wave.
                stuck = wave & mud
                wave, leaving, wading = wave ^ stuck | leaving, wading, stuck
        shares = [reached >> offset & self.homes for offset in offsets]
        seen = tied = 0
        for share in shares:
            tied |= seen & share
            seen |= share
        return Outcome(
            [share & ~tied for share in shares], tied, self.homes ^ seen, waves, arrivals
        )

    def counts(self, outcome: Outcome) -> list[int]:
        return [self.fireflies(homes) for homes in outcome.won]

    def error(self, outcome: Outcome) -> int:
        """Count the fireflies that are off quota or undecided. A count of 0 is a win."""
        misses = (abs(a - b) for a, b in zip(self.counts(outcome), self.quotas, strict=True))
        return sum(misses) + self.fireflies(outcome.tied | outcome.cut_off)

    def shortest_paths(self, outcome: Outcome, homes: Bits) -> Bits:
        """Return the plain floor on one shortest path from each of `homes` to each of its nearest
        gates.

        A fence anywhere else leaves those ways whole and no other way shorter, so it cannot
        change where these homes go.
        """
        stride, mud = self._stride, self._mud
        north, east, south, west = self._leaving
        homes *= self._copies
        ways = heads = wading = leaving = 0
        for wave, arrived in zip(outcome.waves[::-1], outcome.arrivals[::-1], strict=True):
            heads |= arrived & homes
            onward = 0
            while heads:
                # `x & -x` is the lowest set bit. Trace each path back, sharing cells if it can.
                head = heads & -heads
                heads ^= head
                near = (head & east) << 1 | (head & west) >> 1
                near = (near | (head & south) << stride | (head & north) >> stride) & wave
                if not near & onward:
                    onward |= near & -near
            ways |= onward
            stuck = onward & mud
            heads, leaving, wading = onward ^ stuck | leaving, wading, stuck
        floor = 0
        for offset in self._offsets:
            floor |= ways >> offset
        return floor & self.plain


def singles(bits: Bits) -> Iterator[Bits]:
    """Yield a one-member bit set for each member of `bits`."""
    return (1 << member for member in members(bits))
