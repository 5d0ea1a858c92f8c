"""Screenshot the real game for docs/ and for link previews. Run `python3 build.py pictures`."""

import base64
import io
import tomllib
from collections.abc import Callable
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, Page

from masume.cli.site_files import PREVIEW
from masume.learn.ops import exercise
from tools.browser import PHONE, chromium, serving
from tools.paths import DIST, LEVELS, PUBLIC, ROOT

PICTURES = ROOT / "docs" / "pictures"
SETTLE_MS = 400
FRAME_MS = 50
KEYS = {"n": "w", "e": "d", "s": "s", "w": "a", "wait": "Space"}
GAME = (
    "c4c5e6e3b5d6c3d3c7a5b4a4d2b3f2f3c2d1a6c1a3b6a7c6d7e2g3f4f1c8"
    "g4f5g5h4h3h6g6f6e8e7f8f7e1h5h7b2g8g1g2g7d8h8b1a1a2a8h2h1b7b8"
)

Pose = Callable[[Page], None]


def still(_: Page) -> None:
    pass


def xray_at(share: float) -> Pose:
    def pose(page: Page) -> None:
        page.get_by_role("button", name="X-ray").tap()
        slider = page.locator("[type=range]:not([max='0'])")
        slider.fill(str(round(share * int(slider.get_attribute("max") or 0))))

    return pose


def hinted(presses: int) -> Pose:
    def pose(page: Page) -> None:
        for _ in range(presses):
            page.get_by_role("button", name="Hint").tap()
            page.wait_for_timeout(SETTLE_MS)

    return pose


def solution(game: str, number: int) -> list[str]:
    return str(tomllib.loads(file_of(game, number).read_text("utf-8"))["solution"]).split()


def aim(page: Page, throw: str) -> None:
    page.get_by_role("button", name="Decoy").tap()
    page.evaluate("document.activeElement.blur()")
    tapping(throw.removeprefix("throw:"))(page)


def play(page: Page, move: str) -> None:
    """Play one move in the page and wait for it. For a throw, call `aim` first."""
    made = int(page.locator("main").get_attribute("data-moves") or 0)
    if move in KEYS:
        page.keyboard.press(KEYS[move])
    else:
        tapping(move.partition(":")[2])(page)
    page.locator(f'main[data-moves="{made + 1}"]').wait_for()


def aiming_the_solutions_decoy(game: str, number: int) -> tuple[str, Pose]:
    def pose(page: Page) -> None:
        for move in solution(game, number):
            if move.startswith("throw:"):
                aim(page, move)
                break
            play(page, move)

    return level(game, number), pose


def reviewing(page: Page) -> None:
    page.get_by_label("Start from").fill(GAME)
    page.get_by_role("button", name="Analyse").tap()
    page.locator(".graph").wait_for()
    page.get_by_role("button", name="Mistakes").tap()
    page.locator(".mistakes button").first.tap()
    page.get_by_role("button", name="Show why").wait_for()


def racing(page: Page) -> None:
    page.get_by_role("button", name="Greedy").tap()
    page.get_by_role("combobox", name="Examples").select_option("trap")
    page.get_by_text("Costs 24").wait_for()


def mistaken(page: Page) -> None:
    page.get_by_role("switch").click()


def failing(page: Page) -> None:
    texts = exercise("beam")
    page.get_by_role("textbox", name="Code").fill(texts["solution"].replace(*texts["mistake"]))
    page.get_by_role("button", name="Run").click()
    page.locator("main[data-result=failed]").wait_for()
    for _ in range(24):
        page.get_by_role("button", name="Step", exact=True).click()


def tapping(*cells: str) -> Pose:
    def pose(page: Page) -> None:
        for cell in cells:
            page.locator(f'[data-cell="{cell}"]').tap()

    return pose


def after_audit(*presses: str) -> Pose:
    def pose(page: Page) -> None:
        page.locator(".facts .verdict[aria-busy=false]").wait_for()
        for selector in presses:
            page.locator(selector).tap()
            page.wait_for_timeout(SETTLE_MS)
            page.locator(".facts .verdict[aria-busy=false]").wait_for()

    return pose


def file_of(game: str, number: int) -> Path:
    return next((LEVELS / game).glob(f"{number:02}-*.toml"))


def level(game: str, number: int) -> str:
    return f"{game}/{file_of(game, number).stem}"


