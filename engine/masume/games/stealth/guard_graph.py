"""The solver searches this graph of the guards' states, which is built as it is explored.

Guards do not depend on where the player walks, so one node stands for all the guards' poses, and
the player's possible cells are the bits of one integer. Its low half is the cells without the
record, and its high half, `record_shift` bits up, is the same cells with it.

On a board 3 wide and 2 high the shift is 9, so taking a record on cell 4 turns bit 4 into bit 13:

    without  0  1  2     unused  6  7  8     with   9 10 11
             3  4  5                               12 13 14
"""

from collections.abc import Hashable, Sequence
from copy import copy

from masume.core.level import Move
from masume.games.stealth.floorplan import Floorplan, Route
from masume.games.stealth.guards import Guard, act, after_sound, watched
from masume.games.stealth.rules import GuardedState, State
from masume.grid.bits import Bits, bits_of
from masume.grid.board import EAST, OUTSIDE, WEST, Cell, Heading


class Pose:
    """A pose is one state of one guard. It caches the poses that can follow it."""

    __slots__ = ("after", "guard", "next", "occupies", "on_gravel", "route", "sees", "sees_if_shut")

    def __init__(
        self, route: Route, guard: Guard, occupies: Bits, sees: Bits, sees_if_shut: Bits
    ) -> None:
        self.route = route
        self.guard = guard
        self.occupies = occupies
        self.sees = sees
        self.sees_if_shut = sees_if_shut
        """These are the cells that the guard watches while the gates are shut."""
        self.next: Pose | None = None
        self.after: list[Pose] | None = None
        """This lists the guard's next pose after a sound on each cell of `floorplan.floor`."""
        self.on_gravel: dict[Cell, Pose] = {}
        """This maps a cell of gravel to the guard's next pose after the player steps onto it."""


class GuardNode:
    """A node of the graph holds the poses of all the guards at one moment."""

    __slots__ = ("next", "on_gravel", "open", "poses", "safe", "throws", "vacant")

    def __init__(self, poses: tuple[Pose, ...], floor: Bits) -> None:
        self.poses = poses
        safe = vacant = floor
        for pose in poses:
            safe &= ~pose.sees
            vacant &= ~pose.occupies
        self.safe = safe
        self.vacant = vacant
        """The player may step onto these cells, which hold neither a guard nor a shut gate."""
        self.open = True
        """This is True if the exit is unlocked. Nightfall locks it until all beacons are lit."""
        self.next: GuardNode | None = None
        self.throws: list[tuple[Cell, Bits, GuardNode]] | None = None
        self.on_gravel: dict[Cell, GuardNode] | None = None


StateSet = tuple[GuardNode, Bits]
"""A state set is one state of the guards, with the set of cells where the player may then be."""


