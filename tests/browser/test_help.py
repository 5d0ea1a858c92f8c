"""Test hints, the X-ray, the rules dialog and endless boards in the browser."""

import re
import tomllib

import pytest
from playwright.sync_api import expect

import masume
from masume.core.tasks import finish
from masume.games import find_game
from tests.browser.levels import LONG, LONG_PATH, LONG_SOLUTION
from tests.engine.games.light import plain
from tests.support import level_text, stored

# This script makes every task's slice report "not finished", to simulate a long search.
NEVER_FINISH = """() => {
  const post = engineWorker.postMessage.bind(engineWorker);
  window.ops = [];
  engineWorker.postMessage = (message) => {
    const { op } = JSON.parse(message.argumentList[0].value);
    ops.push(op);
    if (op !== "task.step") return post(message);
    const data = { id: message.id, type: "RAW", value: '{"result":{"done":false,"value":7}}' };
    setTimeout(() => engineWorker.dispatchEvent(new MessageEvent("message", { data })), 8);
  };
}"""


def test_where_reasoning_runs_out_hints_climb_to_a_move_by_search(warm):
    level = masume.loads(level_text(r".\./ >/.* ./.\ "))
    phone = warm().open(masume.Session(level).link.removeprefix("#/"))
    phone.press("Hint")
    expect(phone.caption).to_contain_text("Reasoning runs out here")
    phone.press("Hint")
    expect(phone.caption).to_contain_text(re.compile("Look (along row|down column)"))
    # Once the player has followed a hint, a single press of Hint names the next move.
    for _ in range(2):
        phone.press("Hint")
        expect(phone.caption).to_contain_text("Turn the mirror on")
        phone.play([phone.caption.locator("b").inner_text()])
    phone.expect_status("won")


def test_a_hint_costs_the_third_star_even_after_a_reload(warm):
    phone = warm()
    phone.open(LONG).press("Hint")
    expect(phone.caption).to_contain_text("Suppose")
    phone.play(LONG_SOLUTION[:1])
    phone.reload().play(LONG_SOLUTION[1:])
    expect(phone.caption.get_by_role("img")).to_have_accessible_name("2 of 3 stars")


def test_a_search_can_be_cancelled_and_never_holds_up_a_move(warm):
    phone = warm()
    phone.open(LONG).page.evaluate(NEVER_FINISH)
    phone.press("Hint", "Cancel")
    phone.page.wait_for_function("ops.includes('task.cancel')")
    expect(phone.caption).to_have_text(stored(LONG_PATH)["lesson"]["en"])
    phone.press("Hint")
    expect(phone.caption).to_contain_text("Searching")
    phone.play(LONG_SOLUTION[:1])
    phone.page.wait_for_function("ops.filter((op) => op === 'task.cancel').length === 2")


def test_xray_steps_scrubs_and_follows_the_board(warm):
    phone = warm().open(LONG)
    phone.press("X-ray")
    expect(phone.caption).to_contain_text("The queue starts")
    first = phone.picture()
    phone.press("Step forward")
    expect(phone.caption).to_contain_text("Queue:")
    assert phone.picture() != first
    slider = phone.page.get_by_role("slider")
    slider.fill(slider.get_attribute("max"))
    board = plain.read(stored(LONG_PATH)["grid"])
    expect(phone.caption).to_contain_text(f"Arrivals: {len(plain.arrivals(board))}.")
    phone.play(LONG_SOLUTION[:1])
    turned = plain.turn(board, next(c for c in board if plain.name(c) == LONG_SOLUTION[0]))
    expect(phone.caption).to_contain_text(f"Arrivals: {len(plain.arrivals(turned))}.")
    phone.press("Play")
    expect(slider).to_have_value("2")
    phone.press("Pause", "X-ray")
    expect(slider).to_have_count(0)


def test_the_rules_are_one_tap_away(warm):
    phone = warm()
    phone.go(LONG).press("Rules")
    expect(phone.page.get_by_role("dialog")).to_contain_text("to the beam's own right")
    phone.press("Close")
    expect(phone.page.get_by_role("dialog")).to_have_count(0)


@pytest.mark.exhaustive
def test_a_fresh_board_is_the_native_one_and_is_kept_until_won(warm):
    phone = warm()
    level = finish(find_game("light").generate(5, "medium"))
    phone.open("light/new/medium/5").play(level.solution[:2])
    source = phone.stored()["made/light/new/medium/5"]["source"]
    assert tomllib.loads(source)["grid"].split() == level.grid.rows
    phone.go("light")
    medium = phone.page.get_by_role("link", name="Medium")
    expect(medium).to_have_attribute("href", "#/light/new/medium/5")
    phone.hit(medium)
    phone.expect_moves(2)
    phone.play(level.solution[2:])
    phone.press("Another")
    phone.expect_moves(0)


def test_making_a_board_shows_progress_and_can_be_cancelled(warm):
    phone = warm()
    phone.open("light").page.evaluate(NEVER_FINISH)
    phone.hit(phone.page.get_by_role("link", name="Hard"))
    expect(phone.main).to_contain_text("Tried so far: 7")
    phone.press("Cancel")
    expect(phone.page.get_by_role("heading", level=1)).to_have_text("Light")
    phone.page.wait_for_function("ops.includes('task.cancel')")


# This script makes the next call of an op fail with a refusal, as if the engine had met a limit.
REFUSE_ONCE = """(op) => {
  const post = engineWorker.postMessage.bind(engineWorker);
  engineWorker.postMessage = (message) => {
    if (JSON.parse(message.argumentList[0].value).op !== op) return post(message);
    delete engineWorker.postMessage;
    const value = '{"refused":{"key":"engine.no_data"}}';
    const data = { id: message.id, type: "RAW", value };
    setTimeout(() => engineWorker.dispatchEvent(new MessageEvent("message", { data })));
  };
}"""


@pytest.mark.parametrize(("op", "button"), [("hint", "Hint"), ("xray", "X-ray"), ("undo", "Undo")])
def test_an_error_goes_once_the_action_has_worked(warm, op, button):
    phone = warm().open(LONG).play(LONG_SOLUTION[:1])
    phone.page.evaluate(REFUSE_ONCE, f"play.{op}")
    phone.press(button)
    expect(phone.alert).to_contain_text("could not be downloaded")
    phone.press(button)
    expect(phone.alert).to_have_count(0)


def test_the_storage_warning_goes_once_a_move_is_stored(warm):
    phone = warm().open(LONG)
    phone.page.evaluate("""() => {
      const { put } = IDBObjectStore.prototype;
      window.makeRoom = () => { IDBObjectStore.prototype.put = put; };
      IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); };
    }""")
    try:
        phone.play(LONG_SOLUTION[:1])
        expect(phone.alert).to_contain_text("storage is full")
    finally:
        phone.page.evaluate("makeRoom()")
    phone.play(LONG_SOLUTION[1:2])
    expect(phone.alert).to_have_count(0)
    assert phone.record(LONG)["attempts"][0]["moves"].split() == LONG_SOLUTION[:2]
