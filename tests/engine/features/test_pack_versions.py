"""Test which packs count as versions of one another, and what the player is told about them."""

import json
import re
from random import Random

import pytest

from masume.locales import sentence
from tests.engine.features.pack_support import Drafts, Packs, call, uploads, zipped
from tests.engine.storage.support import SAMPLES, merge
from tests.packs import FILES, MANIFEST
from tests.support import level_text


def board(number, title=""):
    """Return the text of a level whose board is different for each `number`."""
    row = f"{number:08b}".replace("0", ".").replace("1", "#")
    return level_text(f">/...... .*...... {row}", f'title = "{title}"' if title else "")


def pack_of(numbers, manifest=None):
    levels = {f"{number}.toml": board(number) for number in numbers}
    return levels if manifest is None else levels | {"pack.toml": manifest}


SIGNED = 'title = "Mine"\nauthor = "Aoi"'


@pytest.mark.parametrize(
    ("first", "second", "is_version"),
    [
        (zipped(pack_of([1, 2])), zipped(pack_of([3, 4])), False),
        (zipped(pack_of([1, 2])), zipped(pack_of([1, 4])), False),
        (zipped(pack_of([1, 2, 3])), zipped(pack_of([1, 2, 4])), True),
        (zipped(pack_of([1, 2, 3, 4])), zipped(pack_of([1, 2, 5, 6])), False),
        (zipped(pack_of([1, 2, 3])), zipped(pack_of([1, 2, 4]), "Other.zip"), False),
        (zipped(pack_of([1, 2])), zipped(pack_of([1, 2])), True),
        (uploads(pack_of([1])), uploads(pack_of([2])), False),
        (uploads(pack_of([1])), uploads(pack_of([1, 2])), False),
        (uploads(pack_of([1, 2])), uploads(pack_of([1, 2, 3])), False),
        (uploads({"a.toml": board(1)}), uploads({"a.toml": board(2)}), False),
        (uploads(pack_of([1])), uploads(pack_of([1])), True),
        (pack_of([1], 'title = "Mine"'), pack_of([2], 'title = "Mine"'), False),
        (pack_of([1], 'author = "Aoi"'), pack_of([2], 'author = "Aoi"'), False),
        (pack_of([1], SIGNED), pack_of([2], SIGNED), True),
        (pack_of([1], SIGNED), pack_of([1], SIGNED.replace("Aoi", "Ren")), False),
        (pack_of([1], 'id = "a"'), pack_of([2], f'id = "a"\n{SIGNED}'), True),
        (pack_of([1], f'id = "a"\n{SIGNED}'), pack_of([1], f'id = "b"\n{SIGNED}'), False),
    ],
)
def test_only_a_true_new_version_replaces_a_pack(first, second, is_version):
    packs = Packs()
    ids = packs.receive(first), packs.receive(second)
    assert (ids[0] == ids[1], len(packs.stored)) == (is_version, 1 if is_version else 2)
    assert packs.receive(first) == ids[0]


@pytest.mark.parametrize("sent", [uploads(FILES), zipped(pack_of([1, 2]))])
def test_a_friends_pack_is_replaced_only_if_the_maker_says_that_it_is_a_new_version(sent):
    packs, drafts = Packs(), Drafts()
    theirs, draft = packs.receive(sent), drafts.open(sent)["pack"]
    drafts.edit(draft, "change", setting="title en", value="Remix")
    view = drafts.edit(draft, "change", setting="author en", value="Ren")
    assert (bool(view["origin"]), view["isVersion"]) == (True, False)
    separate = packs.receive(drafts.published(draft))
    assert separate != theirs
    for answer, expected in [(True, theirs), (False, separate)]:
        drafts.edit(draft, "choose_identity", is_version=answer)
        assert drafts.edit(draft, "move", key=view["rows"][1]["key"], by=1)["isVersion"] is answer
        files = drafts.published(draft)
        assert "#~" not in files["pack.toml"]
        assert packs.receive(files) == expected


