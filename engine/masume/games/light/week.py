"""This module makes the daily puzzles of Light, with a theme for each weekday."""

from collections.abc import Generator

from masume.core.level import Level
from masume.core.rng import Rng
from masume.games.light.generator import from_recipe
from masume.games.light.recipes import WEEK

THEMES = tuple(WEEK)


def generate_day(seed: int, weekday: int) -> Generator[int, None, Level]:
    return from_recipe(Rng(f"light day {weekday} {seed}"), WEEK[THEMES[weekday]])
