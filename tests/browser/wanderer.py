"""A monkey tester that presses whatever is on screen, and checks invariants after each step."""

import json
import re
from collections import Counter

from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

from tests.browser.input_devices import finger
from tests.support import HERE
from tools.sitebuild.sentences import sentences

# This script tracks whether the page is idle: no engine call, short timer or progress bar is
# pending.
WATCH_WORK = """
{
  const owed = new Set(), timers = new Set(), { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message, ...rest) {
    if (message?.id) owed.add(message.id);
    this.onmessage ??= ({ data }) => owed.delete(data?.id);
    return postMessage.call(this, message, ...rest);
  };
  const [set, clear] = [setTimeout, clearTimeout];
  window.setTimeout = (work, delay = 0) => {
    const timer = set(() => { timers.delete(timer); work(); }, delay);
    if (delay <= 3000) timers.add(timer);
    return timer;
  };
  window.clearTimeout = (timer) => { timers.delete(timer); clear(timer); };
  const isQuiet = () => !owed.size && !timers.size && !document.querySelector(
    "progress, [aria-busy=true], main:not([data-engine=ready])");
  window.untilQuiet = async (patience) => {
    const end = performance.now() + patience;
    for (let calm = 0; calm < 3; calm = isQuiet() ? calm + 1 : 0) {
      if (performance.now() > end) return false;
      await new Promise((done) => set(done, 15));
    }
    return true;
  };
  addEventListener("click", ({ target }) => {
    const control = target.closest?.("a, button");
    const name = control?.ariaLabel ?? control?.textContent.trim() ?? "";
    (window.pressed ??= []).push({ name, isInPlace: Boolean(control?.matches("[data-in-place]")) });
  }, true);
}
"""

CONTROLS = "a[href^='#'], button, label:has(input), summary, [role=gridcell], canvas"
FIELDS = "input:is([type=text], [type=number], :not([type])), textarea:not([readonly])"

# This script picks a random control. It picks a kind first, or board cells would get nearly every
# press.
PICK = """([selector, ...chances]) => {
  const scope = document.querySelector("dialog[open]") ?? document.querySelector("main");
  const shown = [...scope.querySelectorAll(selector)]
    .filter((each) => each.checkVisibility({ visibilityProperty: true }))
    .filter((each) => !each.closest("[inert]"));
  const kind = (each) =>
    each.matches("button") ? each.textContent : each.tagName + each.classList[0];
  const one = (all, chance) => all[Math.floor(all.length * chance)];
  const chosen = one(one([...Map.groupBy(shown, kind).values()], chances[0]) ?? [], chances[1]);
  if (!chosen) return null;
  window.picked = chosen;
  chosen.scrollIntoView({ block: "nearest", behavior: "instant" });
  const box = chosen.getBoundingClientRect();
  const [x, y] = [box.x + box.width * (0.25 + chances[2] / 2), box.y + box.height / 2];
  let isDragged = false;
  for (let part = document.elementFromPoint(x, y); part; part = part.parentElement)
    isDragged ||= getComputedStyle(part).touchAction === "none";
  const name = chosen.ariaLabel ?? (chosen.textContent.trim() || chosen.name || chosen.tagName);
  return { x, y, isDragged, name: name.replace(/\\s+/g, " ").slice(0, 40) };
}"""

# This script runs the axe accessibility checks, unless the page is unchanged since the last run.
AXE = """async () => {
  const html = document.body.innerHTML;
  if (html === window.checkedHtml) return [];
  window.checkedHtml = html;
  for (const animation of document.getAnimations())
    if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
  const { violations } = await axe.run({ resultTypes: ["violations"] });
  const found = violations.map(({ id, nodes }) => [id, nodes.map((node) => node.html)]);
  // A screen that was replaced while axe was reading it gives findings that are true of neither.
  return html === document.body.innerHTML ? found : [];
}"""

