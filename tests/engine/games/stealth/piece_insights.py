"""Test what a level with gravel, gates or sleepers is meant to teach, in either game, by forbidding
that trick and searching for a win.
"""

from masume.core.tasks import finish
from masume.games.nightfall.solver import LitGraph
from masume.games.stealth.future import modes
from masume.games.stealth.guard_graph import GuardGraph, GuardNode
from masume.games.stealth.guards import Guard, hears, opens_gates
from masume.games.stealth.solver import search_graph


class Forbidding:
    """This mixin removes moves from a search graph. Each rule is given a state with the node's
    guards: `sound` forbids a sound on a cell, `gate` forbids stepping onto a gate, and `stand`
    returns cells on which the player may not be.
    """

    def __init__(self, state, sound=None, gate=None, stand=None):
        super().__init__(state.floorplan)
        self.state, self.no_sound, self.no_gate, self.no_stand = state, sound, gate, stand
        self.barred, self.caught = {}, GuardNode((), 0)

    def state_at(self, node):
        state = self.state.with_guards(tuple(pose.guard for pose in node.poses))
        return state._replace(board=node.setting.board) if hasattr(node, "setting") else state

    def walk(self, frontier, reached):
        for at, (node, cells) in enumerate(frontier):
            if node not in self.barred:
                then = self.state_at(node)
                self.barred[node] = self.in_both_halves(
                    self.no_stand(then) if self.no_stand else []
                )
                if self.no_gate and self.no_gate(then):
                    node.vacant &= ~self.gates
            # The search makes its throws from this same list.
            frontier[at] = node, cells & ~self.barred[node]
        super().walk(frontier, reached)

    def after_gravel(self, node, cell):
        if self.no_sound and self.no_sound(self.state_at(node), cell):
            return self.caught
        return super().after_gravel(node, cell)

    def throws(self, node):
        if node.throws is None and self.no_sound:
            then = self.state_at(node)
            node.throws = [
                each for each in super().throws(node) if not self.no_sound(then, each[0])
            ]
        return super().throws(node)


class StealthWithout(Forbidding, GuardGraph):
    pass


class NightfallWithout(Forbidding, LitGraph):
    pass


def hearers(state, cell):
    return [guard for guard in state.guards if hears(state.floorplan, guard, cell)]


def sleepers_left(state, cell):
    return [guard for guard in state.guards if guard.asleep and guard not in hearers(state, cell)]


def wakes(state, cell):
    return any(guard.asleep for guard in hearers(state, cell))


def held_by(doing):
    """Return a rule that is true while a guard on a plate is in this mode."""
    return lambda state: any(
        mode == doing and opens_gates(state.floorplan, [guard])
        for guard, mode in zip(state.guards, modes(state), strict=True)
    )


def watched(state, guards):
    return {cell for guard in guards for cell in state.watched(guard)}


def behind_bars(state):
    """Return the cells that only a shut gate hides from the guards."""
    holder = Guard(state.floorplan.plates[0], 0, asleep=True)
    return [
        *watched(state.with_guards((*state.guards, holder)), state.guards)
        - watched(state, state.guards)
    ]


def under_his_nose(state):
    """Return the cells that a sleeper would see if he were awake."""
    return [*watched(state, [g._replace(asleep=False) for g in state.guards if g.asleep])]


def while_open(state):
    return state.floorplan.floor if opens_gates(state.floorplan, state.guards) else []


RULES = {
    "be heard": {"sound": lambda s, cell: cell in s.floorplan.gravel and hearers(s, cell)},
    "go unheard": {"sound": lambda s, cell: not hearers(s, cell)},
    "lead him on": {
        "sound": lambda s, cell: any(g.target not in (None, cell) for g in hearers(s, cell))
    },
    "wake him": {"sound": wakes},
    "let him lie": {"sound": lambda s, cell: hearers(s, cell) and sleepers_left(s, cell)},
    "wake only one": {"sound": lambda s, cell: wakes(s, cell) and sleepers_left(s, cell)},
    "pass a gate": {"gate": lambda _: True},
    "patrol as key": {"gate": held_by("patrol")},
    "listener as key": {"gate": held_by("listen")},
    "key on his way home": {"gate": held_by("return")},
    "sleeper as key": {"gate": held_by("asleep")},
    "open a gate": {"stand": while_open},
    "behind bars": {"stand": behind_bars},
    "under his nose": {"stand": under_his_nose},
    "his post": {"stand": lambda s: [s.floorplan.routes[n][-1].post for n in s.floorplan.sleepers]},
}


def needs(state, name):
    kind = NightfallWithout if hasattr(state, "board") else StealthWithout
    verdict = finish(search_graph(kind(state, **RULES[name]), state))
    assert verdict.solvable is not None
    return not verdict.solvable
