"""Test what docs/packs.md, levels.md and workshop.md state of packs, files and a draft's edits."""

import tomllib
import zipfile
from hashlib import sha256

import pytest

import masume
from masume.core.packs.manifest import read_manifest
from masume.features import workshop
from tests.engine.games.tactics.plain import battle_text
from tests.packs import write_folder
from tests.support import level_text

SMALL = level_text(">/ .*")


def chapters(*titles):
    """Return the text of a `pack.toml` that has a one-level chapter for each title."""
    return "".join(
        f'[[chapters]]\ntitle = "{title}"\nlevels = ["{at}.toml"]\n'
        for at, title in enumerate(titles)
    )


@pytest.mark.parametrize(
    ("titles", "encore"),
    [
        (["Encore"], ()),
        (["One", "Encore"], ("1.toml",)),
        (["One", "Two", "Encore"], ("2.toml",)),
        (["One", "Encore", "Two"], ()),
        (["Encore", "One"], ()),
    ],
)
def test_only_a_last_chapter_named_encore_comes_after_the_ending(titles, encore):
    assert read_manifest(chapters(*titles)).encore == encore


@pytest.mark.parametrize("value", ["1", "[1]", "['a.toml']"])
def test_chapters_that_are_not_tables_get_a_message(value):
    with pytest.raises(masume.Error, match="chapters"):
        read_manifest(f"chapters = {value}")


def test_a_levels_own_chapter_counts_only_in_a_pack_that_names_none(tmp_path):
    files = {"0.toml": SMALL, "1.toml": f"chapter = 'Own'\n{SMALL}"}

    def titles(manifest):
        pack = masume.load_pack(write_folder(tmp_path, files | {"pack.toml": manifest}))
        return [title for title, _ in pack.chapters]

    assert titles("") == ["", "Own"]
    assert titles(chapters("", "Named")) == ["", "Named"]


def test_a_zip_with_no_title_goes_by_its_name_and_refuses_a_level_past_256_kb(tmp_path):
    def load(size):
        with zipfile.ZipFile(tmp_path / "Harbour.zip", "w", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr("a.toml", f"{SMALL}#".ljust(size, "x"))
        return masume.load_pack(tmp_path / "Harbour.zip")

    assert load(256 * 1024).title == "Harbour"
    with pytest.raises(masume.Error, match="256 kB"):
        load(256 * 1024 + 1)


def test_nesting_is_refused_before_a_game_reads_its_keys():
    with pytest.raises(masume.Error, match="nested too deeply"):
        masume.loads(f"linked = {'[' * 30}{']' * 30}\n{SMALL}")


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        ("title = no quotes", "no quotes"),
        ("title = “curly”", "(?i)line 3"),
        ("par = １", "(?i)line 3"),
    ],
)
def test_a_fault_is_placed_by_its_line_in_a_file_that_begins_with_blank_ones(fault, words):
    with pytest.raises(masume.Error, match=words):
        masume.loads(f"\n\n{fault}\n{SMALL}")


def draft(text):
    return workshop.begin(text)["source"]


def rows_of(view):
    return tomllib.loads(view["source"])["grid"].split()


@pytest.mark.parametrize(("setting", "rows"), [("width", "v. *."), ("height", ">* ..")])
def test_a_draft_is_resized_to_between_1_and_26_cells(setting, rows):
    source = draft(level_text(rows))
    for size in (1, 26):
        made = rows_of(workshop.change(source, setting, size))
        assert len(made[0] if setting == "width" else made) == size
    for size in (0, 27):
        with pytest.raises(masume.Error):
            workshop.change(source, setting, size)


@pytest.mark.parametrize(("right", "down"), [(1, 0), (-1, 0), (0, 1), (0, -1)])
def test_a_shift_cuts_off_floor_and_nothing_else(right, down):
    source = draft(level_text("..... ..v.. .>*<. ..^.. ....."))
    shifted = workshop.shift(source, right, down)
    assert rows_of(shifted)[2 + down][2 + right] == "*"
    with pytest.raises(masume.Error):
        workshop.shift(shifted["source"], right, down)


