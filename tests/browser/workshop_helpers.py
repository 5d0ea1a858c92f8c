"""Helpers that drive the workshop and the Share button by touch."""

from contextlib import contextmanager

from playwright.sync_api import expect

from tests.browser.input_devices import finger, middle
from tests.browser.player import Player

SHARE_SHEET = "navigator.share = async (content) => { window.shared = content; };"


def uploads(files):
    return [{"name": name, "mimeType": "", "buffer": text.encode()} for name, text in files.items()]


def open_files(player, files):
    picker = player.open("workshop").page.get_by_label("Open a level file")
    picker.set_input_files(uploads(files) if isinstance(files, dict) else files)


@contextmanager
def second_tab(player):
    """Yield a second tab in the same browser profile as `player`, and close it afterwards."""
    other = Player(player.page.context.new_page(), player.site, player.touch)
    try:
        yield other
    finally:
        other.page.close()
    assert other.errors == []


@contextmanager
def failing(player, method):
    """Make a method of IndexedDB fail, as `IDBObjectStore.put` does when storage is full."""
    name = method.replace(".", ".prototype.")
    player.page.evaluate(f"""() => {{
      window.working = {name};
      {name} = () => {{ throw new DOMException("Refused", "QuotaExceededError"); }};
    }}""")
    try:
        yield
    finally:
        player.page.evaluate(f"() => {{ {name} = working; dispatchEvent(new Event('focus')); }}")


def drag(player, first, *rest):
    touch = finger(player)
    touch("touchStart", middle(player.cell(first)))
    for cell in rest:
        touch("touchMove", middle(player.cell(cell)))
    touch("touchEnd")


def use(player, tool, *strokes):
    """Select a tool and draw strokes. Each is one cell to tap, or spaced cell names to drag
    over.
    """
    player.hit(player.page.get_by_role("radio", name=tool, exact=True))
    for stroke in strokes:
        cells = stroke.split()
        drag(player, *cells) if cells[1:] else player.tap(*cells)


def follow(player, name):
    player.hit(player.page.get_by_role("link", name=name).first)


def expect_verdict(player, *words):
    verdict = player.page.locator(".facts .verdict")
    for each in words:
        expect(verdict).to_contain_text(each)
    expect(verdict).to_have_attribute("aria-busy", "false")


def shared_address(player, button="Share"):
    """Press Share, and return what follows `#/` in the URL that the share sheet receives."""
    player.page.evaluate(f"() => {{ window.shared = undefined; {SHARE_SHEET} }}")
    player.press(button)
    url = player.page.wait_for_function("() => window.shared?.url").json_value()
    assert url.startswith(f"{player.site}#/link/")
    return url.partition("#/")[2]
