"""This module grows a level of Stealth or Nightfall from a recipe, one step at a time.

A step adds a piece or two where the best win so far suggests, and is kept only if every piece on
the board then matters. Effort is limited by counting tries and never by the clock, so a seed gives
the same level everywhere. A draft that cannot be finished is dropped, and is never settled for.
"""

from collections.abc import Callable, Generator, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise
from typing import Any, NamedTuple

from masume.core.level import Level, Move
from masume.core.messages import BadLevel, IllegalMove
from masume.core.play.audit import Inconclusive
from masume.core.rng import Rng
from masume.core.tasks import Task, first_found
from masume.games.stealth.additions import ADJUSTMENTS, Addition, lay_out
from masume.games.stealth.checks import winning_landings
from masume.games.stealth.drafts import Draft, shortfall
from masume.games.stealth.floorplan import Floorplan
from masume.games.stealth.guard_graph import GuardGraph
from masume.games.stealth.pieces import PIECES, Plainer, without_piece
from masume.games.stealth.rules import GuardedState, played
from masume.games.stealth.solver import search_graph
from masume.games.stealth.tiles import WALL
from masume.grid.distance import UNREACHED

MOST_NODES = 8000
"""A draft is refused if one search of it meets more states of the guards than this."""
PAR_RANGE = 0.4
"""A level's par is above its recipe's least by at most this share."""
PAR_PER_STEP = 3
"""Each step that is still to come is expected to raise the par by this much."""
MOST_SHORTFALL = 8
"""A step is refused if it leaves a draft further than this from being lively."""
TRIES, ADJUSTING_TRIES = 30, 70
STEERING = ("plate", "rug", "splitter")
"""The winning moves themselves must fail without each of these pieces."""


class Recipe(NamedTuple):
    side: int
    least_par: int
    steps: str
    """Commas separate the steps, each of which names the additions that are tried together."""
    most_landings: int | None = None
    """The first decoy of a win can land on at most this many cells, so not any throw will do."""
    leeway: int = 0
    """This much shortfall is accepted in the end, where a level has so many pieces that nearly
    every adjustment makes one of them idle.
    """


class Grower(NamedTuple):
    """A grower holds what differs between the generators of Stealth and Nightfall."""

    game: str
    wall_share: float
    has_record: bool
    additions: Mapping[str, Addition]
    start: Callable[[Level], GuardedState]
    graph: Callable[[Any], GuardGraph]
    """This makes the solver's graph from one of the game's floorplans."""
    plainer: Callable[[Level], Iterable[Plainer]]
    may_wait: Callable[[Any], bool]
    """This returns whether a starting state passes the game's check on waiting."""
    passes: Callable[[GuardGraph, Any, bool], Task[bool]]
    """This runs the game's other checks on a starting state. The flag is True if the level is
    otherwise finished.
    """

    def grow(self, seed: str, recipes: Sequence[Recipe]) -> Generator[int, None, Level]:
        """Return a level made to one of these recipes, which the seed chooses."""
        rng = Rng(f"{self.game} {seed}")
        recipe = rng.pick(recipes)
        return first_found(lambda: _Attempt(self, rng, recipe).run())


