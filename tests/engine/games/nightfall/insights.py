"""Test what a Nightfall level is meant to teach, by forbidding that trick and searching for a
win.
"""

from masume.core.tasks import finish
from masume.games.light.beams import trace
from masume.games.nightfall.rules import gaze
from masume.games.nightfall.solver import LitGraph
from masume.games.stealth.guards import mode
from masume.games.stealth.solver import search_graph
from masume.grid.bits import bits_of


class Without(LitGraph):
    """Nightfall's search graph without the throws, mirror turns, lightings or cells forbidden."""

    def __init__(self, floorplan, throw=None, turn=None, kindle=None, cells=None):
        super().__init__(floorplan)
        self.no_throw, self.no_turn, self.no_kindle = throw, turn, kindle
        self.no_cells = bits_of(cells(floorplan)) if cells else 0
        self.beacons = bits_of(floorplan.grid.find("*"))
        self.barred = {}

    def throws(self, node):
        if node.throws is None and self.no_throw:
            everything = super().throws(node)
            node.throws = [e for e in everything if not self.no_throw(self.floorplan, node, e[0])]
        return super().throws(node)

    def extra_moves(self, node, cells):
        return () if self.no_turn and self.no_turn(node) else super().extra_moves(node, cells)

    def _lit_node(self, poses, setting, dark):
        if not self.no_kindle:
            node = super()._lit_node(poses, setting, dark)
            node.safe &= ~self.no_cells
            return node
        for pose in poses:
            if (pose, setting) not in self.barred:
                lit = gaze(setting.board, *pose.guard[:2]) & self.beacons
                self.barred[pose, setting] = lit and not self.no_kindle(setting.board, pose) and lit
            dark &= ~self.barred[pose, setting]
        # Empty the patrols, so that the parent class does not light the forbidden beacons itself.
        self._lured_kindle, self._patrols = False, dict.fromkeys(self.floorplan.routes, ())
        return super()._lit_node(poses, setting, dark)


def modes(node):
    return [mode(pose.route, pose.guard) for pose in node.poses]


def apart(grid, one, other):
    (y, x), (v, u) = divmod(one, grid.width), divmod(other, grid.width)
    return abs(x - u) + abs(y - v)


def arrivals(board, pose):
    return list(trace(board, [pose.guard[:2]]).arrivals)


def near_but_far(floorplan, node, landing):
    return any(
        apart(floorplan.grid, pose.guard.cell, landing) <= 2
        and floorplan.field(landing)[pose.guard.cell] >= 6
        for pose in node.poses
    )


def from_afar(floorplan, node, landing):
    return any(8 < floorplan.field(landing)[p.guard.cell] <= floorplan.hearing for p in node.poses)


def on_his_doorstep(board, pose):
    guard, home = pose.guard, pose.route[pose.guard.word - 1]
    return guard.target is None and guard.cell == home.post and guard.facing != home.heading


def three_at_once(board, pose):
    return len({cell for cell, _ in arrivals(board, pose) if board.tiles[cell] == "*"}) >= 3


def by_three_mirrors(board, pose):
    return sum(board.tiles[cell] in "/\\" for cell, _ in arrivals(board, pose)) >= 3


RULES = {
    "detour": {"throw": near_but_far},
    "afar": {"throw": from_afar},
    "called back": {"throw": lambda _, node, __: "return" in modes(node)},
    "doorstep": {"kindle": on_his_doorstep},
    "three at once": {"kindle": three_at_once},
    "afterwards": {"turn": lambda node: not node.dark},
    "three mirrors": {"kindle": by_three_mirrors},
    "homeward": {"turn": lambda node: "return" in modes(node)},
    "his post": {"cells": lambda floorplan: [route[-1].post for route in floorplan.routes]},
}


def needs(state, name):
    verdict = finish(search_graph(Without(state.floorplan, **RULES[name]), state))
    assert verdict.solvable is not None
    return not verdict.solvable
