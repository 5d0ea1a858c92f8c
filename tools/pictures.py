"""`python3 build.py pictures`: make the pictures in docs/ by playing the real game."""

import base64
from collections.abc import Callable

from playwright.sync_api import Browser, Page

from tools.browser import PHONE, chromium, serving
from tools.paths import DIST, LEVELS, ROOT

PICTURES = ROOT / "docs" / "pictures"
SETTLE_MS = 400

Pose = Callable[[Page], None]


def still(_: Page) -> None:
    pass


def xray_at(share: float) -> Pose:
    def pose(page: Page) -> None:
        page.get_by_role("button", name="X-ray").tap()
        slider = page.get_by_role("slider")
        slider.fill(str(round(share * int(slider.get_attribute("max") or 0))))

    return pose


def aiming(page: Page) -> None:
    page.get_by_role("button", name="Decoy").tap()
    page.get_by_text("Choose where").first.wait_for()
    page.locator(".active").last.tap()


def lab_at(wave: int) -> Pose:
    def pose(page: Page) -> None:
        page.get_by_role("slider", name="Wave").fill(str(wave))
        page.get_by_role("slider", name="Wave").blur()
        page.locator(".lab-counter[aria-busy=false]").wait_for()

    return pose


def tapping(*cells: str) -> Pose:
    def pose(page: Page) -> None:
        for cell in cells:
            page.locator(f'[data-cell="{cell}"]').tap()

    return pose


def level(game: str, number: int) -> str:
    return f"{game}/{next((LEVELS / game).glob(f'{number:02}-*.toml')).stem}"


SHEETS: dict[str, list[tuple[str, Pose]]] = {
    "masume": [("", still), (level("light", 29), still), (level("stealth", 12), aiming)],
    "light": [(level("light", 27), still), (level("light", 27), xray_at(0.6))],
    "flow": [
        (level("flow", 22), still),
        (level("flow", 22), xray_at(0.6)),
        ("flow/lab", lab_at(11)),
    ],
    "stealth": [(level("stealth", 12), still), (level("stealth", 12), xray_at(0.7))],
    "tactics": [
        (level("tactics", 4), tapping("d5", "f3")),
        (level("tactics", 14), tapping("b7", "g1")),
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
    style = "width: 375px; border: 1px solid #2b3a63; border-radius: 20px"
    sources = (f"data:image/png;base64,{base64.b64encode(shot).decode()}" for shot in shots)
    images = "".join(f'<img style="{style}" src="{source}">' for source in sources)
    with browser.new_page(device_scale_factor=1.25) as page:
        row = "display: flex; gap: 16px; width: max-content; padding: 16px; background: #05080f"
        page.set_content(f'<div style="{row}">{images}</div>')
        return page.locator("div").screenshot(type="jpeg", quality=88)


if __name__ == "__main__":
    with chromium() as browser, serving(DIST) as site:
        for name, screens in SHEETS.items():
            shots = [screenshot(browser, f"{site}#/{address}", pose) for address, pose in screens]
            (PICTURES / f"{name}.jpg").write_bytes(side_by_side(browser, shots))
