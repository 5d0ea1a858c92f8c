import re
import zipfile
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.input_devices import finger, middle
from tests.browser.workshop_helpers import (
    failing,
    follow,
    open_files,
    second_tab,
    shared_address,
    uploads,
)
from tests.engine.games.light import plain
from tests.packs import FILES, LEVELS, MANIFEST, PATHS, files_in, link_of
from tests.support import level_text, shipped, stored, stored_solution
from tools.browser import DESKTOP

TITLES = {name: stored(path)["title"]["en"] for name, path in PATHS.items()}


def stars_of(player, title):
    return player.page.get_by_role("link", name=title).get_by_role("img")


def win(player, name):
    expect(player.page.get_by_role("heading", level=1)).to_have_text(TITLES[name])
    player.ready().play(stored_solution(PATHS[name])).expect_status("won")


def expect_rows(player, *names):
    rows = player.page.locator(".pack-row strong")
    expect(rows).to_have_text([f"{at} {TITLES[name]}" for at, name in enumerate(names, 1)])


def drag_row(player, name, onto):
    start, end = (middle(player.button(f"Move {TITLES[each]}")) for each in (name, onto))
    touch = finger(player)
    touch("touchStart", start)
    for share in (0.3, 0.7, 1.1):
        touch("touchMove", {**start, "y": start["y"] + (end["y"] - start["y"]) * share})
    # Pause before lifting, or the drag becomes a fling and the browser drops the next tap.
    player.page.wait_for_timeout(150)
    touch("touchEnd")


@pytest.mark.exhaustive
def test_a_pack_of_three_games_is_built_by_touch_shared_and_finished_elsewhere(warm):
    maker = warm()
    page = maker.page
    for game, name in (("reversi", "c.toml"), ("light", "b.toml"), ("flow", "a.toml")):
        follow(maker.open(f"workshop/new/{game}"), TITLES[name])
        expect(page.locator(".editor")).to_be_visible()
    maker.open("workshop").press("New pack")
    page.get_by_label("Title", exact=True).fill("<i>Three</i>")
    page.get_by_label("Author").fill("<b>Aoi</b>")
    page.get_by_label("Words at the end").fill("Thank you for playing.")
    maker.press("Add levels")
    for name in ("c.toml", "b.toml", "a.toml"):
        maker.hit(page.get_by_role("checkbox", name=TITLES[name]))
    maker.press("Add 3 levels")
    expect_rows(maker, "c.toml", "b.toml", "a.toml")
    expect(page.locator(".overall")).to_contain_text("Every level passes")
    expect(page.locator(".judged")).to_contain_text(["Par is"] * 3)

    maker.press("Easiest first")
    expect_rows(maker, "b.toml", "c.toml", "a.toml")
    drag_row(maker, "a.toml", onto="c.toml")
    expect_rows(maker, "b.toml", "a.toml", "c.toml")
    maker.press(f"Options for {TITLES['c.toml']}", "Begin a chapter here")
    page.get_by_label("Chapter", exact=True).fill("Finale")
    expect(maker.button("Move Finale")).to_be_visible()
    link = shared_address(maker.reload())

    friend = warm(DESKTOP).open(link)
    expect(friend.page.get_by_role("heading")).to_have_text(["<i>Three</i>", "Finale"])
    expect(friend.main).to_contain_text("by <b>Aoi</b>")
    follow(friend, TITLES["b.toml"])
    for name in PATHS:
        win(friend, name)
        if name == "a.toml":
            expect(friend.page.locator(".chapter-end")).to_contain_text("Next chapter: Finale")
        friend.press("Next")
    expect(friend.main).to_contain_text(re.compile("The End.*Thank you for playing.*9 / 9", re.S))
    follow(friend.go("yours").reload(), "<i>Three</i>")
    expect(friend.main).to_contain_text("3 of 3 won · Stars 9")

    # The maker edits a level from the pack's list, and the pack's link must change to match.
    follow(maker, TITLES["b.toml"])
    maker.ready().tap("a3")
    expect(maker.button("Undo")).to_be_enabled()
    follow(maker, "Back")
    newer = shared_address(maker)
    assert files_in(f"#/{newer}") != files_in(f"#/{link}")
    expect(friend.open(newer).main).to_contain_text("2 of 3 won · Stars 6")
    expect(friend.main).to_contain_text("It changes the board of 1 level.")

    maker.press("Play")
    expect(maker.main).to_contain_text("0 of 3 won")
    follow(maker, "Back")
    expect_rows(maker, "b.toml", "a.toml", "c.toml")