SHEETS: dict[str, list[tuple[str, Pose]]] = {
    "masume": [
        aiming_the_solutions_decoy("nightfall", 9),
        ("", still),
        (level("light", 29), still),
    ],
    "workshop": [
        (f"workshop/new/{level('stealth', 12)}", after_audit("[aria-label=Guard]")),
        (f"workshop/new/{level('tactics', 14)}", after_audit()),
        (f"workshop/new/{level('light', 20)}", after_audit("[data-cell=a1]", ".facts .verdict")),
    ],
    "nightfall": [(level("nightfall", 16), still), aiming_the_solutions_decoy("nightfall", 10)],
    "reversi": [
        ("reversi", still),
        (level("reversi", 19), xray_at(1)),
        ("reversi/paste", reviewing),
    ],
    "light": [
        (level("light", 59), still),
        (level("light", 49), hinted(5)),
        (level("light", 44), xray_at(0.6)),
    ],
    "flow": [
        (level("flow", 32), still),
        (level("flow", 32), xray_at(0.6)),
        ("flow/lab", racing),
    ],
    "learn": [("learn/astar", mistaken), ("learn/beam", failing), ("reversi/rival/new", still)],
    "stealth": [aiming_the_solutions_decoy("stealth", 17), (level("stealth", 24), xray_at(0.7))],
    "tactics": [
        (level("tactics", 22), tapping("b1", "c2", "d2")),
        (level("tactics", 4), tapping("d5", "f3")),
        (level("tactics", 5), xray_at(0.7)),
    ],
}


def screenshot(browser: Browser, address: str, pose: Pose) -> bytes:
    with browser.new_context(**PHONE, device_scale_factor=2, reduced_motion="reduce") as context:
        page = context.new_page()
        page.goto(address)
        page.locator("main[data-engine=ready]").wait_for()
        pose(page)
        page.wait_for_timeout(SETTLE_MS)
        return page.screenshot()


def side_by_side(browser: Browser, shots: list[bytes]) -> bytes:
    style = "width: 375px; box-sizing: border-box; border: 1px solid #2b3a63; border-radius: 20px"
    sources = (f"data:image/png;base64,{base64.b64encode(shot).decode()}" for shot in shots)
    images = "".join(f'<img style="{style}" src="{source}">' for source in sources)
    with browser.new_page(viewport={"width": 1600, "height": 800}, device_scale_factor=1.5) as page:
        row = "display: flex; gap: 16px; width: max-content; padding: 16px; background: #05080f"
        page.set_content(f'<div style="{row}">{images}</div>')
        return page.locator("div").screenshot(type="jpeg", quality=88)


def preview(browser: Browser, site: str) -> bytes:
    """Return the JPEG for link previews: the home screen with every window lit and no buttons."""
    with browser.new_page(viewport={"width": 1200, "height": 630}, bypass_csp=True) as page:
        page.goto(site)
        page.locator("main[data-engine=ready]").wait_for()
        hidden = ".resume, .home .today, .home footer, .count { display: none !important }"
        page.add_style_tag(content=hidden + ".home harbour-picture { --waterline: .58 !important }")
        page.locator("harbour-picture").evaluate(
            "(town) => { town.subject = { ...town.subject, lit: Infinity }; }"
        )
        page.wait_for_timeout(SETTLE_MS)
        return page.screenshot(type="jpeg", quality=86)


def studio(browser: Browser, site: str) -> bytes:
    """Return a JPEG of the Studio on a laptop, with a level being painted and its variations."""
    with browser.new_page(
        viewport={"width": 1366, "height": 768}, device_scale_factor=1.25
    ) as page:
        page.goto(f"{site}#/studio")
        page.locator(".levels button").nth(3).click()
        page.get_by_role("button", name="Paint").click()
        page.get_by_role("button", name="Find harder ones").click()
        page.locator(".variations[aria-busy=false] .found button").first.wait_for(timeout=120_000)
        page.wait_for_timeout(SETTLE_MS)
        return page.screenshot(type="jpeg", quality=86)


def animation(browser: Browser, site: str, game: str, number: int) -> bytes:
    """Return an animated WebP of a level being won.

    The page's clock is paused, and advanced by one frame for each screenshot.
    """
    frames: list[Image.Image] = []
    with browser.new_page(**PHONE, device_scale_factor=1.5) as page:

        def record(milliseconds: int) -> None:
            for _ in range(milliseconds // FRAME_MS):
                page.clock.run_for(FRAME_MS)
                frames.append(Image.open(io.BytesIO(page.screenshot())))

        page.clock.install()
        page.goto(f"{site}#/{level(game, number)}")
        page.locator("main[data-engine=ready]").wait_for()
        page.clock.pause_at(page.evaluate("Date.now() / 1000 + 2"))
        record(800)
        for move in solution(game, number):
            if move.startswith("throw:"):
                aim(page, move)
                record(1500)
            play(page, move)
            record(400)
        record(2500)
    file = io.BytesIO()
    frames[0].save(file, "webp", save_all=True, append_images=frames[1:], duration=FRAME_MS)
    return file.getvalue()


if __name__ == "__main__":
    with chromium() as browser, serving(DIST) as site:
        (PUBLIC / PREVIEW).write_bytes(preview(browser, site))
        (PICTURES / "nightfall.webp").write_bytes(animation(browser, site, "nightfall", 5))
        (PICTURES / "studio.jpg").write_bytes(studio(browser, site))
        for name, screens in SHEETS.items():
            shots = [screenshot(browser, f"{site}#/{address}", pose) for address, pose in screens]
            (PICTURES / f"{name}.jpg").write_bytes(side_by_side(browser, shots))
