from math import log2

from playwright.sync_api import expect

from masume import Session, loads
from tests.browser.levels import LONG, LONG_SOLUTION
from tests.support import level_text

# A note is the lowest of the oscillators that start together. Only the ambience swells so slowly.
LISTEN = """
window.pitches = [];
window.swells = new Set();
const { start, stop } = OscillatorNode.prototype;
let lastStart;
OscillatorNode.prototype.start = function (when) {
  window.audio = this.context;
  if (this.frequency.value < 30) swells.add(this);
  else if (!(Math.abs(when - lastStart) < 0.05)) pitches.push(this.frequency.value);
  lastStart = when;
  setTimeout(() => { lastStart = undefined; });
  start.call(this, when);
};
OscillatorNode.prototype.stop = function (when) {
  swells.delete(this);
  stop.call(this, when);
};
"""


def test_each_beacon_lit_is_the_next_note_of_one_scale(phone):
    phone.page.add_init_script(LISTEN)
    level = loads(level_text(">./. ..*. ..*. .*\\. .... *../"))
    phone.open(Session(level).link[2:]).play(["c1"])
    phone.page.wait_for_function("pitches.length === 2")
    phone.play(["c4"])
    phone.page.wait_for_function("pitches.length === 3")
    first, *rest = phone.page.evaluate("pitches")
    assert [round(12 * log2(pitch / first)) for pitch in rest] == [2, 4]


def test_sound_wakes_after_a_suspension_and_mutes(phone):
    phone.page.add_init_script(LISTEN)
    phone.open(LONG).play(LONG_SOLUTION[:1]).press("Undo")
    phone.page.wait_for_function("pitches.length > 0 && swells.size > 0")
    phone.page.evaluate("audio.suspend()")
    phone.play(LONG_SOLUTION[:1])
    phone.page.wait_for_function("audio.state === 'running'")
    phone.press("Mute")
    phone.page.wait_for_function("swells.size === 0")
    phone.reload().play(LONG_SOLUTION[:1]).press("Undo")
    phone.picture()
    assert phone.page.evaluate("pitches.length + swells.size") == 0
    expect(phone.button("Unmute")).to_be_visible()


def test_the_ambience_ends_with_its_screen_and_has_a_switch_of_its_own(phone):
    phone.page.add_init_script(LISTEN)
    phone.open(LONG).play(LONG_SOLUTION[:1])
    phone.page.wait_for_function("swells.size > 0")
    phone.go("settings").page.wait_for_function("swells.size === 0")
    phone.page.get_by_role("switch", name="Ambience Waves").uncheck()
    phone.open(LONG).reload().press("Undo")
    phone.page.wait_for_function("pitches.length > 0")
    assert phone.page.evaluate("swells.size") == 0