WHERE = """() => ({
  address: location.hash || "#/",
  index: navigation.currentEntry.index,
  earlier: navigation.entries()[navigation.currentEntry.index - 1]?.url.replace(/^[^#]*/, ""),
  back: document.querySelector("header.bar > a[data-in-place]")?.getAttribute("href"),
  pressed: window.pressed?.splice(0) ?? [],
})"""

CACHES = ("scene/", "kept/endless/")
# A tap in Settings may change the language, so these are known in both.
DELETING = re.compile("^Delete|^Restore|削除|復元")
CRASHED, UNSAVED = (
    re.compile("|".join(re.escape(words[key]) for words in sentences().values()))
    for key in ("engine.crashed", "save.unavailable")
)
PATIENCE_MS = 1500
GOOD_FILE = HERE / "samples" / "f9ca41e" / "level.toml"
BAD_FILE = {"name": "notes.txt", "mimeType": "text/plain", "buffer": b"This is = no [level"}


def stars_in(entry):
    return {board: each["stars"] for board, each in json.loads(entry)["boards"].items()}


class Wanderer:
    def __init__(self, player, rng):
        self.player, self.page, self.rng = player, player.page, rng
        self.log, self.checked = [], Counter()
        self.page.add_init_script(WATCH_WORK)
        self.page.on("filechooser", lambda _: None)
        self.touch = finger(player)
        self.stored, self.is_quiet = {}, False

    def begin_at(self, place):
        self.log.append(f"open #/{place[:60]}")
        self.player.open(place)
        self.visited, self.origins, self.entries = set(), {}, {}
        self.where = None
        self._check()

    def step(self):
        weights = {
            self.tap: 40,
            self.double_tap: 14,
            self.scroll: 14,
            self.back: 8,
            self.browser_back: 5,
            self.mistype: 6,
            self.fill_storage: 6,
            self.open_files: 4,
            self.reload: 3,
        }
        [action] = self.rng.choices(list(weights), list(weights.values()))
        self.log.append(action.__name__)
        if action() is False:
            self.tap()
        self._check()

    def tap(self, times=1):
        if target := self._pick(CONTROLS):
            for _ in range(times):
                self.page.touchscreen.tap(target["x"], target["y"])

    def double_tap(self):
        self.page.evaluate("window.mayDoubleTap = true")
        self.tap(times=2)
        self.page.evaluate("window.mayDoubleTap = false")

    def scroll(self):
        """Swipe up or down starting on a control, and check that nothing stored has changed.

        The check is skipped where dragging is meant to act, as on a board.
        """
        target = self._pick("[type=range]") if self.rng.random() < 0.7 else None
        if not (target := target or self._pick(f"{CONTROLS}, {FIELDS}, p")):
            return False
        x, y, drift = target["x"], target["y"], self.rng.uniform(-4, 4)
        way = -1 if y > self.page.viewport_size["height"] / 2 else 1
        self.touch("touchStart", {"x": x, "y": y})
        for part in range(1, 5):
            self.touch("touchMove", {"x": x + drift * part, "y": y + way * 40 * part})
        self.touch("touchEnd")
        if self.is_quiet and not target["isDragged"]:
            self._settle()
            assert self._records() == self.stored, "A scroll changed what is stored"
            self.checked["scroll"] += 1
        return True

    def back(self):
        link = self.page.locator("body:not(:has(dialog[open])) header.bar > a[data-in-place]")
        if not link.count():
            return False
        expected = self.origins.get(self.where["address"])
        link.tap()
        if expected:
            self._settle()
            assert self.page.evaluate("location.hash || '#/'") == expected, "Back led elsewhere"
        return True

    def browser_back(self):
        if not (expected := self.entries.get(self.where["index"] - 1)):
            return False
        self.page.go_back()
        self._settle()
        assert self.page.evaluate("location.hash || '#/'") == expected, "Back led elsewhere"
        return True

    def reload(self):
        self.player.reload()

    def mistype(self):
        """Type nonsense into a field, restore its text, and check that any error it caused goes."""
        if not self._pick(FIELDS):
            return False
        field = self.page.evaluate_handle("picked").as_element()
        before, text = self._alerts(), field.input_value()
        junk = "99999" if field.get_attribute("type") == "number" else '<b>"?\\'
        came = set()
        for typed in (junk, text):
            if not field.evaluate("(field) => field.isConnected"):
                return True
            field.fill(typed)
            field.evaluate("(field) => field.blur()")
            self._settle()
            came |= self._alerts() - before if typed == junk else set()
        self._expect_gone(came)
        return True

    def fill_storage(self):
        """Tap on with storage full, then make room, and check that the warning goes."""
        self.player.fill_storage()
        for _ in range(2):
            self.tap()
            self._settle()
        came = {text for text in self._alerts() if UNSAVED.search(text)}
        self.player.fill_storage(False)
        self._expect_gone(came)
        self.origins.clear()
        self.entries.clear()
        self.where = None

    def open_files(self):
        """Open an unreadable file and then a good one, and check that the error goes."""
        chooser = self.page.locator("body:not(:has(dialog[open])) [type=file]")
        if not chooser.count():
            return False
        chooser, before = chooser.nth(self.rng.randrange(chooser.count())), self._alerts()
        chooser.set_input_files(BAD_FILE)
        self._settle()
        came = self._alerts() - before
        chooser.set_input_files(GOOD_FILE)
        self._expect_gone(came)
        self.where = None
        return True

    def _expect_gone(self, errors):
        for text in errors:
            expect(self.player.alert.filter(has_text=text)).to_have_count(0)
            self.checked["error"] += 1

    def _pick(self, selector):
        target = self.page.evaluate(PICK, [selector, *(self.rng.random() for _ in range(3))])
        if target:
            self.log[-1] += f" {target['name']!r}"
        return target

    def _alerts(self):
        return {text.strip() for text in self.player.alert.all_text_contents()} - {""}

    def _records(self):
        return {k: v for k, v in self.player.stored().items() if not k.startswith(CACHES)}

    def _settle(self):
        return self.page.evaluate("(patience) => untilQuiet(patience)", PATIENCE_MS)

    def _check(self):
        self.is_quiet = self._settle()
        before, where = self.where, self.page.evaluate(WHERE)
        self.where = where
        assert self.player.errors == []
        assert not [text for text in self._alerts() if CRASHED.search(text)]
        self._check_storage(where["pressed"])
        self._check_way_back(before, where)
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE_SCRIPT)
        assert self.page.evaluate(AXE) == []
        self.checked["step"] += 1

    def _check_storage(self, pressed):
        before, self.stored = self.stored, self._records()
        if any(DELETING.search(press["name"]) for press in pressed):
            # A deletion may finish after this step, so skip the comparison and start it afresh.
            self.stored, self.is_quiet = {}, False
            return
        assert before.keys() <= self.stored.keys(), "A record vanished without a Delete"
        for key, entry in before.items():
            if key.startswith("save/") and self.stored[key] != entry:
                now = stars_in(self.stored[key])
                assert all(now[board] >= stars for board, stars in stars_in(entry).items())

    def _check_way_back(self, before, where):
        """Check that Back leads to the screen from which a single press opened the current one."""
        address, pressed = where["address"], where["pressed"]
        if before and address != before["address"]:
            is_further_in = where["index"] == before["index"] + 1 and address not in self.visited
            if is_further_in and len(pressed) == 1 and not pressed[0]["isInPlace"]:
                # The press may also have stored a new record, which gave that screen its address.
                self.origins[address] = self.entries[before["index"]] = where["earlier"] or "#/"
            elif address not in self.origins.values():
                self.origins.clear()
        self.visited.add(address)
        # A double tap may pass through a screen that was never seen here.
        if before and where["index"] > before["index"] + 1:
            self.entries.clear()
        # A screen that is still busy may yet redirect, so its address is not recorded.
        self.entries[where["index"]] = address if self.is_quiet else None
        if where["back"] and address in self.origins:
            assert where["back"] == self.origins[address], "Back would lead elsewhere"
            self.checked["back"] += 1
