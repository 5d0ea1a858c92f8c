"""A cold start to a playable level, beside a bare `loadPyodide` of the stock runtime."""

import gzip
from statistics import median

from tests.browser.levels import FIRST
from tools.browser import serving
from tools.paths import DIST
from tools.sitebuild.runtime import PYODIDE

RUNS = 5
STOCK_FILES = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "python_stdlib.zip",
    "pyodide-lock.json",
)

STOCK = """() => new Promise((done) => {
  const began = performance.now();
  const code = `import { loadPyodide } from "${location.href}pyodide.mjs";
    await loadPyodide({ indexURL: "${location.href}" }); postMessage(0);`;
  const url = URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
  new Worker(url, { type: "module" }).onmessage = () => done(performance.now() - began);
})"""

OURS = """() => new Promise((done) => {
  const main = document.querySelector("main");
  new MutationObserver(() => main.dataset.engine === "ready" && done(performance.now()))
    .observe(main, { attributes: true });
})"""


def cold(browser, address, script):
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(address)
        return page.evaluate(script)


def megabytes(files):
    return sum(len(gzip.compress(file.read_bytes())) for file in files) / 1e6


def measure(browser, site):
    with serving(PYODIDE) as stock_site:
        runs = [
            (cold(browser, stock_site, STOCK), cold(browser, f"{site}#/{FIRST}", OURS))
            for _ in range(RUNS)
        ]
    stock, ours = (float(median(times)) for times in zip(*runs, strict=True))
    yield "Cold start, median (ms)", stock, ours, ours / stock
    stock = megabytes(PYODIDE / name for name in STOCK_FILES)
    ours = megabytes(path for path in DIST.rglob("*") if path.is_file())
    yield "Whole site, gzipped (MB)", stock, ours, ours / stock
