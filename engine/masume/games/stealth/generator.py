"""This module holds Stealth's recipes, and generates an endless board from a seed."""

from collections.abc import Generator

from masume.core.game import Tier
from masume.core.level import Level
from masume.core.tasks import Task
from masume.games.stealth import checks, rules
from masume.games.stealth.additions import ADDITIONS
from masume.games.stealth.growth import Grower, Recipe
from masume.games.stealth.guard_graph import GuardGraph
from masume.games.stealth.pieces import plainer_levels

RECIPES: dict[str, tuple[Recipe, ...]] = {
    # One guard must be drawn away with one decoy.
    "one_decoy": (Recipe(6, 14, "guard decoy", most_landings=8),),
    # There is no decoy, so the player's own steps on gravel must lure two guards.
    "gravel": (
        Recipe(7, 18, "guard gravel, guard, gravel"),
        Recipe(7, 18, "patrol gravel, sentry gravel"),
    ),
    # Three guards move, and it matters that each does.
    "patrols": (
        Recipe(7, 22, "walker, walker, patrol"),
        Recipe(7, 22, "walker, patrol, patrol gravel"),
    ),
    # The shortest win needs a guard on a plate to open a gate.
    "gates": (
        Recipe(7, 22, "guard decoy, gate plate", most_landings=4),
        Recipe(7, 22, "patrol gravel, gate plate, guard"),
    ),
    # It matters that one of the guards begins asleep.
    "sleeping_guard": (
        Recipe(7, 24, "guard gravel, sleeper, gravel"),
        Recipe(7, 23, "guard decoy, sleeper", most_landings=6),
        Recipe(7, 24, "guard gravel, gate plate, sleeper"),
    ),
    # A decoy, gravel, a gate, a sleeper and a guard who is awake all matter.
    "all_hands": (Recipe(7, 24, "guard decoy, gate plate, sleeper gravel", leeway=1),),
    # Two decoys are both needed.
    "two_decoys": (Recipe(7, 20, "sentry decoy, sentry decoy"),),
}
"""These are the daily's themes, Monday first, each with the recipes that keep its promise."""

TIERS: dict[Tier, tuple[Recipe, ...]] = {
    "easy": (*RECIPES["one_decoy"], Recipe(6, 14, "guard gravel")),
    "medium": (
        *RECIPES["gravel"],
        *RECIPES["patrols"],
        Recipe(7, 19, "guard decoy, guard", most_landings=6),
        Recipe(7, 19, "guard decoy, patrol", most_landings=6),
    ),
    "hard": (*RECIPES["gates"], *RECIPES["sleeping_guard"], *RECIPES["two_decoys"]),
}


def _passes(graph: GuardGraph, state: rules.State, is_finished: bool) -> Task[bool]:
    return not is_finished or (yield from checks.luck(graph, state)).ok


GROWER = Grower(
    game="stealth",
    wall_share=0.3,
    has_record=True,
    additions=ADDITIONS,
    start=rules.start,
    graph=GuardGraph,
    plainer=plainer_levels,
    may_wait=lambda state: checks.waiting_check(state).ok,
    passes=_passes,
)


def generate(seed: int, tier: Tier) -> Generator[int, None, Level]:
    return GROWER.grow(f"{tier} {seed}", TIERS[tier])
