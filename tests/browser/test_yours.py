"""Test the Yours screen, with storage filled from an export that the first release wrote."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.levels import LONG_PATH, LONG_SOLUTION
from tests.browser.test_backup import choose, lasting
from tests.browser.test_links import command_link
from tests.browser.test_reversi import WIPEOUT, paste
from tests.browser.workshop_helpers import follow
from tests.support import HERE, stored

RELEASED = HERE / "samples" / "backup-1-every-kind.json"


def section(player, name):
    heading = player.page.get_by_role("heading", name=name)
    return player.page.locator("section", has=heading).locator("li.record")


def rename(player, old, new):
    player.press(f"Rename {old}")
    player.page.get_by_label("Name", exact=True).fill(new)
    player.press("Save")
    expect(player.button(f"Rename {new}")).to_be_visible()


def test_all_that_the_first_release_stored_is_listed_with_a_picture_and_opens(warm):
    phone, entries = warm(), json.loads(RELEASED.read_text())["entries"]
    for key, entry in entries.items():
        phone.store(key, entry)
    follow(phone.open(), "Yours")
    counts = {"Games": 2, "Drafts": 1, "Lab maps": 1, "Kept aside": 2, "Levels played": 8}
    for name, count in (counts | {"Endless boards": 1, "Daily puzzles": 1}).items():
        expect(section(phone, name)).to_have_count(count)
    expect(phone.page.locator(".record[aria-busy]")).to_have_count(0)
    links = phone.page.locator("a.opener")
    expect(links.locator(".blank")).to_have_count(0)
    addresses = links.evaluate_all("(all) => all.map((link) => link.hash.slice(2))")
    saves = {key.removeprefix("save/") for key in entries if key.startswith("save/")}
    assert saves < set(addresses)
    for place in addresses:
        phone.open(place)
        expect(phone.page.locator(".board, .stage canvas, .graph").first).to_be_visible()
        assert phone.alert.count() == 0
        if place in saves:
            assert int(phone.main.get_attribute("data-moves")) > 0
    # Opening the records must not have changed any save or made any backup entry.
    after = lasting(phone.open("settings"))
    assert after.keys() == entries.keys()
    assert all(after[f"save/{place}"] == entries[f"save/{place}"] for place in saves)


@pytest.mark.exhaustive
def test_links_and_loaded_games_are_named_renamed_deleted_and_brought_back(warm):
    phone, title = warm(), stored(LONG_PATH)["title"]["en"]
    phone.open(command_link(LONG_PATH)).play(LONG_SOLUTION[:2])
    paste(phone, "".join(WIPEOUT))
    phone.expect_status("won")
    expect(phone.go("reversi").page.get_by_role("link", name="Continue")).to_have_count(0)
    phone.open("yours")
    expect(section(phone, "Games")).to_contain_text(re.compile(r"Loaded.*Finished.*\d:\d\d", re.S))
    link = section(phone, "Levels from links")
    expect(link).to_contain_text(re.compile(rf"{title}.*2 moves.*\d:\d\d", re.S))

    name = "<b>From Ken</b>"
    rename(phone, title, name)
    before = lasting(phone)
    phone.press(f"Delete {name}")
    expect(link).to_contain_text("Deleted.")
    assert not [key for key in phone.stored() if "/shared/" in key]
    phone.press("Undo")
    expect(phone.button(f"Delete {name}")).to_be_visible()
    assert lasting(phone) == before

    follow(phone.reload(), name)
    phone.expect_moves(2)
    phone.open("yours").press(f"Delete {name}")
    expect(link).to_contain_text("Deleted.")
    phone.open("settings").open("yours")
    expect(section(phone, "Games")).to_have_count(1)
    expect(link).to_have_count(0)


def test_what_is_kept_aside_is_restored_or_saved_as_a_file(warm):
    phone, entries = warm(), json.loads(RELEASED.read_text())["entries"]
    [loser] = [entry for key, entry in entries.items() if key.startswith("aside/")]
    expect(choose(phone, RELEASED)).to_contain_text("Imported.")
    aside = section(phone.open("yours"), "Kept aside")
    phone.hit(aside.filter(has_text="Damaged").locator(".opener"))
    with phone.page.expect_download() as download:
        phone.press("Save as a file")
    assert download.value.path().read_text() == '{"version":1,"boards":'
    phone.press("Close", "Restore")
    expect(phone.main).to_contain_text("Restored: Learner")
    now = phone.stored()
    assert now["kept/reversi/learner"] == loser
    assert [v for k, v in now.items() if k.startswith("aside/")] == [
        entries["kept/reversi/learner"]
    ]


def test_a_time_that_no_calendar_holds_counts_as_none(warm):
    phone = warm()
    for name, digits in (("late", 20), ("later", 400)):
        phone.store(f"draft/{name}", f'{{"version":1,"edited":{"9" * digits}}}')
    phone.store(f"damaged/light/a/{'9' * 20}", "{")
    rows = phone.open("yours").page.locator("li.record")
    expect(rows).to_contain_text(["No date recorded"] * 3, timeout=10_000)


def test_a_file_that_cannot_be_read_is_named(warm):
    phone = warm().open("yours")
    phone.page.get_by_label("Play a pack from a file").evaluate(
        """(input) => {
          const arrayBuffer = () => Promise.reject(new DOMException("", "NotReadableError"));
          const files = [{ name: "gone.zip", size: 1, slice: () => ({ arrayBuffer }) }];
          Object.defineProperty(input, "files", { value: files });
          input.dispatchEvent(new Event("change"));
        }"""
    )
    expect(phone.alert).to_contain_text("gone.zip could not be read")
