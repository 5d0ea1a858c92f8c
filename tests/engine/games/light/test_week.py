from itertools import islice

import pytest

from masume.core.level import write_level
from masume.core.tasks import finish
from masume.games.light.week import THEMES, generate_day
from tests.engine.games.light import plain_pieces as plain

# Each theme has the pieces that it needs, its hardest reasoning, and a seed that is quick to make.
DAYS = {
    "splitters": ("+", "glance", 20270118),
    "sleepers": ("o", "glance", 20270119),
    "filters": ("f", "glance", 20270120),
    "ropes": ("l", "glance", 20270121),
    "suppositions": ("ol", "suppose", 20270115),
    "everything": ("+ofl", "suppose", 20270123),
    "mixed_colours": ("m", "glance", 20270124),
}


def wins(level):
    found = (setting for setting, on in plain.every_lighting(level) if plain.is_a_win(level, on))
    return list(islice(found, 2))


def without_one(level, piece):
    """Return the level without each tile, filter (f), link (l) or mixed colour (m) in turn."""
    if piece == "l":
        return [level._replace(linked=[g for g in level.linked if g != x]) for x in level.linked]
    if piece == "m":
        mixed = [cell for cell, letters in level.colours.items() if len(letters) == 2]
        others = ({c: each for c, each in level.colours.items() if c != cell} for cell in mixed)
        return [level._replace(colours=colours) for colours in others]
    cells = plain.cells_of(level, piece.replace("f", "rgb"))
    return [level._replace(tiles=level.tiles | {cell: "."}) for cell in cells]


@pytest.mark.parametrize("theme", THEMES)
def test_a_day_has_one_win_and_needs_the_pieces_of_its_theme(theme):
    pieces, needs, seed = DAYS[theme]
    made = finish(generate_day(seed, THEMES.index(theme)))
    level = plain.from_text(write_level(made))
    (win,) = wins(level)
    turned = [each for each in plain.switches(level) if win[each[0]] != level.tiles[each[0]]]
    assert len(turned) == made.par
    assert plain.needs(level) == needs
    for piece in pieces:
        assert (plainer := without_one(level, piece))
        assert all(wins(each) != [win] for each in plainer)
