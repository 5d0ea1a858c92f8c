"""Drive the real page in a browser test, through the labels and attributes that the docs name."""

import json
from contextlib import contextmanager, suppress

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import Error, expect

expect.set_options(timeout=30_000)

# This script gives the page `askEngine`, by which a test calls the page's own worker directly.
EXPOSE_WORKER = """
window.Worker = class extends Worker {
  constructor(...args) { super(...args); window.engineWorker = this; }
  postMessage(...args) { window.posted = (window.posted ?? 0) + 1; super.postMessage(...args); }
};
let calls = 0;
window.askEngine = (request) => new Promise((resolve, reject) => {
  const id = `test ${calls++}`;
  engineWorker.addEventListener("message", function heard({ data }) {
    if (data.id !== id) return;
    engineWorker.removeEventListener("message", heard);
    if (data.type === "RAW") resolve(JSON.parse(data.value.text ?? data.value));
    else reject(new Error(data.value.value.message));
  });
  const argumentList = [{ type: "RAW", value: JSON.stringify(request) }];
  engineWorker.postMessage({ id, type: "APPLY", path: ["call"], argumentList });
});
window.runTask = async (request) => {
  const task = (await askEngine({ ...request, sliced: true })).result;
  for (;;) {
    const { result } = await askEngine({ op: "task.step", args: { task } });
    if (result.done) return result.value;
  }
};
"""

# This script lets a test simulate faults. While `broadcastsBlocked` is set, no message from other
# tabs arrives, as in a frozen tab. `dropConnections` silently closes IndexedDB, as iOS does in the
# background. While `isStorageFull` is set, IndexedDB refuses every write.
SIMULATE_FAULTS = """
window.BroadcastChannel = class extends BroadcastChannel {
  set onmessage(hear) { super.onmessage = (event) => window.broadcastsBlocked || hear(event); }
};
addEventListener("focus", (event) => window.broadcastsBlocked && event.stopImmediatePropagation());
{
  const connections = new Set(), { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (...args) {
    connections.add(this);
    return transaction.apply(this, args);
  };
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (...args) {
    if (window.isStorageFull) throw new DOMException("", "QuotaExceededError");
    return put.apply(this, args);
  };
  window.dropConnections = () => connections.forEach((each) => each.close());
}
"""

# A test taps faster than a person does, so Back and Back again, or a losing move and its
# confirmation, would count as a double tap. This script ends such a pair by a tap far away, after
# each click and at each new screen, unless `mayDoubleTap` is set.
SEPARATE_TAPS = """
for (const type of ["click", "hashchange"]) addEventListener(type, () => {
  if (!window.mayDoubleTap) dispatchEvent(new PointerEvent("pointerup", { clientX: -100 }));
});
"""

# Wrap an expression in a function, since Playwright polls a bare one with eval, which the page's
# content security policy forbids.
AS_FUNCTION = """(argument) => {
  const value = (%s);
  return typeof value === "function" ? value(argument) : value;
}"""

# This script adds CSS as a constructed style sheet, since the page's policy forbids `<style>`.
ADOPT_STYLES = """(text) => {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(text);
  document.adoptedStyleSheets.push(sheet);
}"""

UNTIL_MAIN = """([name, value]) => new Promise((done) => {
  const main = document.querySelector("main");
  const finish = (found) => { watcher.disconnect(); done(found); };
  const look = () => main.getAttribute(name) === value && finish(true);
  const watcher = new MutationObserver(look);
  watcher.observe(main, { attributes: true });
  AbortSignal.timeout(5000).onabort = () => finish(false);
  look();
})"""

# This script keeps the page's calls from reaching the engine until `resumeEngine` is called.
PAUSE_ENGINE = """() => {
  const waiting = [];
  engineWorker.postMessage = (...call) => waiting.push(call);
  window.resumeEngine = () => {
    delete engineWorker.postMessage;
    for (const call of waiting) engineWorker.postMessage(...call);
  };
}"""

MIDDLE = """(name) => {
  const box = document.querySelector(`[data-cell="${name}"]`)?.getBoundingClientRect();
  return box && [box.x + box.width / 2, box.y + box.height / 2];
}"""

WITH_STORE = """([mode, key, value]) => new Promise((resolve, reject) => {
  const opening = indexedDB.open("masume");
  opening.onsuccess = () => {
    const transaction = opening.result.transaction("entries", mode);
    const table = transaction.objectStore("entries");
    if (key) table.put(value, key);
    const [keys, values] = [table.getAllKeys(), table.getAll()];
    transaction.oncomplete = () => resolve(keys.result.map((k, i) => [k, values.result[i]]));
    transaction.onerror = reject;
  };
})"""

IN_MENU = ("Rules", "Share", "Mute", "Unmute", "Copy moves", "Copy position")


