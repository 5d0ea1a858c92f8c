"""Test files and moves that contain characters as a Japanese or a phone keyboard types them."""

import re
import string
import unicodedata

import pytest
from click.testing import CliRunner

from masume.cli.main import masume
from masume.core.files.text_input import to_ascii
from masume.games import GAME_IDS, load_level
from tests.engine.core.test_reader import complaint
from tests.support import cases, level_text, shipped, stored_solution

WIDE = {code: code + 0xFEE0 for code in range(0x21, 0x7F)} | {0x20: 0x3000, 0x5C: "￥"}


def test_every_full_width_character_becomes_the_one_that_unicode_gives() -> None:
    wide = "".join(map(chr, range(0xFF01, 0xFF5F)))
    assert to_ascii(wide) == unicodedata.normalize("NFKC", wide)


def test_the_marks_of_a_japanese_keyboard_and_of_a_phone_become_the_keys_pressed() -> None:
    assert to_ascii("¥￥…‥。・〜ー—\u3000\u00a0、") == "\\\\" + "." * 6 + "/~---  ,"


def test_ascii_and_what_no_key_explains_are_left_alone() -> None:
    assert to_ascii(string.printable + "①壁■") == string.printable + "①壁■"


@pytest.mark.parametrize("case", cases("typed"), ids=lambda case: case["name"])
def test_a_typed_file_loads_as_the_clean_one_or_its_cause_is_named(case):
    if "names" in case:
        assert case["names"] in complaint(case["text"])
    else:
        assert load_level(case["text"]).level == load_level(case["clean"]).level


@pytest.mark.parametrize("game", GAME_IDS)
def test_every_game_reads_its_grid_cells_routes_and_moves_in_full_width(game):
    for path in shipped(game):
        clean = path.read_text("utf-8")
        quoted = r"(?m)(?<='''\n)[^']+(?=''')|(?<!en = .)(?<!ja = .)(?<== [\"])[^\"\n]+"
        wide = re.sub(quoted, lambda typed: typed[0].translate(WIDE), clean)
        assert "ｅ" in wide or "ａ" in wide or "ｌ" in wide
        assert load_level(wide).level == load_level(clean).level
        assert load_level(clean.replace("...", "…")).level.grid == load_level(clean).level.grid
    moves = " ".join(stored_solution(path)).translate(WIDE)
    assert CliRunner().invoke(masume, ["play", str(path), moves]).stdout.endswith("won\n")


def test_a_title_keeps_its_characters():
    title = "“ＡＢ”…　¥１。"
    assert load_level(level_text(">*", f'title = "{title}"')).level.title == {"en": title}


def test_a_route_with_a_wide_space_keeps_the_fingerprint_that_its_saves_have():
    text = level_text("@.. ...", 'guards = [{ at = "b1", route = "e\u3000w" }]', "stealth")
    assert load_level(text).level.options["guards"][0]["route"] == "e\u3000w"


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("title = “A”", "Line 2 has curly quotes"),
        ('title = "A”', "Line 2 has curly quotes"),
        ("title = 'A’", "Line 2 has curly quotes"),
        ("title = ＂A＂", "Line 2 has curly quotes"),
        ('title = { en = "A”, ja = "B" }', "Line 2 has curly quotes"),
        ("grid = ‘’’\n>*\n’’’", "Line 2 has curly quotes"),
        ("grid = '''\n>*\n’’’\npar = 1", "Line 4 has curly quotes"),
        ("par ＝ 1", "Line 2, column 5: a full-width character outside the grid (＝)"),
        ("par = １", "Line 2, column 7: a full-width"),
        ("\u3000par = 1", "Line 2, column 1: a full-width character outside the grid (U+3000)"),
        ("title = 「光」", "Line 2, column 9: a full-width"),
        ("＃ メモ", "Line 2, column 1: a full-width"),
        ('title = "It’s “so”、" oops', "This is not valid TOML"),
        ('title = "It’s"\npar = = 1', "This is not valid TOML"),
    ],
)
def test_what_cannot_be_read_outside_the_grid_is_named(typed, cause):
    assert complaint(f'game = "light"\n{typed}\n').startswith(cause)


def test_toml_1_1_is_read_on_every_python():
    text = level_text(">*", 'title = {\n  en = "\\x41", # English\n  ja = "あ",\n}')
    assert load_level(text).level.title == {"en": "A", "ja": "あ"}
