"""Test what is drawn for each tile. `test_contract.py` checks each tile's label and editor tool."""

import re
from io import BytesIO

import pytest
from PIL import Image, ImageChops
from playwright.sync_api import expect

from masume import Session, loads
from masume.games import GAME_IDS, find_game
from tests.engine.games.tactics.plain import battle_text
from tests.support import level_text
from tools.browser import DESKTOP

EDITABLE = [game for game in map(find_game, GAME_IDS) if game.kit]
COLOUR_AT = """(canvas, [x, y]) => {
  const unit = canvas.width / document.querySelector(".stage [role=row]").children.length;
  const { data } = canvas.getContext("2d").getImageData(x * unit, y * unit, 1, 1);
  return "#" + [...data.slice(0, 3)].map((part) => part.toString(16).padStart(2, "0")).join("");
}"""


@pytest.mark.parametrize("game", EDITABLE, ids=lambda game: game.id)
def test_no_tile_but_the_floor_leaves_its_cell_bare(warm, game):
    """Check each tile's drawing in the workshop's palette, which shows one cell painted with it."""
    phone = warm().open(f"workshop/new/{game.id}/blank")
    _floor, *names = dict.fromkeys(tile.name for tile in game.tiles.values())
    for name in names:
        canvas = phone.page.locator(f'input[name="tool"][value="{name}"] + .picture canvas')
        canvas.scroll_into_view_if_needed()
        phone.page.wait_for_function(
            "(canvas) => canvas.width !== 300", arg=canvas.element_handle()
        )
        grey = Image.open(BytesIO(canvas.screenshot())).convert("L").resize((40, 40))
        middle = grey.crop((4, 4, 36, 36))
        # Look for sharp edges, which a drawn tile has and a bare floor's soft shading does not.
        steps = ImageChops.difference(middle, grey.crop((6, 6, 38, 38)))
        assert sum(steps.histogram()[16:]) > 80, name


def open_text(player, text):
    return player.open(Session(loads(text)).link[2:])


def colour_at(player, x, y):
    """Return the canvas's colour at (x, y), measured in cells from the board's top left corner."""
    player.picture()
    return player.page.locator(".stage canvas").evaluate(COLOUR_AT, [x, y])


def xray_step(player, number, words):
    expect(player.caption).to_contain_text(re.compile("starts|Queue"))
    player.page.get_by_role("slider").fill(str(number))
    expect(player.caption).to_contain_text(words)


def test_an_enemy_too_large_for_a_sprite_still_has_its_health_on_the_left(warm):
    desktop = open_text(warm(DESKTOP), battle_text("..", "sword:a1 -sword:b1:hp=1"))
    assert desktop.cell("b1").bounding_box()["width"] > 321
    assert colour_at(desktop, 1.21, 0.91) == "#9df0a5"


def test_the_xray_marks_where_hearing_ends_at_a_rug(warm):
    phone = open_text(warm(), level_text("@..~E", "hearing = 3", "nightfall"))
    phone.press("X-ray")
    xray_step(phone, 3, "Hearing ends")
    assert colour_at(phone, 3, 0.5) == "#6fe3d2"


def test_the_xray_lights_a_beacon_only_when_all_its_colour_has_come(warm):
    keys = 'colours = { a1 = "r", e1 = "g", b1 = "rg" }'
    phone, lit_lamp = open_text(warm(), level_text(">*..< */...", keys)), "#fffbe0"
    phone.press("X-ray")
    xray_step(phone, 1, "In red: b1 east adds")
    assert colour_at(phone, 1.5, 0.26) != lit_lamp
    xray_step(phone, 6, "In green: b1 west adds")
    assert colour_at(phone, 1.5, 0.26) == lit_lamp
