"""Drives the workshop and sharing, by touch."""

from playwright.sync_api import expect

from tests.browser.input_devices import finger, middle

SHARE_SHEET = "navigator.share = async (content) => { window.shared = content; };"


def drag(player, first, *rest):
    touch = finger(player)
    touch("touchStart", middle(player.cell(first)))
    for cell in rest:
        touch("touchMove", middle(player.cell(cell)))
    touch("touchEnd")


def use(player, tool, *strokes):
    """A stroke is one cell to tap, or several to drag over."""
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
    """Press Share, and give what follows `#/` in the address that the share sheet gets."""
    player.page.evaluate(f"() => {{ window.shared = undefined; {SHARE_SHEET} }}")
    player.press(button)
    url = player.page.wait_for_function("() => window.shared?.url").json_value()
    assert url.startswith(f"{player.site}#/link/")
    return url.partition("#/")[2]
