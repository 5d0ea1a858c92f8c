"""This module makes the daily puzzles of Flow, with a theme for each weekday."""

from collections.abc import Generator

from masume.core.level import Level
from masume.core.rng import Rng
from masume.games.flow.generator import from_recipe
from masume.games.flow.recipes import WEEK

THEMES = tuple(WEEK)


def generate_day(seed: int, weekday: int) -> Generator[int, None, Level]:
    return from_recipe(Rng(f"flow day {weekday} {seed}"), WEEK[THEMES[weekday]])