def test_loose_level_files_go_by_their_names():
    packs = Packs()
    ids = [packs.receive(uploads(pack_of([number]))) for number in (1, 2)]
    assert [packs.shown(each)["view"]["title"] for each in ids] == [{"en": "1"}, {"en": "2"}]


def test_drafts_of_two_archives_of_one_name_are_never_versions_of_each_other():
    packs, drafts = Packs(), Drafts()
    for numbers in ([1, 2], [3, 4]):
        draft = drafts.open(zipped(pack_of(numbers)))["pack"]
        drafts.edit(draft, "choose_identity", is_version=True)
        packs.receive(drafts.published(draft))
    assert len(packs.stored) == 2


def test_a_pack_that_an_earlier_release_stored_keeps_its_record_and_every_version():
    sample = json.loads((SAMPLES / "packs-1.json").read_bytes())
    [(key, entry)] = [each for each in sample.items() if each[0].startswith("pack/")]
    packs = Packs({key: entry})
    assert f"pack/{packs.receive(json.loads(entry)['versions'][0]['files'])}" == key

    # The old release stored two archives of the same name in one record, keyed by the name's hash.
    merged = [zipped(pack_of(numbers)) for numbers in ([1, 2], [3, 4, 5])]
    arrivals = [call("pack.receive_files", uploads=each, now=0) for each in merged]
    files = [json.loads(each["entry"])["versions"][0]["files"] for each in arrivals]
    versions = [{"opened": 9 - index, "files": each} for index, each in enumerate(files)]
    packs = Packs({"pack/ab": json.dumps({"version": 1, "edited": 9, "versions": versions})})
    assert packs.shown("ab")["others"] == [{"index": 1, "arrived": 8, "size": 3}]
    assert packs.receive(merged[1]) == "ab"
    assert len(packs.shown("ab")["view"]["levels"]) == 3


def test_the_player_is_told_whether_the_version_in_play_came_last_whatever_the_order():
    rng = Random(1)
    for _ in range(8):
        packs, arrived = Packs(), []
        for size in rng.choices(range(1, 5), k=7):
            if size in arrived[:-1] and rng.random() < 0.5:
                [(key, entry)] = packs.stored.items()
                others = packs.shown(key.removeprefix("pack/"))["others"]
                for index in (each["index"] for each in others if each["size"] == size):
                    switched = call("pack.switch", entry=entry, index=index, now=next(packs.clock))
                    merge(packs.stored, {key: switched}, "lead")
            else:
                pack = packs.receive(pack_of(range(size), SIGNED))
            arrived += [] if size in arrived else [size]
            shown = packs.shown(pack)
            assert len(shown["view"]["levels"]) == size
            assert shown["isEarlier"] == (size != arrived[-1])
            assert [each["size"] for each in shown["others"]] == [
                each for each in reversed(arrived) if each != size
            ]


def test_a_version_is_put_in_play_even_after_the_clock_has_gone_back():
    packs = Packs()
    pack, _ = (packs.receive(pack_of(range(size), SIGNED)) for size in (1, 2))
    [(key, entry)] = packs.stored.items()
    merge(packs.stored, {key: call("pack.switch", entry=entry, index=1, now=5)}, "lead")
    assert len(packs.shown(pack)["view"]["levels"]) == 1


def test_a_new_version_counts_what_was_done_to_it():
    rng, said = Random(2), set()
    for _ in range(40):
        before = {f"{number}.toml": board(number, f"Level {number}") for number in range(5)}
        after = {"0.toml": before["0.toml"], "pack.toml": f'{SIGNED}\nending = "New"'}
        fates = rng.choices(
            ["kept", "renamed", "redrawn", "moved", "removed"], [6, 3, 1, 1, 1], k=4
        )
        for number, fate in enumerate(fates, 1):
            after |= {
                "kept": {f"{number}.toml": board(number, f"Level {number}")},
                "renamed": {f"new-{number}.toml": board(number, "Another name")},
                "redrawn": {f"{number}.toml": board(number + 50, "Another board")},
                "moved": {f"new-{number}.toml": board(number + 50, f"Level {number}")},
                "removed": {},
            }[fate]
        added = rng.choice([0, 0, 1, 2])
        after |= pack_of(range(100, 100 + added))
        packs = Packs()
        packs.receive(before | {"pack.toml": SIGNED})
        told = packs.shown(packs.receive(after))["changes"]
        counts = {
            "pack.added": added,
            "pack.changed": fates.count("redrawn") + fates.count("moved"),
            "pack.removed": fates.count("removed"),
        }
        expected = {key: count for key, count in counts.items() if count}
        assert {each["key"]: each.get("count") for each in told} == (
            expected or {"pack.same_boards": None}
        )
        assert all(map(sentence, told))
        said |= {each["key"] for each in told}
    assert len(said) == 4


