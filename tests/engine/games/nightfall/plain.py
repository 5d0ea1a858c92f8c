"""The oracle for Nightfall, built from the plain implementations of Light and Stealth."""

from functools import cache
from itertools import pairwise
from typing import NamedTuple

from tests.engine.games.light import plain as light
from tests.engine.games.stealth import plain as stealth

WHEN = {
    "investigate": "on his way to the sound",
    "listen": "while he listens",
    "return": "on his way back",
    "patrol": "on his round",
}


class Kindling(NamedTuple):
    turn: int
    beacon: tuple
    guard: int
    way: str
    when: str


class RugFloorplan(stealth.Floorplan):
    """Nightfall's plain rules. Where Stealth's state has the record, it has (turned, lit) sets."""

    def __init__(self, rows, guards, decoys, mirrors_turn=True, lured_kindle=True):
        super().__init__(rows, guards, decoys)
        self.floor = {cell for cell, tile in self.board.items() if tile in ".@E~:_G"}
        self.start = (*self.start[:3], (frozenset(), frozenset()), self.start[4])
        self.mirrors_turn, self.lured_kindle = mirrors_turn, lured_kindle
        self.shone = cache(self._shone)
        self.stances = []
        for guard, route in zip(self.start[4], self.routes, strict=True):
            awake = (*guard[:5], 0)
            poses = [awake := self.guard_turn(awake, route, None) for _ in route]
            self.stances.append({pose[:2] for pose in poses})

    def text(self, keys=""):
        return super().text(keys).replace('"stealth"', '"nightfall"')

    def _distances(self, goal):
        found, changed = {goal: 0}, True
        while changed:
            changed = False
            for cell in self.floor - {goal}:
                near = [found[n] for way in "nesw" if (n := stealth.beside(cell, way)) in found]
                cost = min(near, default=999) + (3 if self.board[cell] == "~" else 1)
                if cost < found.get(cell, 999):
                    found[cell], changed = cost, True
        return found

    def moves(self, state):
        moves = super().moves(state)
        for cell in (stealth.beside(state[1], way) for way in "nesw"):
            if moves and self.mirrors_turn and self.board.get(cell, ".") in "/\\":
                moves[f"turn:{light.name(cell)}"] = None
        return moves

    def as_lit(self, turned, gates_open=True):
        """Return the board in the plain Light's tiles, with the `turned` mirrors flipped."""
        board = {c: "." if c in self.floor else tile for c, tile in self.board.items()}
        board |= {c: "#" for c, tile in self.board.items() if tile == "G" and not gates_open}
        for mirror in turned:
            board = light.turn(board, mirror)
        return board

    def _shone(self, turned, cell, facing, gates_open=True):
        return {c for c, _ in light.arrivals(self.as_lit(turned, gates_open), [(cell, facing)])}

    def beam(self, turned, guards, guard):
        is_open = self.holds_gates(guards)
        return set() if guard[5] == "asleep" else self.shone(turned, *guard[:2], is_open)

    def is_watched(self, state, cell, by=None):
        turned, guards = state[3][0], state[4]
        return any(cell == g[0] or cell in self.beam(turned, guards, g) for g in by or guards)

    def play(self, state, move, sound):
        _, player, decoys, (turned, lit), guards = state
        if move in light.STEP:
            player = stealth.beside(player, move)
            if any(guard[0] == player for guard in guards):
                return "lost", player, decoys, (turned, lit), guards
        if move.startswith("turn:"):
            turned ^= {cell for cell in self.board if move == f"turn:{light.name(cell)}"}
        decoys -= move.startswith("throw:")
        guards = self.guards_turn(guards, sound)
        beams = [self.beam(turned, guards, guard) for guard in guards]
        if any(player == g[0] or player in beam for g, beam in zip(guards, beams, strict=True)):
            return "lost", player, decoys, (turned, lit), guards
        for guard, beam, stances in zip(guards, beams, self.stances, strict=True):
            if self.lured_kindle or guard[:2] in stances:
                lit |= {cell for cell in beam if self.board[cell] == "*"}
        won = player == self.exit and len(lit) == self.rows.count("*")
        return "won" if won else "playing", player, decoys, (turned, lit), guards

    def is_open(self, state):
        return len(self.lit(state)) == self.rows.count("*")

    def lit(self, state):
        return state[3][1]

    def kindlings(self, states, sounds):
        """Yield a `Kindling` for each beacon that gets lit in these states, given each turn's
        sound.
        """
        for turn, (before, after) in enumerate(pairwise(states), 1):
            for beacon in (c for c in self.board if c in self.lit(after) - self.lit(before)):
                guard = self.seers(after, beacon)[0]
                when = WHEN[self.deed(before, guard, sounds[turn - 1])]
                yield Kindling(turn, beacon, guard, stealth.WAYS[after[4][guard - 1][1]], when)

    def summary(self, state):
        summary = super().summary(state)
        _, lit = summary.pop("record")
        return {**summary, "lit": [light.name(cell) for cell in self.board if cell in lit]}


def from_file(path):
    return stealth.from_file(path, RugFloorplan)


def random_level(rng, side=5, most_decoys=1):
    while "E" not in (floorplan := stealth.random_level(rng, side, most_decoys)).rows:
        pass
    guards = floorplan.guards[: rng.choice([1, 1, 2])]
    walls = iter(rng.choices("#/\\/\\+**", k=99))
    rows = "".join(
        next(walls) if t == "#" else rng.choice("....~") if t in ".R" else t for t in floorplan.rows
    )
    return RugFloorplan(rows, guards, floorplan.decoys)
