import pytest

from masume.core.level import write_level
from masume.core.play.audit import audit
from masume.core.tasks import finish
from masume.games import load_level
from masume.games.light.generator import generate
from tests.engine.games.light import plain_pieces as plain
from tests.engine.games.sizes import quick_and_full


@pytest.mark.parametrize(
    ("tier", "needs", "switches", "most_luck"),
    [("easy", "glance", 8, 11), ("medium", "glance", 12, 1), ("hard", "suppose", 13, 1)],
)
@quick_and_full("seeds", (1,), (5, 9, 10))
def test_generated_levels_differ_pass_every_check_and_need_what_their_tier_says(
    seeds, tier, needs, switches, most_luck
):
    files = {write_level(finish(generate(seed, tier))) for seed in seeds}
    assert len(files) == len(seeds)
    for text in files:
        checks = {check.name: check for check in finish(audit(load_level(text), 60))}
        assert all(check.ok for check in checks.values()), text
        assert {"solution", "par", "sweep", "sacrifice", "pieces"} <= set(checks)
        assert checks["luck"].figure <= most_luck
        level = plain.from_text(text)
        assert (plain.needs(level), len(plain.switches(level))) == (needs, switches)
    levels = list(map(plain.from_text, files))
    pieces = [(plain.cells_of(level, "o"), level.colours, level.linked) for level in levels]
    assert all(map(any, pieces))
    # Each board has one or two kinds of piece, so it takes several boards to show all three.
    assert len(seeds) == 1 or all(map(any, zip(*pieces, strict=True)))
