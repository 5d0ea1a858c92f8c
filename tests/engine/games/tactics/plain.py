"""The oracle for Tactics: its rules as the manual words them, with none of the engine's code."""

from random import Random

from tests.support import level_text

# Each kind of unit's health, movement points, attack damage, counterattack damage and range.
KINDS = {
    "sword": (6, 3, 3, 2, 1),
    "rider": (5, 5, 3, 1, 1),
    "archer": (3, 3, 2, 1, 2),
    "flyer": (4, 4, 3, 1, 1),
}


def name(x, y):
    return f"{chr(ord('a') + x)}{y + 1}"


def units_text(units):
    """Return `[[units]]` TOML for words like `sword:a1` or `-archer:c3:hp=2`; `-` is an enemy."""
    text = ""
    for word in units.split():
        kind, at, *more = word.lstrip("-").split(":")
        side = "enemy" if word[0] == "-" else "player"
        text += f'[[units]]\nside = "{side}"\nkind = "{kind}"\nat = "{at}"\n'
        text += "".join(f"{key}\n" for key in more)
    return text


def battle_text(rows, units, keys=""):
    return level_text(rows, f"{keys}\n{units_text(units)}", "tactics")


class Field:
    def __init__(self, rows, hexes):
        self.hexes = hexes
        self.tiles = {name(x, y): t for y, row in enumerate(rows) for x, t in enumerate(row)}

    def beside(self, cell):
        x, y = ord(cell[0]) - ord("a"), int(cell[1:]) - 1
        around = [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]
        if self.hexes:
            lean = 1 if y % 2 else -1
            around += [(x + lean, y - 1), (x + lean, y + 1)]
        return {name(*place) for place in around} & self.tiles.keys()

    def in_reach(self, kind, cell):
        near = self.beside(cell)
        if KINDS[kind][4] == 1:
            return near
        return {far for each in near for far in self.beside(each)} - near - {cell}

    def steps(self, unit, cell, left, units):
        """Return each (cell, movement points left) that a unit can step to from `cell`."""
        kind, full = unit["kind"], unit.get("move", KINDS[unit["kind"]][1])
        costs = {"#": None, "h": None, "~": None, "_": 0, "f": 3 if kind == "rider" else 2}
        if kind == "flyer":
            costs |= {"~": 1, "f": 1}
        found = set()
        for near in self.beside(cell):
            cost = costs.get(self.tiles[near], 1)
            if cost is not None and cost <= left:
                found.add((near, min(full, left - cost + 3 * (self.tiles[near] == "+"))))
        if self.tiles[cell].isdigit():
            found |= {
                (c, left) for c, t in self.tiles.items() if t == self.tiles[cell] and c != cell
            }
        foes = {other["at"] for other in units if other["side"] != unit["side"]}
        return {(near, then) for near, then in found if near not in foes}

    def cost_to(self, unit, goals):
        """Return the least terrain cost for a unit to reach any of the goals, or None."""
        paid, changed = {unit["at"]: 0}, True
        while changed:
            changed = False
            for cell in list(paid):
                # Give plenty of points, so that a spring's refund is never capped and can be
                # removed.
                for near, left in self.steps({**unit, "move": 99}, cell, 50, []):
                    cost = paid[cell] + 50 - left + 3 * (self.tiles[near] == "+")
                    if cost < paid.get(near, 999):
                        paid[near], changed = cost, True
        return min((paid[goal] for goal in goals if goal in paid), default=None)

    def steps_taken(self, unit, units):
        """Return a dict from each (cell, points left) that a unit can reach to its fewest steps."""
        layer = {(unit["at"], unit.get("move", KINDS[unit["kind"]][1]))}
        taken, count = {}, 0
        while layer:
            taken |= dict.fromkeys(layer, count)
            layer = {to for at in layer for to in self.steps(unit, *at, units)} - taken.keys()
            count += 1
        return taken

    def range(self, unit, units):
        """Return a dict from each cell where a unit can stop to (most points left, fewest
        steps).
        """
        taken = self.steps_taken(unit, units)
        others = {other["at"] for other in units} - {unit["at"]}
        return {c: (left, taken[c, left]) for c, left in sorted(taken) if c not in others}

    def moves(self, unit, units):
        foes = {other["at"] for other in units if other["side"] != unit["side"]}
        found = set()
        for cell in self.range(unit, units):
            walk = f"{unit['at']}-{cell}"
            found |= {walk, *(f"{walk}x{foe}" for foe in foes & self.in_reach(unit["kind"], cell))}
        return found

    def hit(self, striker, defender, force):
        if defender["kind"] == "flyer":
            force += 2 * (striker["kind"] == "archer")
        elif self.tiles[defender["at"]] == "f":
            force -= 1
        defender["hp"] -= max(1, force)

    def play(self, units, move):
        """Return the surviving units after a move by either side, such as `a1-b2xc2`."""
        by_cell = {unit["at"]: dict(unit) for unit in units}
        start, rest = move.split("-")
        stop, _, struck = rest.partition("x")
        unit = by_cell[start]
        unit["at"] = stop
        if struck:
            foe = by_cell[struck]
            self.hit(unit, foe, KINDS[unit["kind"]][2])
            if foe["hp"] > 0 and stop in self.in_reach(foe["kind"], struck):
                self.hit(foe, unit, KINDS[foe["kind"]][3])
        return [unit for unit in by_cell.values() if unit["hp"] > 0]


def random_battle(seed, size=(7, 7), armies=(2, 3), moves=None, keys=""):
    """Return a seeded battle with every kind of tile, as its level text, `Field` and units."""
    rng = Random(seed)
    width, height = size
    tiles = rng.choices(".f#~_+", [10, 3, 2, 2, 3, 1], k=width * height)
    singles = rng.sample(range(len(tiles)), len(tiles))
    for spot, pad in zip(rng.sample(singles, 4), "1122", strict=True):
        tiles[spot] = pad
    units, words = [], []
    for side in ["player"] * armies[0] + ["enemy"] * armies[1]:
        spot, kind = singles.pop(), rng.choice(list(KINDS))
        tiles[spot] = tiles[spot].replace("#", ".").replace("~", "~" if kind == "flyer" else ".")
        at, hp = name(spot % width, spot // width), rng.randint(1, KINDS[kind][0])
        move = rng.choice(moves) if moves else KINDS[kind][1]
        units.append({"side": side, "kind": kind, "at": at, "hp": hp, "move": move})
        words.append(f"{'-' * (side == 'enemy')}{kind}:{at}:hp={hp}:move={move}")
    rows = ["".join(tiles[at : at + width]) for at in range(0, len(tiles), width)]
    hexes = seed % 2 == 1
    keys = f'{keys}\nlayout = "{"hex" if hexes else "square"}"'
    return battle_text(" ".join(rows), " ".join(words), keys), Field(rows, hexes), units
