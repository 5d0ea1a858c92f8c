from math import log2

import pytest

from masume import Session, loads
from tests.browser.input_devices import finger, middle
from tests.browser.levels import LONG, LONG_SOLUTION
from tests.support import level_text

# This script records the audio that plays. A note's pitch is the lowest of the oscillators that
# start together, and very slow oscillators belong to the background sound.
LISTEN = """{
window.pitches = [];
window.swells = new Set();
window.unpatched ??= { start: OscillatorNode.prototype.start, stop: OscillatorNode.prototype.stop };
const { start, stop } = unpatched;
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
}"""


def test_each_beacon_lit_is_the_next_note_of_one_scale(warm):
    phone = warm()
    phone.page.evaluate(f"() => {LISTEN}")
    level = loads(level_text(">./. ..*. ..*. .*\\. .... *../"))
    phone.open(Session(level).link[2:]).play(["c1"])
    phone.page.wait_for_function("pitches.length === 2")
    phone.play(["c4"])
    phone.page.wait_for_function("pitches.length === 3")
    first, *rest = phone.page.evaluate("pitches")
    assert [round(12 * log2(pitch / first)) for pitch in rest] == [2, 4]


def test_a_swipe_wakes_suspended_audio_and_the_notes_that_it_missed_are_not_played(warm):
    phone = warm()
    page, touch = phone.page, finger(phone)
    page.evaluate(f"() => {LISTEN}")
    phone.open(Session(loads(level_text("@......E", game="stealth"))).link[2:]).play(["b1"])
    page.wait_for_function("pitches.length === 1")
    page.evaluate("audio.suspend()")
    start = middle(phone.cell("b1"))
    # A cancelled touch still moves the player, but is not a gesture that may resume audio.
    for made, ending in enumerate(["touchCancel", "touchCancel", "touchEnd"], 2):
        touch("touchStart", start)
        touch("touchMove", {**start, "x": start["x"] + 60})
        phone.expect_moves(made)
        phone.picture()
        assert page.evaluate("[audio.state, pitches.length]") == ["suspended", 1]
        touch(ending)
    page.wait_for_function("audio.state === 'running' && pitches.length > 1")
    assert page.evaluate("pitches.length") == 2


@pytest.mark.exhaustive
def test_sound_wakes_and_mutes_and_the_ambience_has_a_switch_of_its_own(phone):
    page = phone.page
    page.add_init_script(LISTEN)
    phone.open(LONG).play(LONG_SOLUTION[:1]).press("Undo")
    page.wait_for_function("pitches.length > 0 && swells.size > 0")
    page.evaluate("audio.suspend()")
    phone.play(LONG_SOLUTION[:1])
    page.wait_for_function("audio.state === 'running'")
    phone.go("settings").page.wait_for_function("swells.size === 0")
    phone.open(LONG).page.wait_for_function("swells.size > 0")
    phone.press("Mute")
    page.wait_for_function("swells.size === 0")
    phone.go("settings").page.get_by_role("switch", name="Ambience Waves").uncheck()
    phone.open(LONG).reload().play(LONG_SOLUTION[1:2]).press("Undo")
    phone.expect_moves(1)
    phone.picture()
    assert page.evaluate("pitches.length + swells.size") == 0
    phone.press("Unmute", "Undo")
    page.wait_for_function("pitches.length > 0")
    assert page.evaluate("swells.size") == 0
