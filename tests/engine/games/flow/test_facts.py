"""Check what Flow says in hints, speech, previews, the X-ray and checks against the plain rules."""

import re
from functools import cache
from itertools import combinations, pairwise
from random import Random

import pytest

from masume.core.level import write_level
from masume.core.play.audit import audit
from masume.core.play.search import solve
from masume.core.tasks import finish
from masume.games import load_level
from masume.games.flow.generator import generate
from masume.locales import sentence
from tests.engine.games.flow import plain
from tests.engine.games.sentence_keys import keys_in, keys_under
from tests.support import level_text, shipped

WAYS = dict(zip("^>v<", ("north", "east", "south", "west"), strict=True))
SHIPPED = [path.read_text("utf-8") for path in shipped("flow")]


class Board:
    """One Flow level, held both as the plain rules see it and as the engine's game and start
    state.
    """

    def __init__(self, text):
        self.game, level, self.start = self.puzzle = load_level(text)
        self.rows, self.quota = level.grid.rows, level.options["quota"]
        self.most = level.options["fences"]
        self.homes = {cell: int(n) for cell, n in plain.find(self.rows, "123456789").items()}
        self.cells = [(x, y) for y, row in enumerate(self.rows) for x in range(len(row))]
        self.named = {plain.name(cell): cell for cell in self.cells}
        self.calm = [re.sub("[v<>^]", ".", row) for row in self.rows]

    def state(self, fences):
        return self.start._replace(fences=frozenset(map(self.start.board.grid.cell, fences)))

    def tile(self, cell):
        return self.rows[cell[1]][cell[0]]

    def wins(self, fences):
        return plain.sharing(self.rows, fences) == (self.quota, {})

    def nearest(self, fences):
        """Return (distance, letters of the nearest gates) for each cell that can reach a gate."""
        found = {}
        for gate, field in sorted(plain.fields(self.rows, fences).items()):
            for cell, distance in field.items():
                least, gates = found.get(cell, (distance, ""))
                if distance <= least:
                    found[cell] = distance, gates * (distance == least) + gate
        return found

    def check_way(self, numbers, fences, home, gate):
        """Assert that these cell indexes are a shortest legal route from `home` to `gate`."""
        way, field = [self.cells[each] for each in numbers], plain.fields(self.rows, fences)[gate]
        assert (way[0], self.tile(way[-1])) == (home, gate)
        for (x, y), (u, v) in pairwise(way):
            current = "^>v<"[plain.STEPS.index((u - x, v - y))]
            assert self.tile((x, y)) not in WAYS.keys() - {current}
            assert field[x, y] - field[u, v] == (3 if self.tile((u, v)) == "~" else 1)
        return way


def random_text(seed):
    """Return a small random Flow level whose quotas come from a random placing of fences."""
    rng = Random(seed)
    rows = plain.random_board(rng, 5, 4)
    floor = plain.floor(rows)
    quota, _ = plain.sharing(rows, rng.sample(floor, min(2, len(floor))))
    return level_text(" ".join(rows), plain.keys(quota, rng.randint(1, 3)), "flow")


def check_sum(board, clue, fences, won):
    told, (working,) = clue["say"], clue["also"]
    gate, quota = told["gate"], board.quota[told["gate"]]
    has, gets = (
        {home for home, to in plain.gates_of_homes(board.rows, each).items() if to == gate}
        for each in (fences, won)
    )
    count = sum(map(board.homes.get, has))
    standing = "over" if count > quota else "short" if count < quota else "level"
    assert (told["key"], told["count"]) == (f"flow.hint.{standing}", abs(count - quota))
    assert {board.cells[each] for each in clue["cells"][:-1]} == has ^ gets != set()
    first, *terms, total = re.findall(r"-?\d+", working["sum"].replace("\N{MINUS SIGN} ", "-"))
    changes = [board.homes[home] * (1 if home in gets else -1) for home in has ^ gets]
    assert (int(first), sorted(map(int, terms)), int(total)) == (count, sorted(changes), quota)
    sizes = range(len(board.homes) + 1)
    sets = [s for n in sizes for s in combinations(board.homes.values(), n) if sum(s) == quota]
    assert (working["key"] == "flow.hint.only_sum", working["quota"]) == (len(sets) == 1, quota)


