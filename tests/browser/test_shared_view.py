"""The shared view and the catalogue of looks, drawn on a blank page with no engine."""

import subprocess
from itertools import permutations

import pytest

from masume.core.looks import FIGURES, MARKS, STOCK, TERRAIN, floor_for, symbol_of
from tools.paths import WEB

# `draw` paints the layers as the board does, 40 pixels a cell. It returns a checksum of all the
# pixels, and the red, green and blue of each point in `probes`. A `change` is drawn at `age`. An
# age of "last" is its last moment, and one of "over" then draws the scene again at rest.
HARNESS = """
import { FLOORS, STOCK } from "./board/looks/catalogue.js";
import { MOON } from "./board/scenery/weather.js";
import { view } from "./board/shared-view/view.js";
Object.assign(window, { FLOORS, STOCK, view });
window.draw = ({ scene, probes = [], change, age, unit = 40, ...rest }) => {
  const canvas = document.createElement("canvas");
  const paint = (frame) => {
    Object.assign(canvas, { width: unit * scene.width, height: unit * scene.height });
    const pen = canvas.getContext("2d", { willReadFrequently: true });
    pen.scale(unit, unit);
    for (const layer of [view.ground.draw, view.still, view.draw])
      layer(pen, { scene, weather: MOON, ...rest, ...frame });
    return pen;
  };
  const time = typeof age === "number" ? age : change && view.motion(change.events) - 0.001;
  let pen = paint({ change: change && { ...change, age: time } });
  if (age === "over") pen = paint({});
  const { data } = pen.getImageData(0, 0, canvas.width, canvas.height);
  const colourAt = ([x, y]) => [...pen.getImageData(x * unit, y * unit, 1, 1).data].slice(0, 3);
  const sum = data.reduce((total, byte) => (Math.imul(total, 31) + byte) | 0, 0);
  return { sum, colours: probes.map(colourAt) };
};
"""
BROWN_PANEL = [0x96, 0x64, 0x2F]


@pytest.fixture(scope="module")
def page(browser):
    command = [WEB / "node_modules" / ".bin" / "esbuild", "--bundle"]
    script = subprocess.check_output(command, input=HARNESS, cwd=WEB, text=True)
    with browser.new_page() as page:
        page.add_script_tag(content=script)
        yield page


def row(cells, **more):
    """Return a scene of one row. Commas separate its cells, and spaces the looks on a cell."""
    looks = [cell.split() for cell in cells.split(",")]
    return {"width": len(looks), "height": 1, "picture": {"looks": looks, **more}}


def moved(before, *motions, also=()):
    """Return a change from a scene, with a motion for each pair of a look and a path."""
    event = {"key": "moved", "motions": [{"look": look, "path": path} for look, path in motions]}
    return {"before": before, "events": [event, *({"key": key} for key in also)]}


def checksum(page, scene, **frame):
    return page.evaluate("draw", {"scene": scene, **frame})["sum"]


def colour(page, scene, x, y, **frame):
    return page.evaluate("draw", {"scene": scene, "probes": [[x, y]], **frame})["colours"][0]


def test_the_page_and_notebooks_have_the_same_looks_in_the_same_layers(page):
    layers = {"terrain": TERRAIN, "mark": MARKS, "figure": FIGURES}
    expected = [[name, layer] for layer, table in layers.items() for name in table]
    assert page.evaluate("[...STOCK.values()].map(({ name, layer }) => [name, layer])") == expected
    assert {floor_for([name]) for name in STOCK} <= set(page.evaluate("Object.keys(FLOORS)"))


def test_every_look_draws_something_that_no_other_does(page):
    """Two floors are tried, since a patch of one floor does not show on that same floor."""
    names = ["", *STOCK, "#336699", "#996633", "A", "12", "★", "box", "bag", "constructor"]
    frames = [[{"scene": row(n, floor=floor)} for floor in ("paving", "sea")] for n in names]
    sums = page.evaluate("(all) => all.map((two) => String(two.map((f) => draw(f).sum)))", frames)
    assert [name for name, each in zip(names, sums, strict=True) if sums.count(each) > 1] == []


def test_a_token_has_the_same_colour_in_the_page_and_in_a_notebook(page):
    as_hex = """(fillStyle) =>
      Object.assign(document.createElement("canvas").getContext("2d"), { fillStyle }).fillStyle"""
    for name in ("imp", "iron_bar", "île"):
        drawn = bytes(colour(page, row(name), 0.33, 0.46)).hex()
        assert f"#{drawn}" == page.evaluate(as_hex, symbol_of(name).colour)


def test_the_order_of_the_looks_on_a_cell_does_not_matter(page):
    orders = permutations(["ice", "mark", "crate", "imp"])
    assert len({checksum(page, row(" ".join(order))) for order in orders}) == 1
    assert colour(page, row("crate ice cross"), 0.35, 0.3) == BROWN_PANEL


@pytest.mark.parametrize("floor", ["paving", "night"])
def test_floor_is_at_least_twice_as_bright_as_wall(page, floor):
    scene = row(",wall", floor=floor)
    assert sum(colour(page, scene, 0.4, 0.4)) > 2 * sum(colour(page, scene, 1.4, 0.45))


def test_a_crate_on_a_mark_glows(page):
    assert sum(colour(page, row("crate mark"), 0.35, 0.3)) > sum(BROWN_PANEL) + 100


