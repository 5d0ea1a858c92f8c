"""Test two tabs typing into one record while storage fills, messages are lost and exports run.

Each keystroke adds a unique character, and nothing is ever erased, so a character that is in no
stored text must have been overwritten. `tests/engine/storage/test_interleaving.py` tries many more
orders, on the merge alone.
"""

import json
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.test_backup import export, lasting
from tests.browser.workshop_helpers import second_tab
from tests.engine.storage.support import SOURCE, entry

STEPS = ["type"] * 9 + ["fill"] * 3 + ["deafen"] * 3 + ["export"] * 2


def focus_title(tab):
    tab.open("workshop/a").press("Set up")
    tab.page.get_by_label("Title", exact=True).focus()


def focus_code(tab):
    tab.open("learn/wave").page.locator(".cm-content").focus()


def in_texts(entries):
    """Return the set of characters in the `source` of all these entries, backups included."""
    return {each for text in entries.values() for each in json.loads(text).get("source", "")}


def interleave(tabs, focus, rng, first):
    typed, characters = {tab: set() for tab in tabs}, map(chr, range(first, first + len(STEPS)))
    full, deaf = set(), set()
    for tab in tabs:
        focus(tab)
    for step in rng.sample(STEPS, len(STEPS)):
        tab = rng.choice(tabs)
        if step == "type":
            typed[tab].add(character := next(characters))
            tab.page.keyboard.insert_text(character)
        elif step == "fill":
            full ^= {tab}
            tab.fill_storage(tab in full)
        elif step == "deafen":
            deaf ^= {tab}
            tab.block_broadcasts(tab in deaf)
        else:
            expected = typed[tab] | (in_texts(lasting(tab)) & set().union(*typed.values()))
            assert expected <= in_texts(json.loads(export(tab))["entries"])
            focus(tab)
    for tab in tabs:
        # Export to flush the tab: an export waits for its edits, and stores its pending writes.
        export(tab.fill_storage(False).block_broadcasts(False))
    assert set().union(*typed.values()) <= in_texts(json.loads(export(tabs[0]))["entries"])


@pytest.mark.parametrize("seeds", [[0], pytest.param(range(1, 4), marks=pytest.mark.exhaustive)])
def test_no_keystroke_is_overwritten_or_left_out_of_an_export(warm, seeds):
    one = warm().open("yours")
    one.store("draft/a", entry(source=SOURCE))
    with second_tab(one) as other:
        for seed in seeds:
            for place, focus in enumerate((focus_title, focus_code)):
                first = ord("一") + 100 * (2 * seed + place)
                interleave([one, other], focus, Random(f"{seed} {place}"), first)


def test_an_export_holds_the_code_that_a_solution_replaced_while_storage_was_full(warm):
    phone = warm()
    focus_code(phone)
    phone.page.keyboard.insert_text("一")
    assert "一" in in_texts(json.loads(export(phone))["entries"])
    focus_code(phone.fill_storage())
    phone.page.keyboard.insert_text("二")
    phone.press("Solution", "Put it in the editor")
    expect(phone.page.locator(".cm-content")).not_to_contain_text("二")
    exported = json.loads(export(phone))["entries"]
    assert {"一", "二"} <= in_texts(exported)
    export(phone.fill_storage(False))

    def without_labels(entries):
        return {key: each for key, each in entries.items() if not key.startswith("label/")}

    assert without_labels(exported) == without_labels(lasting(phone))
