"""The oracle for Flow: its rules by brute force, sharing no engine code. Cells are (x, y)."""

from heapq import heappop, heappush
from itertools import combinations

from tests.engine.grid.plain import STEPS, costs_of


def name(cell):
    return f"{chr(97 + cell[0])}{cell[1] + 1}"


def find(rows, tiles):
    return {(x, y): t for y, row in enumerate(rows) for x, t in enumerate(row) if t in tiles}


def distances(rows, costs, gate):
    found, heap = {}, [(0, gate)]
    while heap:
        distance, (x, y) = heappop(heap)
        if (x, y) not in found:
            found[x, y] = distance
            for (dx, dy), current in zip(STEPS, "^>v<", strict=True):
                u, v = behind = x - dx, y - dy
                if behind in costs and rows[v][u] not in "^>v<".replace(current, ""):
                    heappush(heap, (distance + costs[x, y], behind))
    return found


def open_cells(rows, fences):
    return {cell: cost for cell, cost in costs_of(rows).items() if name(cell) not in fences}


def fields(rows, fences):
    """Return, for each gate, the distance to it from each cell that can reach it."""
    costs = open_cells(rows, fences)
    return {letter: distances(rows, costs, cell) for cell, letter in find(rows, "ABCD").items()}


def gates_of_homes(rows, fences):
    """Return the nearest gate of each home, or None if it has a tie or can reach no gate."""
    to_gates = fields(rows, fences)
    gates = {}
    for home in find(rows, "123456789"):
        near = sorted((field[home], letter) for letter, field in to_gates.items() if home in field)
        is_undecided = not near or (len(near) > 1 and near[0][0] == near[1][0])
        gates[home] = None if is_undecided else near[0][1]
    return gates


def sharing(rows, fences):
    """Return the number of fireflies that reach each gate, and that stay at each undecided home."""
    counts, undecided = dict.fromkeys(find(rows, "ABCD").values(), 0), {}
    for (x, y), gate in gates_of_homes(rows, fences).items():
        if gate:
            counts[gate] += int(rows[y][x])
        else:
            undecided[name((x, y))] = int(rows[y][x])
    return counts, undecided


def floor(rows):
    return [name(cell) for cell in find(rows, ".")]


def fence_sets(rows, most):
    return [set(fences) for size in range(most + 1) for fences in combinations(floor(rows), size)]


def winning_sets(rows, quota, sets):
    """Lazily yield those fence sets in `sets` that give every gate exactly its quota."""
    adds_up = sum(quota.values()) == sum(map(int, find(rows, "123456789").values()))
    return (fences for fences in sets if adds_up and sharing(rows, fences) == (quota, {}))


def random_board(rng, width, height):
    tiles = [*"ABCD"[: rng.randint(2, 4)], *rng.choices("123456789", k=rng.randint(1, 4))]
    tiles += rng.choices(
        ".#~^>v<",
        [8, 1, rng.choice([0, 3]), *[rng.choice([0, 0.6])] * 4],
        k=width * height - len(tiles),
    )
    rng.shuffle(tiles)
    return ["".join(tiles[y * width : (y + 1) * width]) for y in range(height)]


def keys(quota, fences):
    return f"fences = {fences}\nquota = {{{', '.join(f'{g} = {n}' for g, n in quota.items())}}}\n"
