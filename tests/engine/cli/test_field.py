import json
from io import BytesIO

import pytest
from click.testing import CliRunner
from PIL import Image

from masume.cli.main import masume

MAP = "type octile\nheight 3\nwidth 4\nmap\n.@GT\nS..O\nW.@.\n"
DISTANCE = [[0, -1, 4, -1], [1, 2, 3, -1], [-1, 3, -1, -1]]


def picture(kind):
    Image.new("RGB", (8, 8)).save(file := BytesIO(), kind)
    return file.getvalue()


@pytest.fixture
def field(tmp_path):
    def field(text, *options, goal="0,0"):
        path = tmp_path / "a.map"
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        goals = ["--goal", goal] if goal else []
        return CliRunner().invoke(masume, ["field", str(path), *goals, *options])

    return field


@pytest.mark.parametrize(
    "text",
    [
        MAP,
        "\ufeff" + MAP.replace("\n", "\r\n"),
        "\n\n" + MAP.lower().replace("\n", " \n  ") + "\n",
        ".#.#\n...#\n#.#.",
        ". # . #\n. . . #\n# . # .\n",
        "．＃。＃\n…＃\n＃．＃．\u3000\n",
        MAP.translate({code: code + 0xFEE0 for code in range(33, 127)}).replace(" ", "\u3000"),
        MAP + "\ngoals 3,2\n",
        MAP + "start 0,1\nsearch astar diagonal\n",
        *("．＃．＃\n．．．＃\n＃．＃．".encode(encoding) for encoding in ("utf-16", "shift_jis")),
    ],
)
def test_a_map_is_read_as_people_save_it(field, text):
    answer = json.loads(field(text, "--json").stdout)
    assert (answer["distance"], answer["arrows"]) == (DISTANCE, ["..s.", "nww.", ".n.."])


def test_the_field_is_drawn_and_more_goals_share_it(field):
    assert field("..~..", "--goal", "4,0").stdout.splitlines()[0] == "0* 1← 2→ 1→ 0*"


def test_a_map_saved_by_the_lab_brings_its_mud_and_goals(field):
    saved = "type octile\nheight 1\nwidth 5\nmap\n.SSS.\ngoals 0,0\nmud 1-2,0\n"
    assert json.loads(field(saved, "--json", goal=None).stdout)["distance"] == [[0, 1, 4, 7, 8]]
    assert json.loads(field(saved, "--json", goal="４，０").stdout)["distance"] == [[8, 5, 2, 1, 0]]
    assert "Missing option '--goal'" in field(MAP, goal=None).stderr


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
        (b"..\n\xff.", "0,0", "Line 2, tile 1"),
        (MAP.replace("S..O", "S.?O"), "0,0", 'Line 6, tile 3: "?" is unknown'),
        (MAP.replace("S..O", "S.."), "0,0", "Line 6 has a width of 3, but the map's width is 4"),
        (MAP.replace("S..O\n", ""), "0,0", "a height of 3, but the rows number 2"),
        (MAP.replace("width 4", "width four"), "0,0", "needs a line `width`"),
        (MAP.replace("height 3", "height 99999"), "0,0", "over the limit of 2,048 x 2,048"),
        ("." * 2049, "0,0", "2,049 x 1, over the limit"),
        (".\n" * 2049, "0,0", "1 x 2,049, over the limit"),
        ("." * 6_000_000, "0,0", "over the limit of 5 MB"),
        (picture("PNG"), "0,0", "This is not a map"),
        (picture("JPEG") + bytes(6_000_000), "0,0", "This is not a map"),
        (picture("GIF"), "0,0", "This is not a map"),
        ("<svg>" + "<path/>" * 400 + "</svg>", "0,0", "This is not a map"),
        ("version 1\n" + "0\ta.map\t4\t3\t0\t0\t1\t1\t2\n" * 3000, "0,0", "This is not a map"),
        (MAP + "goals 1,0", "0,0", 'Line 8: "1,0" is not a floor cell'),
        (MAP + "mud 0,0\nmud 0-4,1", "0,0", 'Line 9: "0-4,1" is not a floor cell'),
        (MAP + "mud a1", "0,0", "Write X,Y, from 0,0 to 3,2"),
        ("." * 17 + "\ngoals 0-16,0", "0,0", "16 goals at most"),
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
