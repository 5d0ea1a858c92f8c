"""Two tabs, a second device and a connection that drops, in any order.

`tests/browser/test_tabs.py` does the like with the real page, on fewer orders.
"""

import json
from itertools import count
from random import Random

import pytest

from masume.core.save import Save
from masume.games.reversi import learner_save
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

DRAFT, MAP = "draft/a", "kept/flow/lab"


def play(old, rng, _):
    """Undo is used only to step back over a Restart: a move after any other forgets on purpose."""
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


CHANGES = {SAVE: play, DRAFT: edit, MAP: paint, LEARNER: teach, RESULT: end_game}


class Tab:
    def __init__(self, storage):
        self.storage, self.known, self.outbox = storage, {}, []

    def change(self, key, new):
        self.outbox.append((key, new, self.known.get(key)))
        self.known[key] = new

    def flush(self, dropped_after, lands_unheard, built_on):
        """The connection may drop before a write, or after it and before its answer."""
        for _ in range(min(dropped_after, len(self.outbox))):
            self._store(*self.outbox.pop(0), built_on)
        if self.outbox and lands_unheard:
            self._store(*self.outbox[0], built_on)

    def _store(self, key, new, over, built_on):
        if self.storage.get(key) == over:
            self.storage[key] = new
        else:
            merge(self.storage, {key: new}, "lead")
        built_on.add((key, over))

    def follow(self):
        waiting = {key for key, _, _ in self.outbox}
        self.known |= {key: self.storage.get(key) for key in CHANGES if key not in waiting}


def assert_reachable(storage, written, built_on):
    """A map or a Learner lives on in one that was made from it. All else must be there itself."""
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
        elif key == RESULT:
            for ending in ('"won"', '"lost"'):
                assert storage[RESULT].count(ending) >= each.count(ending)
        elif key == MAP and (key, each) not in built_on:
            maps = [json.loads(storage[k])["tiles"] for k in storage if k.startswith(MAP)]
            assert json.loads(each)["tiles"] in maps
        elif key == LEARNER and (key, each) not in built_on:
            assert each in everything


@pytest.mark.parametrize("seed", range(25))
def test_all_that_was_ever_stored_can_be_reached_and_merging_twice_changes_nothing(seed):
    rng, stamps = Random(seed), count(1)
    here, there = {}, {}
    tabs, exports, written, built_on = [Tab(here), Tab(here), Tab(there)], [], [], set()
    for _ in range(90):
        tab, step = rng.choice(tabs), rng.random()
        if step < 0.45:
            key = rng.choice([SAVE, SAVE, DRAFT, *CHANGES])
            new = CHANGES[key](tab.known.get(key), rng, next(stamps))
            tab.change(key, new)
            written.append((key, new))
        elif step < 0.7:
            tab.flush(rng.choice([0, 1, 99]), rng.random() < 0.5, built_on)
        elif step < 0.8:
            tab.follow()
        elif step < 0.9 or not exports:
            exports.append(dict(tab.storage))
        else:
            merge(tab.storage, file := rng.choice(exports))
            once = dict(tab.storage)
            assert (merge(tab.storage, file), tab.storage) == ([], once)
    for tab in tabs:
        tab.flush(99, False, built_on)
    merge(here, there)
    assert_reachable(here, written, built_on)