@pytest.mark.exhaustive
def test_a_new_version_keeps_stars_reaches_other_tabs_and_can_be_gone_back_on(warm):
    phone = warm()
    follow(phone.open(link_of(FILES)[2:]), TITLES["b.toml"])
    win(phone, "b.toml")
    follow(phone, "Back")
    manifest = MANIFEST.replace("b.toml", "z.toml").replace('"c.toml"', '"c.toml", "d.toml"')
    second = LEVELS | {"z.toml": LEVELS["b.toml"], "d.toml": level_text(">/ .*")}
    newer = link_of(second | {"pack.toml": manifest})[2:]
    with second_tab(phone) as other:
        for player in (other.open(newer), phone):
            expect(player.main).to_contain_text("1 of 4 won")
            expect(player.main).to_contain_text(
                re.compile("has replaced .* It adds 1 level.", re.S)
            )
            expect(stars_of(player, TITLES["b.toml"])).to_have_accessible_name("3 of 3 stars")
        assert len([key for key in phone.stored() if key.startswith("pack/")]) == 1
        phone.press("Go to the other version")
        for player in (phone, other):
            expect(player.main).to_contain_text("1 of 3 won")
        expect(other.reload().main).to_contain_text("1 of 3 won")

    # The browser's Back reopens the old link, and the page says that a newer version is stored.
    expect(phone.open(link_of(FILES)[2:]).open(newer).main).to_contain_text("1 of 4 won")
    phone.page.go_back()
    expect(phone.main).to_contain_text(
        re.compile("another version after this one.*leaves out 1 level", re.S)
    )
    phone.expect_accessible()
    phone.open(link_of(FILES | {"a.toml": level_text(">/ .*")})[2:])
    phone.hit(phone.page.get_by_text("2 other versions"))
    phone.hit(phone.page.get_by_role("button", name="with 4 levels"))
    expect(phone.main).to_contain_text("1 of 4 won")

    # A level that has been played can still be opened after its pack is deleted.
    phone.open("yours").press("Delete Ten for my friends")
    follow(phone, TITLES["b.toml"])
    phone.expect_status("won")


def test_a_long_link_offers_the_file_which_plays_and_opens_in_the_workshop(warm, tmp_path):
    phone = warm()
    page = phone.open("workshop").page
    # Random text does not compress, so even these small levels make a long link.
    lessons = (Random(number).randbytes(120).hex() for number in range(14))
    many = {
        f"{at}.toml": level_text(">/ .*", f'lesson = "{text}"') for at, text in enumerate(lessons)
    }
    page.get_by_label("Open a level file").set_input_files(uploads(many))
    phone.press("Make a pack of them")
    page.get_by_label("Title", exact=True).fill("Long")
    phone.press("Share")
    expect(page.get_by_role("dialog")).to_contain_text("too long for some chat apps")
    page.go_back()
    expect(page.get_by_role("dialog")).to_have_count(0)
    page.go_forward()
    expect(page.locator(".pack-row")).to_have_count(14)
    phone.press("Share")
    own_draft = page.url
    with page.expect_download() as download:
        phone.hit(page.get_by_role("dialog").get_by_role("button", name="Save file"))
    download.value.save_as(file := tmp_path / download.value.suggested_filename)
    assert (file.name, len(zipfile.ZipFile(file).namelist())) == ("Long.zip", 15)

    phone.open("yours").page.get_by_label("Play a pack from a file").set_input_files(file)
    expect(phone.main).to_contain_text("0 of 14 won")
    stored_keys = set(phone.stored())
    for _ in range(2):
        phone.open("workshop").page.get_by_label("Open a level file").set_input_files(file)
        expect(page.locator(".pack-row")).to_have_count(14)
        assert (page.url, set(phone.stored())) == (own_draft, stored_keys)


def test_a_bad_pack_gets_one_message_and_stores_nothing(warm):
    phone = warm()
    faults = {
        "cut off": link_of(FILES)[:-40],
        "is listed, but": link_of({"pack.toml": MANIFEST, "a.toml": LEVELS["a.toml"]}),
        "outside the pack": link_of(FILES | {"pack.toml": MANIFEST.replace("a.toml", "../a.toml")}),
        "limit of 200": link_of({f"{number}.toml": LEVELS["a.toml"] for number in range(201)}),
    }
    for words, link in faults.items():
        expect(phone.open(link[2:]).alert).to_contain_text(words)
    picker = phone.open("workshop").page.get_by_label("Open a level file")
    picker.set_input_files(uploads(LEVELS | {"d.toml": "game = 'chess'"}))
    expect(phone.alert).to_contain_text("d.toml: Key `game`")
    picker.set_input_files(uploads(FILES | {"pack.toml": MANIFEST.replace("c.toml", "a.toml")}))
    expect(phone.alert).to_contain_text("given twice")
    assert phone.stored() == {}


def test_a_deleted_draft_shows_in_its_pack_and_stops_sharing_until_it_is_taken_out(warm):
    phone = warm()
    page = phone.open("workshop").page
    page.get_by_label("Open a level file").set_input_files(uploads(FILES))
    expect_rows(phone, *PATHS)
    phone.open("workshop").press(f"Delete {TITLES['a.toml']}")
    expect(phone.alert).to_have_text("The pack “Ten for my friends” uses it.")
    follow(phone, "Ten for my friends")
    expect(page.locator(".overall")).to_contain_text("1 level cannot be played to a win.")
    phone.press("Share")
    expect(phone.alert).to_contain_text("has been deleted")
    expect(phone.alert).to_be_in_viewport(ratio=1)
    phone.press("Options for Deleted or damaged draft", "Take out of the pack")
    expect(phone.alert).to_have_count(0)
    phone.button("Move Finale").press("ArrowUp")
    expect(phone.button("Move Finale")).to_be_focused()
    phone.press("Undo")
    assert len(files_in(f"#/{shared_address(phone)}")) == 3


