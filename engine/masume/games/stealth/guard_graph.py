"""The guards' states as a graph, built lazily as a search walks it.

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
from masume.games.stealth.guards import Guard, act, after_sound, hears, watched
from masume.games.stealth.rules import GuardedState, State
from masume.grid.bits import Bits, bits_of
from masume.grid.board import EAST, OUTSIDE, WEST, Cell, Heading


class Pose:
    """One guard in one state, with the poses that follow it cached."""

    __slots__ = ("after", "guard", "next", "occupies", "route", "sees")

    def __init__(self, route: Route, guard: Guard, occupies: Bits, sees: Bits) -> None:
        self.route = route
        self.guard = guard
        self.occupies = occupies
        self.sees = sees
        self.next: Pose | None = None
        self.after: list[Pose] | None = None
        """Its next pose after a sound on each floor cell."""


class GuardNode:
    """All the guards at one moment."""

    __slots__ = ("next", "open", "poses", "safe", "throws", "vacant")

    def __init__(self, poses: tuple[Pose, ...], floor: Bits) -> None:
        self.poses = poses
        safe = vacant = floor
        for pose in poses:
            safe &= ~pose.sees
            vacant &= ~pose.occupies
        self.safe = safe
        self.vacant = vacant
        self.open = True
        """Whether the exit can be left by."""
        self.next: GuardNode | None = None
        self.throws: list[tuple[Cell, Bits, GuardNode]] | None = None


StateSet = tuple[GuardNode, Bits]
"""The guards, and every cell where the player may then be."""


class GuardGraph:
    def __init__(self, floorplan: Floorplan, most_known: int | None = None) -> None:
        self.floorplan = floorplan
        self.most_known = most_known
        """The size of graph at which a search gives up, if not the usual one."""
        grid = floorplan.grid
        # An empty row between the two keeps a step north or south from crossing over.
        self.record_shift = 0 if floorplan.record is None else len(grid.tiles) + grid.width
        self.floor = self.in_both_halves(floorplan.floor)
        self._may_go_east = self.in_both_halves(
            [c for c in floorplan.floor if grid.neighbours[c][EAST] != OUTSIDE]
        )
        self._may_go_west = self.in_both_halves(
            [c for c in floorplan.floor if grid.neighbours[c][WEST] != OUTSIDE]
        )
        self._throwers = [self.in_both_halves(floorplan.in_reach(cell)) for cell in floorplan.floor]
        self._poses: dict[tuple[int, Guard], Pose] = {}
        self._sights: dict[tuple[Cell, Heading], tuple[Bits, Bits]] = {}
        self._alarms: dict[tuple[int, Cell, int], list[Pose | None]] = {}
        self.known: dict[Hashable, GuardNode] = {}

    def __del__(self) -> None:
        # Break the patrols' reference cycles, or a long garbage collection stalls the page.
        for node in self.known.values():
            node.next = node.throws = None

    def with_routes(self, routes: tuple[Route, ...]) -> "GuardGraph":
        """Other guards on the same floor, keeping all that is known of each guard alone."""
        other = copy(self)
        other.floorplan, other.known = copy(self.floorplan), {}
        other.floorplan.routes = routes
        return other

    def in_both_halves(self, cells: list[Cell]) -> Bits:
        bits = bits_of(cells)
        return bits | bits << self.record_shift

    def one_step_from(self, cells: Bits) -> Bits:
        """Every cell a step from one of these, walls and all."""
        width = self.floorplan.grid.width
        across = (cells & self._may_go_east) << 1 | (cells & self._may_go_west) >> 1
        return across | cells << width | cells >> width

    def walk(self, frontier: list[StateSet], reached: dict[GuardNode, Bits]) -> None:
        """Add where a step or a wait leads, before anyone is seen."""
        for node, cells in frontier:
            after = node.next or self.next(node)
            reached[after] = reached.get(after, 0) | cells | self.one_step_from(cells) & node.vacant

    def throw(
        self,
        frontier: list[StateSet],
        reached: dict[GuardNode, Bits],
        wanted: Bits,
        only: Cell | None,
    ) -> None:
        """Add where a throw from a `wanted` cell leads, to any landing or to `only` one."""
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
        """For a subclass: other moves made on these cells, as (move, cells, next node)."""
        return ()

    def poses_of(self, guards: tuple[Guard, ...]) -> tuple[Pose, ...]:
        return tuple(map(self._pose, self.floorplan.routes, guards))

    def next(self, node: GuardNode) -> GuardNode:
        """The node after a turn with no sound."""
        if node.next is None:
            poses = tuple([pose.next or self._advance(pose) for pose in node.poses])
            node.next = self.node_for(node, poses)
        return node.next

    def throws(self, node: GuardNode) -> list[tuple[Cell, Bits, GuardNode]]:
        """For each landing that changes anything: where it is thrown from, and the next node."""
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
        """The one node in which the guards have these poses."""
        node = self.known.get(poses)
        if node is None:
            node = self.known[poses] = GuardNode(poses, self.floor)
        return node

    def _pose(self, route: Route, guard: Guard) -> Pose:
        pose = self._poses.get(key := (id(route), guard))
        if pose is None:
            if (stance := guard[:2]) not in self._sights:
                self._sights[stance] = (
                    self.in_both_halves([guard.cell]),
                    self.in_both_halves(watched(self.floorplan, guard)),
                )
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
        # But one at its feet leaves it facing as it was.
        pose.after[self.floorplan.floor.index(guard.cell)] = (
            self._alarmed(pose, guard.cell) or quiet
        )
        return pose.after

    def _alarmed(self, pose: Pose, sound: Cell) -> Pose | None:
        floorplan, route, guard = self.floorplan, pose.route, pose.guard
        if not hears(floorplan, guard, sound):
            return None
        return self._pose(route, act(floorplan, route, after_sound(floorplan, guard, sound)))
