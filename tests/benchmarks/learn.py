"""Time Learn in the page: starting the sandbox, grading, and a custom rival's tournament."""

from statistics import median
from time import perf_counter

from masume.learn import LESSON_GAMES, ops
from tests.benchmarks.size import few, sized
from tests.benchmarks.tables import show
from tests.browser.player import Player
from tools.browser import DESKTOP, chromium, serving
from tools.paths import DIST

RUN = """() => new Promise((done) => {
  const [main, began] = [document.querySelector("main"), performance.now()];
  main.querySelector(".code-controls button").click();
  const { dataset } = main;
  const look = () =>
    dataset.result === "running" || done([dataset.result, performance.now() - began]);
  new MutationObserver(look).observe(main, { attributes: true });
})"""


def measure(browser, site):
    player = Player(browser.new_page(**DESKTOP, service_workers="block"), site, touch=False)
    page = player.page

    def run(source, expected):
        page.get_by_role("textbox", name="Code").fill(source)
        result, milliseconds = page.evaluate(RUN)
        assert result == expected
        # Pause as a learner would to read the verdict, which lets the next sandbox start up.
        page.wait_for_timeout(sized(3000, 0))
        return milliseconds

    starts, rows = [], []
    for name in few(list(LESSON_GAMES)):
        player.open(f"learn/{name}")
        texts = ops.exercise(name)
        starts.append(run("", "failed"))
        wrong = (texts["start"], texts["solution"].replace(*texts["mistake"]))
        rows.append((name, run(texts["solution"], "passed"), *(run(w, "failed") for w in wrong)))
    show("Grading, in the page (ms)", ["", "The solution", "The start", "The mistake"], rows)
    print(f"The sandbox starts in {median(starts):,.0f} ms (median of {len(starts)}).")
    for way in ("Sliders", "Python"):
        player.open("reversi").open("reversi/rival/new")
        page.get_by_role("radio", name=way).click()
        player.press("Play the whole roster")
        began = perf_counter()
        played = f"document.querySelector('progress[max]')?.value >= {sized(24, 1)}"
        page.wait_for_function(played, timeout=600_000)
        print(f"{way}: two games with each of the roster take {perf_counter() - began:.0f} s.\n")
    page.close()


if __name__ == "__main__":
    with chromium() as browser, serving(DIST) as site:
        measure(browser, site)
