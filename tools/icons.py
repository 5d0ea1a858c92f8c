"""`python3 build.py icons` draws the app's icons from `icon.svg`."""

from tools.browser import chromium
from tools.paths import PUBLIC

ICONS = PUBLIC / "icons"
# Name: pixels across, and the margin in percent. One with a margin is opaque to its edges, for
# systems that cut their own shape; a maskable icon must keep within a circle of 80%.
SIZES = {"192": (192, 0), "512": (512, 0), "maskable": (512, 10), "apple": (180, 2)}

if __name__ == "__main__":
    drawing = (ICONS / "icon.svg").read_text("utf-8")
    with chromium() as browser:
        for name, (pixels, margin) in SIZES.items():
            page = browser.new_page(viewport={"width": pixels, "height": pixels})
            ground = "#0a1020" if margin else "none"
            page.set_content(f'<body style="margin: {margin}%; background: {ground}">{drawing}')
            page.screenshot(path=ICONS / f"{name}.png", omit_background=True)
