"""Seeded positions of Stealth and Nightfall, each paired as the oracle's and the engine's state."""

from functools import cache
from random import Random
from typing import NamedTuple

from masume.games import load_level
from tests.engine.games.nightfall import plain as nightfall
from tests.engine.games.stealth import plain as stealth
from tests.support import shipped, stored_solution

RULES = {"stealth": stealth, "nightfall": nightfall}


class Position(NamedTuple):
    plain: stealth.Floorplan
    state: tuple
    """The position as the oracle, `plain`, represents it."""
    game: object
    ours: object
    """The same position as the engine represents it."""

    def after(self, move):
        state = self.plain.after(self.state, move)
        return self._replace(state=state, ours=self.game.advance(self.ours, move)[0])

    def names(self, cells):
        """Return the set of names, such as "a1", of these engine cell indexes."""
        return set(map(self.ours.floorplan.grid.name, cells))


def start_of(plain, text=None):
    game, _, ours = load_level(text or plain.text())
    return Position(plain, plain.start, game, ours)


def shipped_start(path):
    return start_of(RULES[path.parent.name].from_file(path), path.read_text("utf-8"))


def along_solution(path):
    """Yield each position of a shipped level's solution, with the moves that are left."""
    position, solution = shipped_start(path), stored_solution(path)
    for made, move in enumerate(solution):
        yield position, solution[made:]
        position = position.after(move)


def _wander(position, rng, turns):
    """Yield up to `turns` positions of random play, which mostly avoids being caught."""
    for _ in range(turns):
        yield position
        plain, state = position[:2]
        if not (moves := list(plain.moves(state))):
            return
        safe = [move for move in moves if plain.after(state, move)[0] != "lost"]
        moves = safe if safe and rng.random() < 0.93 else moves
        kind = rng.choice(sorted({move[:4] for move in moves}))
        position = position.after(rng.choice([move for move in moves if move[:4] == kind]))


@cache
def small_positions(game, boards):
    """Return positions on random boards that are small enough for the plain search. Half as many
    boards again have gravel, gates and sleepers.
    """
    found = []
    for seed in range(boards * 3 // 2):
        rng = Random(seed)
        plain = RULES[game].random_level(rng, side=5, most_decoys=2 if seed < boards else 1)
        plain = plain if seed < boards else stealth.with_pieces(rng, plain)
        most = {"hearing": 9, "throw": 4} | ({"sight": 5} if game == "stealth" else {})
        plain.ranges = {key: rng.randint(1, most[key]) for key in most if rng.random() < 0.4}
        found += _wander(start_of(plain), rng, 5)
    return found


@cache
def positions(game):
    """Return positions on random boards, and a few moves off each built-in level's solution."""
    found = list(small_positions(game, 60))
    kind = nightfall.RugFloorplan if game == "nightfall" else stealth.Floorplan
    guards = [((4, 1), "face:e"), ((0, 3), "face:s", True)]
    found.insert(0, start_of(kind("@.G.E :.... ##### _....", guards, 0)))
    for path in shipped(game):
        rng = Random(path.stem)
        line = [position for position, _ in along_solution(path)]
        for position in rng.sample(line, 2):
            found += _wander(position, rng, 3)
    return found
