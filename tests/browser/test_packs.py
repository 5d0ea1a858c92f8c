import re
import zipfile

from playwright.sync_api import expect

from tests.browser.input_devices import finger, middle
from tests.browser.workshop_helpers import follow, shared_address
from tests.packs import FILES, LEVELS, MANIFEST, PATHS, files_in, link_of
from tests.support import level_text, shipped, stored, stored_solution

TITLES = {name: stored(path)["title"]["en"] for name, path in PATHS.items()}


def uploads(files):
    return [{"name": name, "mimeType": "", "buffer": text.encode()} for name, text in files.items()]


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
    # A finger that leaves at speed is a fling, and the browser drops the tap that follows one.
    player.page.wait_for_timeout(150)
    touch("touchEnd")


def test_a_pack_of_three_games_is_built_by_touch_shared_and_finished_elsewhere(warm, new_player):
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

    friend = new_player(reduced_motion="reduce").open(link)
    expect(friend.page.get_by_role("heading")).to_have_text(["<i>Three</i>", "Finale"])
    expect(friend.main).to_contain_text("by <b>Aoi</b>")
    follow(friend, TITLES["b.toml"])
    for name in PATHS:
        win(friend, name)
        friend.press("Next")
    expect(friend.main).to_contain_text(re.compile("The End.*Thank you for playing.*9 / 9", re.S))
    follow(friend.go("yours").reload(), "<i>Three</i>")
    expect(friend.main).to_contain_text("3 of 3 won · Stars 9")

    # The maker edits a level from the pack's own list, and the link follows.
    follow(maker, TITLES["b.toml"])
    maker.ready().tap("a3")
    expect(maker.button("Undo")).to_be_enabled()
    follow(maker, "Back")
    newer = shared_address(maker)
    assert files_in(f"#/{newer}") != files_in(f"#/{link}")
    expect(friend.open(newer).main).to_contain_text("2 of 3 won · Stars 6")


def test_a_new_version_keeps_stars_reaches_other_tabs_and_can_be_gone_back_on(phone, new_player):
    follow(phone.open(link_of(FILES)[2:]), TITLES["b.toml"])
    win(phone, "b.toml")
    follow(phone, "Back")
    manifest = MANIFEST.replace("b.toml", "z.toml").replace('"c.toml"', '"c.toml", "d.toml"')
    second = LEVELS | {"z.toml": LEVELS["b.toml"], "d.toml": level_text(">/ .*")}
    other = new_player(tab_of=phone).open(link_of(second | {"pack.toml": manifest})[2:])
    for player in (other, phone):
        expect(player.main).to_contain_text("1 of 4 won")
        expect(stars_of(player, TITLES["b.toml"])).to_have_accessible_name("3 of 3 stars")
    assert len([key for key in phone.stored() if key.startswith("pack/")]) == 1
    phone.hit(phone.page.get_by_text("1 other version"))
    phone.hit(phone.page.get_by_role("button", name="with 3 levels"))
    for player in (phone, other):
        expect(player.main).to_contain_text("1 of 3 won")
    expect(other.reload().main).to_contain_text("1 of 3 won")

    # A level that was played outlives its pack.
    phone.open("yours").press("Delete Ten for my friends")
    follow(phone, TITLES["b.toml"])
    phone.expect_status("won")


def test_a_long_link_offers_the_file_which_plays_and_opens_in_the_workshop(warm, tmp_path):
    phone = warm()
    page = phone.open("workshop").page
    many = {path.name: path.read_text("utf-8") for path in shipped("light")[:14]}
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
    with page.expect_download() as download:
        phone.hit(page.get_by_role("dialog").get_by_role("button", name="Save file"))
    download.value.save_as(file := tmp_path / download.value.suggested_filename)
    assert (file.name, len(zipfile.ZipFile(file).namelist())) == ("Long.zip", 15)

    phone.open("yours").page.get_by_label("Play a pack from a file").set_input_files(file)
    expect(phone.main).to_contain_text("0 of 14 won")
    stored_keys = []
    for _ in range(2):
        phone.open("workshop").page.get_by_label("Open a level file").set_input_files(file)
        expect(page.locator(".pack-row")).to_have_count(14)
        stored_keys.append(set(phone.stored()))
    assert stored_keys[0] == stored_keys[1]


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
    follow(phone, "Ten for my friends")
    phone.press("Share")
    expect(phone.alert).to_contain_text("has been deleted")
    phone.press("Options for Untitled", "Take out of the pack")
    phone.button("Move Finale").press("ArrowUp")
    expect(phone.button("Move Finale")).to_be_focused()
    phone.press("Undo")
    assert len(files_in(f"#/{shared_address(phone)}")) == 3


def test_each_chapters_first_level_is_open_and_a_win_opens_the_next(warm):
    phone, paths = warm(hurried=True), shipped("light")
    links = phone.open("light").page.locator("a.tile .name b")
    expect(links).to_have_text(["1", "2", "3", "9", "17", "24", "31", "37", "43", "49"])
    phone.open(f"light/{paths[8].stem}").play(stored_solution(paths[8])).go("light")
    expect(links).to_have_text(["1", "2", "3", "9", "10", "17", "24", "31", "37", "43", "49"])
    phone.open(f"light/{paths[1].stem}").play(stored_solution(paths[1])).go("light")
    expect(links.nth(3)).to_have_text("4")
    expect(phone.go().page.get_by_role("link", name="Continue · Light 3")).to_be_visible()
