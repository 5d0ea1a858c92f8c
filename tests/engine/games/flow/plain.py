"""Flow's rules by brute force, sharing no code with the engine. Cells are (x, y)."""

from itertools import combinations

from tests.engine.grid.plain import costs_of, distances


def name(cell):
    return f"{chr(97 + cell[0])}{cell[1] + 1}"


def find(rows, tiles):
    return {(x, y): t for y, row in enumerate(rows) for x, t in enumerate(row) if t in tiles}


def sharing(rows, fences):
    """Each gate's count, and the undecided homes with their fireflies."""
    costs = {cell: cost for cell, cost in costs_of(rows).items() if name(cell) not in fences}
    fields = {letter: distances(costs, [cell]) for cell, letter in find(rows, "ABCD").items()}
    counts, undecided = dict.fromkeys(fields, 0), {}
    for home, fireflies in find(rows, "123456789").items():
        near = sorted((field[home], letter) for letter, field in fields.items() if home in field)
        if not near or (len(near) > 1 and near[0][0] == near[1][0]):
            undecided[name(home)] = int(fireflies)
        else:
            counts[near[0][1]] += int(fireflies)
    return counts, undecided


def floor(rows):
    return [name(cell) for cell in find(rows, ".")]


def winning_sets(rows, quota, most):
    sets = (set(fences) for size in range(most + 1) for fences in combinations(floor(rows), size))
    return [fences for fences in sets if sharing(rows, fences) == (quota, {})]


def random_board(rng, width, height):
    tiles = [*"ABCD"[: rng.randint(2, 4)], *rng.choices("123456789", k=rng.randint(1, 4))]
    tiles += rng.choices(".#~", [8, 1, rng.choice([0, 3])], k=width * height - len(tiles))
    rng.shuffle(tiles)
    return ["".join(tiles[y * width : (y + 1) * width]) for y in range(height)]


def keys(quota, fences):
    return f"fences = {fences}\nquota = {{{', '.join(f'{g} = {n}' for g, n in quota.items())}}}\n"
