import json

import pytest
from click.testing import CliRunner
from PIL import Image

from masume.cli.main import masume

MAP = "type octile\nheight 3\nwidth 4\nmap\n.@GT\nS..O\nW.@.\n"
DISTANCE = [[0, -1, 4, -1], [1, 2, 3, -1], [-1, 3, -1, -1]]


@pytest.fixture
def field(tmp_path):
    def field(text, *options, goal="0,0"):
        path = tmp_path / "a.map"
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return CliRunner().invoke(masume, ["field", str(path), "--goal", goal, *options])

    return field


@pytest.mark.parametrize(
    "text",
    [
        MAP,
        "\ufeff" + MAP.replace("\n", "\r\n"),
        "\n\n" + MAP.lower().replace("\n", " \n  ") + "\n",
        ".#.#\n...#\n#.#.",
        ". # . #\n. . . #\n# . # .\n",
    ],
)
def test_a_map_is_read_as_people_save_it(field, text):
    answer = json.loads(field(text, "--json").stdout)
    assert (answer["distance"], answer["arrows"]) == (DISTANCE, ["..s.", "nww.", ".n.."])


def test_the_field_is_drawn_and_more_goals_share_it(field):
    assert field("..~..", "--goal", "4,0").stdout.splitlines()[0] == "0* 1← 2→ 1→ 0*"


def test_the_picture_tells_goal_wall_near_far_and_pocket_apart(field, tmp_path):
    assert field(MAP, "--png", str(tmp_path / "a.png")).exit_code == 0
    with Image.open(tmp_path / "a.png") as picture:
        assert picture.size == (768, 576)
        cells = picture.convert("RGB").resize((4, 3), Image.Resampling.NEAREST)
    assert len({cells.getpixel(cell) for cell in [(0, 0), (1, 0), (0, 1), (2, 0), (3, 2)]}) == 5
    assert cells.getpixel((2, 1)) == cells.getpixel((1, 2))
    assert field(MAP, "--png", str(tmp_path / "none" / "a.png")).exit_code == 2
    assert field(MAP, "--png", str(tmp_path / "a.map")).exit_code == 2
    assert (tmp_path / "a.map").read_text() == MAP


@pytest.mark.parametrize(
    ("text", "goal", "cause"),
    [
        ("", "0,0", "has no rows"),
        (b"..\n\xff.", "0,0", "Line 2 is not UTF-8"),
        (MAP.replace("S..O", "S.?O"), "0,0", 'Line 6, tile 3: "?" is unknown'),
        (MAP.replace("S..O", "S.."), "0,0", "Line 6 has a width of 3, but the map's width is 4"),
        (MAP.replace("S..O\n", ""), "0,0", "a height of 3, but the rows number 2"),
        (MAP.replace("width 4", "width four"), "0,0", "needs a line `width`"),
        (MAP.replace("height 3", "height 99999"), "0,0", "over the limit of 2,048 x 2,048"),
        ("." * 2049, "0,0", "2,049 x 1, over the limit"),
        (".\n" * 2049, "0,0", "1 x 2,049, over the limit"),
        ("." * 6_000_000, "0,0", "over the limit of 5 MB"),
        (MAP, "1,0", "is a wall"),
        (MAP, "4,0", "runs from 0,0 to 3,2"),
        (MAP, "a1", "is not X,Y"),
    ],
    ids=lambda value: repr(value[:20]),
)
def test_bad_input_gets_one_message(field, text, goal, cause):
    result = field(text, goal=goal)
    assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert cause in result.stderr