def test_a_beam_lights_the_beacons_that_it_passes_and_leaves_its_gaps_dark(page):
    beams = [{"cells": [0, 1, 3, 4]}]
    scene = row(",beacon,,,,beacon", floor="sea", beams=beams)
    assert checksum(page, scene) == checksum(
        page, row(",lit_beacon,,,,beacon", floor="sea", beams=beams)
    )
    reds = [colour(page, scene, x, 0.5)[0] for x in (0.9, 2.5, 4)]
    assert [red > 200 for red in reds] == [True, False, True]


@pytest.mark.parametrize(("cells", "lens"), [([1, 2], 1.75), ([1, 0], 1.25), ([0], 1.25)])
def test_a_lamp_faces_its_beam(page, cells, lens):
    scene = row(",lamp,", floor="sea", beams=[{"cells": cells}])
    assert colour(page, scene, lens, 0.35) == [0xFF, 0xFB, 0xE0]


def test_a_hero_goes_on_facing_the_way_that_it_moved(page):
    scene, changes = row(",hero,"), [(row("hero,,"), [0, 1]), (row(",,hero"), [2, 1])]
    east, west = (
        checksum(page, scene, change=moved(before, ("hero", path)), age="over")
        for before, path in changes
    )
    assert len({east, west, checksum(page, scene)}) == 3


@pytest.mark.parametrize(
    "motions",
    [[("crate", [0, 1, 2])], [("crate", [0, 1]), ("crate", [1, 2])]],
    ids=["one motion", "a motion for each step"],
)
def test_a_piece_passes_through_the_cells_of_its_path(page, motions):
    """Two steps take 240 ms. The other crate goes, so the journey cannot just be guessed."""
    change = moved(row("crate,,,crate"), *motions)
    found = [
        colour(page, row(",,crate,"), x, 0.3, change=change, age=120) for x in (0.35, 1.35, 2.35)
    ]
    assert [each == BROWN_PANEL for each in found] == [False, True, False]


@pytest.mark.parametrize(
    ("before", "after", "motions", "ending"),
    [
        ("hero,crate,mark", ",hero,crate mark", [("crate", [1, 2]), ("hero", [0, 1])], "event.won"),
        ("hero,,guard", ",hero guard,", [("hero", [0, 1]), ("guard", [2, 1])], "event.lost"),
        ("crate,,hole", ",,", [("crate", [0, 1, 2])], ""),
        ("slash,lantern,key", "backslash,lit_lantern,", [], ""),
        (",,hero", "hero,,", [], "event.undone"),
    ],
)
def test_motion_ends_at_rest(page, before, after, motions, ending):
    change = moved(row(before), *motions, also=[ending])
    early, last, rest = (
        checksum(page, row(after), change=change, age=age) for age in (60, "last", "over")
    )
    assert early != last == rest


def test_hatching_text_a_preview_and_an_xray_each_show_on_their_own_cell(page):
    bare = row(",,")
    frames = [
        {"scene": row(",,", danger=[2])},
        {"scene": row(",,", texts=[[2, "8"]])},
        {"scene": bare, "preview": {"scene": row(",,crate"), "events": [], "status": "playing"}},
        {"scene": bare, "xray": {"steps": [{"marks": {"cells": [2]}}], "index": 0}},
    ]
    probes = {"probes": [[0.5, 0.48], [2.5, 0.48]]}
    first, third = page.evaluate("draw", {"scene": bare, **probes})["colours"]
    for frame in frames:
        colours = page.evaluate("draw", frame | probes)["colours"]
        assert (colours[0], colours[1] == third) == (first, False)


def test_a_step_plays_higher_to_the_east_and_a_crate_chimes_on_its_mark(page):
    def notes(cells, *motions):
        arguments = [moved(None, *motions)["events"], row(cells)]
        return page.evaluate("(both) => view.sound.notes(...both)", arguments)

    west, east = notes(",,hero", ("hero", [0, 1, 2]))
    assert east > west
    assert len(notes(",crate", ("crate", [0, 1]))) == 1
    assert len(notes(",crate mark", ("crate", [0, 1]))) == 2


def test_malformed_data_is_left_out_and_the_rest_is_drawn(page):
    odd = [None, 7, -1, 0.5, "x", "__proto__", [], {}, [None], [[99, None]], [-1, 99, "0"]]
    parts = [{"cells": each, "colour": each, "look": each, "path": each} for each in odd]
    good = checksum(page, row("crate,"))
    for value in [*odd, parts]:
        more = dict.fromkeys(["floor", "beams", "danger", "texts"], value)
        scene = row("crate,", **more)
        scene["picture"]["looks"][0] += [None, "", 7, {}]
        assert checksum(page, scene) == good
        broken = {"width": 2, "height": 1, "picture": value and {"looks": value}}
        events = [{"key": "moved", "motions": value, "cell": value}]
        xray = {"steps": [{"marks": value}], "index": 0}
        change, preview = {"before": broken, "events": events}, {"scene": broken, "events": events}
        checksum(page, scene, change=change, age=50, preview=preview, xray=xray)
        assert page.evaluate("(both) => view.sound.notes(...both)", [events, broken]) == [0]


@pytest.mark.parametrize("is_hex", [False, True])
def test_the_largest_board_can_hold_every_look(page, is_hex):
    names, cells = list(STOCK), range(26 * 26)
    looks = [[names[cell % len(names)], names[cell // 9], f"imp{cell % 9}"] for cell in cells]
    beams = [{"cells": list(cells), "colour": "no such colour"}]
    scene, empty = (
        {"width": 26, "height": 26, "hex": is_hex, "picture": picture}
        for picture in ({"looks": looks, "beams": beams, "floor": "night"}, {"looks": []})
    )
    drawn = checksum(page, scene, unit=12, change=moved(empty), age=100)
    assert drawn != checksum(page, empty, unit=12)
