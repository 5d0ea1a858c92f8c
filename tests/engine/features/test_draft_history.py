import json
from random import Random

import pytest

from tests.support import Caller

call = Caller()


def history_after(*sources):
    entry = call("workshop.first_entry", source="a", now=0)
    for source in sources:
        entry = call("workshop.record_edit", entry=entry, source=source, amends=False, now=0)[
            "entry"
        ]
    return json.loads(entry)


def test_edits_undo_and_redo_match_a_plain_list_with_a_cursor():
    rng, versions, at = Random(1), ["first"], 0
    history = call(
        "workshop.read_history", entry=call("workshop.first_entry", source="first", now=0)
    )
    for now in range(1, 400):
        values, by = {"entry": history["entry"], "now": now}, rng.choice([-1, -1, 1, 1, 0])
        if by:
            stepped = call("workshop.undo_or_redo", **values, by=by)
            assert (stepped is None) == (at + by in (-1, len(versions)))
            if not stepped:
                continue
            history, at = stepped, at + by
        else:
            amends = rng.random() < 0.3
            history = call("workshop.record_edit", **values, source=f"text {now}", amends=amends)
            at += not amends
            versions[at:] = [f"text {now}"]
        undo, source, redo = versions[:at], versions[at], versions[at + 1 :]
        fields = {"version": 1, "edited": now, "source": source, "undo": undo, "redo": redo}
        assert json.loads(history["entry"]) == fields
        told = history["source"], history["canUndo"], history["canRedo"]
        assert told == (source, bool(undo), bool(redo))


def test_the_history_keeps_200_edits_or_a_million_characters():
    assert history_after(*"b" * 200)["undo"] == ["a", *"b" * 199]
    assert history_after(*"b" * 201)["undo"] == [*"b" * 200]
    assert len(history_after(*["b" * 100_000] * 12)["undo"]) == 10


@pytest.mark.parametrize("entry", [None, "{", {"version": 1, "source": 7}, {"version": 2}])
def test_an_entry_that_is_no_draft_is_refused(entry):
    assert call("workshop.read_history", entry=entry)["key"].startswith("save.")
