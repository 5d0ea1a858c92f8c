"""The oracle for Stealth: its rules as the manual words them, sharing no code with the engine."""

from collections import deque
from functools import cache

from tests.engine.games.light.plain import STEP, name, read
from tests.support import level_text, stored

OPPOSITE = {"n": "s", "s": "n", "e": "w", "w": "e"}
WAYS = {"n": "north", "e": "east", "s": "south", "w": "west"}


def place(cell):
    return ord(cell[0]) - ord("a"), int(cell[1:]) - 1


def beside(cell, way):
    return cell[0] + STEP[way][0], cell[1] + STEP[way][1]


class Floorplan:
    """A Stealth level with the plain rules as its methods.

    A state is (status, player, decoys, record, guards). A guard is (cell, facing, steps of his
    route done, post, target, count), and a sleeper's count is "asleep". `guards` gives each as
    (cell, route), or (cell, route, True) if he begins asleep.
    """

    def __init__(self, rows, guards, decoys):
        self.rows, self.guards, self.decoys = rows, guards, decoys
        self.ranges = {}
        self.board = board = read(rows)
        self.floor = {cell for cell in board if board[cell] != "#"}
        places = {tile: cell for cell, tile in board.items()}
        self.exit, self.record = places.get("E", places["@"]), places.get("R")
        self.routes = [route.split() for _, route, *_ in guards]
        posted = tuple(
            (at, route[-1], 0, at, None, "asleep" if any(asleep) else 0)
            for at, route, *asleep in guards
        )
        self.start = ("playing", places["@"], decoys, self.record is None, posted)
        self.distances = cache(self._distances)
        # Cache these methods, since the searches call them with the same arguments many times.
        self.guards_turn, self.watched = cache(self._guards_turn), cache(self._watched)
        self.landings = cache(self._landings)

    def text(self, keys=""):
        tables = (
            f'[[guards]]\nat = "{name(at)}"\nroute = "{route}"\n{"asleep = true" * any(asleep)}\n'
            for at, route, *asleep in self.guards
        )
        keys += "".join(f"\n{key} = {value}" for key, value in self.ranges.items())
        return level_text(
            self.rows, f"{keys}\ndecoys = {self.decoys}\n{''.join(tables)}", "stealth"
        )

    def _distances(self, goal):
        found, queue = {goal: 0}, deque([goal])
        while queue:
            cell = queue.popleft()
            for near in (beside(cell, way) for way in "nesw"):
                if near in self.floor and near not in found:
                    found[near] = found[cell] + 1
                    queue.append(near)
        return found

    def holds_gates(self, guards):
        return any(self.board[guard[0]] == "_" for guard in guards)

    def is_shut(self, guards, cell):
        return self.board[cell] == "G" and not self.holds_gates(guards)

    def sound(self, state, move):
        """Return the cell on which a move makes a sound, or None."""
        if move in STEP:
            cell = beside(state[1], move)
            return cell if self.board.get(cell) == ":" else None
        return place(move[6:]) if move.startswith("throw:") else None

    def moves(self, state):
        """Map each legal move to the cell on which it makes a sound, or to None."""
        status, player, decoys, _, _ = state
        if status != "playing":
            return {}
        cells = {way: beside(player, way) for way in "nesw"}
        steps = {
            way: cell if self.board[cell] == ":" else None
            for way, cell in cells.items()
            if cell in self.floor and not self.is_shut(state[4], cell)
        }
        return {**steps, "wait": None, **(self.landings(*player) if decoys else {})}

    def _landings(self, x, y):
        reach = self.ranges.get("throw", 3)
        cells = [c for c in sorted(self.floor) if 1 <= abs(c[0] - x) + abs(c[1] - y) <= reach]
        return {f"throw:{name(cell)}": cell for cell in cells}

    def mode(self, guard):
        cell, _, _, post, target, count = guard
        if count == "asleep":
            return "asleep"
        if target:
            return "listen" if cell == target else "investigate"
        return "patrol" if cell == post else "return"

    def guard_turn(self, guard, route, sound):
        cell, facing, done, post, target, count = guard
        if sound and self.distances(sound).get(cell, 99) <= self.ranges.get("hearing", 6):
            target, count = sound, 2
        mode = self.mode((cell, facing, done, post, target, count))
        if mode == "asleep":
            return guard
        if mode == "listen":
            count -= 1
            target = target if count else None
        elif mode == "patrol":
            facing = route[done][-1]
            cell = post = cell if route[done].startswith("face:") else beside(cell, facing)
            done = (done + 1) % len(route)
        else:
            distances = self.distances(target or post)
            facing = min("nesw", key=lambda way: distances.get(beside(cell, way), 999))
            cell = beside(cell, facing)
        return cell, facing, done, post, target, count

    def _guards_turn(self, guards, sound):
        return tuple(self.guard_turn(g, r, sound) for g, r in zip(guards, self.routes, strict=True))

    def _watched(self, guards, gates_open=True):
        cells = set()
        for cell, facing, *_, count in guards:
            cells.add(cell)
            for _ in range(0 if count == "asleep" else self.ranges.get("sight", 3)):
                if (cell := beside(cell, facing)) not in self.floor:
                    break
                cells.add(cell)
                if self.board[cell] == "G" and not gates_open:
                    break
        return cells

    def is_watched(self, state, cell, by=None):
        """Return whether any guard, or any of the guards `by`, stands on the cell or sees it."""
        return cell in self.watched(by or state[4], self.holds_gates(state[4]))

    def play(self, state, move, sound):
        _, player, decoys, record, guards = state
        if move in STEP:
            player = beside(player, move)
            if any(guard[0] == player for guard in guards):
                return "lost", player, decoys, record, guards
        decoys -= move.startswith("throw:")
        guards = self.guards_turn(guards, sound)
        if player in self.watched(guards, self.holds_gates(guards)):
            return "lost", player, decoys, record, guards
        record = record or player == self.record
        return (
            "won" if record and player == self.exit else "playing",
            player,
            decoys,
            record,
            guards,
        )

    def after(self, state, move):
        return self.play(state, move, self.sound(state, move))

    def line(self, state, moves):
        """Return the starting state and the state after each move, stopping when the game ends or
        at a step onto a shut gate.
        """
        states = [state]
        for move in moves:
            if move not in self.moves(states[-1]):
                break
            states.append(self.after(states[-1], move))
        return states

    def hearers(self, state, sound):
        """Return the numbers, from 1, of the guards that hear a noise at the cell `sound`."""
        far, hearing = self.distances(sound), self.ranges.get("hearing", 6)
        return [n for n, guard in enumerate(state[4], 1) if far.get(guard[0], 99) <= hearing]

    def deed(self, state, number, sound):
        """Return what guard `number` does next turn, such as "patrol", given any sound's cell."""
        guard = state[4][number - 1]
        if sound and number in self.hearers(state, sound):
            return "listen" if guard[0] == sound else "investigate"
        return self.mode(guard)

    def seers(self, state, cell):
        """Return the numbers of the guards that stand on a cell or see it."""
        guards = enumerate(state[4], 1)
        return [n for n, guard in guards if self.is_watched(state, cell, (guard,))]

    def catcher(self, before, after):
        """Return the number of the first guard that catches the player on this turn."""
        bumped = [n for n, guard in enumerate(before[4], 1) if guard[0] == after[1] != before[1]]
        return (bumped or self.seers(after, after[1]))[0]

    def all_patrol(self, state):
        return all(self.mode(guard) in ("patrol", "asleep") for guard in state[4])

    def is_open(self, state):
        return state[3]

    def lit(self, state):
        return frozenset()

    def kindlings(self, states, sounds):
        """Return no beacon lightings, since Stealth has no beacons. Nightfall overrides this."""
        return ()

    def summary(self, state):
        _, player, decoys, record, guards = state
        poses = [{"at": name(g[0]), "facing": g[1], "mode": self.mode(g)} for g in guards]
        return {"player": name(player), "decoys": decoys, "record": record, "guards": poses}

    def fewest_turns(self, start=None, first_throw=None):
        start = start or self.start
        turns, queue = {start: 0}, deque([start])
        while queue:
            state = queue.popleft()
            if state[0] == "won":
                return turns[state]
            for move, sound in self.moves(state).items():
                is_first = move.startswith("throw:") and state[2] == self.decoys
                if is_first and first_throw and sound != first_throw:
                    continue
                if (after := self.play(state, move, sound)) not in turns:
                    turns[after] = turns[state] + 1
                    queue.append(after)
        return None


