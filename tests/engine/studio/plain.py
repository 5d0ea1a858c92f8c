"""A plain implementation of one-file games on sets, written from the manual, and random games."""

from collections import Counter
from dataclasses import dataclass
from random import Random


@dataclass(frozen=True)
class Way:
    dx: int
    dy: int

    left = property(lambda self: Way(self.dy, -self.dx))
    right = property(lambda self: Way(-self.dy, self.dx))

    def __neg__(self):
        return Way(-self.dx, -self.dy)

    def __str__(self):
        return "nesw"[WAYS.index(self)]


WAYS = (Way(0, -1), Way(1, 0), Way(0, 1), Way(-1, 0))


@dataclass(frozen=True, order=True)
class Cell:
    y: int
    x: int

    def __add__(self, way):
        return Cell(self.y + way.dy, self.x + way.dx)

    def __sub__(self, way):
        return self + -way

    def __str__(self):
        return f"{'abcdefgh'[self.x]}{self.y + 1}"


class Board:
    ways = WAYS

    def __init__(self, cells, position):
        self.cells, self.notes = cells, set()
        self.pieces, self.counters = set(position[0]), dict(position[1])

    @property
    def position(self):
        return frozenset(self.pieces), frozenset(x for x in self.counters.items() if x[1] != 0)

    def __contains__(self, cell):
        return cell in self.cells

    def __getitem__(self, name):
        return self.counters.get(name, 0)

    def __setitem__(self, name, value):
        self.counters[name] = value

    def all(self, kind):
        return tuple(sorted(cell for each, cell in self.pieces if each == kind))

    def find(self, kind):
        return next(iter(self.all(kind)), None)

    def has(self, cell, *kinds):
        return any((x, cell) in self.pieces for x in kinds) if cell in self else "wall" in kinds

    def add(self, kind, cell):
        self.pieces.add((kind, cell))

    def remove(self, kind, cell):
        self.pieces.discard((kind, cell))

    def move(self, kind, a, b):
        self.pieces.remove((kind, a))
        self.pieces.add((kind, b))

    def note(self, text):
        self.notes.add(text)

    def distances(self, cell, *kinds):
        steps, queue = {cell: 0}, [cell]
        for here in queue:
            for there in (here + way for way in WAYS):
                if there in self and there not in steps and not self.has(there, *kinds):
                    steps[there] = steps[here] + 1
                    queue.append(there)
        return steps


class Game:
    """This is a game's first level, with every position and move that can be reached."""

    def __init__(self, source, rows, without=None):
        exec(source, names := {})
        self.names = names
        self.cells = tuple(Cell(y, x) for y, row in enumerate(rows) for x in range(len(row)))
        self.pieces = {(k, c) for c in self.cells for k in names["TILES"][rows[c.y][c.x]].split()}
        board = Board(self.cells, (self.pieces - {without}, ()))
        names.get("start", id)(board)
        self.start = board.position
        self.depth, self.edges, queue = {self.start: 0}, {}, [self.start]
        for position in queue:
            self.edges[position] = dict(self._moves(position))
            for after, _ in self.edges[position].values():
                if after not in self.depth:
                    self.depth[after] = self.depth[position] + 1
                    queue.append(after)
        self.wins = [position for position in queue if self.status(position) == "won"]
        self.par = self.depth[self.wins[0]] if self.wins else None

    def status(self, position):
        board = Board(self.cells, position)
        if "lost" in self.names and self.names["lost"](board):
            return "lost"
        return "won" if self.names["won"](board) else "playing"

    def _moves(self, position):
        calls = [("step", str(way), way) for way in WAYS] + [("wait", "wait")]
        calls += [("tap", str(cell), cell) for cell in self.cells]
        for name, move, *arguments in calls if self.status(position) == "playing" else ():
            if name in self.names:
                self.names[name](board := Board(self.cells, position), *arguments)
                if board.position != position:
                    yield move, (board.position, board.notes)

    def alive(self, avoided=None):
        """Return the positions that can be won without making a note."""
        alive, size = set(self.wins), -1
        while size < (size := len(alive)):
            for position, moves in reversed(self.edges.items()):
                if any(after in alive and avoided not in notes for after, notes in moves.values()):
                    alive.add(position)
        return alive

    def survey(self):
        routes = Counter([self.start])
        for _ in range(self.par or 0):
            earlier, routes = routes, Counter()
            for position, count in earlier.items():
                for after, _ in self.edges[position].values():
                    routes[after] += count
        notes = {x for moves in self.edges.values() for _, made in moves.values() for x in made}
        return {
            "par": self.par,
            "shortest": sum(routes[win] for win in self.wins),
            "positions": len(self.depth),
            "dead": len(self.depth) - len(self.alive()),
            "needed": sorted(x for x in notes if self.wins and self.start not in self.alive(x)),
        }

    def state(self, position):
        cells = {}
        for kind, cell in sorted(position[0]):
            cells.setdefault(kind, []).append(str(cell))
        plain = {k: v if isinstance(v, int) else [str(x) for x in v] for k, v in position[1]}
        return {"cells": cells, "counters": plain}