class _Attempt:
    """An attempt follows a recipe on one layout of walls."""

    def __init__(self, grower: Grower, rng: Rng, recipe: Recipe) -> None:
        self._grower, self._rng, self._recipe = grower, rng, recipe
        self._tried: set[str] = set()
        self._wanted_par = recipe.least_par

    def run(self) -> Task[Level | None]:
        side, least_par = self._recipe.side, self._recipe.least_par
        steps = [step.split() for step in self._recipe.steps.split(",")]
        walls = int(side**2 * self._grower.wall_share)
        grid = lay_out(self._rng, side, walls, self._grower.has_record)
        level = Level(self._grower.game, grid, {"decoys": 0})
        state = self._grower.start(level)
        draft = Draft(level, played(state, (yield from _shortest(self._graph(state), state))))
        for done, step in enumerate(steps, 1):
            to_come = len(steps) - done
            self._wanted_par = least_par - PAR_PER_STEP * to_come
            if not (grown := (yield from self._stepped(draft, step))):
                return None
            allowed = 2 * to_come or self._recipe.leeway
            draft = yield from self._adjusted(grown, allowed)
            if shortfall(draft, self._wanted_par) > allowed:
                return None
        with suppress(Inconclusive):
            if (yield from self._is_tight(draft.line[0])):
                named = {name for step in steps for name in step}
                return replace(draft.level, teaches=tuple(p for p in PIECES if p in named))
        return None

    def _is_tight(self, state: GuardedState) -> Task[bool]:
        """Return whether a finished level passes the checks that are too slow for every draft."""
        graph, most = self._graph(state), self._recipe.most_landings
        if most and len((yield from winning_landings(graph, state))) > most:
            return False
        return (yield from self._grower.passes(graph, state, True))

    def _stepped(self, draft: Draft, names: list[str]) -> Task[Draft | None]:
        """Return the draft with these additions, or None if no try is good."""
        for _ in range(TRIES):
            level: Level | None = None
            for _ in range(8):
                level = draft.level
                for name in names:
                    level = level and self._grower.additions[name](self._rng, draft, level)
                if level:
                    break
                yield
            if grown := (yield from self._proved(draft, level, names, MOST_SHORTFALL)):
                return grown
        return None

    def _adjusted(self, draft: Draft, allowed: int) -> Task[Draft]:
        """Return the draft made livelier without adding a piece, until its shortfall is `allowed`.
        A change that leaves the shortfall as it is may open the way to a better one, and is kept.
        """
        for _ in range(ADJUSTING_TRIES):
            if (fault := shortfall(draft, self._wanted_par)) > allowed:
                changed = self._rng.pick(ADJUSTMENTS)(self._rng, draft, draft.level)
                draft = (yield from self._proved(draft, changed, (), fault)) or draft
        return draft

    def _proved(
        self,
        before: Draft,
        level: Level | None,
        added: Sequence[str],
        most_shortfall: int,
    ) -> Task[Draft | None]:
        """Return a draft of this change to `before`, or None unless it needs all its decoys, can be
        won, is lively enough, passes the game's checks, and has no piece that does not matter.
        """
        if level is None or (key := repr((level.grid, level.options))) in self._tried:
            return None
        self._tried.add(key)
        yield
        with suppress(BadLevel, Inconclusive):
            state = self._start(level, before.line[0])
            floorplan, graph = state.floorplan, self._graph(state)
            if _looks_wrong(floorplan):
                return None
            if not self._grower.may_wait(state) or (
                yield from self._is_too_easy(level, graph, state)
            ):
                return None
            most_par = self._wanted_par + int(PAR_RANGE * self._recipe.least_par)
            solution = yield from _shortest(graph, state, most_par)
            if not solution:
                return None
            draft = Draft(
                replace(level, solution=solution, par=len(solution)), played(state, solution)
            )
            if (
                shortfall(draft, self._wanted_par) <= most_shortfall
                and _uses_sleepers(draft)
                and (yield from self._all_matter(draft, added))
                and (yield from self._grower.passes(graph, state, False))
            ):
                return draft
        return None

    def _is_too_easy(self, level: Level, graph: GuardGraph, state: GuardedState) -> Task[bool]:
        """Return whether the level can be won with a decoy fewer or, if it has none, without the
        gravel that it has.
        """
        if state.decoys:
            return bool((yield from _shortest(graph, state.with_decoys(state.decoys - 1))))
        if not state.floorplan.gravel:
            return False
        silent = self._start(without_piece(level, "gravel"), state)
        return bool((yield from _shortest(self._graph(silent), silent)))

    def _all_matter(self, draft: Draft, added: Sequence[str]) -> Task[bool]:
        """Return whether each plainer level has no win, or another par. The pieces just `added` are
        tried first, since they are the likeliest to fail.
        """
        plainer = list(self._grower.plainer(draft.level))[::-1]
        for piece, level in sorted(plainer, key=lambda each: each[0] not in added):
            state = self._start(level, draft.line[0])
            if piece in STEERING and _wins(state, draft.level.solution or ()):
                return False
            if len((yield from _shortest(self._graph(state), state, draft.par))) == draft.par:
                return False
        return True

    def _start(self, level: Level, like: GuardedState) -> GuardedState:
        state = self._grower.start(level)
        state.floorplan.share_fields(like.floorplan)
        return state

    def _graph(self, state: GuardedState) -> GuardGraph:
        graph = self._grower.graph(state.floorplan)
        graph.most_known = MOST_NODES
        return graph


def _shortest(
    graph: GuardGraph, state: GuardedState, most_turns: int | None = None
) -> Task[tuple[Move, ...]]:
    """Return a shortest win, or no moves if there is none within `most_turns`. Raise `Inconclusive`
    if the search gives up.
    """
    floorplan, most_wasted = state.floorplan, None
    if most_turns is not None:
        stops = [c for c in (floorplan.start, floorplan.record, floorplan.exit) if c is not None]
        most_wasted = most_turns - sum(floorplan.steps_to(b)[a] for a, b in pairwise(stops))
        if most_wasted < 0:
            return ()
    verdict = yield from search_graph(graph, state, most_wasted=most_wasted)
    if verdict.solvable is None:
        raise Inconclusive
    return verdict.solution


def _looks_wrong(floorplan: Floorplan) -> bool:
    """Return whether some floor cannot be reached, or a guard stands with his face to a wall."""
    grid, steps = floorplan.grid, floorplan.field(floorplan.start)
    return any(steps[cell] == UNREACHED for cell in floorplan.floor) or any(
        grid.tile(grid.neighbours[word.post][word.heading]) == WALL
        for route in floorplan.routes
        for index, word in enumerate(route)
        if word.post == route[index - 1].post
    )


def _uses_sleepers(draft: Draft) -> bool:
    """Return whether the win wakes every sleeper who holds no plate down, so that none is there
    only in place of a wall.
    """
    end = draft.line[-1]
    return all(not guard.asleep or guard.cell in end.floorplan.plates for guard in end.guards)


def _wins(state: GuardedState, moves: Sequence[Move]) -> bool:
    try:
        return played(state, moves)[-1].escaped
    except IllegalMove:
        return False
