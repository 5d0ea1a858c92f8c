"""Every tile is drawn. `tests/engine/test_contract.py` shows that each speaks and has a tool."""

from io import BytesIO

import pytest
from PIL import Image, ImageChops

from masume.games import GAME_IDS, find_game

EDITABLE = [game for game in map(find_game, GAME_IDS) if game.kit]


@pytest.mark.parametrize("game", EDITABLE, ids=lambda game: game.id)
def test_no_tile_but_the_floor_leaves_its_cell_bare(warm, game):
    """The workshop's palette pictures each tool by one cell of a board on which it was used."""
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
        # Light falls off gently on a bare floor, and its grain is faint. A drawing has edges.
        steps = ImageChops.difference(middle, grey.crop((6, 6, 38, 38)))
        assert sum(steps.histogram()[16:]) > 80, name
