"""Two tabs on one record. `tests/engine/storage/test_interleaving.py` tries many more orders."""

import json
import re
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.levels import LONG, LONG_SOLUTION
from tests.browser.test_backup import choose, export
from tests.browser.test_reversi import WIPEOUT, move, paste


@pytest.fixture
def tabs(new_player):
    one = new_player(reduced_motion="reduce")
    one.hurried = True
    return one, new_player(tab_of=one)


def moves_made(player):
    return int(player.main.get_attribute("data-moves"))


def test_a_tab_follows_and_no_order_of_tabs_imports_and_drops_loses_an_attempt(tabs):
    one, other = (tab.open(LONG) for tab in tabs)
    one.play(LONG_SOLUTION[:2])
    other.expect_moves(2)
    assert other.labels() == one.labels()
    expect(other.page.get_by_role("status")).to_contain_text("Changed in another tab")

    rng, played, files = Random(1), [LONG_SOLUTION[:2]], []
    for tab in tabs:
        tab.block_broadcasts()
    for step in rng.sample(["play"] * 10 + ["drop"] * 4 + ["import"] * 3, k=17):
        tab = rng.choice(tabs)
        if step == "play":
            if moves_made(tab):
                tab.press("Restart")
                tab.expect_moves(0)
            played.append(rng.choices(LONG_SOLUTION, k=3))
            tab.play(played[-1])
            tab.stored()
        elif step == "drop":
            tab.drop_connections()
        else:
            files.append(export(tab))
            expect(choose(tab, rng.choice(files))).to_contain_text(re.compile("Imported|already"))
            tab.open(LONG)

    before = json.loads(export(one))["entries"]
    kept = [attempt["moves"].split() for attempt in one.record(LONG)["attempts"]]
    assert [line for line in played if line not in [each[: len(line)] for each in kept]] == []
    for file in files:
        expect(choose(one, file)).to_contain_text("here already")
    assert json.loads(export(one))["entries"] == before


def test_learner_taught_in_two_tabs_keeps_both_and_says_so(tabs):
    """Training is deterministic, so two tabs that both train may write the same bytes and never
    clash. Here one trains while the other finishes a game, and their Learners always differ.
    """
    trainer, player = tabs
    paste(player, "".join(WIPEOUT[:8]), white="learner")
    player.expect_moves(4)
    trainer.open("reversi/rival/learner").press("Train")
    expect(trainer.page.get_by_role("progressbar", name="Training")).to_be_visible()
    move(player, WIPEOUT[8])
    expect(trainer.alert).to_contain_text("Both are kept", timeout=90_000)
    expect(trainer.button("Train")).to_be_visible()
    records = tabs[0].open("yours").page.locator("li.record", has_text="Learner")
    expect(records.get_by_role("link")).to_have_count(1)
    expect(records.get_by_role("button", name="Restore").first).to_be_visible()
