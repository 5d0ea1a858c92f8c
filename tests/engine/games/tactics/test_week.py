import tomllib

import pytest

from masume.core.level import write_level
from masume.core.tasks import finish
from masume.games.tactics.week import THEMES, generate_day
from tests.engine.games.tactics.plain import Field
from tests.engine.games.tactics.plain_shoves import HEALTH, Battle

# Each theme has the tiles that its answer needs, and a seed that is quick to make.
DAYS = {
    "water": ("~", 20270111),
    "ice": ("_", 20270112),
    "hexes": ("~", 20270113),
    "warp_pads": ("1", 20270115),
    "everything": ("1~_", 20270111),
    "springs": ("+", 20270117),
}


def day(theme, seed):
    return tomllib.loads(write_level(finish(generate_day(seed, THEMES.index(theme)))))


def battle_of(keys, without="."):
    field = Field(keys["grid"].replace(without, ".").split(), keys["layout"] == "hex")
    units = [{"id": n, "hp": HEALTH[u["kind"]], **u} for n, u in enumerate(keys["units"])]
    return Battle(field, units, keys["goal"], keys["rounds"])


def after(battle, keys):
    """Return the battle after the solution's actions, or None if one of them is illegal."""
    for move in keys["solution"].removesuffix("end").split():
        if move not in battle.moves():
            return None
        battle.play(move)
    return battle


def is_won(battle):
    return battle is not None and battle.ended().status() == "won"


@pytest.mark.parametrize("theme", DAYS)
def test_a_day_is_won_in_one_round_and_not_without_the_terrain_of_its_theme(theme):
    tiles, seed = DAYS[theme]
    battle = battle_of(keys := day(theme, seed))
    assert len(battle.threatened()) == len(battle.side("enemy")) >= 3
    assert is_won(after(battle.copy(), keys))
    assert not any(is_won(after(battle_of(keys, tile), keys)) for tile in tiles)
    if theme == "water":
        assert len(answers := battle.answers()) == 1
        assert answers.isdisjoint(battle_of(keys, "~").answers())


def test_on_the_soldiers_day_the_raider_would_take_the_flag_but_for_the_solution():
    keys = day("soldiers", 20270114)

    def can_take_flag(battle):
        raiders = (unit for unit in battle.side("enemy") if "facing" not in unit)
        return any(keys["flag"] in battle.field.range(unit, battle.units) for unit in raiders)

    def after_beasts(battle):
        for beast in (unit for unit in battle.waiting_enemies() if "facing" in unit):
            battle.attack(beast)
        return battle

    assert {"sword", "archer"} <= {unit["kind"] for unit in keys["units"]}
    assert can_take_flag(battle_of(keys))
    held = after_beasts(after(battle_of(keys), keys))
    assert not held.harmed
    assert not can_take_flag(held)
