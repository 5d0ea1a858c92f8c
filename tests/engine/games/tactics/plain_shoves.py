"""The oracle for shoves, beasts and houses: the manual's rules, with none of the engine's code."""

from copy import deepcopy
from random import Random

from tests.engine.games.tactics.plain import KINDS, Field, battle_text, name

SHOVERS = {"wrestler": 4, "fisher": 3, "fox": 3}
BEASTS = {"boar": 3, "cannon": 3}
HEALTH = {kind: numbers[0] for kind, numbers in KINDS.items()} | SHOVERS | BEASTS
SQUARE_STEPS = {"n": (0, -1), "e": (1, 0), "s": (0, 1), "w": (-1, 0)}
HEX_STEPS = {
    "ne": (0.5, -1),
    "e": (1, 0),
    "se": (0.5, 1),
    "sw": (-0.5, 1),
    "w": (-1, 0),
    "nw": (-0.5, -1),
}


class Battle:
    """A battle in play. A unit is a dict, and `units` holds the living ones in the file's order."""

    def __init__(self, field, units, goal, rounds):
        self.field, self.units, self.goal, self.rounds = field, units, goal, rounds
        self.steps = HEX_STEPS if field.hexes else SQUARE_STEPS
        self.round, self.harmed, self.acted = 1, [], set()

    def copy(self):
        return deepcopy(self, {id(self.field): self.field})

    def side(self, side):
        return [unit for unit in self.units if unit["side"] == side]

    def on(self, cell):
        return next((unit for unit in self.units if unit["at"] == cell), None)

    def tile(self, cell):
        return self.field.tiles.get(cell, "edge")

    def next_to(self, cell, way):
        x, y = ord(cell[0]) - ord("a"), int(cell[1:]) - 1
        (dx, dy), shift = self.steps[way], 0.5 * self.field.hexes
        return name(round(x + shift * (y % 2) + dx - shift * ((y + dy) % 2)), y + dy)

    def blocks(self, cell):
        return self.tile(cell) in ("edge", "#", "h") or self.on(cell) is not None

    def line(self, cell, way):
        """Return the cells of a line, ending with the one that blocks."""
        cells = [self.next_to(cell, way)]
        while not self.blocks(cells[-1]):
            cells.append(self.next_to(cells[-1], way))
        return cells

    def free_twin(self, cell):
        pad = self.tile(cell)
        twins = [c for c, tile in self.field.tiles.items() if tile == pad and c != cell]
        return twins[0] if pad.isdigit() and not self.on(twins[0]) else None

    def hurt(self, cell, amount):
        if self.tile(cell) == "h":
            self.harmed.append(cell)
        elif unit := self.on(cell):
            unit["hp"] -= amount

    def status(self):
        if self.harmed:
            return "lost"
        if not self.side("enemy") or not self.side("player"):
            return "lost" if self.side("enemy") else "won"
        if self.round > self.rounds:
            return "won" if self.goal == "hold" else "lost"
        return "playing"

    def aims(self, unit):
        """Return a dict from each cell that a shover can act on, as it stands, to the way there."""
        found = {}
        for way in self.steps:
            cells = self.line(unit["at"], way)
            if self.on(cells[-1]) and {
                "wrestler": len(cells) == 1,
                "fisher": len(cells) >= 2,
                "fox": len(cells) <= 3 and self.tile(cells[-1]) != "~",
            }.get(unit["kind"]):
                found[cells[-1]] = way
        return found

    def moves_of(self, unit):
        if unit["kind"] in KINDS:
            return self.field.moves(unit, self.units)
        start, found = unit["at"], set()
        for stop in self.field.range({**unit, "kind": "sword"}, self.units):
            unit["at"] = stop
            found |= {f"{start}-{stop}", *(f"{start}-{stop}x{cell}" for cell in self.aims(unit))}
        unit["at"] = start
        return found

    def moves(self):
        ready = [unit for unit in self.side("player") if unit["id"] not in self.acted]
        idle = {f"{unit['at']}-{unit['at']}" for unit in ready}
        return {move for unit in ready for move in self.moves_of(unit)} - idle

    def shove(self, unit, way):
        """Shove a unit. Return the cells that it was on, and the cell that blocked it or None."""
        path = [unit["at"]]
        while True:
            cell = self.next_to(unit["at"], way)
            if self.blocks(cell):
                unit["hp"] -= 1
                self.hurt(cell, 1)
                return path, cell
            unit["at"] = cell
            path.append(cell)
            if self.tile(cell) == "~" and unit["kind"] != "flyer":
                unit["hp"] = 0
            if twin := self.free_twin(cell):
                unit["at"] = twin
                path.append(twin)
            if self.tile(cell) != "_":
                return path, None

    def play(self, move):
        """Play a soldier's or a shover's move. For a shove or a swap, return what `shove` does."""
        start, rest = move.split("-")
        stop, _, aimed = rest.partition("x")
        unit, other, result = self.on(start), self.on(aimed), None
        unit["at"] = stop
        self.acted.add(unit["id"])
        if other and unit["kind"] == "fox":
            unit["at"], other["at"], result = aimed, stop, ([aimed, stop], None)
        elif other and unit["kind"] in SHOVERS:
            ways = list(self.steps)
            turn = len(ways) // 2 * (unit["kind"] == "fisher")
            result = self.shove(other, ways[ways.index(self.aims(unit)[aimed]) - turn])
        elif other:
            self.field.hit(unit, other, KINDS[unit["kind"]][2])
            can_answer = other["hp"] > 0 and other["kind"] in KINDS
            if can_answer and stop in self.field.in_reach(other["kind"], aimed):
                self.field.hit(other, unit, KINDS[other["kind"]][3])
        self.units = [each for each in self.units if each["hp"] > 0]
        return result

    def attack(self, beast):
        """Let a beast act. Return the cells that it or its shot was on, and the cell that it hit or
        None.
        """
        path, has_warped = [beast["at"]], False
        if beast["kind"] == "cannon":
            *crossed, cell = self.line(beast["at"], beast["facing"])
            path += crossed
        while beast["kind"] == "boar":
            if self.blocks(cell := self.next_to(beast["at"], beast["facing"])):
                break
            beast["at"] = cell
            path.append(cell)
            if self.tile(cell) == "~":
                self.units.remove(beast)
                return path, None
            if not has_warped and (twin := self.free_twin(cell)):
                beast["at"], has_warped = twin, True
                path.append(twin)
        self.hurt(cell, 3)
        self.units = [each for each in self.units if each["hp"] > 0]
        return path, cell

    def waiting_enemies(self):
        """Yield each enemy that is still alive when its turn comes."""
        for unit in self.side("enemy"):
            if unit in self.units:
                yield unit

    def end_round(self):
        for beast in (unit for unit in self.units if unit["kind"] in BEASTS):
            ways = list(self.steps) * 2
            for way in ways[ways.index(beast["facing"]) :]:
                end = self.line(beast["at"], way)[-1]
                if self.tile(end) == "h" or self.on(end) in self.side("player"):
                    beast["facing"] = way
                    break
        self.round, self.acted = self.round + 1, set()

    def ended(self):
        """Return a copy after the enemy's round, in a battle whose enemies are all beasts."""
        after = self.copy()
        for beast in after.waiting_enemies():
            if after.status() == "playing":
                after.attack(beast)
        if after.status() == "playing":
            after.end_round()
        return after

    def threatened(self):
        """Return the houses that the beasts would hit if they all acted, with no soldiers about."""
        after = self.copy()
        for beast in after.waiting_enemies():
            after.attack(beast)
        return set(after.harmed)

    def answers(self):
        """Return every answer of a one-round battle whose enemies are all beasts."""
        status = self.status()
        if status == "won" or (status == "playing" and self.ended().status() == "won"):
            return {frozenset((unit["id"], unit["at"]) for unit in self.side("enemy"))}
        found = set()
        for move in self.moves() if status == "playing" else ():
            (after := self.copy()).play(move)
            found |= after.answers()
        return found