def check_current(board, told, fences, home, is_deciding):
    """Assert that a hint mentions a current exactly when plain floor there would change its
    argument.
    """
    if not (told := told.get("flow.hint.current")):
        assert not is_deciding
        return
    assert is_deciding
    cell, gate = board.named[told["cell"]], told["gate"]
    assert sentence(told["way"]) == WAYS[board.tile(cell)]
    calm, real = (plain.fields(rows, fences)[gate] for rows in (board.calm, board.rows))
    assert calm[home] < real.get(home, 999)
    to_current = plain.distances(board.calm, plain.open_cells(board.calm, fences), cell)[home]
    assert to_current + calm[cell] == calm[home]
    assert calm[cell] < real.get(cell, 999)


def check_putting_up(board, clues, fences, won, fence):
    summed, way, move = clues
    told = {each["key"]: each for each in move["also"]}
    why, then = told["flow.hint.it_cuts"], plain.gates_of_homes(board.rows, won)
    home, gate, other = board.named[why["cell"]], why["gate"], why["other"]
    check_sum(board, summed, fences, won)
    assert all(why[name] == value for name, value in way["say"].items() if name != "key")
    assert (why["count"], then[home]) == (board.homes[home], other)
    assert gate in set(board.nearest(fences)[home][1]) - {other}
    assert board.named[fence] in board.check_way(way["cells"], fences, home, gate)
    shares = [n for each, n in board.homes.items() if then[each] == other]
    expected = [*shares, board.quota[other]] if len(shares) > 1 else [board.quota[other]]
    assert list(map(int, re.findall(r"\d+", why["sum"]))) == expected
    is_deciding = plain.gates_of_homes(board.calm, won)[home] != other
    check_current(board, told, won, home, is_deciding)


def check_taking_down(board, clues, fences, won, fence):
    first, *ways, move = clues
    told = {each["key"]: each for each in move["also"]}
    assert first["say"]["count"] == len(fences - won)
    if "flow.hint.idle" in told:
        assert board.wins(won | {fence})
        assert len(won) == board.most
        assert won - fences
        return
    why, [way] = told["flow.hint.it_blocks"], ways
    home, gate = board.named[why["cell"]], why["gate"]
    assert way["say"] | {"key": why["key"]} == why
    assert (why["count"], plain.gates_of_homes(board.rows, won)[home]) == (board.homes[home], gate)
    assert board.named[fence] in board.check_way(way["cells"], won, home, gate)
    assert plain.gates_of_homes(board.rows, won | {fence})[home] != gate
    is_deciding = plain.gates_of_homes(board.calm, won | {fence})[home] == gate
    check_current(board, told, won | {fence}, home, is_deciding)


def hints_along(text, rng, wrong):
    """Place `wrong` random fences, then follow the hints to a win, checking each."""
    board, said = Board(text), set()
    floor = plain.floor(board.rows)
    fences = set(rng.sample(floor, min(wrong, board.most, len(floor))))
    while plan := finish(solve(board.game, state := board.state(fences), 600)).solution:
        clues, won, fence = board.game.clues(state, plan), fences ^ set(plan), plan[0]
        assert board.wins(won)
        is_up = fence in fences
        assert clues[-1]["say"] == {"key": f"flow.hint.{'down' if is_up else 'up'}", "cell": fence}
        (check_taking_down if is_up else check_putting_up)(board, clues, fences, won, fence)
        assert all(
            sentence(each) for clue in clues for each in [clue["say"], *clue.get("also", [])]
        )
        said |= keys_in(clues)
        fences ^= {fence}
    return said


