"""The oracle for Light's sleepers, colours and linked mirrors, and its two rules of reasoning.

It shares no code with the engine. A level is `tiles` (from (x, y) to a tile), `colours` (from a
cell to letters) and `linked` (lists of cells). Knowledge is a dict from mirrors to their tiles.
"""

import tomllib
from collections import defaultdict
from functools import cache, reduce
from itertools import product
from operator import or_
from random import Random
from typing import NamedTuple

from tests.engine.games.light.plain import BACKSLASH, RIGHT, SHINES, SLASH, STEP, name, read
from tests.support import level_text, shipped

OTHER = {"/": "\\", "\\": "/"}
BENDS = {"/": SLASH, "\\": BACKSLASH, "+": {way: way + RIGHT[way] for way in STEP}}


class Level(NamedTuple):
    tiles: dict
    colours: dict
    linked: list


def from_text(text):
    keys = tomllib.loads(text)
    tiles = read(keys["grid"])
    cells = {name(cell): cell for cell in tiles}
    colours = {cells[each]: letters for each, letters in keys.get("colours", {}).items()}
    return Level(tiles, colours, [list(map(cells.get, g.split())) for g in keys.get("linked", [])])


def to_text(level):
    width, height = max(level.tiles)
    rows = ("".join(level.tiles[x, y] for x in range(width + 1)) for y in range(height + 1))
    colours = ", ".join(f'{name(cell)} = "{each}"' for cell, each in level.colours.items())
    linked = [" ".join(map(name, group)) for group in level.linked]
    return level_text(" ".join(rows), f"colours = {{ {colours} }}\nlinked = {linked}")


def arrivals(level, mirrors):
    """Return every (cell, direction, primary colour) at which light enters a cell.

    `mirrors` overrides the tiles of some mirrors. Both tiles let light go either way, to find where
    it may go. No tile stops it, to find where it must go.
    """
    seen = set()
    rays = [
        (cell, SHINES[tile], primary)
        for cell, tile in level.tiles.items()
        if tile in SHINES
        for primary in level.colours.get(cell, "rgb")
    ]
    while rays:
        (x, y), way, primary = rays.pop()
        cell = (x + STEP[way][0], y + STEP[way][1])
        if cell in level.tiles and (ray := (cell, way, primary)) not in seen:
            seen.add(ray)
            for tile in mirrors.get(cell, level.tiles[cell]):
                if tile in BENDS:
                    for onward in BENDS[tile][way]:
                        rays.append((cell, onward, primary))
                elif tile in ".*o" or tile == primary:
                    rays.append(ray)
    return seen


def shining(level, mirrors):
    on = {cell: set() for cell in level.tiles}
    for cell, _, primary in arrivals(level, mirrors):
        on[cell].add(primary)
    return on


def cells_of(level, tiles):
    return [cell for cell, tile in level.tiles.items() if tile in tiles]


def lit_and_woken(level, setting):
    on, wants = shining(level, setting), level.colours
    lit = [c for c in cells_of(level, "*") if (on[c] == set(wants[c]) if c in wants else on[c])]
    return lit, [cell for cell in cells_of(level, "o") if on[cell]]


def wins(level, setting):
    return lit_and_woken(level, setting) == (cells_of(level, "*"), [])


def switches(level):
    grouped = [cell for group in level.linked for cell in group]
    return level.linked + [[cell] for cell in cells_of(level, "/\\") if cell not in grouped]


def ways(level, switch):
    """Return the two settings of a group of linked mirrors: as they stand, and turned."""
    return {c: level.tiles[c] for c in switch}, {c: OTHER[level.tiles[c]] for c in switch}


def solutions(level):
    chosen = product(*(ways(level, switch) for switch in switches(level)))
    settings = ({cell: tile for way in each for cell, tile in way.items()} for each in chosen)
    return [setting for setting in settings if wins(level, setting)]


def broken(level, known):
    mirrors = cells_of(level, "/\\")
    may = shining(level, dict.fromkeys(mirrors, "/\\") | known)
    must = shining(level, dict.fromkeys(mirrors, "") | known)
    for cell in cells_of(level, "*"):
        wanted = set(level.colours.get(cell, ""))
        if not may[cell] or wanted - may[cell] or (wanted and must[cell] - wanted):
            return True
    return any(must[cell] for cell in cells_of(level, "o"))


def deductions(level, known, breaks):
    for switch in switches(level):
        if switch[0] not in known:
            pair = ways(level, switch)
            yield from (
                right for wrong, right in (pair, pair[::-1]) if breaks(level, known | wrong)
            )


def glances_break(level, known):
    while not broken(level, known):
        if not (glances := list(deductions(level, known, broken))):
            return False
        known = reduce(or_, glances, known)
    return True