@pytest.mark.parametrize("entry", [None, "{", '{"version": 2}', '{"version": 1, "versions": []}'])
def test_a_pack_that_is_missing_or_damaged_says_so_and_hides_no_other(entry):
    assert call("pack.open_stored", entry=entry)["key"] == "pack.not_here"
    arrival = call("pack.receive_files", uploads=uploads(FILES), now=1)
    assert call("pack.place", arrival=arrival, stored={"ab": entry}) == arrival["id"]


@pytest.mark.parametrize("title", ["Mine", ""])
@pytest.mark.parametrize("keys", ["", 'chapter = "Its own"\n'])
def test_the_file_of_ones_own_pack_opens_the_draft_that_is_there(title, keys):
    drafts = Drafts()
    levels = drafts.open(uploads({"a.toml": "# mine\n" + board(1), "b.toml": board(2) + keys}))
    drafts.packs["own"] = call("pack_draft.blank", pack_id="own")
    drafts.edit("own", "add", drafts=levels["levels"])
    if title:
        drafts.edit("own", "change", setting="title en", value=title)
    file = zipped(drafts.published("own"), "Untitled pack.zip")
    assert drafts.open(file) == {"levels": levels["levels"], "pack": "own", "entries": {}}


@pytest.mark.parametrize(
    "other",
    [
        {"a.toml": board(1)},
        {"pack.toml": MANIFEST.replace("Warm-up", "Start")},
        {"pack.toml": MANIFEST.replace('"b.toml", "a.toml"', '"a.toml", "b.toml"')},
        {"pack.toml": MANIFEST.replace("Aoi", "Ren")},
    ],
)
def test_a_file_that_differs_from_its_draft_opens_once_under_a_title_of_its_own(other):
    drafts = Drafts()
    ids = [drafts.open(uploads(files))["pack"] for files in [FILES, FILES | other] * 2]
    assert ids[:2] == ids[2:] == list(drafts.packs)
    titles = [call("pack_draft.view", pack=each)["title"]["en"] for each in drafts.packs.values()]
    assert titles == ["Ten for my friends", "Ten for my friends (2)"]
    assert len(drafts.levels) == 3 + ("a.toml" in other)


def test_a_level_file_opens_its_draft_unless_anything_in_it_differs():
    drafts = Drafts()
    drafts.levels["damaged"] = "game = 1"
    files = [board(1), board(1, "Titled"), "# a comment\n" + board(1), board(1) + "par = 9"]
    ids = [drafts.open(uploads({"a.toml": text}))["levels"] for text in files * 2]
    assert ids[:4] == ids[4:] == [[each] for each in list(drafts.levels)[1:]]


def test_the_packs_that_use_a_draft_are_those_that_list_it():
    rng = Random(3)
    lists = {f"Pack {number}": rng.sample("abcde", rng.randrange(4)) for number in range(8)}
    packs = [
        call("pack_draft.add", pack=f'title = "{title}"', drafts=drafts)["source"]
        for title, drafts in lists.items()
    ]
    for draft in "abcdef":
        told = call("pack_draft.packs_using", packs=["?", *packs], draft=draft)
        named = re.findall("“(.*?)”", sentence(told)) if told else []
        assert named == [title for title, drafts in lists.items() if draft in drafts]