class GuardGraph:
    def __init__(self, floorplan: Floorplan) -> None:
        self.floorplan = floorplan
        self.most_known: int | None = None
        """A search gives up when the graph has more nodes than this. None means `SEARCH_NODES`."""
        grid = floorplan.grid
        # An empty row separates the bits for cells without the record from those for cells with it,
        # so that a step north or south cannot cross from one half to the other.
        self.record_shift = 0 if floorplan.record is None else len(grid.tiles) + grid.width
        self.floor = self.in_both_halves(floorplan.floor)
        self._may_go_east = self.in_both_halves(
            [c for c in floorplan.floor if grid.neighbours[c][EAST] != OUTSIDE]
        )
        self._may_go_west = self.in_both_halves(
            [c for c in floorplan.floor if grid.neighbours[c][WEST] != OUTSIDE]
        )
        self.gravel, self.plates, self.gates = map(
            self.in_both_halves, (floorplan.gravel, floorplan.plates, floorplan.gates)
        )
        self._each_gravel = [(cell, self.in_both_halves([cell])) for cell in floorplan.gravel]
        reaches = map(floorplan.reach_bits, floorplan.floor)
        self._throwers = [bits | bits << self.record_shift for bits in reaches]
        """For each floor cell, these are the cells from which a decoy can land on it."""
        self._poses: dict[tuple[int, Guard], Pose] = {}
        self._sights: dict[tuple[Cell, Heading, bool], list[Bits]] = {}
        self._alarms: dict[tuple[int, Cell, int], list[Pose | None]] = {}
        self.known: dict[Hashable, GuardNode] = {}

    def __del__(self) -> None:
        # Break the patrols' reference cycles, or a long garbage collection stalls the page.
        for node in self.known.values():
            node.next = node.throws = node.on_gravel = None

    def with_routes(
        self, routes: tuple[Route, ...], sleepers: frozenset[int] = frozenset()
    ) -> "GuardGraph":
        """Return a graph for other guards on the same floor, sharing this one's cache of poses."""
        other = copy(self)
        other.floorplan, other.known = copy(self.floorplan), {}
        other.floorplan.routes, other.floorplan.sleepers = routes, sleepers
        return other

    def in_both_halves(self, cells: list[Cell]) -> Bits:
        bits = bits_of(cells)
        return bits | bits << self.record_shift

    def one_step_from(self, cells: Bits) -> Bits:
        """Return every cell that is one step from any of these cells. Walls are not
        filtered out.
        """
        width = self.floorplan.grid.width
        across = (cells & self._may_go_east) << 1 | (cells & self._may_go_west) >> 1
        return across | cells << width | cells >> width

    def walk(self, frontier: list[StateSet], reached: dict[GuardNode, Bits]) -> None:
        """Add to `reached` the positions that one step or wait leads to from `frontier`. The caller
        removes those in which the player is seen.
        """
        for node, cells in frontier:
            after = node.next or self.next(node)
            steps = self.one_step_from(cells) & node.vacant
            if noisy := steps & self.gravel:
                steps ^= noisy
                for cell, bits in self._each_gravel:
                    if noisy & bits:
                        alerted = self.after_gravel(node, cell)
                        reached[alerted] = reached.get(alerted, 0) | noisy & bits
            reached[after] = reached.get(after, 0) | cells | steps

    def throw(
        self,
        frontier: list[StateSet],
        reached: dict[GuardNode, Bits],
        wanted: Bits,
        only: Cell | None,
    ) -> None:
        """Add to `reached` the positions that one throw leads to from `frontier`.

        The player must stand on a cell in `wanted`. If `only` is given, the decoy must land there.
        """
        for node, cells in frontier:
            if cells := cells & wanted:
                for landing, throwers, after in self.throws(node):
                    if throwers & cells and only in (None, landing):
                        reached[after] = reached.get(after, 0) | throwers & cells

    def begin(self, state: GuardedState) -> StateSet:
        assert isinstance(state, State)
        poses = self.poses_of(state.guards)
        return self.node_for(None, poses), 1 << state.player + self.record_shift * state.record

    def extra_moves(self, node: GuardNode, cells: Bits) -> Sequence[tuple[Move, Bits, GuardNode]]:
        """Return the moves other than steps, waits and throws that can be made on these cells.

        Each is (move, cells where it can be made, next node). Stealth has none, and Nightfall
        overrides this to turn mirrors.
        """
        return ()

    def poses_of(self, guards: tuple[Guard, ...]) -> tuple[Pose, ...]:
        return tuple(map(self._pose, self.floorplan.routes, guards))

    def next(self, node: GuardNode) -> GuardNode:
        """Return the guards' state one turn after `node`, if no sound is made."""
        if node.next is None:
            poses = tuple([pose.next or self._advance(pose) for pose in node.poses])
            node.next = self.node_for(node, poses)
        return node.next

    def after_gravel(self, node: GuardNode, cell: Cell) -> GuardNode:
        """Return the guards' state one turn after `node`, if the player steps onto this gravel."""
        if node.on_gravel is None:
            node.on_gravel = {}
        if cell not in node.on_gravel:
            for pose in node.poses:
                if cell not in pose.on_gravel:
                    pose.on_gravel[cell] = self._alarmed(pose, cell) or self._advance(pose)
            poses = tuple([pose.on_gravel[cell] for pose in node.poses])
            node.on_gravel[cell] = self.node_for(node, poses)
        return node.on_gravel[cell]

    def shut_gates(self, poses: tuple[Pose, ...]) -> Bits:
        """Return the cells of the gates, or none if one of these poses is on a plate."""
        return 0 if any(pose.occupies & self.plates for pose in poses) else self.gates

    def throws(self, node: GuardNode) -> list[tuple[Cell, Bits, GuardNode]]:
        """Return the throws that change what the guards do next. Each is (landing cell, cells from
        which it can be thrown, next node).
        """
        if node.throws is None:
            quiet = self.next(node)
            outcomes = zip(
                *[pose.after or self._after_each_sound(pose) for pose in node.poses], strict=True
            )
            node.throws = [
                (cell, throwers, self.node_for(node, poses))
                for cell, throwers, poses in zip(
                    self.floorplan.floor, self._throwers, outcomes, strict=False
                )
                if poses != quiet.poses
            ]
        return node.throws

    def node_for(self, before: GuardNode | None, poses: tuple[Pose, ...]) -> GuardNode:
        """Return the node in which the guards have these poses, creating it on first use."""
        node = self.known.get(poses)
        if node is None:
            node = self.known[poses] = GuardNode(poses, self.floor)
            if self.gates and self.shut_gates(poses):
                node.vacant &= ~self.gates
                node.safe = self.floor
                for pose in poses:
                    node.safe &= ~pose.sees_if_shut
        return node

    def _pose(self, route: Route, guard: Guard) -> Pose:
        pose = self._poses.get(key := (id(route), guard))
        if pose is None:
            if (stance := (guard.cell, guard.facing, guard.asleep)) not in self._sights:
                sights = (watched(self.floorplan, guard, is_open) for is_open in (True, False))
                self._sights[stance] = list(map(self.in_both_halves, [[guard.cell], *sights]))
            pose = self._poses[key] = Pose(route, guard, *self._sights[stance])
        return pose

    def _advance(self, pose: Pose) -> Pose:
        pose.next = self._pose(pose.route, act(self.floorplan, pose.route, pose.guard))
        return pose.next

    def _after_each_sound(self, pose: Pose) -> list[Pose]:
        route, guard = pose.route, pose.guard
        # A sound replaces a guard's target and facing, so only its cell and route position matter.
        if (key := (id(route), guard.cell, guard.word)) not in self._alarms:
            self._alarms[key] = [self._alarmed(pose, cell) for cell in self.floorplan.floor]
        quiet = pose.next or self._advance(pose)
        pose.after = [alarmed or quiet for alarmed in self._alarms[key]]
        # The exception is a sound on the guard's own cell, which leaves its facing unchanged.
        pose.after[self.floorplan.floor.index(guard.cell)] = (
            self._alarmed(pose, guard.cell) or quiet
        )
        return pose.after

    def _alarmed(self, pose: Pose, sound: Cell) -> Pose | None:
        floorplan, route, guard = self.floorplan, pose.route, pose.guard
        heard = after_sound(floorplan, guard, sound)
        return None if heard is guard else self._pose(route, act(floorplan, route, heard))
