"""Nightfall's solver is Stealth's, with the mirrors' positions and the unlit beacons added to each
node of the graph.
"""

from collections.abc import Sequence
from functools import reduce
from operator import or_

from masume.core.game import OUT_OF_TIME, Search
from masume.core.level import Move
from masume.core.tasks import with_progress
from masume.games.light.board import turned
from masume.games.light.tiles import MIRRORS
from masume.games.nightfall.rules import TURN, RugFloorplan, State, gaze, with_walls
from masume.games.stealth.checks import patrol
from masume.games.stealth.guard_graph import GuardGraph, GuardNode, Pose, StateSet
from masume.games.stealth.rules import GuardedState
from masume.games.stealth.solver import search_graph
from masume.grid.bits import Bits, bits_of
from masume.grid.board import Cell, Grid, Heading


class MirrorSetting:
    """This is one arrangement of the mirrors. It caches the cells lit from each (cell, facing)."""

    def __init__(self, board: Grid) -> None:
        self.board = board
        self.light: dict[tuple[Cell, Heading], Bits] = {}
        self.light_if_shut: dict[tuple[Cell, Heading], Bits] = {}
        """This is the same cache for the turns on which the gates are shut."""
        self.turns: list[tuple[Move, Bits, MirrorSetting]] | None = None


class LitNode(GuardNode):
    __slots__ = ("dark", "setting")

    def __init__(
        self, poses: tuple[Pose, ...], floor: Bits, setting: MirrorSetting, dark: Bits
    ) -> None:
        super().__init__(poses, floor)
        self.setting = setting
        self.dark = dark
        self.open = not dark


class LitGraph(GuardGraph):
    """This graph of the guards' states also tracks the mirrors and the unlit beacons.

    The level checks use the two flags to test whether a mechanic is needed. Without `mirrors_turn`
    no mirror can be turned, and without `lured_kindle` a guard lights beacons only from the cells
    and facings of its patrol.
    """

    def __init__(
        self, floorplan: RugFloorplan, mirrors_turn: bool = True, lured_kindle: bool = True
    ) -> None:
        super().__init__(floorplan)
        self._mirrors = floorplan.grid.find(MIRRORS) if mirrors_turn else []
        self._beside_mirrors = reduce(or_, map(self._beside, self._mirrors), 0)
        self._patrols = {
            route: {g[:2] for g in patrol(floorplan, route)} for route in floorplan.routes
        }
        self._lured_kindle = lured_kindle
        self._settings: dict[Grid, MirrorSetting] = {}

    def begin(self, state: GuardedState) -> StateSet:
        assert isinstance(state, State)
        # `_lit_node` is not used here, because it lights beacons and none is lit before the first
        # turn.
        poses, setting = self.poses_of(state.guards), self._setting(state.board)
        node = LitNode(poses, self.floor, setting, bits_of(state.dark))
        node.vacant &= ~self.shut_gates(poses)
        return node, 1 << state.player

    def node_for(self, before: GuardNode | None, poses: tuple[Pose, ...]) -> GuardNode:
        assert isinstance(before, LitNode)
        return self._lit_node(poses, before.setting, before.dark)

    def extra_moves(self, node: GuardNode, cells: Bits) -> Sequence[tuple[Move, Bits, GuardNode]]:
        assert isinstance(node, LitNode)
        poses = (node.next or self.next(node)).poses
        return [
            (move, cells & places, self._lit_node(poses, setting, node.dark))
            for move, places, setting in node.setting.turns or self._turns(node.setting)
            if cells & places
        ]

    def walk(self, frontier: list[StateSet], reached: dict[GuardNode, Bits]) -> None:
        super().walk(frontier, reached)
        for node, cells in frontier:
            if cells & self._beside_mirrors:
                for _, places, after in self.extra_moves(node, cells):
                    reached[after] = reached.get(after, 0) | places

    def _lit_node(self, poses: tuple[Pose, ...], setting: MirrorSetting, dark: Bits) -> GuardNode:
        deadly, shut = 0, self.gates and self.shut_gates(poses)
        lights = setting.light_if_shut if shut else setting.light
        for pose in poses:
            stance = pose.guard[:2]
            if pose.guard.asleep:
                deadly |= pose.occupies
                continue
            if (light := lights.get(stance)) is None:
                board = with_walls(setting.board, tuple(self.floorplan.gates if shut else ()))
                light = lights[stance] = gaze(board, *stance)
            deadly |= light | pose.occupies
            if self._lured_kindle or stance in self._patrols[pose.route]:
                dark &= ~light
        node = self.known.get(key := (poses, setting, dark))
        if node is None:
            node = self.known[key] = LitNode(poses, self.floor, setting, dark)
            node.safe = self.floor & ~deadly
            node.vacant &= ~shut
        return node

    def _setting(self, board: Grid) -> MirrorSetting:
        if board not in self._settings:
            self._settings[board] = MirrorSetting(board)
        return self._settings[board]

    def _turns(self, setting: MirrorSetting) -> list[tuple[Move, Bits, MirrorSetting]]:
        if setting.turns is None:
            board = setting.board
            setting.turns = [
                (TURN + board.name(mirror), places, self._setting(turned(board, mirror)))
                for mirror in self._mirrors
                if (places := self._beside(mirror))
            ]
        return setting.turns

    def _beside(self, cell: Cell) -> Bits:
        return bits_of(filter(self.floorplan.is_floor, self.floorplan.grid.neighbours[cell]))


def search(state: State) -> Search:
    if state.decoys or state.floorplan.gravel:
        yield from with_progress(OUT_OF_TIME, state.floorplan.measure_all())
    return (yield from search_graph(LitGraph(state.floorplan), state))