STEP = """
def step(board, way):
    hero = board.find("hero")
    if hero is None:
        return
    ahead = hero + way
    {}
    if not board.has(ahead, "wall", "crate"):
        board.move("hero", hero, ahead)
        {}
"""
BEFORE = [
    'if board.has(ahead, "crate") and not board.has(ahead + way, "wall", "crate"):\n'
    '        board.move("crate", ahead, ahead + way); board.note("push")',
    'if board["gems"] and ahead in board and board.has(ahead, "wall"):\n'
    '        board.remove("wall", ahead); board["gems"] -= 1; board.note("dig")',
    'while not board.has(ahead, "wall", "crate") and not board.has(ahead + way, "wall", "crate"):\n'
    '        ahead += way; board.note("slide")',
    'if board["last"] == (-way,): return',
]
AFTER = [
    'if board.has(hero - way, "crate"): board.move("crate", hero - way, hero); board.note("pull")',
    'if board.has(ahead, "gem"): board.remove("gem", ahead); board["gems"] += 1; board.note("gem")',
    'if board.has(hero, "gem"): board.add("scar", hero)',
    'board["last"] = (way.left.right,)',
    'if board.find("hero") == board.find("gem"): board.note("first gem")',
]
OTHERS = [
    """
def wait(board):
    guard, hero = board.find("guard"), board.find("hero")
    if guard and hero and 0 < (far := board.distances(hero, "wall", "crate")).get(guard, 0) < 4:
        beside = [guard + way for way in board.ways]
        board.move("guard", guard, min(beside, key=lambda cell: far.get(cell, 9)))
        board.note("lure")
""",
    """
def tap(board, cell):
    if cell == board.find("gem"):
        board.remove("gem", cell)
        board.note("take" if board.find("gem") else "take the last")
    elif board.has(cell, "mark") and board["gems"] == 0:
        (board.remove if board.has(cell, "scar") else board.add)("scar", cell)
""",
    'def lost(board):\n    return any(board.has(c, "guard", "scar") for c in board.all("hero"))\n',
    'def start(board):\n    board["gems"] = len(board.all("mark")) % 2\n',
]
GOALS = [
    'all(board.has(cell, "crate", "hero") for cell in board.all("mark"))',
    'board.find("gem") is None and board.has(board.cells[-1], "hero")',
    'board.find("scar") and board.has(board.cells[0], "hero", "guard")',
    'board.find("crate") == board.find("mark")',
]


def random_game(seed):
    """Return the source of a small game with random rules, and the rows of its one level."""
    rng = Random(seed)
    width, height = rng.choice([(3, 3), (4, 2), (4, 3), (2, 4)])
    tiles = list("@$.*" + rng.choice(["", "#", "g", "*#", "g#"]))
    tiles = rng.sample(tiles + ["-"] * (width * height - len(tiles)), width * height)
    rows = ["".join(tiles[at : at + width]) for at in range(0, len(tiles), width)]
    parts = [
        'TILES = {"-": "", "#": "wall", "@": "hero", "$": "crate", ".": "mark", "*": "gem", '
        '"g": "guard"}\nLOOKS = {"scar": "cross"}',
        STEP.format("\n    ".join(rng.sample(BEFORE, 2)), "\n        ".join(rng.sample(AFTER, 2))),
        *(part for part in OTHERS if rng.random() < 0.4),
        f"def won(board):\n    return {rng.choice(GOALS)}",
        "LEVELS = " + repr("\n".join(rows)),
    ]
    return "\n".join(parts), rows
