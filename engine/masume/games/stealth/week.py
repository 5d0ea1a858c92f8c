"""This module makes Stealth's daily puzzles, which follow one recipe for each day of the week."""

from collections.abc import Generator

from masume.core.level import Level
from masume.games.stealth.generator import GROWER, RECIPES

THEMES = tuple(RECIPES)


def generate_day(seed: int, weekday: int) -> Generator[int, None, Level]:
    return GROWER.grow(f"day {seed}", RECIPES[THEMES[weekday]])
