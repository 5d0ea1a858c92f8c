"""Play any game's moves by touch, keyboard or screen reader, and pick a sample level of each."""

import re
import time

from playwright.sync_api import expect

from masume.games import GAME_IDS
from tests.engine.games.light.plain import STEP, name
from tests.support import shipped, stored, stored_solution

# A game's sample level must have each of these kinds of move in its solution.
KINDS = {"stealth": ("wait", "throw"), "nightfall": ("turn", "throw"), "tactics": ("x", "end")}
ARROWS = {"n": "ArrowUp", "e": "ArrowRight", "s": "ArrowDown", "w": "ArrowLeft"}
KEYS = {"Wait": "Space", "Decoy": "t", "End turn": "e"}

COUNT_FRAMES = """
window.framesDrawn = 0;
const clear = CanvasRenderingContext2D.prototype.clearRect;
CanvasRenderingContext2D.prototype.clearRect = function (...box) {
  framesDrawn += 1;
  clear.apply(this, box);
};
"""

LISTEN = """() => {
  if (window.heard) return;
  window.heard = [];
  new MutationObserver((changes) => {
    for (const { addedNodes } of changes) heard.push(...[...addedNodes].map((n) => n.textContent));
  }).observe(document.getElementById("announcer"), { childList: true });
}"""

# This script waits for the live region's answer to a press, ignoring previews caused by hovering.
ANSWER = """(from) => new Promise((done) => {
  const look = () => {
    const line = heard.slice(from).find((l) => !l.startsWith("Preview") || l.includes("again"));
    if (line) { watcher.disconnect(); done(line); }
  };
  const watcher = new MutationObserver(look);
  watcher.observe(document.getElementById("announcer"), { childList: true });
  AbortSignal.timeout(30_000).onabort = () => done("");
  look();
})"""


def _sample_level(game):
    def has_all(path):
        solution = stored_solution(path)
        return len(solution) > 2 and all(kind in " ".join(solution) for kind in KINDS.get(game, ()))

    return min(filter(has_all, shipped(game)), key=lambda path: len(stored_solution(path)))


SAMPLE_LEVELS = {game: _sample_level(game) for game in GAME_IDS}
HEXES = next(path for path in shipped("tactics") if stored(path).get("layout") == "hex")


def middle(locator):
    box = locator.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def finger(player):
    session = player.page.context.new_cdp_session(player.page)
    return lambda kind, *points: session.send(
        "Input.dispatchTouchEvent", {"type": kind, "touchPoints": list(points)}
    )


def timed_taps(player):
    """Return a function that taps at a stated time, so that a busy machine splits no double tap."""
    session, began = player.page.context.new_cdp_session(player.page), time.time()

    def tap(point, seconds):
        for kind, points in (("touchStart", [point]), ("touchEnd", [])):
            touch = {"type": kind, "touchPoints": points, "timestamp": began + seconds}
            session.send("Input.dispatchTouchEvent", touch)

    return tap


def place(cell):
    return ord(cell[0]) - ord("a"), int(cell[1:]) - 1


def presses_of(player, move):
    """Return the presses that make a move, each the name of a cell or the label of a button."""
    if move in STEP:
        you = player.page.get_by_role("gridcell", name=", you").get_attribute("data-cell")
        return [name(tuple(map(sum, zip(place(you), STEP[move], strict=True))))]
    if move in ("wait", "end"):
        return ["Wait" if move == "wait" else "End turn"]
    cells = list(dict.fromkeys(re.findall(r"[a-z]\d+", move)))
    return ["Decoy", *cells] if move.startswith("throw") else cells


class InputDevice:
    """Plays moves in the page, judging each press only by what the live region announces."""

    def __init__(self, player):
        self.player, self.page = player, player.page
        self.page.evaluate(LISTEN)

    def play(self, moves):
        """Make the moves, and return what the live region announced for each."""
        told = []
        for made, move in enumerate(moves, int(self.player.main.get_attribute("data-moves")) + 1):
            self.await_turn()
            told.append(self.finish(self.presses(move), made))
        return told

    def await_turn(self):
        expect(self.page.locator(".active").first).to_be_attached()

    def presses(self, move):
        return presses_of(self.player, move)

    def finish(self, presses, made):
        answer = [self.press(each) for each in presses][-1]
        if "Press again" in answer:
            answer = self.press(presses[-1])
        self.player.expect_moves(made)
        return answer

    def press(self, what):
        before = self.page.evaluate("heard.length")
        self.act(what)
        answer = self.page.evaluate(ANSWER, before)
        assert answer, f"Nothing was said of {what}"
        return answer

    def find(self, what):
        return self.player.button(what) if what in KEYS else self.player.cell(what)


class Finger(InputDevice):
    def act(self, what):
        self.find(what).tap(force=True)


class Reader(InputDevice):
    """Imitates a screen reader, which keeps the arrow keys and activates with a bare click."""

    def act(self, what):
        self.find(what).evaluate("(element) => element.click()")


class Keyboard(InputDevice):
    def presses(self, move):
        return [move] if move in STEP else super().presses(move)

    def act(self, what):
        keyboard = self.page.keyboard
        if key := (ARROWS | KEYS).get(what):
            return keyboard.press(key)
        # Walk the keyboard cursor to the cell with Shift and the arrows, which works in every game.
        while (here := self.page.evaluate("document.activeElement.dataset.cell")) != what:
            (x, y), (to_x, to_y) = place(here or what), place(what)
            way = "e" if to_x > x else "w" if to_x < x else "s" if to_y > y else "n"
            keyboard.press(f"Shift+{ARROWS[way]}")
            self.page.wait_for_function(
                "(was) => document.activeElement.dataset.cell != was", arg=here
            )
        return keyboard.press("Enter")


def in_a_small_window(desktop):
    """Shrink a desktop player's window, which speeds up a long game since painting dominates."""
    desktop.page.set_viewport_size({"width": 760, "height": 420})
    return desktop