class Player:
    def __init__(self, page, site, touch):
        self.page, self.site, self.touch = page, site, touch
        self.main = page.locator("main")
        self.caption = page.locator(".caption")
        self.alert = page.get_by_role("alert")
        self.errors = []
        self.hurried = False
        page.add_init_script(EXPOSE_WORKER + SIMULATE_FAULTS + SEPARATE_TAPS)
        page.on("pageerror", lambda error: self.errors.append(error))
        page.on("request", self._check_request)
        page.on("console", self._check_message)
        wait = page.wait_for_function
        page.wait_for_function = lambda source, **how: wait(AS_FUNCTION % source, **how)
        page.add_style_tag = lambda content: page.evaluate(ADOPT_STYLES, content)

    def _check_message(self, message):
        if "Content Security Policy" in message.text:
            self.errors.append(message.text)

    def _check_request(self, request):
        if not request.url.startswith((self.site, "data:", "blob:")):
            self.errors.append(f"A request left the site: {request.url}")

    def go(self, address=""):
        self.page.goto(f"{self.site}#/{address}")
        # Wait a frame, because the screen changes in a later task than the address does.
        self.page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
        return self

    def open(self, address=""):
        return self.go(address).ready()

    def ready(self):
        self._expect_main("data-engine", "ready")
        return self

    def reload(self):
        self.page.reload()
        return self.ready()

    def cell(self, name):
        return self.page.locator(f'[role="gridcell"][data-cell="{name}"]')

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def hit(self, locator):
        locator.tap() if self.touch else locator.click()

    def press(self, *names):
        for name in names:
            self.hit(self.reveal(name))

    def reveal(self, name):
        """Return the button with this name, after opening the play screen's menu if it is there."""
        button = self.button(name)
        if name in IN_MENU:
            menu = self.button("Menu")
            button.or_(menu).first.wait_for()
            # The menu is opened by script, since the screen may be replaced before a tap lands.
            if not button.count():
                menu.evaluate_all("(all) => all.forEach((each) => each.click())")
        return button

    def tap(self, *cells):
        for name in cells:
            if self.hurried and (middle := self.page.evaluate(MIDDLE, name)):
                self.page.touchscreen.tap(*middle)
            else:
                self.hit(self.cell(name))

    def play(self, moves):
        """Make moves as a player would, waiting for each to show."""
        made = int(self.main.get_attribute("data-moves"))
        for count, move in enumerate(moves, made + 1):
            self.tap(move)
            self.expect_moves(count)
        return self

    def expect_moves(self, count):
        self._expect_main("data-moves", str(count))

    def expect_status(self, status):
        self._expect_main("data-status", status)

    def _expect_main(self, name, value):
        """Wait until `<main>` has this value for an attribute.

        A mutation observer does the waiting, since Playwright's soon polls only twice a second.
        Playwright's is the fallback, for its failure message.
        """
        with suppress(Error):  # The page may be reloading.
            if self.page.evaluate(UNTIL_MAIN, [name, value]):
                return
        expect(self.main).to_have_attribute(name, value)

    def labels(self):
        return self.page.get_by_role("gridcell").evaluate_all(
            "(all) => all.map((c) => c.ariaLabel)"
        )

    def picture(self):
        """Return the board's canvas as a data URL, once the next frame has been drawn."""
        return self.page.evaluate(
            """() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() =>
              done(document.querySelector(".stage canvas").toDataURL()))))"""
        )

    def expect_to_fit(self, selector):
        """Assert that the matching elements are on screen and at least 44 px, with no scrolling."""
        self.picture()
        width, height = self.page.viewport_size.values()
        parts = self.page.locator(selector)
        for box in parts.evaluate_all("(all) => all.map((each) => each.getBoundingClientRect())"):
            assert min(box["left"], box["top"], width - box["right"], height - box["bottom"]) >= 0
            assert min(box["width"], box["height"]) >= 44
        size = "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
        assert self.page.evaluate(size) == [width, height]

    def expect_accessible(self):
        results = Axe().run(self.page)
        assert results.violations_count == 0, results.generate_report()

    def ask(self, op, **arguments):
        return self.page.evaluate("(request) => askEngine(request)", {"op": op, "args": arguments})

    def run(self, op, **arguments):
        return self.page.evaluate("(request) => runTask(request)", {"op": op, "args": arguments})

    @contextmanager
    def engine_paused(self):
        """Delay the engine's answers until the block ends, as a slow phone might."""
        self.page.evaluate(PAUSE_ENGINE)
        yield
        self.page.evaluate("resumeEngine()")

    def kill_worker(self):
        with suppress(Error):  # The worker may close before it can reply.
            self.page.workers[-1].evaluate("self.close()")

    def block_broadcasts(self, blocked=True):
        self.page.evaluate("(blocked) => { window.broadcastsBlocked = blocked; }", blocked)
        if not blocked:
            self.page.evaluate("dispatchEvent(new Event('focus'))")
        return self

    def fill_storage(self, is_full=True):
        """Make IndexedDB refuse writes, or accept them again and fire `focus` as a return would."""
        self.page.evaluate("(isFull) => { window.isStorageFull = isFull; }", is_full)
        if not is_full:
            self.page.evaluate("dispatchEvent(new Event('focus'))")
        return self

    def drop_connections(self):
        self.page.evaluate("dropConnections()")

    def stored(self):
        # Read twice: a read waits for the write under way, but another may be queued behind that.
        self.page.evaluate(WITH_STORE, ["readonly", None, None])
        return dict(self.page.evaluate(WITH_STORE, ["readonly", None, None]))

    def store(self, key, value):
        self.page.evaluate(WITH_STORE, ["readwrite", key, value])

    def record(self, address):
        [record] = json.loads(self.stored()[f"save/{address}"])["boards"].values()
        return record
