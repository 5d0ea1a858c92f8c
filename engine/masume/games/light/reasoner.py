"""The reasoner solves a board as a person would. It makes one-step deductions (glances) while it
can, and otherwise supposes that a mirror stands one way and looks for a contradiction.
"""

from collections.abc import Callable, Iterable
from functools import cached_property
from math import log2, sqrt
from typing import Literal, NamedTuple

from masume.core.tasks import Task
from masume.games.light.knowledge import (
    Break,
    Fact,
    Glancer,
    Knowledge,
    Sight,
    fact_about,
    facts_in,
    opposite,
)
from masume.games.light.pictures import Goal, MirrorGraph
from masume.games.light.routes import RouteFinder

Rule = Literal["glance", "suppose"]
Needs = Literal["glance", "suppose", "guess"]
Look = Callable[[Knowledge], Sight]

BY_ROUTES = ("both_ways", "parted")


class Deduction(NamedTuple):
    """A deduction proves `fact` by contradiction: if its opposite is supposed, each fact in `chain`
    follows, and then the contradiction `end`.
    """

    fact: Fact
    chain: tuple[tuple[Fact, Break], ...]
    """These facts follow from the supposition, in order. Each is paired with the contradiction that
    its own opposite would cause.
    """
    end: Break

    @property
    def uses_routes(self) -> bool:
        return any(why.kind in BY_ROUTES for _, why in (*self.chain, (0, self.end)))

    @property
    def rule(self) -> Rule:
        return "suppose" if self.chain or self.uses_routes else "glance"


class Stage(NamedTuple):
    """A stage is what can be deduced next from `known`: all the one-step deductions (glances), or
    if there are none, the easiest deduction that needs a supposition.
    """

    known: Knowledge
    deductions: list[Deduction]
    choices: int
    """This is how many deductions of this kind a player could have found at this stage."""


class Reasoning(NamedTuple):
    stages: list[Stage]
    switches: int
    unsettled: list[int]
    """These are the numbers of the switches that reasoning could not settle, so the player must
    guess.
    """
    is_broken: bool
    """This is True if the reasoning proved that the level cannot be won."""

    @property
    def deductions(self) -> list[Deduction]:
        return [deduction for stage in self.stages for deduction in stage.deductions]

    @property
    def needs(self) -> Needs:
        if self.unsettled or self.is_broken:
            return "guess"
        return "suppose" if any(each.rule == "suppose" for each in self.deductions) else "glance"

    @property
    def difficulty(self) -> float:
        """Return the level's difficulty, from 1 upwards. It grows with the square root of the work,
        so that a long run of easy steps does not count for much.
        """
        work = 4.0 * len(self.unsettled)
        for known, (easiest, *_), choices in self.stages:
            if easiest.rule == "glance":
                work += log2(1 + (self.switches - known.bit_count()) / choices) + 0.15 * choices
            else:
                work += (3 + 2 * len(easiest.chain) + 2 * easiest.uses_routes) * (1 + 1 / choices)
        return round(max(1.0, 0.8 * sqrt(work)), 1)


class Reasoner:
    def __init__(self, graph: MirrorGraph, goal: Goal, with_routes: bool = True) -> None:
        self._switches = len(graph.switches)
        self._glancer = Glancer(graph, goal)
        self._with_routes = with_routes

    @cached_property
    def routes(self) -> RouteFinder:
        return RouteFinder(self._glancer)

    def unsettled(self, known: Knowledge) -> list[int]:
        return [switch for switch in range(self._switches) if not known >> 2 * switch & 3]

    def solve(self) -> Task[Reasoning]:
        stages, known = [], 0
        while stage := (yield from self.next_stage(known)):
            stages.append(stage)
            known |= sum(deduction.fact for deduction in stage.deductions)
        is_broken = self._glancer.look(known).broken is not None
        return Reasoning(stages, self._switches, self.unsettled(known), is_broken)

    def next_stage(self, known: Knowledge) -> Task[Stage | None]:
        look = self._glancer.look
        broken, forced = look(known)
        if broken:
            return None
        glances = []
        for fact in facts_in(forced):
            glances.append(Deduction(fact, (), _break_of(look, known | opposite(fact))))
            yield
        if glances:
            return Stage(known, glances, len(glances))
        stage = yield from self._easiest_supposition(look, known)
        if stage is None and self._with_routes:
            return (yield from self._easiest_supposition(self.routes.look, known))
        return stage

    def _easiest_supposition(self, look: Look, known: Knowledge) -> Task[Stage | None]:
        """Return a stage with the shortest proof by contradiction that is found, or None.

        All suppositions are followed together, one round of glances at a time. One that fails in a
        later round has a chain at least that long, so the search can stop early.
        """
        lines = [
            [fact_about(switch, turned)]
            for switch in self.unsettled(known)
            for turned in (False, True)
        ]
        best: Deduction | None = None
        choices = rounds = 0
        while lines and (best is None or rounds < len(best.chain)):
            ended, going = [], []
            for line in lines:
                broken, forced = look(known | sum(line))
                if broken:
                    ended.append(line)
                elif forced:
                    going.append(line + facts_in(forced))
                yield
            for line in sorted(ended, key=len):
                if best is None or rounds < len(best.chain):
                    found = yield from _shortened(look, known, line)
                    best = found if best is None or len(found.chain) < len(best.chain) else best
            lines, choices, rounds = going, choices or len(ended), rounds + 1
        return best and Stage(known, [best], choices)


def _break_of(look: Look, known: Knowledge) -> Break:
    broken, _ = look(known)
    assert broken is not None
    return broken


def _shortened(look: Look, known: Knowledge, line: list[Fact]) -> Task[Deduction]:
    """Return the deduction made from `line`, which is a supposition and the facts that follow from
    it. Facts that the contradiction does not depend on are left out.
    """
    supposed, *followers = line
    known |= supposed
    kept = 0
    for end in reversed(range(len(followers) + 1)):
        if end < len(followers) and not kept & followers[end]:
            continue
        denial = opposite(followers[end]) if end < len(followers) else 0
        support = sum(followers[:end])
        for fact in reversed(followers[:end]):
            if not fact & kept and look(known | denial | support ^ fact).broken:
                support ^= fact
            yield
        kept |= support
    return _replayed(look, known, supposed, (fact for fact in followers if fact & kept))


def _replayed(look: Look, known: Knowledge, supposed: Fact, facts: Iterable[Fact]) -> Deduction:
    chain = []
    for fact in facts:
        if look(known).broken:
            break
        chain.append((fact, _break_of(look, known | opposite(fact))))
        known |= fact
    return Deduction(opposite(supposed), tuple(chain), _break_of(look, known))
