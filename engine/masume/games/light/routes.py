"""This module finds two contradictions that people notice but `Glancer` misses, because it lets an
unknown mirror stand both ways at once.

- Followed back from its beacon, a route cannot use a switch both as it stands and turned.
- A mirror does not split a beam. So the routes to two beacons must part at a splitter, or begin
  at different sources, or else one must pass through its beacon and go on to the other.
"""

from itertools import combinations, permutations

from masume.games.light.knowledge import (
    UNREACHED,
    Break,
    Edge,
    Glancer,
    Knowledge,
    Sight,
    common_facts,
    meaning,
)
from masume.games.light.pictures import Glow


class RouteFinder:
    def __init__(self, glancer: Glancer) -> None:
        self._glancer = glancer
        self._backwards: list[list[Edge]] = [[] for _ in glancer.edges]
        self._forks = []
        """These are the edges along which the light splits, each with the node that it leaves."""
        for node, edges in enumerate(glancer.edges):
            for fact, contrary, onward in edges:
                for following in onward:
                    self._backwards[following].append((fact, contrary, (node,)))
                if len(onward) > 1:
                    self._forks.append((node, fact, contrary, onward))

    def look(self, known: Knowledge) -> Sight:
        """Return a contradiction, or else the facts that follow from `known`. This finds all that
        `Glancer.look` does, and adds what follows from tracing routes back from the beacons.
        """
        glancer = self._glancer
        broken, forced = sight = glancer.look(known)
        if broken:
            return sight
        back = {}
        for bit, node in glancer.wanted.items():
            back[bit] = common_facts(self._backwards, [node], known, one_way=True)
            common = UNREACHED
            for start in glancer.first:
                common &= back[bit][start]
            if common == UNREACHED:
                return Sight(Break("both_ways", bit))
            forced |= common

        before = common_facts(glancer.edges, glancer.first, known)
        partings = [(0, one, other) for one, other in permutations(glancer.first, 2)]
        for node, fact, contrary, onward in self._forks:
            if before[node] != UNREACHED and not contrary & known:
                partings += [(before[node] | fact, *pair) for pair in permutations(onward, 2)]
        for (bit, to_one), (other_bit, to_other) in combinations(back.items(), 2):
            common = UNREACHED
            for facts, one, other in partings:
                # `UNREACHED` has every bit set, so a split that does not reach both beacons changes
                # nothing.
                common &= facts | to_one[one] | to_other[other]
            if common == UNREACHED:
                return Sight(Break("parted", bit | other_bit))
            forced |= common
        return Sight(None, forced & ~known)

    def clashes(self, known: Knowledge, wanted: Glow) -> list[int]:
        """Return the numbers of the switches that a route back from the beacon would need to stand
        both ways. `wanted` is the bit of light that the beacon needs.
        """
        glancer = self._glancer
        back = common_facts(self._backwards, [glancer.wanted[wanted]], known, one_way=True)
        before = common_facts(glancer.edges, glancer.first, known)
        return sorted(
            {
                meaning(fact)[0]
                for needed, edges in zip(back, self._backwards, strict=True)
                for fact, contrary, (earlier,) in edges
                if UNREACHED not in (needed, before[earlier]) and contrary & needed & ~known
            }
        )
