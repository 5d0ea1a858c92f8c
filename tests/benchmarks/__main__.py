"""`python3 build.py bench`: each figure natively and in the page, in one run."""

import os
import platform

from rich.console import Console
from rich.table import Table

from masume.games import GAME_IDS
from tests.benchmarks import actions, searches, start
from tests.browser.player import Player
from tools.browser import DESKTOP, chromium, serving
from tools.paths import DIST


def show(title, columns, rows):
    table = Table(*columns, title=title, title_justify="left", box=None)
    for row in rows:
        table.add_row(*(f"{each:,.2f}" if isinstance(each, float) else str(each) for each in row))
    Console(width=110).print(table, "")


with chromium() as browser, serving(DIST) as site:
    print(
        f"Python {platform.python_version()}, Chromium {browser.version}, {os.cpu_count()} cores\n"
    )
    player = Player(browser.new_page(**DESKTOP), site, touch=False).open()
    rows = [row for game in GAME_IDS for row in actions.measure(player, game)]
    show("Actions (ms)", ["", "Native", "Page", "Page / native"], rows)
    player.page.close()
    rows = [searches.measure(game) for game in GAME_IDS]
    show("Searches, natively (ms)", ["", "Plain", "Ours", "Times as fast"], rows)
    show("Start", ["", "Stock Pyodide", "Masume", "Share"], start.measure(browser, site))
