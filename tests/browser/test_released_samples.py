"""Test that all the data which a past release stored opens intact in today's page."""

import json
import re

from playwright.sync_api import expect

from tests.released import ENTRIES, FOLDER, LINKS, sample

DRAFT = "gcrjjlxah6sh"

# The expected number of moves and status of each saved game in the samples, by storage key.
GAMES = {
    "save/light/01-first-light": (1, "won"),
    "save/light/05-two-faces": (1, "playing"),
    "save/light/45-tied-together": (0, "playing"),
    "save/light/daily/2027-01-02": (8, "won"),
    "save/light/new/easy/42": (1, "playing"),
    "save/light/pack/6d288bc42987a3ac": (1, "won"),
    "save/light/shared/2270b8c57f3a5858": (1, "won"),
    "save/light/shared/e312e71691155951": (3, "playing"),
    "save/flow/01-first-fence": (1, "won"),
    "save/stealth/01-behind-his-back": (3, "playing"),
    "save/nightfall/01-let-it-pass": (3, "playing"),
    "save/tactics/01-first-blow": (1, "playing"),
    "save/reversi/01-harvest": (1, "playing"),
    "save/reversi/game/human/theory/1": (1, "playing"),
    "save/reversi/from/human/learner/961668": (5, "won"),
}
# For each other sample record, by storage key: text that its screen must show.
OTHERS = {
    "code/wave": ["queue.popleft()"],
    "code/wave/nufsbnvtbe4q": ["mine = '波'"],
    f"draft/{DRAFT}": ["はじめ"],
    "draft/4ozynh73ciff": ["Behind His Back"],
    "pack-draft/dlq6v9sw7b5r": ["Two for you", "はじめ", "Behind His Back"],
    "pack/a9fdd481103dfa72": ["Two for you", "Aoi", "Finale", "1 of 2 won", "other version"],
    "kept/flow/lab/met3vaeig6zk": ["8 × 5", "yard.map"],
    "kept/flow/lab/1ws9cfkwdg18f": ["16 × 16"],
    "kept/reversi/learner": ["Games so far: 1."],
    "kept/reversi/rival/own-sazocfqpfz83": ["Tama", re.compile(r"\b1 of \d+ games")],
    "kept/reversi/rival/own-1f7mkvo1vnfvz7": ["First", "board.moves[0]"],
    "kept/reversi/rival/own-1jbqrp9b8kcpz": ["Last", "board.moves[-1]", "came from a link"],
    "kept/reversi/study/f8abb832f7de33d6": ["Ann", "博", re.compile(r"/ 5\b")],
    "kept/reversi/study/f616c415c4ed8ad3": [re.compile(r"/ 7\b")],
}
ASIDE = "aside/code/wave/fd9742d06220"

# This script fills the browser's storage as the old release left it, before today's page loads.
AS_LEFT = """([entries, local, session]) => new Promise((done) => {
  Object.assign(localStorage, local);
  Object.assign(sessionStorage, session);
  const opening = indexedDB.open("masume", 1);
  opening.onupgradeneeded = () => {
    const table = opening.result.createObjectStore("entries");
    for (const [key, entry] of Object.entries(entries)) table.put(entry, key);
  };
  opening.onsuccess = () => done(opening.result.close());
})"""

ADDRESSES = """(rows) => Object.fromEntries(
  rows.map((row) => [row.dataset.key, row.querySelector("a.opener")?.hash.slice(2)]))"""


def expect_game(player, moves, status):
    player.expect_moves(moves)
    player.expect_status(status)
    assert player.alert.count() == 0


def expect_words(player, *all_words):
    for words in all_words:
        expect(player.main).to_contain_text(words)


def test_the_export_is_imported_and_each_row_of_yours_opens_with_its_content(warm):
    phone = warm().open("settings")
    with phone.page.expect_file_chooser() as chooser:
        phone.press("Import")
    chooser.value.set_files(FOLDER / "export.json")
    expect_words(phone, "Imported.")
    assert phone.stored() == ENTRIES

    rows = phone.open("yours").page.locator("li.record[data-key]")
    expect(rows).to_have_count(len(GAMES) + len(OTHERS) + 1)
    expect_words(phone, "From Ken", "Club night")
    addresses = rows.evaluate_all(ADDRESSES)
    assert addresses.keys() == {*GAMES, *OTHERS, ASIDE}
    phone.hit(phone.page.locator(f'[data-key="{ASIDE}"] .opener'))
    expect(phone.page.get_by_role("dialog").get_by_role("textbox")).to_have_value(re.compile("波"))
    phone.press("Close")

    for key, (moves, status) in GAMES.items():
        expect_game(phone.open(addresses[key]), moves, status)
        pins = 2 if key.endswith("tied-together") else 0
        assert sum("pinned" in label for label in phone.labels()) == pins
    for key, words in OTHERS.items():
        expect_words(phone.open(addresses[key]), *words)
    after = phone.open("settings").stored()
    assert [key for key in after if key.startswith("aside/")] == [ASIDE]
    assert after.keys() >= ENTRIES.keys()


def test_each_link_opens_with_its_content(warm):
    phone = warm()
    games = {
        "level": (0, "playing"),
        "position": (2, "playing"),
        "replay": (1, "won"),
        "game": (1, "playing"),
    }
    others = {
        "pack": ["Two for you", "Aoi", "はじめ", "Finale", "Behind His Back"],
        "map": ["8 × 5", "yard.map"],
        "exercise": ["mine = '波'"],
        "rival": ["Tama"],
        "coded-rival": ["Last", "board.moves[-1]", "came from a link"],
    }
    assert LINKS.keys() == games.keys() | others.keys()
    for name, (moves, status) in games.items():
        expect_game(phone.open(LINKS[name][2:]), moves, status)
    for name, words in others.items():
        expect_words(phone.open(LINKS[name][2:]), *words)
        if name == "map":
            for pressed in ("A*", "Diagonals"):
                expect(phone.button(pressed)).to_have_attribute("aria-pressed", "true")
        if name == "rival":
            slider = phone.page.get_by_role("slider", name="Each flip in the opening")
            expect(slider).to_have_value("7")


def test_a_browser_as_the_release_left_it_keeps_its_settings_pending_writes_and_typing(new_player):
    phone, settings = new_player(reduced_motion="reduce"), sample("settings")
    page = phone.page
    page.goto(f"{phone.site}notices.txt")
    local = sample("pending") | {"masume.settings": json.dumps(settings)}
    session = {"masume.typing": json.dumps(sample("typing"))}
    page.evaluate(AS_LEFT, [ENTRIES | sample("caches"), local, session])

    expect(phone.open(f"workshop/{DRAFT}").page.locator("h1")).to_contain_text("書きかけ")
    page.wait_for_function("!Object.keys(localStorage).some((key) => key.includes('pending'))")
    expect(phone.go("settings").page.get_by_role("radio", name="日本語")).to_be_checked()
    switches = [switch.is_checked() for switch in page.get_by_role("switch").all()]
    assert switches == [False, False, True]
    expect(phone.go().page.locator(".resume")).to_have_attribute("href", f"#/{settings['last']}")

    expect_game(phone.open("light/05-two-faces"), 2, "playing")
    expect_game(phone.open("stealth/01-behind-his-back"), 3, "playing")
    stored = phone.stored()
    assert "はじめの一歩" in json.loads(stored[f"draft/{DRAFT}"])["undo"][-1]
    assert "def lit_beacons" in stored["code/beam"]
    [replaced] = [entry for key, entry in stored.items() if key.startswith("aside/code/beam/")]
    assert json.loads(replaced)["source"] == "unsaved = 1"
