"""The solver finds a shortest win by breadth-first search. It keeps all the cells where the player
could be as the bits of one integer, and so moves them all at once.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import islice, repeat

from masume.core.game import OUT_OF_TIME, UNSOLVABLE, Search, Verdict
from masume.core.level import Move
from masume.core.limits import SEARCH_NODES
from masume.core.play.search import OUT_OF_MEMORY
from masume.core.tasks import finish, with_progress
from masume.games.stealth.guard_graph import GuardGraph, GuardNode, StateSet
from masume.games.stealth.rules import THROW_TO, WAIT, GuardedState, State, status
from masume.grid.bits import Bits
from masume.grid.board import HEADING_NAMES, OUTSIDE, Cell

Layer = dict[int, dict[GuardNode, Bits]]
"""A layer holds the positions first reached on one turn of the search. It maps the number of decoys
left, and then the guards' state, to the cells where the player can be.
"""

WASTED_TURNS = (4, 8, 12, 18)
MOST_ENTRIES = 4 * SEARCH_NODES
QUICK_NODES = 200
"""A tutorial checks on every move whether it can still be won. That search cannot yield to the
page, so it is limited to this many nodes.
"""


def search(state: State) -> Search:
    """Search for a shortest win from this state.

    With several decoys, it first tries only wins that are a few turns longer than a walk with no
    guards, which rules out most late throws. Each try considers every win within its bound, so the
    first win found is still a shortest one.
    """
    if state.decoys or state.floorplan.gravel:
        yield from with_progress(OUT_OF_TIME, state.floorplan.measure_all())
    graph = GuardGraph(state.floorplan)
    if state.decoys > 1:
        for wasted in WASTED_TURNS:
            verdict = yield from search_graph(graph, state, most_wasted=wasted)
            if verdict.solvable is not False:
                return verdict
    return (yield from search_graph(graph, state))


def is_hopeless(state: GuardedState, graph: GuardGraph) -> bool:
    """Return True if no decoy is left and a quick search proves that the game cannot be won."""
    if state.decoys or status(state) != "playing":
        return False
    graph.most_known = QUICK_NODES
    return finish(search_graph(graph, state)).solvable is False


def search_graph(
    graph: GuardGraph,
    state: GuardedState,
    first_landing: Cell | None = None,
    most_wasted: int | None = None,
) -> Search:
    """Search for a shortest win in `graph`, which several searches of one floorplan may share.

    `first_landing` fixes the first throw, and `most_wasted` bounds the turns that a win may take
    beyond a plain walk with no guards.
    """
    if status(state) != "playing":
        return Verdict(True, (), optimal=True) if state.escaped else UNSOLVABLE
    floorplan, record_shift = state.floorplan, graph.record_shift
    record = 0 if floorplan.record is None else 1 << floorplan.record
    way_out = 1 << floorplan.exit + record_shift
    first, player = graph.begin(state)
    layers: list[Layer] = [{state.decoys: {first: player}}]
    seen: dict[int, dict[GuardNode, Bits]] = defaultdict(dict)
    entries, most_known = 0, graph.most_known or SEARCH_NODES
    quiet_batch = max(4, 200 // (1 + len(floorplan.gravel)))
    for on_time in _on_time(graph, player, most_wasted):
        reached: Layer = defaultdict(dict)
        for decoys, nodes in layers[-1].items():
            only = first_landing if decoys == state.decoys else None
            for batch in _batches(nodes.items(), 4 if decoys else quiet_batch):
                graph.walk(batch, reached[decoys])
                if decoys:
                    graph.throw(batch, reached[decoys - 1], on_time, only)
                if len(graph.known) > most_known or entries > MOST_ENTRIES:
                    return OUT_OF_MEMORY
                yield OUT_OF_TIME

        layer: Layer = {}
        for decoys in sorted(reached, reverse=True):
            # Skip positions already reached with one more decoy, which is never worse. That does
            # not hold when the first throw's landing is fixed.
            known, seen_with_more = seen[decoys], seen[decoys + 1] if first_landing is None else {}
            kept = layer[decoys] = {}
            for node, cells in reached[decoys].items():
                cells &= node.safe
                if cells & record:
                    # Picking up the record moves the player's bit to the half for cells with the
                    # record.
                    cells = cells ^ record | record << record_shift
                if cells & way_out and node.open:
                    return Verdict(
                        True, _reconstruct_moves(graph, layers, decoys, node), optimal=True
                    )
                if cells := cells & on_time:
                    old = known.get(node, 0) | seen_with_more.get(node, 0)
                    if fresh := cells & ~old:
                        known[node] = old | fresh
                        kept[node] = fresh
            entries += len(kept)
            yield OUT_OF_TIME
        if not any(layer.values()):
            break
        layers.append(layer)
    return UNSOLVABLE


def _on_time(graph: GuardGraph, player: Bits, most_wasted: int | None) -> Iterable[Bits]:
    """Return, for each turn, the cells from which the player could still finish in time.

    A win is in time if it takes at most `most_wasted` turns more than a walk with no guards.
    """
    if most_wasted is None:
        return repeat(graph.floor)
    floorplan, record_shift = graph.floorplan, graph.record_shift
    within = [1 << floorplan.exit + record_shift]
    for _ in range(2 * len(floorplan.floor) + most_wasted):
        cells = within[-1] | graph.one_step_from(within[-1]) & graph.floor
        if floorplan.record is not None and cells >> floorplan.record + record_shift & 1:
            cells |= 1 << floorplan.record
        within.append(cells)
        if len(within) > most_wasted and within[-1 - most_wasted] & player:
            return reversed(within[:-1])
    return []


def _batches(nodes: Iterable[StateSet], size: int) -> Iterator[list[StateSet]]:
    remaining = iter(nodes)
    while batch := list(islice(remaining, size)):
        yield batch


def _reconstruct_moves(
    graph: GuardGraph, layers: list[Layer], decoys: int, node: GuardNode
) -> tuple[Move, ...]:
    bit = graph.floorplan.exit + graph.record_shift
    moves = []
    for layer in reversed(layers):
        move, decoys, node, bit = _turn_before(graph, layer, decoys, node, bit)
        moves.append(move)
    return tuple(reversed(moves))


def _turn_before(
    graph: GuardGraph, layer: Layer, decoys: int, node: GuardNode, bit: int
) -> tuple[Move, int, GuardNode, int]:
    """Step back one turn from the position (`decoys`, `node`, `bit`). Return the move that led to
    it, followed by the same three values for the position in `layer` that it was made from.
    """
    floorplan = graph.floorplan
    cell = bit - graph.record_shift if bit >= graph.record_shift else bit
    shifts = [bit - cell, 0] if cell == floorplan.record else [bit - cell]
    steps = [
        (HEADING_NAMES[(heading + 2) % 4], near)
        for heading, near in enumerate(floorplan.grid.neighbours[cell])
        if near != OUTSIDE
    ]
    is_gravel = cell in floorplan.gravel
    for before, cells in layer.get(decoys, {}).items():
        origins = [(WAIT, cell)] if before.next is node else []
        stepped = (before.on_gravel or {}).get(cell) if is_gravel else before.next
        if stepped is node and before.vacant >> bit & 1:
            origins += steps
        for move, origin in origins:
            for shift in shifts:
                if cells >> shift + origin & 1:
                    return move, decoys, before, shift + origin
        for move, _, after in graph.extra_moves(before, 1 << bit) if cells >> bit & 1 else ():
            if after is node:
                return move, decoys, before, bit
    return next(
        (THROW_TO + floorplan.grid.name(landing), decoys + 1, before, bit)
        for before, cells in layer[decoys + 1].items()
        if cells >> bit & 1
        for landing, throwers, after in graph.throws(before)
        if after is node and throwers >> bit & 1
    )
