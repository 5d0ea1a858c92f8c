"""Test that no write is lost among two tabs, a second device, full storage and lost connections.

`tests/browser/test_tabs.py` and `test_interleaving.py` do the same in the page, on fewer orders.
"""

import json
from itertools import count
from random import Random

import pytest

from masume.core.play.save import Save
from masume.games.reversi.rivals import learner_save
from tests.engine.games.flow.test_record import stored as stored_map
from tests.engine.storage.support import (
    LEARNER,
    PUZZLE,
    RESULT,
    SAVE,
    attempts_of,
    entry,
    merge,
    titled,
)

DRAFT, MAP, CODE = "draft/a", "kept/flow/lab", "code/wave"


def play(old, rng, _):
    """Return the save `old` after a few random moves and restarts.

    Undo is used only to step back over a Restart, since a move after any other Undo drops moves by
    design.
    """
    save = Save(PUZZLE, old)
    for _ in range(rng.randint(1, 3)):
        if rng.random() < 0.3:
            save.session.restart() if save.session.move_index else save.session.undo()
        save.session.play(rng.choice(["c3", "b2"]))
        if rng.random() < 0.2:
            save.session.restart()
    return save.write()


def edit(old, _, stamp):
    before = json.loads(old) if old else None
    undo = [*before.get("undo", []), before["source"]] if before else []
    return entry(edited=stamp, source=titled(stamp), undo=undo)


def paint(old, _, stamp):
    row = f".{stamp:012b}".replace("0", ".").replace("1", "@")
    return stored_map(row, over=old, edit_session=str(stamp))


def teach(_, rng, stamp):
    return learner_save.write(learner_save.Learner(games=stamp, curve=[(0, rng.randint(0, 99))]))


def end_game(old, rng, _):
    before = json.loads(old) if old else {"status": None}
    others = [*before.get("others", []), *filter(None, [before["status"]])]
    return entry(status=rng.choice(["won", "lost"]), others=others)


def type_code(old, _, stamp):
    return entry(edited=stamp, passed=False, source=f"{source_of(old)}<{stamp}>")


def source_of(stored):
    return json.loads(stored)["source"] if stored else ""


CHANGES = {CODE: type_code, SAVE: play, DRAFT: edit, MAP: paint, LEARNER: teach, RESULT: end_game}


def land(storage, key, new, over, replaces):
    if storage.get(key) == over and not replaces:
        storage[key] = new
    else:
        merge(storage, {key: new}, "replace" if replaces else "lead")


class Tab:
    def __init__(self, storage):
        self.storage, self.known, self.outbox = storage, {}, []
        self.is_full = False
        self.typing_in = None
        """The key of the record being typed in, which is not refreshed while a keystroke waits."""
        self.written, self.built_on = [], set()

    def change(self, key, new, replaces=False):
        over = self.known.get(key)
        self.outbox.append((key, new, over, replaces))
        self.known[key], self.typing_in = new, key if key in (DRAFT, CODE) else None
        self.written.append((key, new))
        self.built_on.add((key, over))

    def flush(self, dropped_after, lands_unheard):
        """Store the pending writes, until the connection drops after `dropped_after` of them.

        With `lands_unheard`, the next write is stored too, but the tab never learns that.
        """
        if self.is_full:
            return
        for _ in range(min(dropped_after, len(self.outbox))):
            land(self.storage, *self.outbox.pop(0))
        if self.outbox and lands_unheard:
            land(self.storage, *self.outbox[0])

    def follow(self, is_keystroke_waiting):
        held = {key for key, *_ in self.outbox} | {is_keystroke_waiting and self.typing_in}
        self.known |= {key: self.storage.get(key) for key in CHANGES if key not in held}

    def export(self):
        file = dict(self.storage)
        for write in self.outbox:
            land(file, *write)
        return file


def assert_reachable(storage, written, built_on):
    """Assert that everything written is still stored, or for a map or a Learner, a descendant of
    it.
    """
    everything = list(storage.values())
    attempts = attempts_of(storage[SAVE]) if SAVE in storage else []
    drafts = [json.loads(each) for key, each in storage.items() if key.startswith(DRAFT)]
    versions = {each for d in drafts for each in [*d.get("undo", []), d["source"]]}
    for key, each in written:
        if key == SAVE:
            for attempt in attempts_of(each):
                assert any(f"{kept} ".startswith(attempt) for kept in attempts)
        elif key == DRAFT:
            assert json.loads(each)["source"] in versions
        elif key == CODE:
            code = [text for k, text in storage.items() if k.startswith((CODE, f"aside/{CODE}"))]
            assert any(source_of(text).startswith(source_of(each)) for text in code)
        elif key == RESULT:
            for ending in ('"won"', '"lost"'):
                assert storage[RESULT].count(ending) >= each.count(ending)
        elif key == MAP and (key, each) not in built_on:
            maps = [json.loads(storage[k])["tiles"] for k in storage if k.startswith(MAP)]
            assert json.loads(each)["tiles"] in maps
        elif key == LEARNER and (key, each) not in built_on:
            assert each in everything


@pytest.mark.parametrize(
    "seed", [*range(8), *(pytest.param(n, marks=pytest.mark.exhaustive) for n in range(8, 25))]
)
def test_all_that_was_ever_stored_can_be_reached_and_merging_twice_changes_nothing(seed):
    rng, stamps = Random(seed), count(1)
    here, there = {}, {}
    tabs, exports = [Tab(here), Tab(here), Tab(there)], []

    def built_on():
        return set().union(*(tab.built_on for tab in tabs))

    for _ in range(90):
        tab, step = rng.choice(tabs), rng.random()
        if step < 0.42:
            key = rng.choice([SAVE, SAVE, DRAFT, CODE, *CHANGES])
            tab.change(key, CHANGES[key](tab.known.get(key), rng, next(stamps)))
        elif step < 0.45:
            tab.change(CODE, type_code(None, rng, next(stamps)), replaces=True)
        elif step < 0.5:
            tab.is_full = not tab.is_full
        elif step < 0.72:
            tab.flush(rng.choice([0, 1, 99]), rng.random() < 0.5)
        elif step < 0.84:
            tab.follow(is_keystroke_waiting=rng.random() < 0.5)
        elif step < 0.92 or not exports:
            exports.append(tab.export())
            assert_reachable(exports[-1], tab.written, built_on())
        elif not tab.is_full:
            merge(tab.storage, file := rng.choice(exports))
            once = dict(tab.storage)
            assert (merge(tab.storage, file), tab.storage) == ([], once)
    for tab in tabs:
        tab.is_full = False
        tab.flush(99, False)
    merge(here, there)
    assert_reachable(here, [each for tab in tabs for each in tab.written], built_on())
