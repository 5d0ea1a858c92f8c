"""Run every benchmark, in native Python and in the page: `python3 build.py bench`.

The command may be followed by a folder of maps, or by `--tiny` for a quick check.
"""

import os
import platform
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

from masume.games import GAME_IDS
from tests.benchmarks import (
    actions,
    commands,
    drawing,
    fields,
    game_files,
    imports,
    learn,
    library,
    paths,
    reasoning,
    searches,
    smoothness,
    start,
    studio,
    tactics,
    tiny,
    walking,
)
from tests.benchmarks.size import IS_TINY, sized
from tests.benchmarks.tables import show
from tests.browser.player import Player
from tools.browser import DESKTOP, chromium, serving
from tools.paths import DIST

# A tiny run is too short to gain from V8's optimising wasm compiler, so turn that off.
FLAGS = sized([], ["--js-flags=--liftoff-only", "--disable-gpu"])


def measure(folder=None):
    with chromium(*FLAGS) as browser, serving(DIST) as site:
        versions = f"Python {platform.python_version()}, Chromium {browser.version}"
        print(f"{versions}, {os.cpu_count()} cores\n")
        player = Player(browser.new_page(**DESKTOP, service_workers="block"), site, touch=False)
        player.page.route("**/worker-*.js", smoothness.watch_worker)
        player.open()
        fields.in_page(player)
        rows = [row for game in GAME_IDS for row in actions.measure(player, game)]
        show(
            "Actions (ms)",
            ["", "Native", "Page", "Page / native"],
            [*rows, *actions.reversi(player)],
        )
        megabytes = player.page.workers[-1].evaluate("heap.buffer.byteLength") / 1e6
        print(f"Python's heap in the page, which never shrinks, is now {megabytes:.0f} MB.\n")
        show("Tactics (ms)", tactics.COLUMNS, tactics.measure(player))
        fields.in_page(player)
        player.page.close()
        fields.natively(folder)
        if folder:
            paths.measure(folder)
        library.measure()
        rows = [searches.measure(game) for game in searches.CHOSEN]
        show("Searches, natively (ms)", ["", "Plain", "Ours", "Times as fast"], rows)
        show("Start", start.COLUMNS, start.measure(browser, site))
        smoothness.measure(browser, site)
        walking.measure(browser, site)
        reasoning.measure(browser, site)
        drawing.measure(browser, site)
        imports.measure(browser, site)
        learn.measure(browser, site)
        studio.measure(browser, site)
        commands.measure()
        game_files.measure(folder)


if IS_TINY:
    # A tiny run's timings do not matter, so Reversi's benchmarks can run in parallel with the rest.
    with TemporaryDirectory() as scratch, ThreadPoolExecutor() as threads:
        data = tiny.write_data(Path(scratch))
        reversi = threads.submit(tiny.run_reversi, data)
        measure(data)
        reversi.result()
    print("Each benchmark ran at a tiny size, so these figures mean nothing.")
elif all(Path(folder).is_dir() for folder in sys.argv[1:]):
    measure(*map(Path, sys.argv[1:2]))
else:
    sys.exit(__doc__)
