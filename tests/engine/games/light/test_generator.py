import pytest

from masume.core.audit import audit
from masume.core.level import write_level
from masume.core.tasks import finish
from masume.games import load_level
from masume.games.light.generator import generate


@pytest.mark.parametrize(
    ("tier", "seeds", "fewest_mirrors", "most_luck"),
    [("easy", 12, 8, 11), ("medium", 12, 12, 1), ("hard", 4, 12, 1)],
)
def test_generated_levels_differ_and_pass_every_check(tier, seeds, fewest_mirrors, most_luck):
    files = {write_level(finish(generate(seed, tier))) for seed in range(-1, seeds - 1)}
    assert len(files) == seeds
    for text in files:
        level = load_level(text.encode())
        checks = {check.name: check for check in finish(audit(level, 60))}
        assert all(check.ok for check in checks.values()), text
        assert {"solution", "par", "sweep", "sacrifice"} <= set(checks)
        assert checks["luck"].figure <= most_luck
        assert len(level.start.find("/\\")) >= fewest_mirrors
