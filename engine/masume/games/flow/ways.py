"""Computes a puzzle's flow field. Currents make steps one-way, which `grid/field.py` cannot do."""

from array import array
from heapq import heappop, heappush

from masume.games.flow.tiles import COSTS, CURRENTS
from masume.grid.board import HEADINGS, OUTSIDE, Cell, Grid
from masume.grid.distance import UNREACHED
from masume.grid.field import NO_ARROW, FlowField


def field_to(grid: Grid, gates: list[Cell]) -> FlowField:
    """Return the flow field that leads to the nearest gate, by Dijkstra's algorithm from the gates.

    Where paths tie, the arrow is the first of north, east, south and west.

    >>> field_to(Grid.of(["A>.", "..."]), [0]).distance.tolist()
    [0, 5, 4, 1, 2, 3]
    """
    tiles, neighbours = grid.tiles, grid.neighbours
    distance, arrows = array("i", [UNREACHED]) * len(tiles), bytearray([NO_ARROW]) * len(tiles)
    heap = [(0, NO_ARROW, gate) for gate in sorted(gates)]
    while heap:
        cost, arrow, cell = heappop(heap)
        if distance[cell] != UNREACHED:
            continue
        distance[cell], arrows[cell] = cost, arrow
        for heading in HEADINGS:
            behind = neighbours[cell][(heading + 2) % 4]
            if behind == OUTSIDE or distance[behind] != UNREACHED:
                continue
            if COSTS[tile := tiles[behind]] and (tile not in CURRENTS or tile == CURRENTS[heading]):
                heappush(heap, (cost + COSTS[tiles[cell]], heading, behind))
    return FlowField(distance, arrows)
