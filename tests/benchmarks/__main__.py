"""`python3 build.py bench`: each figure natively and in the page, in one run."""

import os
import platform
import sys
from pathlib import Path

from masume.games import GAME_IDS
from tests.benchmarks import (
    actions,
    commands,
    drawing,
    fields,
    imports,
    learn,
    library,
    paths,
    reasoning,
    searches,
    smoothness,
    start,
    tactics,
    walking,
)
from tests.benchmarks.tables import show
from tests.browser.player import Player
from tools.browser import DESKTOP, chromium, serving
from tools.paths import DIST

with chromium() as browser, serving(DIST) as site:
    print(
        f"Python {platform.python_version()}, Chromium {browser.version}, {os.cpu_count()} cores\n"
    )
    player = Player(browser.new_page(**DESKTOP, service_workers="block"), site, touch=False)
    player.page.route("**/worker-*.js", smoothness.watch_worker)
    player.open()
    fields.in_page(player)
    rows = [row for game in GAME_IDS for row in actions.measure(player, game)]
    show("Actions (ms)", ["", "Native", "Page", "Page / native"], [*rows, *actions.reversi(player)])
    megabytes = player.page.workers[-1].evaluate("heap.buffer.byteLength") / 1e6
    print(
        f"Python's heap in the page, which never shrinks, is {megabytes:.0f} MB after all that.\n"
    )
    show("Tactics (ms)", tactics.COLUMNS, tactics.measure(player))
    fields.in_page(player)
    player.page.close()
    fields.natively(*map(Path, sys.argv[1:2]))
    for folder in sys.argv[1:2]:
        paths.measure(Path(folder))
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
    commands.measure()