def needs(level):
    """Return the hardest reasoning that a winnable level needs: "glance", "suppose" or "guess"."""
    known, hardest = {}, "glance"
    while len(known) < len(cells_of(level, "/\\")):
        if not (step := next(deductions(level, known, broken), None)):
            hardest, step = "suppose", next(deductions(level, known, glances_break), None)
        if not step:
            return "guess"
        known |= step
    return hardest


def random_level(rng):
    """Return a crowded random level with any kind of piece, made in a won state and scrambled."""
    tiles = {(x, y): "." for y in range(rng.randint(4, 5)) for x in range(5)}
    level = Level(tiles, {}, [])
    sources = [(0, rng.randrange(4)), (rng.randrange(1, 5), 0)][: rng.randint(1, 2)]
    for cell, tile in zip(sources, ">v", strict=False):
        tiles[cell] = tile
        if rng.random() < 0.4:
            level.colours[cell] = rng.choice(["r", "g", "rb", "gb"])

    def free(is_lit):
        on = shining(level, {})
        return [cell for cell in cells_of(level, ".") if bool(on[cell]) == is_lit]

    pieces = rng.choices("/\\", k=rng.randint(5, 8)) + rng.choices("++rgb", k=rng.randint(0, 3))
    for piece in rng.sample(pieces, len(pieces)):
        # Try up to six places for the piece, looking for one that leaves every mirror in the light.
        for tries_left in reversed(range(6)):
            tiles[cell := rng.choice(free(True) or free(False))] = piece
            if not tries_left or all(map(shining(level, {}).get, cells_of(level, "/\\"))):
                break
            tiles[cell] = "."
    for cell in rng.sample(dark := free(False), min(len(dark), rng.randint(0, 2))):
        tiles[cell] = "o"
    for cell in rng.sample(lit := free(True), min(len(lit), rng.randint(2, 6))):
        tiles[cell] = "*"
        if rng.random() < 0.5:
            level.colours[cell] = "".join(sorted(shining(level, {})[cell]))
    if rng.random() < 0.5:
        level.linked.append(rng.sample(cells_of(level, "/\\"), rng.randint(2, 3)))
    for switch in switches(level):
        tiles.update(rng.choice(ways(level, switch)))
    return level


@cache
def random_text(seed):
    return to_text(random_level(Random(seed)))


def samples(count, most_switches):
    """Return the texts of `count` random levels and of the small built-in ones.

    The built-in levels are included because a random one seldom has exactly one solution.
    """
    texts = [path.read_text("utf-8") for path in shipped("light")]
    small = [text for text in texts if len(switches(from_text(text))) <= most_switches]
    return [*map(random_text, range(count)), *small]


def onward(level, mirrors, arrival):
    """Return where a ray goes next, as (cell, direction, colour) triples, even off the board."""
    (x, y), way, primary = arrival
    leaving = ""
    for tile in mirrors.get((x, y), level.tiles.get((x, y), "")):
        leaving += BENDS[tile][way] if tile in BENDS else way * (tile in ".*o" + primary)
    return [((x + STEP[each][0], y + STEP[each][1]), each, primary) for each in leaving]


def first_arrivals(level):
    return [
        ((x + STEP[SHINES[tile]][0], y + STEP[SHINES[tile]][1]), SHINES[tile], primary)
        for (x, y), tile in level.tiles.items()
        if tile in SHINES
        for primary in level.colours.get((x, y), "rgb")
    ]


def steps(level, mirrors):
    """Return every (cell, direction, colour) that light enters, including just off the board."""
    inside = arrivals(level, mirrors)
    return {*first_arrivals(level), *(b for a in inside for b in onward(level, mirrors, a))}


def leading_to(level, mirrors, beacon, primaries):
    """Return every (cell, direction, colour) from which light of `primaries` could reach a
    beacon.
    """
    before = defaultdict(list)
    for arrival in product(level.tiles, STEP, primaries):
        for following in onward(level, mirrors, arrival):
            before[following].append(arrival)
    found = list(product([beacon], STEP, primaries))
    for arrival in found:
        found += before.pop(arrival, [])
    return set(found)


def every_lighting(level, known=None):
    """Yield each setting of the mirrors that light touches, with what then shines on each cell.
    A mirror in the dark changes nothing, so these stand for all the settings that there are.
    """
    known = known or {}
    on = shining(level, dict.fromkeys(cells_of(level, "/\\"), "") | known)
    for switch in switches(level):
        if switch[0] not in known and any(map(on.get, switch)):
            for way in ways(level, switch):
                yield from every_lighting(level, known | way)
            return
    yield known, on


def is_a_win(level, on):
    wants = level.colours
    lit = (on[c] == set(wants[c]) if c in wants else on[c] for c in cells_of(level, "*"))
    return all(lit) and not any(on[cell] for cell in cells_of(level, "o"))


def cell_named(text):
    return ord(text[0]) - ord("a"), int(text[1:]) - 1
