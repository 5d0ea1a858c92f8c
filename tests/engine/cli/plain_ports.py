"""Ports of the games that know a level only from its JSON. They are built on the plain oracles.

Each has `play(move)`, and `position()`, which returns what it can of a step of the vectors.
"""

from math import inf

from tests.engine.games.flow import plain as flow
from tests.engine.games.light import plain_pieces as light
from tests.engine.games.light.plain import name, read
from tests.engine.games.nightfall.plain import RugFloorplan
from tests.engine.games.reversi import plain as reversi
from tests.engine.games.stealth.plain import Floorplan, place
from tests.engine.games.tactics import plain_shoves as tactics
from tests.engine.games.tactics.plain import Field


def position(status, legal, state, detail):
    legal = list(legal) if status == "playing" else []
    return {"status": status, "legal": legal, "state": state, "detail": detail}


class Light:
    def __init__(self, level):
        colours = {place(cell): letters for cell, letters in level["colours"].items()}
        linked = [list(map(place, group)) for group in level["linked"]]
        self.level = light.Level(read(" ".join(level["grid"])), colours, linked)
        self.width = level["width"]

    def play(self, move):
        tiles, cell = self.level.tiles, place(move)
        for each in next((group for group in self.level.linked if cell in group), [cell]):
            tiles[each] = light.OTHER[tiles[each]]

    def position(self):
        level, tiles = self.level, "".join(self.level.tiles.values())
        lit, woken = light.lit_and_woken(level, {})
        state = {
            "lit": list(map(name, lit)),
            "woken": list(map(name, woken)),
            "arrivals": list({f"{name(c)} {way}" for c, way, _ in light.arrivals(level, {})}),
            "grid": [tiles[at : at + self.width] for at in range(0, len(tiles), self.width)],
        }
        shining = light.shining(level, {}).items()
        on = {name(c): "".join(p for p in "rgb" if p in there) for c, there in shining if there}
        status = "won" if light.wins(level, {}) else "playing"
        return position(status, map(name, light.cells_of(level, "/\\")), state, {"light": on})


class Stealth:
    rules = Floorplan

    def __init__(self, level):
        guards = [(place(g["at"]), " ".join(g["route"]), g["asleep"]) for g in level["guards"]]
        self.plan = self.rules(" ".join(level["grid"]), guards, level["decoys"])
        self.plan.ranges = {key: level.get(key) for key in ("sight", "hearing", "throw")}
        self.state = self.plan.start

    def play(self, move):
        self.state = self.plan.after(self.state, move)

    def detail(self):
        plan, guards = self.plan, self.state[4]
        return {
            "guards": [
                {
                    "word": word,
                    "post": name(post),
                    "target": target and name(target),
                    "listening": 0 if count == "asleep" else count,
                }
                for _, _, word, post, target, count in guards
            ],
            "watched": [name(cell) for cell in plan.floor if plan.is_watched(self.state, cell)],
            "shut": [name(cell) for cell in plan.floor if plan.is_shut(guards, cell)],
        }

    def position(self):
        plan, state = self.plan, self.state
        return position(state[0], plan.moves(state), plan.summary(state), self.detail())


class Nightfall(Stealth):
    rules = RugFloorplan

    def detail(self):
        board = self.plan.as_lit(self.state[3][0])
        return super().detail() | {"mirrors": {name(c): t for c, t in board.items() if t in "/\\"}}


class Flow:
    def __init__(self, level):
        self.level, self.fences = level, set()

    def play(self, move):
        self.fences ^= {move}

    def position(self):
        level, rows, fences = self.level, self.level["grid"], self.fences
        counts, undecided = flow.sharing(rows, fences)
        fields = flow.fields(rows, fences)
        distances = {
            home: {gate: fields[gate].get(place(home), -1) for gate in level["gates"]}
            for home in level["homes"]
        }
        return position(
            "won" if counts == level["quota"] and not undecided else "playing",
            flow.floor(rows) if len(fences) < level["fences"] else fences,
            {"fences": list(fences), "counts": counts, "undecided": list(undecided)},
            {"distances": distances},
        )


