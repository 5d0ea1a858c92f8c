"""Render the app's PNG icons from `icon.svg`. Run it with `python3 build.py icons`."""

from tools.browser import chromium
from tools.paths import PUBLIC

ICONS = PUBLIC / "icons"
# Each icon's width in pixels and margin in percent. An icon with a margin is opaque to its edges,
# for systems that cut out their own shape. A maskable icon must fit a circle of 80% of its width.
SIZES = {"192": (192, 0), "512": (512, 0), "maskable": (512, 10), "apple": (180, 2)}

if __name__ == "__main__":
    drawing = (ICONS / "icon.svg").read_text("utf-8")
    with chromium() as browser:
        for name, (pixels, margin) in SIZES.items():
            page = browser.new_page(viewport={"width": pixels, "height": pixels})
            ground = "#0a1020" if margin else "none"
            page.set_content(f'<body style="margin: {margin}%; background: {ground}">{drawing}')
            page.screenshot(path=ICONS / f"{name}.png", omit_background=True)
