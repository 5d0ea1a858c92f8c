import json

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

# Damage that JSON cannot hold: an entry that contains itself.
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
    """A path, or a file's bytes."""
    with player.go("settings").page.expect_file_chooser() as chooser:
        player.press("Import")
    named = {"name": "saves.json", "mimeType": "application/json", "buffer": file}
    chooser.value.set_files(named if isinstance(file, bytes) else file)
    return player.page.locator(".report")


def lasting(player):
    return {key: entry for key, entry in player.stored().items() if not key.startswith("scene/")}


def test_an_export_gives_a_fresh_profile_the_same_and_merges_with_other_progress(new_player):
    first, fresh = new_player(), new_player()
    first.page.add_init_script(WATCH_PERSIST)
    first.open(LONG).play(LONG_SOLUTION[:2])
    first.stored()
    assert first.page.evaluate("asked") == 0
    first.open(FIRST).play(FIRST_SOLUTION)
    first.page.wait_for_function("asked === 1")
    expect(choose(first, SAMPLE.read_bytes())).to_contain_text("3 levels and games added")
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

    # Now the two go their own ways, and one of them is damaged.
    fresh.open(SECOND).play(SECOND_SOLUTION)
    fresh.open(LONG).play(LONG_SOLUTION[:1])
    first.open(LONG).play(LONG_SOLUTION[2:])
    first.page.evaluate(STORE_A_LOOP)
    fresh.go("settings").store(f"scene/{LONG}", "stale")
    expect(choose(fresh, export(first))).to_contain_text("1 level or game merged")
    expect(fresh.alert).to_contain_text("1 entry in the file is damaged")
    assert f"scene/{LONG}" not in fresh.stored()
    for level in (FIRST, SECOND, LONG):
        expect(stars_on(fresh.go("light"), level)).to_have_accessible_name("3 of 3 stars")
    fresh.open(LONG).expect_moves(3)
    fresh.press(*["Undo"] * 4)
    fresh.expect_status("won")


def test_a_bad_file_or_a_failed_write_says_so_and_changes_nothing(phone, tmp_path):
    phone.open(FIRST).play(FIRST_SOLUTION)
    before, sound = lasting(phone), SAMPLE.read_bytes()
    for name, data, cause in [
        ("<b>cut.json", sound[:-40], "cut short"),
        ("deep.json", b"[" * 200_000, "not a Masume export"),
        ("newer.json", sound.replace(b'"version": 1', b'"version": 2', 1), "newer Masume"),
        ("huge.json", sound + b" " * 2**24, "limit of 16 MB"),
    ]:
        (tmp_path / name).write_bytes(data)
        choose(phone, tmp_path / name)
        expect(phone.alert).to_contain_text(f"{name} was not imported")
        expect(phone.alert).to_contain_text(cause)
    phone.page.evaluate(
        """() => {
          const { put } = IDBObjectStore.prototype;
          let room = 3;
          IDBObjectStore.prototype.put = function (...entry) {
            if (room-- <= 0) throw new DOMException("full", "QuotaExceededError");
            return put.apply(this, entry);
          };
        }"""
    )
    choose(phone, sound)
    expect(phone.alert).to_contain_text("storage is full")
    assert lasting(phone) == before


def test_an_import_loses_nothing_that_is_written_while_it_is_being_checked(phone):
    key, theirs = "kept/daily/2027-01-01/light", '{"version":1,"onTheDay":false}'
    file = {"masume": "backup", "version": 1, "entries": {key: theirs}, "unwritten": {}}
    ours = theirs.replace("false", "true")
    phone.open().page.evaluate(
        """([key, entry]) => {
          const send = engineWorker.postMessage.bind(engineWorker);
          engineWorker.postMessage = (message, ...rest) => {
            if (!JSON.stringify(message).includes("backup.merge")) return send(message, ...rest);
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
