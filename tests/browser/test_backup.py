import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.levels import FIRST, FIRST_SOLUTION, LONG, LONG_SOLUTION, SECOND, SECOND_SOLUTION
from tests.browser.test_saves import stars_on
from tests.support import HERE

SAMPLE = HERE / "samples" / "backup-1.json"

WATCH_PERSIST = """
window.asked = 0;
navigator.storage.persist = async () => ++asked > 1;
navigator.storage.persisted = async () => asked > 1;
"""

# This script stores a damaged entry that JSON cannot represent: an object that contains itself.
STORE_A_LOOP = """() => new Promise((done) => {
  const loop = { big: 1n };
  loop.self = loop;
  indexedDB.open("masume").onsuccess = ({ target }) => {
    const table = target.result.transaction("entries", "readwrite").objectStore("entries");
    table.put(loop, "save/flow/01-first-fence").onsuccess = () => done();
  };
})"""


def export(player):
    with player.go("settings").page.expect_download() as download:
        player.press("Export")
    return download.value.path().read_bytes()


def choose(player, file):
    """Import `file` (a path or bytes) in Settings, and return the report's locator."""
    with player.go("settings").page.expect_file_chooser() as chooser:
        player.press("Import")
    named = {"name": "saves.json", "mimeType": "application/json", "buffer": file}
    chooser.value.set_files(named if isinstance(file, bytes) else file)
    return player.page.locator(".report")


def lasting(player):
    caches = ("scene/", "kept/endless/")
    return {key: entry for key, entry in player.stored().items() if not key.startswith(caches)}


def test_an_export_gives_a_fresh_profile_the_same_and_merges_with_other_progress(
    hurried_phone, warm
):
    first, fresh = hurried_phone, warm(hurried=True)
    first.page.add_init_script(WATCH_PERSIST)
    first.open(LONG).play(LONG_SOLUTION[:2])
    first.stored()
    assert first.page.evaluate("asked") == 0
    first.open(FIRST).play(FIRST_SOLUTION)
    first.page.wait_for_function("asked === 1")
    as_notepad_saves = b"\xef\xbb\xbf" + SAMPLE.read_bytes().replace(b"\n", b"\r\n")
    expect(choose(first, as_notepad_saves)).to_contain_text("3 levels and games added")
    expect(first.main).to_contain_text("Not protected")
    first.press("Protect my saves")
    expect(first.main).to_contain_text("Protected.")
    first.store("later/thing", {"a": [1, None]})
    everything = lasting(first)
    first.store("kept/endless/light/easy", "a cache")
    file = export(first)
    assert json.loads(file)["entries"] == everything

    expect(choose(fresh, file)).to_contain_text("Imported.")
    assert lasting(fresh) == everything
    expect(stars_on(fresh.go("light"), FIRST)).to_have_accessible_name("3 of 3 stars")
    expect(fresh.go("reversi").page.get_by_role("link", name="Theory")).to_contain_text("Won 1")
    fresh.open("light/new/easy/1").expect_moves(1)
    expect(choose(fresh, file)).to_contain_text("here already")

    # Now the two profiles make different progress, and one of them gets a damaged entry.
    fresh.open(SECOND).play(SECOND_SOLUTION)
    fresh.open(LONG).play(LONG_SOLUTION[:1])
    first.open(LONG).play(LONG_SOLUTION[2:])
    first.page.evaluate(STORE_A_LOOP)
    expect(choose(fresh, export(first))).to_contain_text("1 level or game merged")
    expect(fresh.alert).to_contain_text("1 entry in the file is damaged")
    for level in (FIRST, SECOND, LONG):
        expect(stars_on(fresh.go("light"), level)).to_have_accessible_name("3 of 3 stars")
    fresh.open(LONG).expect_moves(3)
    fresh.press(*["Undo"] * 4)
    fresh.expect_status("won")


def test_a_bad_file_or_a_failed_write_says_so_and_changes_nothing(warm, tmp_path):
    phone = warm()
    phone.open(FIRST).play(FIRST_SOLUTION)
    before, sound = lasting(phone), SAMPLE.read_bytes()
    for name, data, cause in [
        ("<b>cut.json", sound[:-40], "cut short"),
        ("empty.json", b"", "not a Masume export"),
        ("list.json", b"[]", "not a Masume export"),
        ("notepad.json", sound.decode().encode("utf-16")[:-40], "cut short"),
        ("noise.json", b"\x81 \x8d", "any other file that Masume reads"),
        ("deep.json", b"[" * 200_000, "not a Masume export"),
        ("newer.json", sound.replace(b'"version": 1', b'"version": 2', 1), "newer Masume"),
    ]:
        (tmp_path / name).write_bytes(data)
        choose(phone, tmp_path / name)
        expect(phone.alert).to_contain_text(f"{name} was not imported")
        expect(phone.alert).to_contain_text(cause)
    with (tmp_path / "huge.json").open("wb") as huge:
        huge.truncate(500 * 2**20 + 1)
    choose(phone, tmp_path / "huge.json")
    expect(phone.alert).to_contain_text("limit of 500 MB")
    phone.page.evaluate(
        """() => {
          const { put } = IDBObjectStore.prototype;
          let room = 3;
          window.makeRoom = () => { IDBObjectStore.prototype.put = put; };
          IDBObjectStore.prototype.put = function (...entry) {
            if (room-- <= 0) throw new DOMException("full", "QuotaExceededError");
            return put.apply(this, entry);
          };
        }"""
    )
    choose(phone, sound)
    expect(phone.alert).to_contain_text("storage is full")
    assert lasting(phone) == before
    # The error goes once another tab's write shows that there is room.
    phone.page.evaluate("makeRoom(); new BroadcastChannel('masume').postMessage({ keys: ['x'] })")
    expect(phone.alert).to_have_count(0)


