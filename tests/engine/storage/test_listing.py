import json

import pytest

from masume.core.messages import Refusal
from masume.core.tasks import finish
from masume.games import GAME_IDS, find_game, load_level
from masume.games.reversi.rivals import learner_save
from masume.storage.kinds import SHARED
from masume.storage.listing import sections
from tests.engine.storage.support import (
    LEARNER,
    NOW,
    SAMPLES,
    SAVE,
    SOURCE,
    aside,
    ask,
    attempts_of,
    entry,
    imported,
    save_after,
    titled,
)
from tools.sitebuild.sentences import sentences

RELEASED = json.loads((SAMPLES / "backup-1.json").read_bytes())["entries"]


def listed(dates):
    found = finish(sections(dates))
    return {name: [item["key"] for item in items] for name, items in found.items() if items}


def test_each_record_is_listed_once_under_its_section_latest_first():
    dates = dict.fromkeys(RELEASED, 0) | {"draft/new": 5, "label/draft/gone": 9, "later/a": 0}
    assert listed(dates) == {
        "games": ["save/reversi/game/human/theory/7"],
        "drafts": ["draft/new", "draft/sample"],
        "aside": ["damaged/light/01-first-light/1798761600000"],
        "endless": ["save/light/new/easy/1"],
        "daily": ["save/light/daily/2027-01-01"],
        "other": ["later/a"],
    }
    [endless] = finish(sections(dates))["endless"]
    assert endless["parts"] == ["made/light/new/easy/1", "save/light/new/easy/1"]


def test_every_kind_and_section_has_its_sentence():
    kinds = [*SHARED, *(kind for game in GAME_IDS for kind in find_game(game).records)]
    keys = [f"record.{kind.name}" for kind in kinds]
    keys += [f"yours.section.{name}" for name in finish(sections({}))]
    keys += [f"yours.section.{kind.section('a/b/c')}" for kind in kinds if kind.section]
    assert set(keys) <= set(sentences()["en"])


def test_a_card_shows_a_game_as_it_stands():
    card = ask("card", RELEASED, key="save/reversi/game/human/theory/7")
    assert card["address"] == "#/reversi/game/human/theory/7"
    assert card["name"]["white"] == {"key": "reversi.rival.theory"}
    assert {"key": "yours.match.won"} in card["about"]


@pytest.mark.parametrize(
    "key", ["save/nothing/a/b", "save/light/shared/a", "draft/a", "aside/a/b", LEARNER, "a"]
)
@pytest.mark.parametrize("junk", ["{", {"version": 9}, entry(source="?", boards={})])
def test_anything_stored_has_a_card(key, junk):
    storage = {key: junk, "made/light/shared/a": {"version": 1, "source": "?"}}
    assert ask("card", storage, key=key)["name"]["key"] in sentences()["en"]


def test_renaming_labels_a_game_and_retitles_a_draft():
    storage = {SAVE: save_after("b1"), "draft/a": entry(edited=1, source=titled("Old"))}
    for key in list(storage):
        ask("rename", storage, key=key, name=' <b>"New"\n', now=NOW)
        assert ask("card", storage, key=key)["title"] == {"en": '<b>"New"'}
    draft = json.loads(storage["draft/a"])
    assert load_level(draft["source"]).level.title == {"en": '<b>"New"'}
    assert draft["undo"] == [titled("Old")]
    with pytest.raises(Refusal):
        ask("rename", storage, key=SAVE, name="x" * 101, now=NOW)


def place_in(storage):
    [place] = [key for key in storage if key.startswith("aside/")]
    return place


def test_restoring_swaps_two_learners_and_can_be_done_again():
    trained = (SAMPLES / "learner-1.txt").read_text().strip()
    blank = learner_save.write(learner_save.Learner())
    storage, _ = imported({LEARNER: blank}, {LEARNER: trained})
    for plays, waits in [(blank, trained), (trained, blank)]:
        ask("restore", storage, key=place_in(storage), now=NOW)
        assert (storage[LEARNER], aside(storage), len(storage)) == (plays, [waits], 3)


def test_a_restored_save_is_in_play_with_the_present_one_under_undo():
    storage = {SAVE: save_after("b2"), "damaged/light/one/1798761600000": save_after("c3")}
    ask("restore", storage, key="damaged/light/one/1798761600000", now=NOW)
    assert (list(storage), attempts_of(storage[SAVE])) == ([SAVE], ["b2", "c3"])


@pytest.mark.parametrize(
    ("kept", "present", "cause"),
    [
        ("{", save_after("b1"), "damaged"),
        ('{"version":2}', save_after("b1"), "newer"),
        (save_after("b1"), '{"version":2}', "in_the_way"),
    ],
)
def test_what_cannot_be_restored_says_why_and_stays(kept, present, cause):
    before = {SAVE: present, f"aside/{SAVE}/a": kept, "made/a/b": {"version": 1, "source": SOURCE}}
    storage = dict(before)
    with pytest.raises(Refusal) as refusal:
        ask("restore", storage, key=f"aside/{SAVE}/a", now=NOW)
    assert (refusal.value.message["key"], storage) == (f"yours.trouble.{cause}", before)
