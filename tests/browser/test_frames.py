"""Test the site inside an iframe: exported with a pack, as on itch.io, and as an embedded board."""

import re
from http import HTTPStatus

import pytest
from playwright.sync_api import expect

from masume.cli.site import SiteHandler
from masume.core.files.link_format import encode_link
from tests.browser.levels import FIRST, FIRST_SOLUTION
from tests.browser.workshop_helpers import shared_address
from tests.engine.cli.test_commands import run
from tests.packs import FILES, link_of, write_folder
from tests.sampling import sampled
from tests.support import shipped
from tools.browser import DESKTOP, serving


class NoFolders(SiteHandler):
    """A server that answers a request for a folder with 403, as itch.io does."""

    server_version = "Host"

    def send_head(self):
        if self.path.partition("?")[0].endswith("/"):
            return self.send_error(HTTPStatus.FORBIDDEN)
        return super().send_head()


@pytest.fixture
def host(browser, tmp_path, request):
    """Yield a function that shows HTML on another origin, and returns that page and its iframe."""
    workers = getattr(request, "param", "block")
    context = browser.new_context(**DESKTOP, service_workers=workers, reduced_motion="reduce")
    errors = []
    (folder := tmp_path / "host").mkdir()
    with serving(folder) as address:

        def show(html):
            (folder / "index.html").write_text(f"<!doctype html>{html}", "utf-8")
            page = context.pages[0] if context.pages else context.new_page()
            page.on("pageerror", errors.append)
            page.goto(address)
            frame = page.frame_locator("iframe")
            expect(frame.locator("main")).to_have_attribute("data-engine", "ready")
            return page, frame

        yield show
    context.close()
    assert errors == []


@pytest.mark.exhaustive
@pytest.mark.parametrize("host", ["allow"], indirect=True)
def test_an_exported_pack_plays_in_a_frame_with_no_scrollbars(host, tmp_path):
    files = {path.name: path.read_text("utf-8") for path in shipped("light")[:12]}
    folder = write_folder(tmp_path / "Twelve", files)
    assert run("export", tmp_path / "web" / "html" / "1", "--pack", folder).exit_code == 0
    with serving(tmp_path / "web", NoFolders) as site:
        address = f"{site}html/1/index.html?v=7"
        html = f'<iframe src="{address}" width="375" height="560" scrolling="no"></iframe>'
        page, frame = host(html)
        expect(frame.get_by_role("heading", level=1)).to_have_text("Twelve")
        page.mouse.move(200, 300)
        page.mouse.wheel(0, 5000)
        expect(frame.get_by_role("link", name="More games")).to_be_in_viewport()

        frame.get_by_role("link", name="First Light").click()
        expect(frame.locator("main")).to_have_attribute("data-status", "playing")
        frame.locator(f'[data-cell="{FIRST_SOLUTION[0]}"]').click()
        expect(frame.locator("main")).to_have_attribute("data-status", "won")
        # The iframe has no clipboard permission, so the link is shown in a dialog instead.
        frame.get_by_role("button", name="Menu").click()
        frame.get_by_role("button", name="Share").click()
        expect(frame.locator("textarea")).to_have_value(
            re.compile(re.escape(f"{address}#/link/1/"))
        )
        page.frames[1].evaluate("navigator.serviceWorker.ready.then(() => true)")

        _, frame = host(html)
        expect(frame.locator("main")).to_contain_text("1 of 12 won · Stars 3")
        frame.get_by_role("link", name="More games").click()
        expect(frame.get_by_role("link", name="Nightfall").first).to_be_visible()


def frame_code(player):
    link = shared_address(player)
    player.press("Embed")
    code = player.page.get_by_label("Frame code").input_value()
    player.press("Close")
    return code, f"{player.site}#/{link}"


PARTS = {"level": ".board", "replay": ".replay", "pack": ".tiles", "map": ".lab-map"}


@pytest.mark.parametrize("thing", sampled(PARTS, "level"))
def test_a_level_a_replay_a_pack_and_a_map_are_embedded_with_a_link_to_the_site(warm, host, thing):
    phone = warm().open({"pack": link_of(FILES)[2:], "map": "flow/lab"}.get(thing, FIRST))
    if thing == "replay":
        phone.open(shared_address(phone.play(FIRST_SOLUTION)))
    code, link = frame_code(phone)
    page, frame = host(code)
    expect(frame.locator(PARTS[thing]).first).to_be_in_viewport()
    expect(frame.get_by_role("link", name="Masume")).to_have_attribute("href", link)
    expect(frame.get_by_role("link", name="Back")).to_have_count(0)
    expect(
        frame.get_by_role("button", name="Share", exact=True, include_hidden=True)
    ).to_have_count(0)
    assert page.evaluate("document.activeElement.tagName") == "BODY"
    if thing == "level":
        frame.locator(f'[data-cell="{FIRST_SOLUTION[0]}"]').click()
        onward = frame.get_by_role("link", name="More levels")
        expect(onward).to_have_attribute("href", f"{phone.site}#/light")


@pytest.mark.exhaustive
def test_an_embedded_exercise_runs_its_code(warm, host):
    code, _ = frame_code(warm().open(encode_link("learn", "wave\nprint(6 * 7)")[2:]))
    _, frame = host(code)
    frame.get_by_role("button", name="Run", exact=True).click()
    expect(frame.locator(".output pre")).to_have_text("42", timeout=120_000)