def random_battle(seed, size=(5, 5), soldiers=True, rounds=3):
    """Return a seeded battle with every kind of tile, as its level text and a plain `Battle`."""
    rng, (width, height), hexes = Random(seed), size, seed % 2 == 1
    tiles = rng.choices(".f#~_+h", [12, 1, 1, 2, 5, 1, 1.5], k=width * height)
    spots = rng.sample(range(len(tiles)), len(tiles))
    for spot, pad in zip(rng.sample(spots, 4), "1122", strict=True):
        tiles[spot] = pad
    own = [*SHOVERS] * 3 + [*KINDS] * soldiers
    foes = [*BEASTS] * 4 + [*KINDS] * soldiers
    kinds = [("player", rng.choice(own)) for _ in range(2 + soldiers)]
    kinds += [("enemy", rng.choice(foes)) for _ in range(3 + soldiers)]
    units, words = [], []
    for side, kind in kinds:
        spot = spots.pop()
        if tiles[spot] in "#h" or (tiles[spot] == "~" and kind != "flyer"):
            tiles[spot] = "."
        at, hp = name(spot % width, spot // width), rng.choice([1, HEALTH[kind], HEALTH[kind]])
        units.append({"id": len(units), "side": side, "kind": kind, "at": at, "hp": hp})
        if kind in BEASTS:
            units[-1]["facing"] = rng.choice(list(HEX_STEPS if hexes else SQUARE_STEPS))
        facing = f':facing="{units[-1]["facing"]}"' if kind in BEASTS else ""
        words.append(f"{'-' * (side == 'enemy')}{kind}:{at}:hp={hp}{facing}")
    rows = ["".join(tiles[at : at + width]) for at in range(0, len(tiles), width)]
    goal = "rout" if seed % 5 == 0 else "hold"
    keys = f'goal = "{goal}"\nrounds = {rounds}\nlayout = "{"hex" if hexes else "square"}"'
    text = battle_text(" ".join(rows), " ".join(words), keys)
    return text, Battle(Field(rows, hexes), units, goal, rounds)
