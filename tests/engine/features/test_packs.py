import json
import tomllib
import zipfile
from io import BytesIO
from random import Random

import pytest

from masume.bridge.packs import describe
from masume.core.tasks import finish
from masume.games import GAME_IDS, load_level
from tests.engine.features.pack_support import Drafts, uploads
from tests.engine.storage.support import aside, ask, entry, imported
from tests.packs import FILES, LEVELS, MANIFEST, link_of
from tests.support import HERE, SHIPPED, Caller, address, level_text
from tools.paths import LEVELS as CAMPAIGNS

call = Caller()


def stored_pack(files, now):
    arrival = call("pack.receive_link", link=link_of(files), now=now)
    return {f"pack/{arrival['id']}": arrival["entry"]}


def keys_of(view):
    return [row["chapter"]["en"] if row["chapter"] else row["key"] for row in view["rows"]]


def test_no_released_level_loses_its_address_or_its_board():
    released = json.loads((HERE / "samples" / "released-levels.json").read_bytes())
    boards = {address(path): load_level(path.read_bytes()).board for path in SHIPPED}
    assert released.items() <= boards.items()
    on_disk = {path for game in GAME_IDS for path in (CAMPAIGNS / game).glob("[0-9]*.toml")}
    assert on_disk == set(SHIPPED)


def test_a_save_goes_with_its_board_through_any_new_name_title_or_order():
    def names(files):
        return {level["slug"]: level["name"] for level in finish(describe(files))["levels"]}

    before = names(FILES)
    retitled = LEVELS["b.toml"].replace("First Light", "Dawn")
    after = names({"z.toml": retitled, "a.toml": level_text(">/ .*"), "c.toml": LEVELS["c.toml"]})
    assert (after["z"], after["c"]) == (before["b"], before["c"])
    assert after["a"] != before["a"]


def test_versions_share_a_record_with_the_latest_opened_in_play_whatever_the_order():
    second = FILES | {"a.toml": level_text(">/ .*")}
    arrivals = [stored_pack(FILES, 1), stored_pack(second, 3), stored_pack(FILES, 2)]
    for seed in range(4):
        storage = {}
        for arriving in Random(seed).sample(arrivals, 3):
            storage, _ = imported(arriving, storage)
        [(key, kept)] = storage.items()
        versions = json.loads(kept)["versions"]
        assert [(each["opened"], "light" in each["files"]["a.toml"]) for each in versions] == [
            (3, True),
            (2, False),
        ]
    card = ask("card", storage, key=key)
    assert (card["title"], card["address"]) == ({"en": "Ten for my friends"}, f"#/{key}")
    other = stored_pack(FILES | {"pack.toml": MANIFEST.replace("Aoi", "Ren")}, 1)
    assert len(imported(other, storage)[0]) == 2


def test_the_first_stored_format_of_packs_opens_whole():
    sample = json.loads((HERE / "samples" / "packs-1.json").read_bytes())
    after, fates = imported(sample)
    assert (after, set(fates)) == (sample, {"added"})
    assert all("scene" in ask("card", after, key=key) for key in after)


@pytest.mark.parametrize("versions", [[], [7], [{"files": {}}], [{"files": {"pack.toml": "?"}}]])
def test_a_damaged_pack_is_kept_aside(versions):
    damaged = entry(versions=versions)
    assert aside(imported({"pack/ab": damaged})[0]) == [damaged]


def test_a_link_that_is_cut_anywhere_or_holds_a_fault_is_refused():
    link = link_of(FILES)
    for end in range(len("#/link/2/"), len(link) - 1, 13):
        assert call("pack.receive_link", link=link[:end], now=0)["key"] == "link.cut_off"
    huge = link_of(FILES | {"big.toml": "#" * 2**20})
    assert call("pack.receive_link", link=huge, now=0)["key"] == "link.too_long"
    bad = call("pack.receive_link", link=link_of(FILES | {"a.toml": "?"}), now=0)
    assert (bad["key"], bad["cause"]["name"]) == ("link.unplayable", "a.toml")


def test_edits_match_a_plain_list():
    rng, view = Random(1), call("pack_draft.view", pack=call("pack_draft.blank", pack_id="x"))
    plain = []
    for step in range(300):
        index = rng.randrange(len(plain)) if plain else None
        op = "add" if index is None else rng.choice(["add", "move", "move", "remove", "chapter"])
        values = {"pack": view["source"], "key": plain and view["rows"][index]["key"]}
        if op == "add":
            plain.append(f"d{step}")
            view = call("pack_draft.add", pack=view["source"], drafts=plain[-1:] * 2)
        elif op == "move":
            to = rng.randrange(len(plain))
            plain.insert(to, plain.pop(index))
            view = call("pack_draft.move", **values, by=to - index)
        elif op == "remove":
            del plain[index]
            view = call("pack_draft.remove", **values)
        else:
            plain.insert(index, f"Chapter {step}")
            view = call("pack_draft.begin_chapter", **values, title={"en": plain[index]})
        assert keys_of(view) == plain


def test_sorting_keeps_to_chapters_and_puts_the_unmeasured_last():
    pack = call("pack_draft.add", pack="", drafts=[*"abcde"])["source"]
    pack = call("pack_draft.begin_chapter", pack=pack, key="d", title={"en": "Two"})["source"]
    view = call("pack_draft.sort", pack=pack, difficulty={"b": 9, "c": 2, "d": 1, "e": 0})
    assert keys_of(view) == [*"cba", "Two", *"ed"]
    full = call("pack_draft.add", pack=pack, drafts=[str(number) for number in range(196)])
    assert full["key"] == "pack.too_many"


def test_a_pack_goes_from_files_to_drafts_to_an_archive_with_its_comments_and_identity():
    commented = FILES | {"a.toml": "# mine\n" + LEVELS["a.toml"], "c.toml": LEVELS["b.toml"]}
    drafts = Drafts()
    opened = drafts.open(uploads(commented))
    pack = call("pack_draft.choose_identity", pack=drafts.packs[opened["pack"]], is_version=True)[
        "source"
    ]
    pack = call("pack_draft.change", pack=pack, setting="title ja", value="Renamed")["source"]
    levels = drafts.levels
    content = bytes(
        call("pack.archive", files=call("pack_draft.publish", pack=pack, levels=levels))
    )

    with zipfile.ZipFile(BytesIO(content)) as archive:
        keys = tomllib.loads(archive.read("pack.toml").decode())
        assert b"# mine" in archive.read("first-fence.toml")
    assert keys["title"] == "Renamed"
    assert [chapter["levels"] for chapter in keys["chapters"]] == [
        ["first-light.toml", "first-fence.toml"],
        ["first-light-2.toml"],
    ]
    arrival = call("pack.receive_files", uploads=[{"name": "p.zip", "content": content}], now=0)
    assert [f"pack/{arrival['id']}"] == list(stored_pack(FILES, 0))
    del levels[opened["levels"][1]]
    assert call("pack_draft.publish", pack=pack, levels=levels)["key"] == "pack.draft_gone"


def test_one_bad_file_among_many_is_named():
    refusal = Drafts().open(uploads(LEVELS | {"d.toml": "game = 1"}))
    assert (refusal["key"], refusal["name"]) == ("pack.bad_file", "d.toml")


def test_drafts_of_a_pack_that_clash_are_both_kept():
    ours, theirs = ({"pack-draft/a": entry(source=f'title = "{each}"')} for each in ("One", "Two"))
    after, _ = imported(theirs, ours)
    assert [ask("card", after, key=key)["title"]["en"] for key in after] == ["One", "Two (2)"]
