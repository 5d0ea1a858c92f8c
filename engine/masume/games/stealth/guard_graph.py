"""The guards' side of a level as a graph, built as far as a search walks it.

Guards do not depend on where the player walks, so one node stands for all the guards' poses, and
the player's possible cells are the bits of one integer. The low *floor* of bits is the cells
without the record, and the high one the same cells with it.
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
    """One guard in one state, with its futures remembered."""

    __slots__ = ("after", "guard", "next", "route", "stands", "watches")

    def __init__(self, route: Route, guard: Guard, stands: Bits, watches: Bits) -> None:
        self.route = route
        self.guard = guard
        self.stands = stands
        self.watches = watches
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
            safe &= ~pose.watches
            vacant &= ~pose.stands
        self.safe = safe
        self.vacant = vacant
        self.open = True
        """Whether the exit can be left by."""
        self.next: GuardNode | None = None
        self.throws: list[tuple[Cell, Bits, GuardNode]] | None = None


Node = tuple[GuardNode, Bits]
"""The guards, and every cell where the player may then be."""


class GuardGraph:
    def __init__(self, floorplan: Floorplan, most_known: int | None = None) -> None:
        self.floorplan = floorplan
        self.most_known = most_known
        """The size of graph at which a search gives up, if not the usual one."""
        grid = floorplan.grid
        # An empty row between the two keeps a step north or south from crossing over.
        self.upper = 0 if floorplan.record is None else len(grid.tiles) + grid.width
        self.floor = self.both(floorplan.floor)
        self._may_go_east = self.both(
            [c for c in floorplan.floor if grid.neighbours[c][EAST] != OUTSIDE]
        )
        self._may_go_west = self.both(
            [c for c in floorplan.floor if grid.neighbours[c][WEST] != OUTSIDE]
        )
        self._throwers = [self.both(floorplan.in_reach(cell)) for cell in floorplan.floor]
        self._poses: dict[tuple[int, Guard], Pose] = {}
        self._sights: dict[tuple[Cell, Heading], tuple[Bits, Bits]] = {}
        self._alarms: dict[tuple[int, Cell, int], list[Pose | None]] = {}
        self.known: dict[Hashable, GuardNode] = {}

    def __del__(self) -> None:
        # Patrols are cycles. Left whole, dead graphs pile up until the collector stalls a slice.
        for watch in self.known.values():
            watch.next = watch.throws = None

    def with_routes(self, routes: tuple[Route, ...]) -> "GuardGraph":
        """Other guards on the same floor, keeping all that is known of each guard alone."""
        other = copy(self)
        other.floorplan, other.known = copy(self.floorplan), {}
        other.floorplan.routes = routes
        return other

    def both(self, cells: list[Cell]) -> Bits:
        bits = bits_of(cells)
        return bits | bits << self.upper

    def spread(self, cells: Bits) -> Bits:
        """Every cell a step from one of these, walls and all."""
        width = self.floorplan.grid.width
        across = (cells & self._may_go_east) << 1 | (cells & self._may_go_west) >> 1
        return across | cells << width | cells >> width

    def walk(self, nodes: list[Node], reached: dict[GuardNode, Bits]) -> None:
        """Add where a step or a wait leads, before anyone is seen."""
        for watch, cells in nodes:
            after = watch.next or self.next(watch)
            reached[after] = reached.get(after, 0) | cells | self.spread(cells) & watch.vacant

    def throw(
        self, nodes: list[Node], reached: dict[GuardNode, Bits], wanted: Bits, only: Cell | None
    ) -> None:
        """Add where a throw from a `wanted` cell leads, to any landing or to `only` one."""
        for watch, cells in nodes:
            if cells := cells & wanted:
                for landing, throwers, after in self.throws(watch):
                    if throwers & cells and only in (None, landing):
                        reached[after] = reached.get(after, 0) | throwers & cells

    def begin(self, state: GuardedState) -> Node:
        assert isinstance(state, State)
        poses = self.poses_of(state.guards)
        return self.follow(None, poses), 1 << state.player + self.upper * state.record

    def extra_moves(self, watch: GuardNode, cells: Bits) -> Sequence[tuple[Move, Bits, GuardNode]]:
        """A game's further moves made standing on these cells: each, where from, and after."""
        return ()

    def poses_of(self, guards: tuple[Guard, ...]) -> tuple[Pose, ...]:
        return tuple(map(self._pose, self.floorplan.routes, guards))

    def next(self, watch: GuardNode) -> GuardNode:
        """The watch after a turn with no sound."""
        if watch.next is None:
            poses = tuple([pose.next or self._advance(pose) for pose in watch.poses])
            watch.next = self.follow(watch, poses)
        return watch.next

    def throws(self, watch: GuardNode) -> list[tuple[Cell, Bits, GuardNode]]:
        """For each landing that changes anything: the cells that reach it, and the next watch."""
        if watch.throws is None:
            quiet = self.next(watch)
            outcomes = zip(*[pose.after or self._listen(pose) for pose in watch.poses], strict=True)
            watch.throws = [
                (cell, throwers, self.follow(watch, poses))
                for cell, throwers, poses in zip(
                    self.floorplan.floor, self._throwers, outcomes, strict=False
                )
                if poses != quiet.poses
            ]
        return watch.throws

    def follow(self, before: GuardNode | None, poses: tuple[Pose, ...]) -> GuardNode:
        """The watch in which the guards have come to these poses."""
        watch = self.known.get(poses)
        if watch is None:
            watch = self.known[poses] = GuardNode(poses, self.floor)
        return watch

    def _pose(self, route: Route, guard: Guard) -> Pose:
        pose = self._poses.get(key := (id(route), guard))
        if pose is None:
            if (stance := guard[:2]) not in self._sights:
                self._sights[stance] = (
                    self.both([guard.cell]),
                    self.both(watched(self.floorplan, guard)),
                )
            pose = self._poses[key] = Pose(route, guard, *self._sights[stance])
        return pose

    def _advance(self, pose: Pose) -> Pose:
        pose.next = self._pose(pose.route, act(self.floorplan, pose.route, pose.guard))
        return pose.next

    def _listen(self, pose: Pose) -> list[Pose]:
        route, guard = pose.route, pose.guard
        # A sound wipes out a guard's errand and turns it, so only its cell and its word matter.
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