def test_an_import_loses_nothing_that_is_written_while_it_is_being_checked(warm):
    phone = warm()
    key, theirs = "kept/daily/2027-01-01/light", '{"version":1,"onTheDay":false}'
    file = {"masume": "backup", "version": 1, "entries": {key: theirs}, "unwritten": {}}
    ours = theirs.replace("false", "true")
    phone.open().page.evaluate(
        """([key, entry]) => {
          const send = engineWorker.postMessage.bind(engineWorker);
          engineWorker.postMessage = (message, ...rest) => {
            if (!JSON.stringify(message).includes("records.merge")) return send(message, ...rest);
            indexedDB.open("masume").onsuccess = ({ target }) => {
              const writing = target.result.transaction("entries", "readwrite");
              writing.objectStore("entries").put(entry, key);
              writing.oncomplete = () => send(message, ...rest);
            };
          };
        }""",
        [key, ours],
    )
    expect(choose(phone, json.dumps(file).encode())).to_contain_text("here already")
    assert phone.stored()[key] == ours


def test_a_dropped_connection_costs_no_move_list_or_export(hurried_phone):
    phone = hurried_phone
    phone.open(FIRST).play(FIRST_SOLUTION)
    phone.open(LONG).drop_connections()
    phone.play(LONG_SOLUTION[:1])
    phone.drop_connections()
    expect(stars_on(phone.go("light"), FIRST)).to_have_accessible_name("3 of 3 stars")
    phone.drop_connections()
    entries = json.loads(export(phone))["entries"]
    assert entries.keys() == {f"save/{FIRST}", f"save/{LONG}"}
    expect(phone.main).to_contain_text("Exported as")

    # Now break IndexedDB for good: drop its connection, and make every reopening fail.
    phone.open(LONG).page.evaluate("() => { IDBFactory.prototype.open = () => { throw 1; }; }")
    phone.drop_connections()
    phone.play(LONG_SOLUTION[1:2])
    assert json.loads(export(phone))["unwritten"].keys() == {LONG}
    expect(phone.alert).to_contain_text("lacks most of your saves")
    expect(phone.main).not_to_contain_text("Exported as")


def test_a_long_import_goes_on_after_back_and_reports(warm):
    phone = warm()
    [save] = lasting(phone.open(FIRST).play(FIRST_SOLUTION)).values()
    entries = {f"save/light/new/easy/{seed}": save for seed in range(1200)}
    file = {"masume": "backup", "version": 1, "entries": entries, "unwritten": {}}
    phone.go("light").page.evaluate(
        """() => {
          const send = engineWorker.postMessage.bind(engineWorker);
          const gate = new Promise((open) => { window.letThrough = open; });
          let batches = 0;
          engineWorker.postMessage = (message) =>
            JSON.stringify(message).includes("records.merge") && batches++
              ? gate.then(() => send(message)) : send(message);
        }"""
    )
    choose(phone, json.dumps(file).encode())
    phone.page.go_back()
    expect(phone.page.get_by_role("heading", level=1)).to_have_text("Light")
    card = phone.page.get_by_role("complementary", name="Saves")
    expect(card).to_contain_text(re.compile(r"Importing: [1-9]\d%"))
    phone.page.evaluate("letThrough()")
    expect(card).to_contain_text("1,200 levels and games added")
    expect(phone.page.get_by_role("link", name="Easy")).to_contain_text("1,200 won")
    assert json.loads(export(phone))["entries"].items() >= entries.items()


@pytest.mark.exhaustive
def test_safari_is_offered_an_export_and_an_empty_app_an_import(new_player):
    safari = "Mozilla/5.0 (iPhone) AppleWebKit/605.1.15 Safari/604.1"
    phone = new_player(user_agent=safari, reduced_motion="reduce")
    offer = phone.page.locator(".offer")
    expect(phone.go("settings").main).to_contain_text("but starts empty")
    expect(phone.open().page.locator(".offer")).to_have_count(0)
    phone.open(FIRST).play(FIRST_SOLUTION)
    phone.go()
    expect(offer).to_contain_text("after 7 days")
    with phone.page.expect_download() as download:
        phone.press("Export")
    expect(offer).to_have_count(0)

    app = new_player()
    app.page.add_init_script("navigator.standalone = true")
    with app.go().page.expect_file_chooser() as chooser:
        app.press("Import")
    chooser.value.set_files(download.value.path())
    expect(app.main).to_contain_text("1 level or game added")
    expect(app.page.locator(".offer")).to_have_count(0)