def by_rows(cell):
    return place(cell)[::-1]


class FlagBattle(tactics.Battle):
    """This adds the flag and the enemy's soldiers to the plain battle, as the manual gives them."""

    flag = None

    def status(self):
        holder = self.on(self.flag)
        if holder and not self.harmed and (holder["side"] == "player") == (self.goal == "seize"):
            return "won" if self.goal == "seize" else "lost"
        return super().status()

    def stops(self, unit):
        """Return the points left at each cell where a unit can stop, in the order reached."""
        queue = [(unit["at"], unit["move"])]
        best = dict(queue)
        for cell, left in queue:
            beside, steps = self.field.beside(cell), self.field.steps(unit, cell, left, self.units)
            for to, then in sorted(steps, key=lambda s: (s[0] in beside, by_rows(s[0]))):
                if then > best.get(to, -1):
                    best[to] = then
                    queue.append((to, then))
        return {cell: left for cell, left in best.items() if self.on(cell) in (None, unit)}

    def blows(self, unit, stops):
        """Yield each blow that a soldier can strike, its rank, and whether the soldier lives."""
        for foe in self.side("player"):
            for cell in sorted(self.field.in_reach(unit["kind"], foe["at"]), key=by_rows):
                if cell in stops:
                    after = self.copy()
                    striker, target = after.on(unit["at"]), after.on(foe["at"])
                    after.play(move := f"{unit['at']}-{cell}x{foe['at']}")
                    dealt = foe["hp"] - max(0, target["hp"])
                    taken = unit["hp"] - max(0, striker["hp"])
                    rank = dealt == foe["hp"], dealt - taken, -foe["hp"], stops[cell]
                    yield move, rank, taken < unit["hp"]

    def soldier_move(self, unit):
        field, at, stops = self.field, unit["at"], self.stops(unit)
        flag = self.flag if self.goal == "hold" else None
        if flag in stops:
            return f"{at}-{flag}"
        blows = list(self.blows(unit, stops))
        if safe := [blow for blow in blows if blow[2]]:
            return max(safe, key=lambda blow: blow[1])[0]

        def cost(cell, goals):
            found = field.cost_to(unit | {"at": cell}, goals)
            return inf if found is None else found

        goals = [flag]
        if cost(at, goals) == inf:
            reaches = [field.in_reach(unit["kind"], foe["at"]) for foe in self.side("player")]
            goals = [] if blows else min(reaches, key=lambda goals: cost(at, goals))
        return f"{at}-{at if unit['guard'] else min(stops, key=lambda cell: cost(cell, goals))}"


class Tactics:
    """This port makes the enemy's moves itself."""

    def __init__(self, level):
        units = [{"id": index, **unit} for index, unit in enumerate(level["units"])]
        field = Field(level["grid"], level["layout"] == "hex")
        self.battle = FlagBattle(field, units, level["goal"], level["rounds"] or 999)
        self.battle.flag, self.waiting = level["flag"], None

    def enemy_round(self, battle):
        """Play the enemy's round. Return its moves, and the ids of the units that have acted."""
        moves, acted = [], set()
        for unit in battle.waiting_enemies():
            if battle.status() != "playing":
                break
            if unit["facing"]:
                start, others = unit["at"], {each["at"] for each in battle.units} - {unit["at"]}
                _, hit = battle.attack(unit)
                blow = f"x{hit}" if hit in others or battle.tile(hit) == "h" else ""
                moves.append(f"{start}-{unit['at']}{blow}")
            else:
                moves.append(battle.soldier_move(unit))
                battle.play(moves[-1])
            acted.add(unit["id"])
        return moves, acted

    def play(self, move):
        if move != "end":
            self.battle.play(move)
            return []
        moves, acted = self.enemy_round(self.battle)
        if self.battle.status() == "playing":
            self.battle.end_round()
        else:
            self.waiting = {unit["id"] for unit in self.battle.side("enemy")} - acted
        return moves

    def position(self):
        battle, ready = self.battle, self.waiting
        if ready is None:
            ready = {unit["id"] for unit in battle.side("player")} - battle.acted
        units = [
            {key: unit[key] for key in ("side", "kind", "at", "hp", "facing") if unit[key]}
            | {"ready": unit["id"] in ready}
            for unit in battle.units
        ]
        intents, _ = self.enemy_round(battle.copy())
        return position(
            battle.status(),
            [*battle.moves(), "end"],
            {"round": min(battle.round, battle.rounds), "units": units, "intents": intents},
            {"alive": [u["id"] for u in battle.units], "harmed": next(iter(battle.harmed), None)},
        )


