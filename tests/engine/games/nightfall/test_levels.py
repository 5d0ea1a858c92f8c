import pytest

from masume.games import load_level
from tests.engine.games.nightfall.insights import needs
from tests.support import LEVELS, chapters, shipped, stored

INSIGHTS = {
    "17-on-the-doorstep": "doorstep",
    "20-the-doorman": "his post",
    "21-a-string-of-lanterns": "three at once",
    "22-the-long-way-round": "detour",
    "23-change-of-scene": "homeward",
    "28-hall-of-mirrors": "three mirrors",
    "29-keen-ears": "afar",
    "31-not-so-fast": "called back",
    "32-lights-out": "afterwards",
}


def start_of(name):
    return load_level((LEVELS / "nightfall" / f"{name}.toml").read_bytes()).start


def test_the_campaign_has_its_shape():
    levels = list(map(stored, shipped("nightfall")))
    routes = [" ".join(guard["route"] for guard in level["guards"]).split() for level in levels]
    assert [len(chapter["levels"]) for chapter in chapters("nightfall")] == [8] * 5
    assert sum(level["par"] >= 25 for level in levels) >= 10
    assert sum(bool(set(words) & set("nesw")) for words in routes) >= 8


@pytest.mark.parametrize(("name", "insight"), INSIGHTS.items())
def test_no_win_does_without_the_levels_insight(name, insight):
    assert needs(start_of(name), insight)
    assert not needs(start_of("06-the-way-home"), insight)
