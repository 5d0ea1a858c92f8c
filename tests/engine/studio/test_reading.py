"""The reader of a game's file keeps to the format and the limits in docs/your-own-game.md."""

import pytest

import masume
from masume.studio.mistakes import Mistake
from masume.studio.reader import read_game
from tests.support import HERE

CRATES = (HERE / "cases/games/crates.py").read_text()
RULES = CRATES.partition("LEVELS")[0]
FIRST_LINE = RULES.count("\n") + 1


def levels(text, rules=RULES):
    read = read_game(f'{rules}LEVELS = """{text}"""\n').levels
    return [(level.title, level.caption, level.teaches, level.rows) for level in read]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("\n@$.\n\n\n@$-.\n#\n", [("", "", (), ["@$."]), ("", "", (), ["@$-.", "#"])]),
        ("\n    ; A\n      @$.\n    #\n    ", [("A", "", (), ["  @$.", "#"])]),
        ("; A\n\n; teaches: x y\n; B\n; C\n\n@$.", [("A", "B C", ("x y",), ["@$."])]),
        ("; teaches: x\n; teaches: y\n; A\n@$.", [("A", "", ("x", "y"), ["@$."])]),
        ("@$.\n; B\n\n@.$\n; The end", [("", "", (), ["@$."]), ("B", "", (), ["@.$"])]),
        ("@$.\n; B\n@.$", [("", "", (), ["@$."]), ("B", "", (), ["@.$"])]),
        (
            "Title: Set\nAuthor: Al\n\n@$.\nTitle: Duh!\nAuthor: Bo\n\nTitle: Two\n@.$\n\n@$-.",
            [("Duh!", "", (), ["@$."]), ("Two", "", (), ["@.$"]), ("", "", (), ["@$-."])],
        ),
        ("@$.   \n \n@.$\t", [("", "", (), ["@$."]), ("", "", (), ["@.$"])]),
    ],
)
def test_levels_are_read_by_the_stated_rules(text, expected):
    assert levels(text) == expected


@pytest.mark.parametrize("row", ["@$,", "Duh!", "#:#", "g:.", "\t@$."])
def test_a_mistyped_row_is_refused_with_its_line(row):
    with pytest.raises(Mistake, match="TILES has no") as caught:
        levels(f"\n; A\n@$.\n{row}\n", RULES.replace('"-": ""', '"g": ""'))
    assert caught.value.line == FIRST_LINE + 3


def test_a_word_and_a_colon_that_are_all_tiles_are_a_row():
    assert levels("g:@$.", RULES.replace('"-": ""', '"g": "", ":": ""'))[0][3] == ["g:@$."]


def test_a_row_that_python_joins_to_the_next_is_refused():
    portals = (HERE / "cases/games/portals.py").read_text()
    with pytest.raises(Mistake, match="Put an r") as caught:
        read_game(portals.replace('r"""', '"""'))
    assert portals.split("\n")[caught.value.line - 1] == ">...*\\"


def with_kinds(count):
    return f"{CRATES}LOOKS = {{f'k{{n}}': 'x' for n in range({count - 4})}}\n"


@pytest.mark.parametrize(
    ("source", "limit", "said"),
    [
        (lambda n: f"{RULES}LEVELS = '@$.\\n\\n' * {n}", 200, "200 levels"),
        (lambda n: f"{RULES}LEVELS = '@' + '-' * {n - 1}", 26, "26 x 26"),
        (lambda n: f"{RULES}LEVELS = '-\\n' * {n}", 26, "26 x 26"),
        (with_kinds, 64, "64 kinds"),
        (lambda n: CRATES.ljust(n, "#"), 256 * 1024, "256 kB"),
    ],
)
def test_each_limit_holds_on_both_sides(source, limit, said):
    assert read_game(source(limit)).title == "Crates"
    with pytest.raises(Mistake, match=said):
        read_game(source(limit + 1))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp932"])
def test_a_file_saved_on_windows_is_the_same_game(tmp_path, encoding):
    source = CRATES.replace("First Push", "最初の一押し")
    (path := tmp_path / "game.py").write_bytes(source.replace("\n", "\r\n").encode(encoding))
    assert masume.load_game(path).levels == masume.GameFile(read_game(source)).levels
