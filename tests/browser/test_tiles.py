"""Every tile is drawn. `tests/engine/test_contract.py` shows that each speaks and has a tool."""

import pytest

from masume.games import GAME_IDS, find_game

EDITABLE = [game for game in map(find_game, GAME_IDS) if game.kit]

# Bare floor is one flat colour, away from its edges.
COLOURS_IN_THE_MIDDLE = """(canvas) => {
  const edge = Math.round(canvas.width * 0.14);
  const side = canvas.width - 2 * edge;
  const { data } = canvas.getContext("2d").getImageData(edge, edge, side, side);
  return new Set(new Uint32Array(data.buffer)).size;
}"""


@pytest.mark.parametrize("game", EDITABLE, ids=lambda game: game.id)
def test_no_tile_but_the_floor_leaves_its_cell_bare(warm, game):
    """The workshop's palette pictures each tool by one cell of a board on which it was used."""
    phone = warm().open(f"workshop/new/{game.id}/blank")
    _floor, *names = dict.fromkeys(tile.name for tile in game.tiles.values())
    for name in names:
        canvas = phone.page.locator(f'input[name="tool"][value="{name}"] + .picture canvas')
        canvas.wait_for()
        phone.picture()
        assert canvas.evaluate(COLOURS_IN_THE_MIDDLE) > 1, name
