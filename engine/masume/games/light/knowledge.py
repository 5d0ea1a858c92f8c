"""This module finds *glances*: deductions that take one step, given how some switches (mirrors or
linked groups) are known to stand.

Light *may* go wherever it gets with each unknown mirror sending it both ways, and *must* go
wherever it gets with each unknown mirror stopping it. Knowledge is *broken* if a beacon may not
get all that it wants, or if light must reach what it should not.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from masume.games.light.colours import WHITE, Colour
from masume.games.light.pictures import ANY_LIGHT, Glow, Goal, MirrorGraph
from masume.grid.bits import Bits, members
from masume.grid.board import Cell

Fact = Bits
"""A fact says how one switch must stand, as an integer with one bit set. Bit 2n means that switch n
must stay as it is, and bit 2n + 1 that it must turn.
"""
Knowledge = Bits
"""Knowledge is a set of facts about how switches must stand, held as the bits of one integer."""


def fact_about(switch: int, turned: bool) -> Fact:
    return 1 << 2 * switch + turned


def as_they_stand(switches: Bits) -> Knowledge:
    return sum(fact_about(switch, False) for switch in members(switches))


def meaning(fact: Fact) -> tuple[int, bool]:
    """Return the number of the switch that a fact is about, and whether it must turn."""
    switch, turned = divmod(fact.bit_length() - 1, 2)
    return switch, bool(turned)


def opposite(fact: Fact) -> Fact:
    return 1 << (fact.bit_length() - 1 ^ 1)


def facts_in(knowledge: Knowledge) -> list[Fact]:
    """Split the knowledge into a list of single facts.

    If a switch is forced both to stay and to turn, only "it stays" is listed, since assuming either
    one is enough to reach the contradiction.
    """
    bits = members(knowledge)
    return [1 << bit for bit in bits if not (bit % 2 and knowledge >> bit - 1 & 1)]


class Break(NamedTuple):
    """A break is a contradiction: a reason why the level cannot be won if the assumed
    facts hold.
    """

    kind: Literal["missed", "spilled", "both_ways", "parted"]
    """"missed" means that a beacon cannot get its light, and "spilled" that light must reach a
    place it should not. "both_ways" and "parted" are subtler misses, which `routes.py` finds.
    """
    where: Glow
    """This bit identifies the cell and the primary that fail. A "parted" break has two
    such bits.
    """

    @property
    def places(self) -> list[tuple[Cell, Colour]]:
        """Return each cell at which the light fails, with the primary that fails there. White means
        light of any colour.
        """
        places = (divmod(bit, 4) for bit in members(self.where))
        return [(cell, WHITE if 1 << bit == ANY_LIGHT else 1 << bit) for cell, bit in places]


class Sight(NamedTuple):
    broken: Break | None
    forced: Knowledge = 0
    """These new facts follow in one step, because the opposite of each leads to a contradiction."""


Edge = tuple[Fact, Fact, Sequence[int]]
"""An edge leaves a node of the light's graph. It is (the fact that must hold for light to go this
way, the opposite fact, the nodes that the light reaches).
"""
UNREACHED = -1


def common_facts(
    edges: Sequence[Sequence[Edge]], starts: Sequence[int], known: Knowledge, one_way: bool = False
) -> list[Knowledge]:
    """Return, for each node, the facts that every route from `starts` to it depends on, or
    `UNREACHED` if there is no route.

    A compiler finds dominators the same way. Routes that use 0b0101 and 0b1001 leave 0b0001.
    With `one_way`, a route cannot go on by the opposite of a fact that it depends on.
    """
    common = [UNREACHED] * len(edges)
    queue = list(starts)
    for node in queue:
        common[node] = 0
    for node in queue:
        so_far = common[node]
        given = known | so_far if one_way else known
        for fact, contrary, onward in edges[node]:
            if not contrary & given:
                route = so_far | fact
                for following in onward:
                    if (shared := common[following] & route) != common[following]:
                        common[following] = shared
                        queue.append(following)
    return common


class Glancer:
    """This finds all the one-step deductions (glances) on a board at once.

    It works on a graph whose nodes are the ways of arriving on a mirror (ports), followed by the
    lights that the beacons need.
    """

    def __init__(self, graph: MirrorGraph, goal: Goal) -> None:
        self._graph, self._unwanted = graph, goal.unwanted
        ports = len(graph.onward)
        self.wanted = {1 << bit: node for node, bit in enumerate(members(goal.wanted), ports)}

        def nodes(glow: Glow, reached: Bits) -> list[int]:
            return [*members(reached), *(self.wanted[1 << b] for b in members(glow & goal.wanted))]

        self.first = nodes(*graph.first)
        self.edges: list[list[Edge]] = [
            [
                (fact_about(switch, turned), fact_about(switch, not turned), onward)
                for turned in (False, True)
                if (onward := nodes(*ways[turned]))
            ]
            for switch, ways in zip(graph.switch_of, graph.onward, strict=True)
        ]
        self.edges += [[] for _ in self.wanted]

    def look(self, known: Knowledge) -> Sight:
        spilled, stopped, seen = self._must(known)
        if spilled:
            return Sight(Break("spilled", spilled))
        common, forced = common_facts(self.edges, self.first, known), 0
        for bit, node in self.wanted.items():
            if common[node] == UNREACHED:
                return Sight(Break("missed", bit))
            forced |= common[node]
        for switch in {self._graph.switch_of[port] for port in members(stopped)}:
            for fact in fact_about(switch, False), fact_about(switch, True):
                if self._spread(known | fact, stopped, seen, 0)[0]:
                    forced |= opposite(fact)
        return Sight(None, forced & ~known)

    def _must(self, known: Knowledge) -> tuple[Glow, Bits, Bits]:
        glow, ports = self._graph.first
        return self._spread(known, ports, ports, glow) if self._unwanted else (0, 0, 0)

    def _spread(
        self, known: Knowledge, waiting: Bits, seen: Bits, glow: Glow
    ) -> tuple[Glow, Bits, Bits]:
        """Follow light from the ports in `waiting` through the switches whose position is known.

        Return one forbidden light that it causes (or 0), the ports at which an unknown switch
        stopped it, and all the ports that it reached.
        """
        _, _, onward, switch_of = self._graph
        stopped = 0
        while waiting and not glow & self._unwanted:
            port = waiting.bit_length() - 1
            waiting ^= 1 << port
            if way := known >> 2 * switch_of[port] & 3:
                covered, ports = onward[port][way - 1]
                glow |= covered
                waiting |= ports & ~seen
                seen |= ports
            else:
                stopped |= 1 << port
        spilled = glow & self._unwanted
        return spilled & -spilled, stopped, seen
