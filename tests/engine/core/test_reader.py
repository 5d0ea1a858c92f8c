from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from masume.core.level import write_level
from masume.core.messages import BadLevel
from masume.games import load_level
from masume.grid.board import Grid
from masume.locales import sentence
from tests.support import SHIPPED, level_text

CLEAN = "game = \"light\"\nsolution = \"c1 b2\"\ngrid = '''\nv.\\\n*/.\n'''\n"


def complaint(text):
    with pytest.raises(BadLevel) as refusal:
        load_level(text if isinstance(text, bytes) else text.encode())
    return sentence(refusal.value.message)


def with_grid(grid):
    return CLEAN.replace("'''\nv.\\\n*/.\n'''", grid)


@pytest.mark.parametrize(
    "typed",
    [
        CLEAN,
        CLEAN.replace("\n", "\r\n"),
        "\ufeff" + CLEAN,
        CLEAN.replace("\n", "\r"),
        CLEAN.upper(),
        CLEAN.rstrip(),
        with_grid("'''\n    v.\\\n    */.\n    '''"),
        with_grid("'''\n\tv.\\\n  */.'''"),
        with_grid("'''\n\n  \nv.\\\n*/.\n\n\n'''"),
        with_grid("'''\nv . \\  \n* / .\t\n'''"),
        with_grid("'''\nv\u00a0.\u3000\\\n*/.\n'''"),
        with_grid('"""\nv.\\\\\n*/.\n"""'),
        with_grid('"v.\\\\\\n*/."'),
    ],
)
def test_a_file_as_people_type_it_is_the_same_level(typed):
    level = load_level(typed.encode()).level
    assert (level.game, level.grid, level.solution) == (
        "light",
        Grid(3, 2, "v.\\*/."),
        ("c1", "b2"),
    )


@pytest.mark.parametrize(
    "grid",
    [
        '"""\nv.\\\n*/.\n"""',
        '"""\nv.\\  \r\n*/.\n"""',
        '"""\n*/.\nv.\\\n"""',
        '"""\nv\\.\n*/.\n"""',
        '"""\nv\\\\\n*\\\\\n"""',
        '"""\n>\\\\*\n"""',
        '""">*\\"""',
        '">\\*"',
    ],
)
def test_double_quotes_never_eat_a_mirror_silently(grid):
    message = complaint(with_grid(grid))
    assert message.startswith("Line 3")
    assert "backslash" in message
    assert "'''" in message


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (level_text(">.. .* ..."), ["row 2 has 2 tiles", "row 1 has 3"]),
        (level_text(">. .*. ..."), ["row 1 has 2 tiles", "row 2 has 3"]),
        (level_text(">.. .q*"), ["row 2", "b2", '"q"']),
        (level_text(">.\u200b*"), ["c1", "U+200B"]),
        (with_grid("'''\n>.\n\n.*\n'''"), ["row 2 is blank"]),
        (with_grid("'''\n'''"), ["no tiles"]),
        (with_grid("['>*']"), ["`grid`", "string"]),
        (level_text(">*", "parr = 1"), ["`parr`", "unknown"]),
        (level_text(">*", "par = 1\nPAR = 1"), ["`PAR`", "twice"]),
        (level_text(">*", 'par = "1"'), ["`par`", "whole number"]),
        (level_text(">*", "par = true"), ["`par`", "whole number"]),
        (level_text(">*", "par = -1"), ["`par`", "whole number"]),
        (level_text(">*", "tutorial = 1"), ["`tutorial`", "true or false"]),
        (level_text(">*", 'teaches = "loop"'), ["`teaches`", "list"]),
        (level_text(">*", "title = 3"), ["`title`"]),
        (level_text(">*", '[title]\nen = "A"\npar = 1'), ["`par`", "below", "title"]),
        (level_text(">*", "format = 2"), ["format 2"]),
        (level_text(">*", game="chess"), ['"chess"', "light"]),
        (level_text(">*", "par = = 1"), ["TOML", "line 5"]),
        (level_text(">*", "par =\u00a01"), ["line 5", "par =U+00A01"]),
        ('game = "light"', ["`grid` is missing"]),
        ("", ["`game` is missing"]),
        (b"game = \x81 \x8d", ["not text", "UTF-8"]),
        (level_text("." * 27), ["27 x 1", "26 x 26"]),
        (level_text(". " * 27), ["1 x 27", "26 x 26"]),
        (CLEAN + "#" * 256 * 1024, ["256 kB"]),
        (CLEAN + "par = " + "[" * 100_000, ["nested"]),
        (CLEAN + "a." * 100_000 + "a = 1", ["nested"]),
        (CLEAN + "par = " + "9" * 10_000, ["TOML"]),
    ],
    ids=lambda value: str(value)[-30:],
)
def test_anything_else_is_one_message_with_the_place_and_the_cause(text, words):
    message = complaint(text)
    assert [word for word in words if word not in message] == [], message
    assert "\n" not in message


@pytest.mark.parametrize("rows", [">*", ">#*", ".", "*", ">/", " ".join(["." * 26] * 26)])
def test_a_dull_won_or_unsolvable_level_still_loads(rows):
    level = load_level(level_text(rows, 'solution = "nonsense"').encode()).level
    assert level.grid.rows == rows.split()


@given(st.text())
def test_any_title_survives_being_written(title):
    level = replace(load_level(CLEAN.encode()).level, title={"en": title})
    assert load_level(write_level(level).encode()).level == level


FRAGMENTS = [
    *(bytes([byte]) for byte in b"\n\r\t \"'\\[]{}=,.#*/>@Rx0-\x00\xff"),
    *(b'"""', b"'''", b"true", b"1e9", b"nan", b"1979-05-27", b"[[guards]]", b"\xef\xbb\xbf"),
]


@pytest.mark.parametrize("trials", [500, pytest.param(3000, marks=pytest.mark.exhaustive)])
def test_a_mangled_file_gives_a_playable_level_or_a_clear_error(trials):
    rng = Random(2)
    files = [path.read_bytes() for path in SHIPPED]
    outcomes = set()
    for _ in range(trials):
        data = bytearray(rng.choice(files))
        for _ in range(rng.randint(1, 3)):
            at = rng.randrange(len(data) + 1)
            data[at : at + rng.choice([0, 0, 1, 1, 5, 40])] = rng.choice([b"", *FRAGMENTS])
        try:
            game, _, start = load_level(bytes(data))
        except BadLevel as refusal:
            assert "\n" not in sentence(refusal.message), data  # noqa: PT017
            outcomes.add(refusal.message["key"])
        else:
            assert game.scene(game.after(start, game.moves(start)[:1])), data
            outcomes.add("a level")
    assert "a level" in outcomes
    assert len(outcomes) > 8
