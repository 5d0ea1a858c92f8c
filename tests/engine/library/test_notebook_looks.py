"""How a notebook draws a `Drawing`."""

import re
from xml.etree import ElementTree

from masume.core.looks import STOCK
from masume.library.svg import drawing_svg
from tools.paths import ROOT


def parsed(looks, **more):
    return ElementTree.fromstring(drawing_svg({"looks": looks, **more}, len(looks)))


def cells(looks, **more):
    """Return the fill and the text of each element of each cell."""
    groups = parsed(looks, **more).findall("{*}g")
    return [tuple((part.get("fill"), part.get("d"), part.text) for part in g) for g in groups]


def test_every_look_has_a_symbol_of_its_own():
    drawn = cells([[], *([name] for name in [*STOCK, "#336699", "box", "bag", "🌀"])])
    assert len(set(drawn)) == len(STOCK) + 5


def test_a_figure_is_drawn_over_a_mark_and_that_over_terrain_in_any_order():
    one, other = cells([["crate", "mark", "ice"], ["ice", "crate", "mark"]])
    assert one == other
    fills = [fill for fill, _, _ in one]
    assert fills[:3] == [STOCK["ice"].ground, STOCK["mark"].colour, STOCK["crate"].colour]


def test_a_beam_has_a_gap_and_lights_a_beacon():
    looks, beams = [[], ["beacon"], ["beacon"], [], []], [{"cells": [0, 1, 3, 4]}]
    assert parsed(looks, beams=beams).find("{*}path").get("d") == "M0 0.0 10 0.0M30 0.0 40 0.0"
    assert cells(looks, beams=beams)[1:3] == cells([["lit_beacon"], ["beacon"]])


def test_hatching_and_text_are_on_their_own_cells():
    bare, hatched, written = cells([[], [], []], danger=[1], texts=[(2, "7")])
    assert (len(bare), len(hatched), written[-1][-1]) == (1, 2, "7")


def test_names_texts_and_colours_stay_text():
    tag = '"/><a x="'
    picture = parsed([["<&"], [tag]], texts=[(0, tag)], beams=[{"cells": [0, 1], "colour": tag}])
    assert picture.find(".//{*}a") is None
    assert {"<&", tag} <= set(picture.itertext())


def test_the_manual_lists_every_stock_look():
    page = (ROOT / "docs" / "looks.md").read_text("utf-8")
    rows = re.findall(r"^\| (?:Terrain|Marks|Figures) \|(.*)", page, re.MULTILINE)
    assert re.findall(r"\w+", " ".join(rows)) == list(STOCK)