class Reversi:
    def __init__(self, level):
        self.board = "".join(level["grid"]).replace(".", "-")
        self.side = reversi.next_side(self.board, reversi.OTHER[level["to_move"]])
        self.own = "O" if level["white"] == "human" != level["black"] else "X"

    def play(self, move):
        x, y = place(move)
        self.board = reversi.play(self.board, self.side, 8 * y + x)
        self.side = reversi.next_side(self.board, self.side)

    def position(self):
        board, side = self.board, self.side
        lead = reversi.margin(board, self.own)
        status = "playing" if side else "won" if lead > 0 else "lost" if lead else "drawn"
        score = [board.count(s) if side else 32 + reversi.margin(board, s) // 2 for s in "XO"]
        legal = map(reversi.name, reversi.legal(board, side) if side else ())
        return position(status, legal, {"board": board, "to_move": side, "score": score}, {})


class Crates:
    """This is the starter `crates`, written again without its file."""

    def __init__(self, level):
        self.cells = {kind: set(map(place, cells)) for kind, cells in level["cells"].items()}
        every = {(x, y) for x in range(level["width"]) for y in range(level["height"])}
        self.floor = every - set(map(place, level["walls"]))

    def after(self, move):
        [(x, y)], crates, (dx, dy) = self.cells["hero"], self.cells["crate"], light.STEP[move]
        ahead, beyond = (x + dx, y + dy), (x + 2 * dx, y + 2 * dy)
        if ahead in crates and beyond in self.floor - crates:
            crates = crates - {ahead} | {beyond}
        return {"hero": {ahead}, "crate": crates} if ahead in self.floor - crates else None

    def play(self, move):
        self.cells |= self.after(move)

    def position(self):
        cells = {kind: list(map(name, cells)) for kind, cells in self.cells.items()}
        status = "won" if self.cells["mark"] <= self.cells["crate"] else "playing"
        return position(status, filter(self.after, "nesw"), {"cells": cells, "counters": {}}, {})


PORTS = {port.__name__.lower(): port for port in (Light, Stealth, Nightfall, Flow, Tactics)}
PORTS |= {"reversi": Reversi, "Crates": Crates}


def comparable(value, key=""):
    """Return JSON data with each list sorted whose order the manual says means nothing."""
    if isinstance(value, dict):
        return {key: comparable(each, key) for key, each in value.items()}
    is_set = isinstance(value, list) and all(isinstance(each, str) for each in value)
    return sorted(value) if is_set and key not in ("grid", "intents") else value


def first_difference(vectors):
    """Test a port as the manual says. Return None, or the first position that it gets wrong."""
    level = vectors["level"]
    for game in vectors["games"]:
        port = PORTS[level["game"]](level)
        for step in [vectors["start"], *game["steps"]]:
            replies = port.play(step["move"]) if "move" in step else None
            if replies is None:
                for reply in step["replies"]:
                    port.play(reply)
            elif replies != step["replies"]:
                return step, replies
            found = port.position()
            if comparable(found) != comparable({key: step[key] for key in found}):
                return step, found
    return None