def test_every_hinted_fence_and_every_fence_to_take_down_has_a_true_reason():
    rng, said = Random(6), set()
    generated = write_level(finish(generate(1, "easy")))
    for text in [*SHIPPED[:23:2], generated, *map(random_text, range(250))]:
        said |= hints_along(text, rng, wrong=rng.randint(0, 2))
    # In this level gate B already has its quota, but must give up one home and gain another.
    relay = level_text("C..3.B..3.A", plain.keys({"A": 0, "B": 3, "C": 3}, 2), "flow")
    assert said | hints_along(relay, rng, wrong=0) >= keys_under("flow.hint.")


@pytest.mark.exhaustive
def test_the_hints_of_every_level_are_true_and_name_a_current_where_it_has_any():
    rng = Random(7)
    for text in SHIPPED:
        said = hints_along(text, rng, wrong=0)
        has_currents = bool(plain.find(Board(text).rows, "^>v<"))
        assert ("flow.hint.current" in said) == has_currents
        hints_along(text, rng, wrong=2)


@cache
def positions():
    """Return a list of (board, fences already placed, a legal move) for the tests to check."""
    rng, found = Random(8), []
    for board in map(Board, [*SHIPPED[::3], *map(random_text, range(120))]):
        floor = plain.floor(board.rows)
        if chosen := rng.sample(floor, min(len(floor), rng.randint(1, board.most))):
            fences = set(chosen[rng.randint(0, 1) :])
            found.append((board, fences, chosen[0]))
    return found


def expected_label(board, cell, fences, nearest, counts):
    tile, (distance, gates) = board.tile(cell), nearest.get(cell, (None, ""))
    if tile == "#" or plain.name(cell) in fences:
        return ["wall" if tile == "#" else "fence"]
    if tile in counts:
        return [f"gate {tile}", f"{counts[tile]} of {board.quota[tile]}"]
    names = {".": "floor", "~": "mud"} | {t: f"current, running {way}" for t, way in WAYS.items()}
    fates = ["cut off", f"{distance} from gate {gates}", f"equally near gates {' '.join(gates)}"]
    return [names.get(tile, f"home of {tile}"), fates[min(2, len(gates))]]


def test_previews_speech_and_counts_are_true():
    said = set()
    for board, before, move in positions():
        state, events = board.game.play(board.state(before), move)
        fences, scene = before ^ {move}, board.game.scene(state)
        was, now = board.nearest(before), board.nearest(fences)
        up, down = f"A fence goes up on {move}.", f"The fence on {move} comes down."
        expected = [up if move in fences else down]
        for home, count in board.homes.items():
            if (gates := now.get(home, (0, ""))[1]) != was.get(home, (0, ""))[1]:
                torn = f"is torn between gates {' '.join(gates)}"
                fate = ["is cut off", f"turns to gate {gates}", torn][min(2, len(gates))]
                expected.append(f"The {count} on {plain.name(home)} {fate}.")
        assert list(map(sentence, events)) == expected
        counts, _ = plain.sharing(board.rows, fences)
        labels = [expected_label(board, cell, fences, now, counts) for cell in board.cells]
        assert [list(map(sentence, label)) for label in scene["labels"]] == labels
        assert {gate["letter"]: gate["count"] for gate in scene["picture"]["gates"]} == counts
        assert sentence(scene["stats"][0]) == f"Fences {len(fences)} / {board.most}"
        assert ("note" in scene) == (len(fences) == board.most and not board.wins(fences))
        for stream in scene["picture"]["streams"]:
            home = board.cells[stream[0][0]]
            board.check_way([cell for cell, _ in stream], fences, home, now[home][1])
        said |= keys_in([events, scene])
    assert keys_under("flow.event.", "flow.tile.", "flow.way.", "flow.note.") <= said


