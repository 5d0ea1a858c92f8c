"""Test that all the data which a past release stored loads intact, with the values entered then."""

import json

import pytest

import masume
from masume.storage.kinds import kind_of
from tests.engine.cli.test_commands import answer
from tests.engine.storage.support import imported, merge
from tests.released import ENTRIES, FOLDER, LINKS, sample
from tests.support import SHIPPED, Caller, address

LEVEL_FILES = {f"shipped/{address(path)}": path.read_text("utf-8") for path in SHIPPED}
LONG = "save/light/05-two-faces"


def fields(entry):
    return json.loads(entry) if isinstance(entry, str) else entry


def holds(now, then):
    """Return whether `now` contains every value in `then`. Extra fields in `now` are allowed."""
    if isinstance(then, dict):
        return all(name in now and holds(now[name], value) for name, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


def attempts(entry):
    [board] = fields(entry)["boards"].values()
    return [attempt["moves"] for attempt in board["attempts"]]


def test_the_export_is_imported_with_nothing_changed_or_kept_aside():
    after, fates = imported(ENTRIES, LEVEL_FILES)
    assert fates == ["added"] * len(ENTRIES)
    assert after == LEVEL_FILES | ENTRIES


@pytest.mark.parametrize("key", [key for key in ENTRIES if not key.startswith("aside/")])
def test_a_record_that_is_read_and_written_again_loses_no_field(key):
    kind = kind_of(key)
    assert kind is not kind_of("of/no/release")
    written = kind.write(kind.read(ENTRIES[key]))
    if key == "kept/reversi/learner":
        assert kind.read(written) == kind.read(ENTRIES[key])
    else:
        assert holds(fields(written), fields(ENTRIES[key]))


def test_an_exports_unwritten_save_carries_its_stored_one_further():
    export = sample("export-unwritten")
    storage, _ = imported(export["entries"], LEVEL_FILES)
    unwritten = {f"save/{level}": save for level, save in export["unwritten"].items()}
    assert merge(storage, unwritten) == ["merged"]
    assert attempts(storage[LONG]) == ["c4 e1"]


def test_the_level_file_and_the_pack_open_and_are_won_by_their_solutions():
    level, pack = masume.load(FOLDER / "level.toml"), masume.load_pack(FOLDER / "pack.zip")
    assert (level.title, level.par) == ("Behind His Back", 8)
    assert (pack.title, pack.author) == ("Two for you", "Aoi")
    assert pack.chapters == [("", ["はじめ.toml"]), ("Finale", ["behind-his-back.toml"])]
    assert pack.levels["behind-his-back.toml"] == level
    assert pack.levels["はじめ.toml"].rows[0] == "#...#"
    for each in pack.levels.values():
        game = masume.Session(each)
        for move in each.solution:
            game.play(move)
        assert game.status == "won"


@pytest.mark.parametrize(
    ("name", "moves"),
    [("level", ""), ("replay", "c6"), ("position", "c4 e1"), ("game", "f5 f4")],
)
def test_a_link_to_a_level_holds_its_moves(name, moves):
    assert attempts(Caller()("link.open_link", link=LINKS[name])["save"]) == [moves]


@pytest.mark.parametrize("name", ["game.pgn", "game.ggf"])
def test_a_saved_game_is_replayed(name):
    [game] = answer("reversi", "replay", FOLDER / name)["games"]
    # f5 d6 c3 d3 c4 leaves Black six discs and White three.
    assert (game["score"], game["to_move"]) == ([6, 3], "O")


def test_the_saved_map_has_its_walls_its_goal_and_its_mud():
    distance = answer("field", FOLDER / "yard.map")["distance"]
    assert (distance[0][0], distance[2][4], distance[2][7]) == (-1, 0, 3)
    # From 3,4 the way round the mud at 3,3 costs 3, and from 2,3 too.
    assert (distance[4][3], distance[3][2]) == (3, 3)


def test_the_rivals_file_plays_a_match():
    result = answer("reversi", "match", FOLDER / "rival.py", "random", "--games", 2)
    assert len(result["margins"]) == 2