@pytest.mark.parametrize("row", [2, 3])
def test_on_hexes_a_shift_down_and_one_up_cancel(row):
    text = battle_text("..... " * 5, f"sword:b{row} -sword:d{row}", "layout = 'hex'")
    down = workshop.shift(draft(text), 0, 1)["source"]
    # Even rows are shifted half a cell right, so moving down from one also advances a column.
    assert tomllib.loads(down)["units"][0]["at"] == {2: "c3", 3: "b4"}[row]
    assert workshop.shift(down, 0, -1)["source"] == draft(text)


def test_an_edit_of_the_board_drops_the_old_par_and_its_mark():
    source = draft(level_text(">/ .*", "par = 1\nbest_known = true\nsolution = 'b1'"))
    keys = tomllib.loads(workshop.stroke(source, "wall", ["a2"])["source"])
    assert not keys.keys() & {"par", "best_known", "solution"}


def test_a_par_that_is_only_the_best_known_is_written_so():
    level = masume.loads(level_text(">/ .*", "par = 1\nbest_known = true"))
    assert tomllib.loads(masume.dumps(level))["best_known"] is True


@pytest.mark.parametrize("name", ["/a.toml", "../a.toml"])
def test_a_path_that_leaves_a_zip_is_refused(name, tmp_path):
    with zipfile.ZipFile(tmp_path / "pack.zip", "w") as archive:
        archive.writestr(zipfile.ZipInfo(name), SMALL)
    with pytest.raises(masume.Error, match="outside"):
        masume.load_pack(tmp_path / "pack.zip")


def test_a_pack_with_no_id_keeps_the_identity_that_its_stored_versions_have():
    identity = sha256(b"Ten\nAoi").hexdigest()[:16]
    assert read_manifest("title = 'Ten'\nauthor = 'Aoi'").identity == identity


def test_a_comment_stays_with_its_key_when_the_key_is_written_on_other_lines():
    text = (
        "game = 'stealth'\n"
        "# About the title.\ntitle.en = 'Hall'\n"
        "# About the guards.\nguards = [{ at = 'c1', route = 'face:e' }]\n"
        "grid = '@..E.'\n"
    )
    edited = workshop.stroke(draft(text), "wall", ["e1"])["source"]
    assert "# About the title.\ntitle = " in edited
    assert "# About the guards.\n[[guards]]" in edited


SIZE = {"width": (1, 26), "height": (1, 26)}
SOUND = {"decoys": (0, 9), "hearing": (1, 50), "throw": (1, 10)}
UNITS = (
    "units = [{side = 'player', kind = 'archer', at = 'a1'},"
    " {side = 'enemy', kind = 'boar', at = 'b1', facing = 'e'},"
    " {side = 'enemy', kind = 'flyer', at = 'c1'}]\n"
)
UNIT_RANGES = {"hp a1": (1, 3), "hp b1": (1, 3), "hp c1": (1, 4), "move a1": (0, 12)}
UNIT_RANGES |= {"move c1": (0, 12), "order b1": (1, 2), "order c1": (1, 2)}


@pytest.mark.parametrize(
    ("game", "keys", "ranges"),
    [
        ("light", "grid = '>*'", {}),
        ("stealth", "grid = '@E'", SOUND | {"sight": (1, 25)}),
        ("nightfall", "grid = '@E*'", SOUND),
        (
            "flow",
            "fences = 1\nquota = {A = 7}\ngrid = '3A4'",
            {"fences": (0, 9), "quota A": (0, 7)},
        ),
        ("tactics", f"{UNITS}grid = '...'", UNIT_RANGES | {"rounds": (0, 30)}),
        (
            "tactics",
            f"{UNITS}goal = 'hold'\nrounds = 2\ngrid = '...'",
            UNIT_RANGES | {"rounds": (1, 30)},
        ),
    ],
)
def test_each_number_in_the_workshop_can_be_set_to_both_ends_of_its_range(game, keys, ranges):
    view = workshop.begin(f"game = '{game}'\n{keys}")
    assert {
        each["name"]: each["span"] for each in view["settings"] if each["span"]
    } == SIZE | ranges
    # A width of 1 would cut pieces off these boards.
    for name, ends in (SIZE | ranges | {"width": (26,)}).items():
        for end in ends:
            settings = workshop.change(view["source"], name, end)["settings"]
            assert {each["name"]: each["value"] for each in settings}[name] == end
