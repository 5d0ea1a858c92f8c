"""Time a cold start to a playable level, against a bare `loadPyodide` of the stock runtime.

The browser imitates a phone. `MASUME_BROWSER=chromium` picks full Chromium over its headless shell.
"""

import gzip
from statistics import median
from urllib.parse import urlsplit

from masume.cli.site import SiteHandler
from masume.cli.site_files import OPTIONAL
from tests.benchmarks.size import IS_TINY, sized
from tests.benchmarks.tables import show
from tests.browser.levels import FIRST
from tools.browser import PHONE, chromium, serving
from tools.paths import DIST
from tools.sitebuild.runtime import PYODIDE

RUNS = sized(11, 1)
DEVICE = {**PHONE, "device_scale_factor": 2}
STOCK_FILES = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "python_stdlib.zip",
    "pyodide-lock.json",
)
# A slow network to emulate: 10 Mbit/s (given in bytes a second) and 40 ms of latency.
SLOW_LINE = {"offline": False, "latency": 40, "downloadThroughput": 1.25e6, "uploadThroughput": -1}

# Full Chromium is busy drawing a new window's own interface, which slows a page that loads at once.
# The start is therefore timed both at once and after a rest of this many ms.
REST_MS = 1000

STOCK = """() => new Promise((done) => {
  const began = performance.now();
  const code = `import { loadPyodide } from "${location.origin}/pyodide.mjs";
    await loadPyodide({ indexURL: "${location.origin}/" }); postMessage(0);`;
  const url = URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
  new Worker(url, { type: "module" }).onmessage = () => done(performance.now() - began);
})"""

OURS = """() => new Promise((done) => {
  const main = document.querySelector("main");
  new MutationObserver(() => main.dataset.engine === "ready" && done(performance.now()))
    .observe(main, { attributes: true });
})"""

KEPT_OFFLINE = "navigator.serviceWorker.ready.then(() => {})"

# This script returns the time of the first contentful paint, when the first screen appears.
FIRST_SCREEN = """() => new Promise((done) => new PerformanceObserver((entries) => {
  for (const paint of entries.getEntriesByName("first-contentful-paint")) done(paint.startTime);
}).observe({ type: "paint", buffered: true }))"""


def cold(browser, address, script, line=None, rest_ms=0):
    with browser.new_context(**DEVICE) as context:
        page = context.new_page()
        page.wait_for_timeout(rest_ms)
        if line:
            devtools = context.new_cdp_session(page)
            devtools.send("Network.enable")
            devtools.send("Network.emulateNetworkConditions", line)
        page.goto(address)
        return page.evaluate(script)


def second_visit(browser, address, script, settle=None):
    """Return the time that `script` measures on a second visit, with the caches filled."""
    with browser.new_context(**DEVICE) as context:
        for _ in range(sized(2, 1)):
            page = context.new_page()
            page.goto(address)
            taken = page.evaluate(script)
            if settle:
                page.evaluate(settle)
            page.close()
        return taken


def needed_for_the_first_level(browser):
    asked = set()

    class Noting(SiteHandler):
        def send_head(self):
            asked.add(DIST / (urlsplit(self.path).path[1:] or "index.html"))
            return super().send_head()

    with serving(DIST, Noting) as site, browser.new_context(service_workers="block") as context:
        page = context.new_page()
        page.goto(f"{site}#/{FIRST}")
        page.evaluate(OURS)
    return asked


def megabytes(files):
    return sum(len(gzip.compress(file.read_bytes(), compresslevel=6)) for file in files) / 1e6


def measure(browser, site):
    with serving(PYODIDE) as stock_site:
        blank = f"{stock_site}package.json"
        starts = ((blank, STOCK), (f"{site}#/{FIRST}", OURS))

        def both(rest_ms=0):
            return [cold(browser, *start, rest_ms=rest_ms) for start in starts]

        # Do one untimed run first, since the servers compress each file on its first request.
        if not IS_TINY:
            both()
        runs = [both() for _ in range(RUNS)]
        rested = runs if IS_TINY else [both(REST_MS) for _ in range(RUNS)]
        again = [
            (
                second_visit(browser, blank, STOCK),
                second_visit(browser, f"{site}#/{FIRST}", OURS, KEPT_OFFLINE),
            )
            for _ in range(sized(RUNS // 2, 1))
        ]
    timed = {"Cold start": runs, "Cold start after a rest": rested, "Second visit": again}
    for name, pairs in timed.items():
        stock, ours = (float(median(times)) for times in zip(*pairs, strict=True))
        yield f"{name}, median (ms)", stock, ours, ours / stock
    stock = megabytes(PYODIDE / name for name in STOCK_FILES)
    optional = set((DIST / OPTIONAL).rglob("*.*"))
    ours = megabytes(path for path in {*DIST.rglob("*.*")} - optional if path.suffix != ".whl")
    yield "All that is kept offline, gzipped (MB)", stock, ours, ours / stock
    yield "The editor and the sandbox, gzipped (MB)", "", megabytes(optional), ""
    ours = megabytes(needed_for_the_first_level(browser))
    yield "First level, gzipped (MB)", stock, ours, ours / stock
    for name, address in (("Home", ""), ("A level's board", FIRST)):
        times = [
            cold(browser, f"{site}#/{address}", FIRST_SCREEN, SLOW_LINE) for _ in range(sized(3, 1))
        ]
        yield f"{name} shown at 10 Mbit/s, median (ms)", "", float(median(times)), ""


COLUMNS = ["", "Stock Pyodide", "Masume", "Share"]

if __name__ == "__main__":
    with chromium() as browser, serving(DIST) as site:
        show("Start", COLUMNS, measure(browser, site))
