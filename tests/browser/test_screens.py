"""Check every screen and state with axe for accessibility, and with the text at twice its size."""

import pytest
from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

from masume.games import GAME_IDS
from tests.browser.test_packs import uploads
from tests.browser.test_reversi import WIPEOUT
from tests.browser.wanderer import BAD_FILE
from tests.packs import FILES, link_of
from tests.support import HERE, address, shipped, stored_solution
from tools.browser import DESKTOP, PHONE

AXE = """async () => (await axe.run({ resultTypes: ["violations"] })).violations
  .map(({ id, nodes }) => [id, nodes.map((node) => node.html)])"""

# This script doubles the text size, and lists controls or text that overflow the window or a
# container.
CLIPPED = """() => {
  const root = document.documentElement;
  root.style.fontSize = `${2 * parseFloat(getComputedStyle(root).fontSize)}px`;
  const scope = document.querySelector("dialog[open]") ?? document.querySelector("main");
  const spills = (box, around) => box.left < around.left - 1 || box.right > around.right + 1
    || box.bottom > around.bottom + 8;
  const page = { left: 0, right: root.clientWidth, bottom: Infinity };
  const found = root.scrollWidth > root.clientWidth ? ["the page"] : [];
  const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { currentNode: text } = texts;
    if (!text.data.trim() || text.parentElement.closest(".unseen, select, code")) continue;
    const range = document.createRange();
    range.selectNode(text);
    const box = range.getBoundingClientRect();
    const holder = text.parentElement.closest("a, button, label, li, p, dd, h1, h2, div");
    // Code scrolls within its own box.
    if (text.parentElement.closest("pre[tabindex], dl[tabindex]")) continue;
    if (box.width && (spills(box, page) || spills(box, holder.getBoundingClientRect())))
      found.push(text.data);
  }
  for (const control of scope.querySelectorAll(".board, a, button, input, select, textarea")) {
    if (!control.checkVisibility() || control.matches(".board:has(~ .chapter-end)")) continue;
    control.scrollIntoView({ block: "center" });
    const box = control.getBoundingClientRect();
    const hit = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    if (spills(box, page) || !control.contains(hit)) found.push(control.outerHTML.slice(0, 120));
  }
  root.style.fontSize = "";
  scrollTo(0, 0);
  return found;
}"""


def tour(player, games):
    """Visit each screen and state, yielding at each. It uses no labels, so it works in any
    language.
    """
    page, keys = player.page, player.page.keyboard

    def shows(selector):
        expect(page.locator(selector).first).to_be_visible()

    for place in (
        "",
        "missing",
        "daily",
        "workshop",
        "light",
        "flow",
        "reversi",
        "reversi/watch",
        "flow/lab",
    ):
        yield player.open(place)
    for opener in page.locator(".opener:visible").all():
        yield opener.click()
    player.open("settings")
    for file, outcome in ((HERE / "samples" / "backup-1.json", ".report"), (BAD_FILE, ".notice")):
        page.locator("#backup-file").set_input_files(file)
        yield shows(outcome)

    for game in games:
        player.open(address(shipped(game)[1]))
        keys.type("hh")
        yield shows(".caption small, [data-icon=check]")
        keys.press("x")
        yield expect(page.get_by_role("slider")).not_to_have_attribute("max", "0")
        if page.locator(".menu-opener").is_visible():
            yield page.locator(".menu-opener button").click()
        page.locator(":is(.menu-items, span.wide-only) button:visible").first.click()
        yield shows("#rules-sheet[open]")

    player.open("flow/01-first-fence").play(["c2"])
    page.locator(".next").click(trial=True)  # Next ignores taps for a moment after a win.
    yield shows(".victory")
    closing = shipped("light")[7]
    player.open(address(closing)).play(stored_solution(closing))
    page.locator(".next").click(trial=True)
    yield shows(".chapter-end")
    player.open("tactics/01-first-blow").tap("c5")
    yield shows(".caption b")
    keys.press("e")
    player.expect_moves(1)
    shows(".active")
    expect(page.locator(".caption b")).to_have_count(0)
    keys.press("e")
    yield shows(".caption b")
    keys.press("e")
    yield player.expect_status("lost")

    player.open("reversi/rival/learner").page.locator("section:has(.graph) button").first.click()
    yield shows("progress")
    yield player.open("reversi/game/human/theory/1")
    player.open("reversi/paste").page.locator("textarea").fill("".join(WIPEOUT))
    yield page.locator("[name=white]").select_option("theory")
    page.locator("form button").click()
    yield shows("a.next")
    page.locator("a.next").click()
    yield expect(page.locator(".graph")).to_be_visible(timeout=90_000)
    page.locator(".controls button").last.click()
    yield shows("dialog[open]")
    keys.press("Escape")
    player.open("reversi/paste").page.locator("textarea").fill("f5d6\nf5f6")
    page.locator(".choices .primary").click()
    yield shows(".game-list")

    player.open(link_of(FILES)[2:]).page.locator("a.tile").last.click()
    yield player.open(f"{page.url.partition('#/')[2].rpartition('/')[0]}/the/end")
    yield page.locator(".finale .pill").click()
    player.open("workshop").page.locator("[type=file]").set_input_files(uploads(FILES))
    yield shows('.overall[aria-busy="false"]')
    for button in page.locator(".pack-row .round").last, page.locator(".pack-editor > .pill").last:
        button.click()
        yield shows("dialog[open]")
        keys.press("Escape")

    yield player.open("learn")
    yield player.open("learn/hearing").page.get_by_role("switch").click()
    step, hint, solution = page.locator(".code-controls button").all()[1:4]
    hint.click()
    step.click()
    yield expect(page.locator(".steps")).to_be_visible(timeout=90_000)
    solution.click()
    yield shows("dialog[open]")
    keys.press("Escape")
    player.go("reversi/rival/new").page.locator(".maker section > button").click()
    shows(".roster")
    yield page.locator(".maker section > button").click()
    page.locator(".maker .pill.radio").nth(1).click()
    yield shows(".cm-content")

    player.open("yours")
    page.locator("#backup-file").set_input_files(HERE / "samples" / "backup-1-every-kind.json")
    shows(".record .pill")
    yield expect(page.locator(".record[aria-busy]")).to_have_count(0)
    for button in page.locator(".record .round").first, page.locator("button.opener").first:
        button.click()
        yield shows("dialog[open]")
        keys.press("Escape")


@pytest.mark.parametrize(
    ("locale", "device", "games"),
    [
        ("en", PHONE, GAME_IDS),
        ("ja", DESKTOP, ["nightfall", "tactics"]),
    ],
    ids=["en", "ja"],
)
@pytest.mark.exhaustive
def test_axe_finds_nothing_and_doubled_text_is_never_clipped(new_player, locale, device, games):
    player = new_player(device, reduced_motion="reduce", locale=locale).open()
    page, faults = player.page, []
    page.evaluate(AXE_SCRIPT)
    for stop, _ in enumerate(tour(player, games)):
        found = page.evaluate(AXE)
        for size in (DESKTOP, PHONE) if device is PHONE else (PHONE, DESKTOP):
            page.set_viewport_size(size["viewport"])
            found += page.evaluate(CLIPPED)
        faults += [(stop, page.url.partition("#")[2], fault) for fault in found]
    assert not faults, "\n".join(map(str, faults))