def from_file(path, kind=Floorplan):
    keys = stored(path)
    guards = [(place(guard["at"]), guard["route"], guard.get("asleep")) for guard in keys["guards"]]
    floorplan = kind(keys["grid"], guards, keys.get("decoys", 0))
    floorplan.ranges = {key: keys[key] for key in ("sight", "hearing", "throw") if key in keys}
    return floorplan


def random_level(rng, side=6, most_decoys=2):
    width, height = rng.randint(3, side), rng.randint(2, side)
    board = {(x, y): rng.choice("...#") for y in range(height) for x in range(width)}
    board.update(
        zip(rng.sample(list(board), 3), rng.choice(["@R", "@E", "@RE", "@RE"]), strict=False)
    )
    floor = [cell for cell in board if board[cell] != "#"]
    guards = []
    for at in rng.choices(floor, k=rng.randint(1, 3)):
        cell, out, back = at, [], []
        for way in rng.choices("nesw", k=rng.randint(1, 3)):
            if beside(cell, way) in floor and rng.random() < 0.5:
                cell = beside(cell, way)
                out, back = [*out, way], [OPPOSITE[way], *back]
            else:
                out.append(f"face:{way}")
        guards.append((at, " ".join(out + back)))
    rows = " ".join("".join(board[x, y] for x in range(width)) for y in range(height))
    return Floorplan(rows, guards, rng.randint(0, most_decoys))


def with_pieces(rng, floorplan):
    """Return the level with some floor made gravel, plates and gates, and some guards asleep."""
    rows = "".join(rng.choice(".....:_G") if tile == "." else tile for tile in floorplan.rows)
    guards = [(*guard, rng.random() < 0.3) for guard in floorplan.guards]
    return type(floorplan)(rows, guards, floorplan.decoys)
