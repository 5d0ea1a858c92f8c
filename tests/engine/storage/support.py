"""Imitate how the page stores records, with a dict for storage and the engine's real ops."""

import json

from masume.core.messages import Refusal
from masume.core.play.save import Save
from masume.games import load_level
from tests.support import HERE, Caller

SAMPLES = HERE / "samples"
SOURCE = (SAMPLES / "level-1.toml").read_text()
PUZZLE = load_level(SOURCE)
SAVE, LEARNER, RESULT = (
    "save/light/one",
    "kept/reversi/learner",
    "kept/reversi/result/game/human/theory/1",
)
NOW = 1_800_000_000_000


def ask(op, storage, **values):
    """Call a `records` op as the page does, apply its writes to `storage`, and return its value.

    No entries are sent at first, and then only those that the engine asks for.
    """
    known, seen = {"shipped/light/one": SOURCE} | storage, {}
    while True:
        answer = Caller()(f"records.{op}", stored=seen, **values)
        if not (more := {key: known[key] for key in answer["unread"] if key in known}):
            break
        seen |= more
    if answer["refused"]:
        raise Refusal(answer["refused"]["key"])
    assert all(key in seen for key in answer["writes"] if key in storage), "a write on the unread"
    for key, entry in answer["writes"].items():
        storage.pop(key) if entry is None else storage.update({key: entry})
    return answer["value"]


def merge(storage, arriving, role="follow"):
    fates = ask("merge", storage, arriving=list(arriving.items()), role=role, now=NOW)
    return [fate for _, _, fate in fates]


def imported(theirs, ours=None):
    """Import `theirs` into a copy of `ours`, and return the result and each entry's outcome.

    Also assert that importing a second time changes nothing.
    """
    after = dict(ours or {})
    fates, again = merge(after, theirs), dict(after)
    assert (merge(again, theirs), again) == ([], after)
    return after, fates


def save_after(moves):
    save = Save(PUZZLE)
    for move in moves.split():
        if move == "hint":
            save.session.attempt.hinted = True
        elif move in ("restart", "undo"):
            getattr(save.session, move)()
        else:
            save.session.play(move)
        save.note_result()
    return save.write()


def attempts_of(saved):
    boards = json.loads(saved)["boards"].values()
    return [attempt["moves"] for board in boards for attempt in board["attempts"]]


def aside(entries):
    return [entry for key, entry in entries.items() if key.startswith("aside/")]


def entry(**values):
    return json.dumps({"version": 1, **values})


def titled(title):
    return f'title = "{title}"\n{SOURCE}'
