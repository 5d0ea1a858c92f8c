import tomllib

import pytest

from masume.core.level import write_level
from masume.core.tasks import finish
from masume.games.flow.week import THEMES, generate_day
from tests.engine.games.flow import plain

# Each theme has its gates, the kinds of tile that it needs, and a seed that is quick to make.
DAYS = {
    "undecided_homes": (2, [], 20270111),
    "mud": (2, ["~"], 20270112),
    "currents": (2, ["^>v<"], 20270120),
    "three_gates": (3, ["~"], 20270114),
    "sluices": (3, ["^>v<"], 20270115),
    "everything": (3, ["~", "^>v<"], 20270116),
    "four_gates": (4, [], 20270117),
}


@pytest.mark.parametrize("theme", THEMES)
def test_a_days_fences_win_move_a_home_at_every_gate_and_need_the_themes_tiles(theme):
    gates, kinds, seed = DAYS[theme]
    keys = tomllib.loads(write_level(finish(generate_day(seed, THEMES.index(theme)))))
    rows, fences, won = keys["grid"].split(), keys["solution"].split(), (keys["quota"], {})
    assert plain.sharing(rows, fences) == won
    assert bool(plain.sharing(rows, [])[1]) == (theme == "undecided_homes")
    before, after = plain.gates_of_homes(rows, []), plain.gates_of_homes(rows, fences)
    changed = {g for h in before if before[h] != after[h] for g in (before[h], after[h]) if g}
    assert len(changed) == len(keys["quota"]) == gates
    for tiles in kinds:
        floored = ["".join("." if tile in tiles else tile for tile in row) for row in rows]
        assert plain.sharing(floored, fences) != won
    if theme == "sluices":
        steps = dict(zip("^>v<", plain.STEPS, strict=True))
        currents = plain.find(rows, "^>v<").items()
        mouths = {plain.name((x + steps[t][0], y + steps[t][1])) for (x, y), t in currents}
        assert mouths & set(fences)
