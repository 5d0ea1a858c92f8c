"""Stealth's bit-parallel search, with the mirrors and the dark beacons in each node."""

from collections.abc import Sequence
from functools import reduce
from operator import or_

from masume.core.game import OUT_OF_TIME, Search
from masume.core.level import Move
from masume.core.tasks import showing
from masume.games.light.rules import turned
from masume.games.light.tiles import MIRRORS
from masume.games.nightfall.rules import TURN, RugFloorplan, State, gaze
from masume.games.stealth.checks import patrol
from masume.games.stealth.guard_graph import GuardGraph, GuardNode, Node, Pose
from masume.games.stealth.rules import GuardedState
from masume.games.stealth.solver import search_among
from masume.grid.bits import Bits, bits_of
from masume.grid.board import Cell, Grid, Heading


class MirrorSetting:
    """One setting of the mirrors, with each stance's light remembered."""

    def __init__(self, board: Grid) -> None:
        self.board = board
        self.light: dict[tuple[Cell, Heading], Bits] = {}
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
    """The audit asks what is left with `mirrors_turn` off, or with only patrol poses kindling."""

    def __init__(
        self, floorplan: RugFloorplan, mirrors_turn: bool = True, lured_kindle: bool = True
    ) -> None:
        super().__init__(floorplan)
        self._mirrors = floorplan.grid.find(MIRRORS) if mirrors_turn else []
        self._handy = reduce(or_, map(self._beside, self._mirrors), 0)
        self._patrols = {
            route: {g[:2] for g in patrol(floorplan, route)} for route in floorplan.routes
        }
        self._lured_kindle = lured_kindle
        self._settings: dict[Grid, MirrorSetting] = {}

    def begin(self, state: GuardedState) -> Node:
        assert isinstance(state, State)
        # Not through `_night`: nothing is kindled until a turn is taken.
        poses, setting = self.poses_of(state.guards), self._setting(state.board)
        return LitNode(poses, self.floor, setting, bits_of(state.dark)), 1 << state.player

    def follow(self, before: GuardNode | None, poses: tuple[Pose, ...]) -> GuardNode:
        assert isinstance(before, LitNode)
        return self._night(poses, before.setting, before.dark)

    def extra_moves(self, watch: GuardNode, cells: Bits) -> Sequence[tuple[Move, Bits, GuardNode]]:
        assert isinstance(watch, LitNode)
        poses = self.next(watch).poses
        return [
            (move, cells & places, self._night(poses, setting, watch.dark))
            for move, places, setting in self._turns(watch.setting)
            if cells & places
        ]

    def walk(self, nodes: list[Node], reached: dict[GuardNode, Bits]) -> None:
        super().walk(nodes, reached)
        for watch, cells in nodes:
            for _, places, after in self.extra_moves(watch, cells) if cells & self._handy else ():
                reached[after] = reached.get(after, 0) | places

    def _night(self, poses: tuple[Pose, ...], setting: MirrorSetting, dark: Bits) -> GuardNode:
        deadly = 0
        for pose in poses:
            stance = pose.guard[:2]
            if (light := setting.light.get(stance)) is None:
                light = setting.light[stance] = gaze(setting.board, *stance)
            deadly |= light | pose.stands
            if self._lured_kindle or stance in self._patrols[pose.route]:
                dark &= ~light
        night = self.known.get(key := (poses, setting, dark))
        if night is None:
            night = self.known[key] = LitNode(poses, self.floor, setting, dark)
            night.safe = self.floor & ~deadly
        return night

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
    if state.decoys:
        yield from showing(OUT_OF_TIME, state.floorplan.measure_all())
    return (yield from search_among(LitGraph(state.floorplan), state))
