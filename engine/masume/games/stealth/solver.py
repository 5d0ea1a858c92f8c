"""Shortest wins, by a breadth-first search that moves the player to all its cells at once."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import islice, repeat

from masume.core.game import OUT_OF_TIME, UNSOLVABLE, Search, Verdict
from masume.core.level import Move
from masume.core.limits import SEARCH_NODES
from masume.core.search import OUT_OF_MEMORY
from masume.core.tasks import showing
from masume.games.stealth.guard_graph import GuardGraph, GuardNode, Node
from masume.games.stealth.rules import THROW_TO, WAIT, GuardedState, State, status
from masume.grid.bits import Bits
from masume.grid.board import HEADING_NAMES, OUTSIDE, Cell

Layer = dict[int, dict[GuardNode, Bits]]
"""Where the player can first be after so many turns: by decoys left, and then by watch."""

WASTED_TURNS = (4, 8, 12, 18)
MOST_ENTRIES = 4 * SEARCH_NODES


def search(state: State) -> Search:
    """Look first among wins that waste few turns, which rules out most of the late throws.

    Every win within a bound is kept, so the first one found is still a shortest.
    """
    if state.decoys:
        yield from showing(OUT_OF_TIME, state.floorplan.measure_all())
    watches = GuardGraph(state.floorplan)
    if state.decoys > 1:
        for wasted in WASTED_TURNS:
            verdict = yield from search_among(watches, state, most_wasted=wasted)
            if verdict.solvable is not False:
                return verdict
    return (yield from search_among(watches, state))


def search_among(
    watches: GuardGraph,
    state: GuardedState,
    first_landing: Cell | None = None,
    most_wasted: int | None = None,
) -> Search:
    """Searches of one floorplan may share their watches.

    `first_landing` fixes the first throw, and `most_wasted` bounds the turns that a win may take
    beyond a plain walk with no guards.
    """
    if status(state) != "playing":
        return Verdict(True, (), optimal=True) if state.escaped else UNSOLVABLE
    floorplan, upper = state.floorplan, watches.upper
    record = 0 if floorplan.record is None else 1 << floorplan.record
    way_out = 1 << floorplan.exit + upper
    first, player = watches.begin(state)
    layers: list[Layer] = [{state.decoys: {first: player}}]
    seen: dict[int, dict[GuardNode, Bits]] = defaultdict(dict)
    entries, most_known = 0, watches.most_known or SEARCH_NODES
    for on_time in _on_time(watches, player, most_wasted):
        reached: Layer = defaultdict(dict)
        for decoys, nodes in layers[-1].items():
            only = first_landing if decoys == state.decoys else None
            for batch in _batches(nodes.items(), 4 if decoys else 200):
                watches.walk(batch, reached[decoys])
                if decoys:
                    watches.throw(batch, reached[decoys - 1], on_time, only)
                if len(watches.known) > most_known or entries > MOST_ENTRIES:
                    return OUT_OF_MEMORY
                yield OUT_OF_TIME

        layer: Layer = {}
        for decoys in sorted(reached, reverse=True):
            # The same place with a decoy more is never worse, unless that throw is fixed.
            known, richer = seen[decoys], seen[decoys + 1] if first_landing is None else {}
            kept = layer[decoys] = {}
            for watch, cells in reached[decoys].items():
                cells &= watch.safe
                if cells & record:
                    cells = cells ^ record | record << upper
                if cells & way_out and watch.open:
                    return Verdict(True, _way_back(watches, layers, decoys, watch), optimal=True)
                if cells := cells & on_time:
                    old = known.get(watch, 0) | richer.get(watch, 0)
                    if fresh := cells & ~old:
                        known[watch] = old | fresh
                        kept[watch] = fresh
            entries += len(kept)
            yield OUT_OF_TIME
        if not any(layer.values()):
            break
        layers.append(layer)
    return UNSOLVABLE


def _on_time(watches: GuardGraph, player: Bits, most_wasted: int | None) -> Iterable[Bits]:
    """For each turn, the cells from which the bound can still be kept."""
    if most_wasted is None:
        return repeat(watches.floor)
    floorplan, upper = watches.floorplan, watches.upper
    within = [1 << floorplan.exit + upper]
    for _ in range(2 * len(floorplan.floor) + most_wasted):
        cells = within[-1] | watches.spread(within[-1]) & watches.floor
        if floorplan.record is not None and cells >> floorplan.record + upper & 1:
            cells |= 1 << floorplan.record
        within.append(cells)
        if len(within) > most_wasted and within[-1 - most_wasted] & player:
            return reversed(within[:-1])
    return []


def _batches(nodes: Iterable[Node], size: int) -> Iterator[list[Node]]:
    remaining = iter(nodes)
    while batch := list(islice(remaining, size)):
        yield batch


def _way_back(
    watches: GuardGraph, layers: list[Layer], decoys: int, watch: GuardNode
) -> tuple[Move, ...]:
    bit = watches.floorplan.exit + watches.upper
    moves = []
    for layer in reversed(layers):
        move, decoys, watch, bit = _turn_before(watches, layer, decoys, watch, bit)
        moves.append(move)
    return tuple(reversed(moves))


def _turn_before(
    watches: GuardGraph, layer: Layer, decoys: int, watch: GuardNode, bit: int
) -> tuple[Move, int, GuardNode, int]:
    """A move, and the place in the layer before from which it leads here."""
    floorplan = watches.floorplan
    cell = bit - watches.upper if bit >= watches.upper else bit
    floors = [bit - cell, 0] if cell == floorplan.record else [bit - cell]
    origins = [(WAIT, cell)] + [
        (HEADING_NAMES[(heading + 2) % 4], near)
        for heading, near in enumerate(floorplan.grid.neighbours[cell])
        if near != OUTSIDE
    ]
    for before, cells in layer.get(decoys, {}).items():
        if before.next is watch:
            for move, origin in origins if before.vacant >> bit & 1 else origins[:1]:
                for floor in floors:
                    if cells >> floor + origin & 1:
                        return move, decoys, before, floor + origin
        for move, _, after in watches.extra_moves(before, 1 << bit) if cells >> bit & 1 else ():
            if after is watch:
                return move, decoys, before, bit
    return next(
        (THROW_TO + floorplan.grid.name(landing), decoys + 1, before, bit)
        for before, cells in layer[decoys + 1].items()
        if cells >> bit & 1
        for landing, throwers, after in watches.throws(before)
        if after is watch and throwers >> bit & 1
    )
