"""This module holds Nightfall's recipes, and generates an endless board from a seed."""

from collections.abc import Generator, Iterator

from masume.core.game import Tier
from masume.core.level import Level
from masume.core.tasks import Task
from masume.games.light.tiles import MIRRORS, SPLITTER
from masume.games.nightfall import checks, rules
from masume.games.nightfall.additions import ADDITIONS
from masume.games.nightfall.solver import LitGraph
from masume.games.nightfall.tiles import RUG
from masume.games.stealth.growth import Grower, Recipe
from masume.games.stealth.guard_graph import GuardGraph
from masume.games.stealth.pieces import Plainer, plainer_levels, without_tiles
from masume.games.stealth.tiles import PLAIN, WALL

RECIPES: dict[str, tuple[Recipe, ...]] = {
    # A lured guard must light one beacon by way of one mirror.
    "borrowed_light": (
        Recipe(6, 13, "sentry decoy light", most_landings=6),
        Recipe(6, 13, "guard decoy light", most_landings=6),
    ),
    # There is no decoy, so the player's own steps on gravel must lure the guard, and a rug matters.
    "gravel": (
        Recipe(6, 16, "guard gravel light, rug beacon"),
        Recipe(7, 18, "guard gravel light, rug beacon"),
        Recipe(7, 18, "guard gravel light, rug beacon, gravel far_beacon"),
    ),
    # The shortest win needs a splitter to share out a guard's gaze.
    "split_gaze": (
        Recipe(7, 19, "sentry decoy light, splitter, mirror"),
        Recipe(7, 20, "guard gravel light, splitter, mirror"),
    ),
    # Two guards are awake, and the level is not the same without either.
    "two_guards": (
        Recipe(7, 19, "sentry decoy light, guard beacon", most_landings=5),
        Recipe(7, 22, "guard gravel light, guard beacon, mirror"),
    ),
    # A gate and its plate matter, and so does a second guard who begins asleep.
    "gates": (Recipe(7, 22, "guard gravel light, gate plate, sleeper beacon"),),
    # A decoy, gravel, a gate, a splitter, a sleeper and a guard who is awake all matter.
    "all_hands": (
        Recipe(
            7,
            23,
            "sentry gravel light, gate plate, sleeper beacon, splitter, decoy far_beacon",
            leeway=3,
        ),
    ),
    # Two decoys are both needed, and a range is not the usual one.
    "two_decoys": (Recipe(7, 18, "range sentry decoy light, far_beacon decoy"),),
}
"""These are the daily's themes, Monday first, each with the recipes that keep its promise."""

TIERS: dict[Tier, tuple[Recipe, ...]] = {
    "easy": (*RECIPES["borrowed_light"], Recipe(6, 13, "guard gravel light")),
    "medium": (
        *RECIPES["gravel"],
        *RECIPES["split_gaze"],
        Recipe(7, 17, "guard decoy light, mirror"),
    ),
    "hard": (*RECIPES["two_guards"], *RECIPES["gates"], *RECIPES["two_decoys"]),
}


def _plainer(level: Level) -> Iterator[Plainer]:
    yield from without_tiles(level, "mirror", MIRRORS, WALL)
    yield from without_tiles(level, "splitter", SPLITTER, PLAIN)
    yield from without_tiles(level, "splitter", SPLITTER, WALL)
    yield from without_tiles(level, "rug", RUG, PLAIN)
    yield from plainer_levels(level)


def _passes(graph: GuardGraph, state: rules.State, is_finished: bool) -> Task[bool]:
    return (yield from checks.mirror_check(state)).ok and (
        yield from checks.steered_check(state)
    ).ok


GROWER = Grower(
    game="nightfall",
    wall_share=0.24,
    has_record=False,
    additions=ADDITIONS,
    start=rules.start,
    graph=LitGraph,
    plainer=_plainer,
    may_wait=lambda state: checks.waiting_check(state).ok,
    passes=_passes,
)


def generate(seed: int, tier: Tier) -> Generator[int, None, Level]:
    return GROWER.grow(f"{tier} {seed}", TIERS[tier])
