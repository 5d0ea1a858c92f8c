"""Time the Studio in the page: its start, an edit, a move, the proofs and the first variation."""

from statistics import median

from masume.studio.starters import STARTERS, starter_source
from tests.benchmarks.size import few, sized
from tests.benchmarks.tables import show
from tests.browser.player import Player
from tests.browser.test_studio import EDITOR_VIEW, chips, write
from tools.browser import DESKTOP, chromium, serving
from tools.paths import DIST

# This script times from the next event of a type until a selector matches, and leaves the result
# in the promise `timed`.
WATCH = """([type, selector]) => {
  window.timed = new Promise((done) => addEventListener(type, () => {
    const began = performance.now();
    const watcher = new MutationObserver(() => {
      if (!document.querySelector(selector)) return;
      watcher.disconnect();
      done(performance.now() - began);
    });
    watcher.observe(document.body, { attributes: true, childList: true, subtree: true });
  }, { once: true, capture: true }));
}"""
PUT_CURSOR_AFTER = f"""(word) => {{
  const view = {EDITOR_VIEW};
  const anchor = view.state.doc.toString().indexOf(word) + word.length;
  view.dispatch({{ selection: {{ anchor }}, scrollIntoView: true }});
}}"""
PROVED = ".levels:has([aria-label*=Timed]):not(:has([data-standing=searching]))"
VARIED = ".found button, .variations:has([role=status]):not([aria-busy=true])"


def timed(player, event, selector, action):
    player.page.evaluate(WATCH, [event, selector])
    action()
    return player.page.evaluate("timed")


def measure_starter(player, name):
    page, source = player.page, starter_source(name)
    start = timed(
        player, "hashchange", ".levels", lambda: page.goto(f"{player.site}#/studio/new/{name}")
    )
    page.locator("[data-surveyed=true]").wait_for()
    # A new global changes the rules, so every level is proved again.
    changed = "TURN = 0\n" + source.replace('"""\n; ', '"""\n; Timed ', 1)
    proofs = timed(player, "beforeinput", PROVED, lambda: write(player, changed))
    edits, moves = [], []
    page.evaluate(PUT_CURSOR_AFTER, "Timed")
    for count in range(1, sized(10, 2)):
        shown = f"[aria-label*=Timed{'x' * count}]"
        edits.append(timed(player, "beforeinput", shown, lambda: page.keyboard.press("x")))
    page.locator(".levels:not(:has([data-standing=searching]))").wait_for()
    page.locator("[data-surveyed=true]").wait_for()
    for _ in range(sized(9, 1)):
        moves.append(
            timed(player, "click", "[data-moves='1']", page.locator(".active").first.click)
        )
        player.press("Restart")
        player.expect_moves(0)
    chips(player).nth(1).click()
    page.locator("[data-surveyed=true]").wait_for()
    variation = timed(player, "click", VARIED, lambda: player.press("Find harder ones"))
    found = page.locator(".found button").count()
    player.open("workshop")
    return name, start, median(edits), median(moves), proofs, variation if found else "none"


def measure(browser, site):
    player = Player(browser.new_page(**DESKTOP, service_workers="block"), site, touch=False)
    player.open("workshop")
    rows = [measure_starter(player, name) for name in few(list(STARTERS))]
    titles = ["", "Start", "An edit", "A move", "Every level", "First variation"]
    show("The Studio, in the page (ms)", titles, rows)
    player.page.close()


if __name__ == "__main__":
    with chromium() as browser, serving(DIST) as site:
        measure(browser, site)
