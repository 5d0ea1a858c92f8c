"""Test every screen with random input. `--wander MINUTES` runs the last test for that long."""

import json
import time
from itertools import count
from random import Random

import pytest

from masume.games import GAME_IDS
from tests.browser.wanderer import Wanderer
from tests.support import HERE, address, shipped

SAMPLES = HERE / "samples" / "f9ca41e"
ENTRIES = json.loads((SAMPLES / "export.json").read_bytes())["entries"]
LINKS = json.loads((SAMPLES / "links.json").read_bytes())


def stored_id(prefix):
    return next(key.removeprefix(prefix) for key in ENTRIES if key.startswith(prefix))


DRAFT = stored_id("draft/")
SCREENS = [
    *("", "settings", "yours", "daily", "light", "light/the/end", "reversi", "flow/lab"),
    *(address(shipped(game)[1]) for game in GAME_IDS),
    *("light/daily/2027-01-02", "daily/2027-01-15", "tactics/daily/2027-01-15"),
    *("light/new/easy/42", f"pack/{stored_id('pack/')}"),
    *("workshop", "workshop/new/stealth", f"workshop/{DRAFT}", f"workshop/{DRAFT}/play"),
    f"workshop/pack/{stored_id('pack-draft/')}",
    *("studio", "studio/new/portals"),
    *("learn", "learn/wave", "reversi/watch", "reversi/paste", "reversi/rival/learner"),
    *("reversi/game/human/theory/1", f"reversi/study/{stored_id('kept/reversi/study/')}"),
    f"reversi/rival/{stored_id('kept/reversi/rival/')}",
    LINKS["replay"].removeprefix("#/"),
]


def wander(new_player, seed, steps, screens=None):
    """Visit some screens or all in a shuffled order, take steps from each, and count the checks."""
    rng = Random(seed)
    wanderer = Wanderer(new_player(reduced_motion="reduce"), rng)
    wanderer.player.open("yours")
    for key, entry in ENTRIES.items():
        wanderer.player.store(key, entry)
    try:
        for place in rng.sample(SCREENS, screens or len(SCREENS)):
            wanderer.begin_at(place)
            for _ in range(steps):
                wanderer.step()
    except Exception as error:
        error.add_note("\n".join([f"Seed {seed}, after:", *wanderer.log[-steps - 1 :]]))
        raise
    wanderer.page.close()
    return wanderer.checked


def test_three_steps_from_some_screens(new_player):
    checked = wander(new_player, seed=0, steps=3, screens=8)
    assert {"scroll", "back"} <= checked.keys()


@pytest.mark.exhaustive
def test_further_from_more_screens(new_player, request):
    """With `--wander`, each seed visits every screen. Without it, one seed visits a dozen."""
    minutes = request.config.getoption("--wander")
    size = {"steps": 10} if minutes else {"steps": 4, "screens": 12}
    end = time.monotonic() + 60 * minutes
    for seed in count(request.config.getoption("--wander-seed")):
        checked = wander(new_player, seed, **size)
        print(f"Seed {seed}: {dict(checked)}")
        assert {"scroll", "back"} <= checked.keys()
        if time.monotonic() > end:
            break
