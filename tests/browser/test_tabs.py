"""Test two tabs that edit one record. The engine's `test_interleaving.py` tries more orders."""

import json
import re
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.levels import LONG, LONG_SOLUTION
from tests.browser.player import Player
from tests.browser.test_analysis import PGN, analyse, saved_as, variations
from tests.browser.test_backup import choose, export
from tests.browser.test_reversi import TRAINED_LEARNER, WIPEOUT, expect_discs, move, paste
from tools.browser import DESKTOP


@pytest.fixture(scope="module")
def second_tabs():
    """Keep the second tabs open for the whole module, since each new one must start Python."""
    by_context = {}
    yield by_context
    for tab in by_context.values():
        tab.page.close()


@pytest.fixture
def tabs(warm, second_tabs):
    one = warm(hurried=True)
    context = one.page.context
    if context not in second_tabs:
        second_tabs[context] = Player(context.new_page(), one.site, one.touch)
    other = second_tabs[context]
    other.page.emulate_media(reduced_motion="reduce")
    one.page.bring_to_front()
    yield one, other
    for tab in (one, other):
        tab.open("settings").block_broadcasts(False)
    assert other.errors == []


def moves_made(player):
    return int(player.main.get_attribute("data-moves"))


@pytest.mark.parametrize(
    "counts", [(4, 1, 1), pytest.param((10, 4, 3), marks=pytest.mark.exhaustive)]
)
def test_a_tab_follows_and_no_order_of_tabs_imports_and_drops_loses_an_attempt(tabs, counts):
    one, other = (tab.open(LONG) for tab in tabs)
    one.play(LONG_SOLUTION[:2])
    other.expect_moves(2)
    assert other.labels() == one.labels()
    expect(other.page.get_by_role("status")).to_contain_text("Changed in another tab")

    rng, played, files = Random(1), [LONG_SOLUTION[:2]], []
    for tab in tabs:
        tab.block_broadcasts()
    for step in rng.sample(["play", "drop", "import"], counts=counts, k=sum(counts)):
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
    trainer.store("kept/reversi/learner", TRAINED_LEARNER)
    paste(player, "".join(WIPEOUT[:8]), white="learner")
    player.expect_moves(4)
    trainer.open("reversi/rival/learner").press("Train")
    expect(trainer.page.get_by_role("progressbar", name="Training")).to_be_visible()
    move(player, WIPEOUT[8])
    expect(trainer.alert).to_contain_text("Both are kept", timeout=90_000)
    expect(trainer.button("Train")).to_be_visible()
    records = tabs[0].open("yours").page.locator("li.record", has_text="Learner")
    expect(records.locator('a[href$="rival/learner"]')).to_have_count(1)
    expect(records.get_by_role("button", name="Restore").first).to_be_visible()


@pytest.mark.exhaustive
def test_variations_survive_a_reload_and_meet_between_tabs(tabs, warm):
    phone, other = tabs
    analyse(phone, PGN)
    expect(phone.page.locator(".branches")).to_contain_text(re.compile(r"Tiger · Depth \d"))
    phone.button("Game tree").dispatch_event("click")
    phone.press("Dismiss", "Think longer")
    expect(phone.alert).to_have_count(0)
    phone.press("Stop")
    other.open(phone.page.url.partition("#/")[2])
    for tab, cell in ((phone, "f6"), (other, "f4")):
        tab.page.bring_to_front()
        tab.page.get_by_role("slider").fill("1")
        expect_discs(tab, 5)
        tab.hit(tab.cell(cell))
        expect_discs(tab, 6)
    other.press("To the game")
    expect(variations(other)).to_have_text(["d6", "f4", "f6"])

    # One tab deletes a variation, and the other adds one without having been notified.
    phone.page.bring_to_front()
    phone.press("To the game")
    expect(variations(phone)).to_have_text(["d6", "f4", "f6"])
    phone.page.get_by_role("slider").fill("0")
    phone.tap("c4")
    expect_discs(phone, 5)
    other.page.bring_to_front()
    other.page.get_by_role("slider").fill("0")
    expect(variations(other)).to_have_text(["f5", "c4"])
    other.block_broadcasts()
    phone.page.bring_to_front()
    phone.press("This game", "Delete this variation")
    expect_discs(phone, 4)
    other.page.bring_to_front()
    other.tap("d3")
    other.press("To the game")
    expect(variations(other)).to_have_text(["f5", "d3"])

    phone.page.bring_to_front()
    phone.press("f5", "f4")
    expect(phone.button("To the game")).to_be_visible()
    expect(phone.reload().button("To the game")).to_be_visible()
    expect(phone.cell("f4")).to_have_attribute("aria-label", re.compile("disc"))
    expect_discs(phone, 6)
    phone.press("Fork at 1")
    expect(variations(phone)).to_have_text(["d6", "f4", "f6"])
    assert "PB[<b>Ann</b>]" in saved_as(phone, "GGF")
    expect(phone.go("yours").page.locator("main")).to_contain_text("<b>Ann</b> vs. Bo")
    expect(phone.page.locator("main")).to_contain_text("2026.05.01")

    backup = {"masume": "backup", "version": 1, "entries": phone.stored(), "unwritten": {}}
    file = {"name": "a.json", "mimeType": "text/plain", "buffer": json.dumps(backup).encode()}
    elsewhere = warm(DESKTOP).open("settings")
    elsewhere.page.locator("input[type=file]").set_input_files(file)
    expect(elsewhere.main).to_contain_text("1 analysed game")
    elsewhere.open(other.page.url.partition("#/")[2]).page.get_by_role("slider").fill("1")
    expect(variations(elsewhere)).to_have_text(["d6", "f4", "f6"])
