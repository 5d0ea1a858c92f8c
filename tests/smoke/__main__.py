"""Smoke-test Firefox and WebKit: win each game and a linked one, run the sandbox, and go offline.

Run it with `python3 build.py smoke`.
"""

import re
import sys
from threading import Event
from time import sleep

from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import WebDriverWait

from masume.cli.site import SiteHandler
from masume.features.game_files import link_to_game
from masume.games import GAME_IDS
from masume.games.reversi.own import record
from masume.games.reversi.own.ops import link_to_rival
from masume.learn.ops import exercise, link_to_code
from masume.studio.starters import starter_source
from tests.sandbox_probe import NOTHING_REACHED, probe, welcoming_site
from tests.smoke.browsers import BROWSERS
from tests.support import address, shipped, stored_solution
from tools.browser import serving
from tools.paths import CACHE, DIST

PICTURES = CACHE / "smoke"
FLOURISH_SECONDS = 2
KEYS = {"n": Keys.UP, "e": Keys.RIGHT, "s": Keys.DOWN, "w": Keys.LEFT}
BUTTONS = {"wait": "Wait", "end": "End turn"}

down = Event()


class Host(SiteHandler):
    """A server that forbids HTTP caching, and that drops connections while `down` is set."""

    server_version = "Static"

    def send_header(self, keyword, value):
        super().send_header(keyword, "no-store" if keyword == "Cache-Control" else value)

    def send_head(self):
        self.close_connection = down.is_set()
        return None if down.is_set() else super().send_head()


def until(browser, condition):
    script = f"const main = document.querySelector('main'); return {condition}"
    wait = WebDriverWait(browser, 90, poll_frequency=0.1)
    return wait.until(lambda _: browser.execute_script(script), f"Never true: {condition}")


def click(browser, cell):
    browser.find_element(By.CSS_SELECTOR, f'[data-cell="{cell}"]').click()


def make(browser, game, move, count):
    made = f"main.dataset.moves == {count}"
    if move in KEYS:
        ActionChains(browser).send_keys(KEYS[move]).perform()
    elif move in BUTTONS:
        browser.find_element(By.XPATH, f"//button[normalize-space()='{BUTTONS[move]}']").click()
    else:
        if game == "reversi":
            until(browser, f"main.querySelector('.active[data-cell={move}]')")
        for cell in (cells := list(dict.fromkeys(re.findall(r"[a-z]\d+", move)))):
            click(browser, cell)
        # If the attack was clicked before its hover preview showed, it needs a second click.
        if game == "tactics":
            asks = r"/deals.*again/s.test(main.querySelector('.caption').textContent)"
            if until(browser, f"{made} ? 'made' : {asks} && 'asks'") == "asks":
                click(browser, cells[-1])
    until(browser, made)


def win(browser, site, path):
    browser.get(f"{site}#/{address(path)}")
    until(browser, "main.dataset.engine == 'ready' && main.dataset.status == 'playing'")
    for count, move in enumerate(stored_solution(path), 1):
        make(browser, path.parent.name, move, count)
    until(browser, "main.dataset.status == 'won'")


def run_code(browser, site, source):
    """Run code in the first lesson and return the result, such as "passed".

    The code is loaded by a link, because typing into the editor differs between browsers.
    """
    browser.get(f"{site}#/learn")
    until(browser, "main.querySelector('.lessons')")
    browser.get(site + link_to_code("wave", source))
    until(browser, "main.dataset.engine == 'ready' && main.querySelector('.from-link')")
    return press_run(browser)


def press_run(browser):
    browser.execute_script("document.querySelector('.code-controls button').click()")
    return until(browser, "main.dataset.result != 'running' && main.dataset.result")


def try_sandbox(browser, site):
    assert run_code(browser, site, exercise("wave")["solution"]) == "passed"
    with welcoming_site() as (elsewhere, reached):
        rival = record.new_rival() | {"code": probe(elsewhere), "usesCode": True}
        browser.get(site + link_to_rival(record.write(rival)))
        until(browser, "main.dataset.engine == 'ready' && main.querySelector('.maker .from-link')")
        for name in ("Run", "Play the whole roster"):
            button = browser.find_element(By.XPATH, f"//button[normalize-space()='{name}']")
            browser.execute_script("arguments[0].click()", button)
            result = until(browser, "main.dataset.result != 'running' && main.dataset.result")
            # One game may end before the probe's tries have, and then the roster gives it longer.
            if result != "passed":
                break
        output = until(browser, "main.querySelector('.output pre')?.textContent")
        assert (output.strip(), reached) == (NOTHING_REACHED, []), (output, reached)
        caches = browser.execute_script("return caches.keys()")
        assert [name.split()[0] for name in caches] == ["masume", "masume"], caches
    for source in ("kept = []\nwhile True: kept.append(bytearray(10**7))", "while True: pass"):
        assert run_code(browser, site, source) == "stopped"


def win_linked_game(browser, site, level, moves):
    """Open the link of the starter `crates`, press Run if it is asked for, and win a level."""
    browser.get(site + link_to_game(starter_source("crates")))
    tile = f"main.querySelector('a.tile[href$=\"/{level}\"]')"
    if not until(browser, f"{tile} || main.querySelector('button.resume')").get_attribute("href"):
        browser.find_element(By.CSS_SELECTOR, "button.resume").click()
    browser.execute_script("arguments[0].click()", until(browser, tile))
    until(browser, "main.dataset.engine == 'ready' && main.dataset.status == 'playing'")
    for count, move in enumerate(moves.split(), 1):
        make(browser, "crates", move, count)
    until(browser, "main.dataset.status == 'won' && main.dataset.stars == 3")


def smoke(name):
    down.clear()
    with serving(DIST, Host) as site, BROWSERS[name]() as browser:
        print(name, browser.capabilities["browserVersion"], flush=True)
        browser.set_window_size(1100, 800)
        for game in GAME_IDS:
            try:
                win(browser, site, shipped(game)[0])
            finally:
                sleep(FLOURISH_SECONDS)
                browser.save_screenshot(PICTURES / f"{name}-{game}.png")
            print(f"  {game}: won", flush=True)
        until(browser, "navigator.serviceWorker.controller")
        try:
            try_sandbox(browser, site)
        finally:
            browser.save_screenshot(PICTURES / f"{name}-learn.png")
        print("  sandbox: passed a lesson, reached nothing, stopped a runaway", flush=True)
        try:
            win_linked_game(browser, site, 1, "e e n e s")
        finally:
            browser.save_screenshot(PICTURES / f"{name}-game-file.png")
        print("  a game from a link: won at par", flush=True)
        down.set()
        browser.get("about:blank")
        win(browser, site, shipped("light")[1])
        assert run_code(browser, site, exercise("wave")["solution"]) == "passed"
        win_linked_game(browser, site, 2, "w w n e s e n n s w w n n e e")
        print("  offline: won, passed a lesson, and won the game from a link", flush=True)


if unknown := set(sys.argv[1:]) - BROWSERS.keys():
    sys.exit(f"There is no browser {min(unknown)}. Name one of: {', '.join(BROWSERS)}.")
PICTURES.mkdir(exist_ok=True)
for name in sys.argv[1:] or BROWSERS:
    smoke(name)
print(f"Screenshots are in {PICTURES}")
