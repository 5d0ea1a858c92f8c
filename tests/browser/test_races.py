"""Test slow work that finishes after the player, or another tab, has moved on."""

import json

from playwright.sync_api import expect

from tests.browser.input_devices import finger, middle
from tests.browser.levels import LONG, LONG_SOLUTION
from tests.browser.test_packs import uploads
from tests.browser.warm import FORGET
from tests.packs import FILES

TWO_FRAMES = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"

# This script holds back the next call of an op until the test calls `letThrough()`.
HOLD_CALL = """(op) => {
  const send = engineWorker.postMessage.bind(engineWorker);
  window.letThrough = undefined;
  engineWorker.postMessage = (message) => {
    if (JSON.parse(message.argumentList[0].value).op !== op) return send(message);
    delete engineWorker.postMessage;
    window.letThrough = () => send(message);
  };
}"""

# This script blocks every write behind a busy transaction until the test calls `letThrough()`.
HOLD_WRITES = """() => new Promise((done) => {
  let isHeld = true;
  window.letThrough = () => { isHeld = false; };
  indexedDB.open("masume").onsuccess = ({ target }) => {
    const table = target.result.transaction("entries", "readwrite").objectStore("entries");
    const keepBusy = () => { if (isHeld) table.get("").onsuccess = keepBusy; };
    done(keepBusy());
  };
})"""


def test_work_that_ends_after_its_screen_was_left_goes_to_no_other_address(warm):
    phone = warm().open(LONG)
    phone.page.evaluate(HOLD_CALL, "workshop.begin")
    phone.press("Rules", "Edit a copy")
    phone.page.wait_for_function("Boolean(window.letThrough)")
    phone.go("settings").page.evaluate("letThrough()")
    assert any(key.startswith("draft/") for _ in range(50) for key in phone.stored())
    phone.page.evaluate(TWO_FRAMES)
    assert phone.page.url.endswith("#/settings")


def test_a_hint_that_ends_as_another_tabs_moves_arrive_overwrites_none(warm):
    phone, key = warm().open(LONG), f"save/{LONG}"
    theirs = phone.play(LONG_SOLUTION[:3]).stored()[key]
    phone.open("settings").page.evaluate(FORGET)
    phone.open(LONG).expect_moves(0)
    phone.page.evaluate(HOLD_CALL, "play.view")
    phone.press("Hint")
    phone.page.wait_for_function("Boolean(window.letThrough)")
    phone.store(key, theirs)
    phone.page.evaluate("dispatchEvent(new Event('focus'))")
    phone.stored()
    phone.page.evaluate("letThrough()")
    # The hint belongs to this tab's attempt, so theirs is kept before it, where Undo reaches it.
    phone.press("Undo")
    phone.expect_moves(3)
    attempts = [(each["moves"], each["hinted"]) for each in phone.record(LONG)["attempts"]]
    assert attempts == [(" ".join(LONG_SOLUTION[:3]), False), ("", True)]


def test_an_export_that_takes_up_a_closed_tabs_write_drops_no_write_of_this_tab(warm):
    phone, key = warm().open(LONG), f"save/{LONG}"
    left = {"version": 1, "key": key, "entry": phone.play(LONG_SOLUTION[:1]).stored()[key]}
    phone.page.evaluate(HOLD_WRITES)
    phone.play(LONG_SOLUTION[1:2])
    phone.page.evaluate("(text) => localStorage['masume.pending/1/0/'] = text", json.dumps(left))
    phone.go("settings").press("Export")
    phone.page.evaluate("letThrough()")
    phone.page.wait_for_function("!('masume.pending/1/0/' in localStorage)", timeout=10_000)
    lines = [attempt["moves"].split() for attempt in phone.record(LONG)["attempts"]]
    assert LONG_SOLUTION[:2] in lines


def test_a_drag_that_its_screen_does_not_outlast_scrolls_no_other(warm):
    phone = warm()
    phone.open("workshop").page.get_by_label("Open a level file").set_input_files(uploads(FILES))
    expect(phone.page.locator(".overall")).to_contain_text("Every level passes")
    touch, start = finger(phone), middle(phone.page.locator(".handle").first)
    touch("touchStart", start)
    touch("touchMove", {**start, "y": phone.page.viewport_size["height"] - 5})
    phone.open("light").page.evaluate(TWO_FRAMES)
    top = phone.page.evaluate("scrollY")
    phone.page.evaluate(TWO_FRAMES)
    after = phone.page.evaluate("scrollY")
    touch("touchEnd")
    assert after == top