def test_every_step_of_the_xray_is_true():
    said = set()
    for board, fences, _ in positions():
        nearest = board.nearest(fences)
        _, *steps, last = board.game.xray(board.state(fences))
        waves, homes = [], []
        for told in (step["say"] for step in steps):
            waves.append(wave := told["wave"])
            ring = [cell for cell, (distance, _) in nearest.items() if distance == wave]
            kind = told["key"].removeprefix("flow.xray.")
            if kind in ("home", "tied"):
                homes.append(home := board.named[told["cell"]])
                assert nearest[home] == (wave, "".join(told["gates"]))
                assert (told["count"], len(told["gates"]) > 1) == (
                    board.homes[home],
                    kind == "tied",
                )
            elif kind == "held":
                assert not ring
                assert any(
                    board.tile(c) == "~" and 0 < wave - d < 3 for c, (d, _) in nearest.items()
                )
            elif kind == "mud":
                assert "~" in map(board.tile, ring)
            elif kind == "meet":
                assert any(len(nearest[cell][1]) > 1 for cell in ring)
            else:
                assert told["count"] == len(ring) > 0
        assert sorted(homes) == sorted(board.homes.keys() & nearest)
        assert sorted(set(waves)) == list(range(1, max(d for d, _ in nearest.values()) + 1))
        for (x, y), arrow in zip(board.cells, last["marks"]["arrows"], strict=True):
            if distance := nearest.get((x, y), (0, ""))[0]:
                onward = x + plain.STEPS[arrow][0], y + plain.STEPS[arrow][1]
                assert distance - nearest[onward][0] == (3 if board.tile(onward) == "~" else 1)
        said |= keys_in(steps)
    assert keys_under("flow.xray.") - said == {"flow.xray.begin", "flow.xray.end"}


def greedy_chance(board):
    """Return two functions of a set of fences: greedy play's exact chance to win, and its next
    sets.
    """

    @cache
    def error(fences):
        counts, undecided = plain.sharing(board.rows, fences)
        return sum(abs(counts[g] - n) for g, n in board.quota.items()) + sum(undecided.values())

    def choices(fences):
        options = [fences | {cell} for cell in plain.floor(board.rows) if cell not in fences]
        least = min(map(error, options), default=None)
        return [each for each in options if error(each) == least]

    @cache
    def chance(fences):
        if not error(fences) or len(fences) == board.most or not (best := choices(fences)):
            return not error(fences)
        return sum(map(chance, best)) / len(best)

    return chance, choices


def test_every_complaint_and_figure_of_the_level_checks_is_true():
    said = set()
    for board in map(Board, map(random_text, range(200))):
        checks = {check.name: check for check in finish(audit(board.puzzle, 600))}
        if not checks["par"].ok or board.most > 2:
            continue
        wins = [each for each in plain.fence_sets(board.rows, board.most) if board.wins(each)]
        smallest = [each for each in wins if len(each) == len(wins[0])]
        fences, unique, greedy = checks["fences"], checks["unique"], checks["greedy"]
        assert fences.figure == f"{len(wins[0])}/{board.most}"
        assert fences.ok == (len(wins[0]) == board.most)
        assert fences.ok or set(fences.why["moves"]) in smallest
        assert (unique.figure, unique.ok) == (len(smallest), len(smallest) == 1)
        if unique.ok:
            # A check with no title is shown as "Just one solution", so there must then be only one.
            assert unique.title or len(wins) == 1
        else:
            first, second = set(unique.why["first"]), set(unique.why["moves"])
            assert (first in wins, second in wins, first != second) == (True, True, True)
        chance, choices = greedy_chance(board)
        exact = chance(frozenset())
        # The engine's figure comes from 200 trials, so allow it four standard deviations of error.
        assert abs(greedy.figure / 100 - exact) <= 4 * (exact * (1 - exact) / 200) ** 0.5 + 1e-9
        assert greedy.ok == (greedy.figure < 5)
        played = [frozenset(greedy.moves[:made]) for made in range(len(greedy.moves) + 1)]
        assert all(after in choices(before) for before, after in pairwise(played))
        assert greedy.ok or board.wins(played[-1])
        said |= keys_in([(check.why, check.title) for check in checks.values()])
    assert said == keys_under("flow.audit.")