def test_each_chapters_first_level_is_open_and_a_win_opens_the_next(warm):
    phone, paths = warm(hurried=True), shipped("light")
    links = phone.open("light").page.locator("a.tile .name b")
    expect(links).to_have_text(["1", "2", "3", "9", "17", "24", "31", "37", "43", "49"])
    locks = phone.page.locator(".tile.locked")
    expect(locks).to_have_count(len(paths) - 10)
    for text in locks.all_text_contents():
        number, opener = re.fullmatch(r"\s*(\d+) .*Win level (\d+) to open\s*", text, re.S).groups()
        assert int(opener) == int(number) - 1
    phone.open(f"light/{paths[8].stem}").play(stored_solution(paths[8])).go("light")
    expect(links).to_have_text(["1", "2", "3", "9", "10", "17", "24", "31", "37", "43", "49"])
    phone.open(f"light/{paths[1].stem}").play(stored_solution(paths[1])).go("light")
    expect(links.nth(3)).to_have_text("4")
    expect(phone.go().page.get_by_role("link", name="Continue · Light 3")).to_be_visible()


def test_a_friends_pack_that_is_changed_and_shared_replaces_theirs_only_if_the_maker_says_so(warm):
    phone = warm().open(link_of(FILES)[2:])
    page = phone.page
    open_files(phone, FILES)
    expect(page.get_by_role("radio", name="A separate pack")).to_be_checked()
    expect(phone.button("Just play it")).to_be_in_viewport()
    page.get_by_label("Title", exact=True).fill("Remix")
    phone.expect_accessible()
    phone.press("Just play it")
    expect(phone.main).to_contain_text("0 of 3 won")
    expect(page.locator(".version")).to_have_count(0)
    assert len([key for key in phone.stored() if key.startswith("pack/")]) == 2
    follow(phone, "Back")
    phone.hit(page.get_by_text("A new version"))
    phone.press("Play")
    expect(page.locator(".version")).to_contain_text("The boards are the same.")
    assert len([key for key in phone.stored() if key.startswith("pack/")]) == 2


def test_a_packs_rows_and_its_summary_say_what_the_oracle_finds(warm):
    rng, phone = Random(5), warm()
    boards = [plain.random_rows(rng, most_mirrors=4) for _ in range(10)]
    fewest = [plain.fewest_turns(plain.read(rows)) for rows in boards]
    assert {None, 0, 1} <= set(fewest)
    files = {f"{at}.toml": level_text(rows) for at, rows in enumerate(boards)}
    open_files(phone, files | {"pack.toml": ""})
    unplayable = sum(not turns for turns in fewest)
    expect(phone.page.locator(".overall")).to_contain_text(f"{unplayable} levels cannot be played")
    told = {None: "No solution.", 0: "Won before any move."}
    expect(phone.page.locator(".judged")).to_contain_text(
        [told.get(turns, f"Par is {turns} move") for turns in fewest]
    )


def test_continue_leads_into_a_friends_pack_until_it_is_deleted_or_a_game_is_played(warm):
    phone = warm()
    resume = phone.page.locator(".resume")
    follow(phone.open(link_of(FILES)[2:]), TITLES["b.toml"])
    win(phone, "b.toml")
    follow(phone.go(), "Continue · Ten for my friends")
    expect(phone.page.locator("h1")).to_have_text(TITLES["a.toml"])
    inside = phone.page.url.partition("#/")[2]
    phone.open(f"stealth/{shipped('stealth')[0].stem}").expect_moves(0)
    phone.go()
    expect(resume).to_contain_text("Stealth 1")
    phone.open(inside).expect_moves(0)
    expect(phone.go().main).to_contain_text("Continue · Ten for my friends")
    phone.open("yours").press("Delete Ten for my friends")
    expect(phone.button("Undo")).to_be_visible()
    expect(phone.go().page.locator(".resume")).to_contain_text("Stealth 1")


def test_with_storage_blocked_a_packs_wins_count_for_the_visit(warm):
    phone = warm()
    with failing(phone, "IDBDatabase.transaction"):
        files = {name: LEVELS[name] for name in ("a.toml", "b.toml")}
        follow(phone.open(link_of(files)[2:]), TITLES["a.toml"])
        win(phone, "a.toml")
        follow(phone, "Back")
        expect(phone.main).to_contain_text("1 of 2 won · Stars 3")
        expect(phone.alert).to_contain_text("full or blocked")
        follow(phone, TITLES["b.toml"])
        win(phone, "b.toml")
        phone.press("Next")
        expect(phone.main).to_contain_text(re.compile("The End.*2 / 2", re.S))
    expect(phone.alert).to_have_count(0)
