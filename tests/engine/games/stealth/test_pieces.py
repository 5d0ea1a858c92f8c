"""Test gravel, gates and sleepers in both games, against the plain rules on seeded boards."""

from collections import Counter
from random import Random

import pytest

from masume.core.level import write_level
from masume.core.messages import BadLevel, IllegalMove
from masume.core.play.session import Session
from masume.games import load_level
from tests.engine.games.light.plain import name
from tests.engine.games.light.test_checks import checks_of
from tests.engine.games.stealth.piece_insights import needs
from tests.engine.games.stealth.plain import Floorplan, place, with_pieces
from tests.engine.games.stealth.positions import RULES, positions, start_of
from tests.support import LEVELS, cases, chapters, quick_and_long, shipped, solved, stored

both_games = pytest.mark.parametrize("game", RULES)

INSIGHTS = {
    "stealth/25-footfall": ["be heard"],
    "stealth/26-two-steps-ahead": ["lead him on"],
    "stealth/27-like-clockwork": ["patrol as key"],
    "stealth/28-on-tiptoe": ["go unheard"],
    "stealth/29-in-and-out": ["listener as key"],
    "stealth/30-let-him-lie": ["let him lie", "under his nose"],
    "stealth/31-rude-awakening": ["wake him", "his post"],
    "stealth/32-on-his-way-back": ["key on his way home"],
    "stealth/33-dead-weight": ["sleeper as key", "wake him"],
    "stealth/34-behind-bars": ["behind bars"],
    "stealth/35-one-at-a-time": ["wake only one"],
    "stealth/36-the-stopped-clock": ["wake him", "patrol as key"],
    "stealth/37-all-hands": ["wake him", "lead him on", "pass a gate"],
    "nightfall/33-come-and-find-me": ["be heard"],
    "nightfall/34-stepping-stones": ["lead him on"],
    "nightfall/35-the-gatekeeper": ["pass a gate"],
    "nightfall/36-through-the-bars": ["open a gate"],
    "nightfall/37-the-sleeping-lamp": ["under his nose", "wake him"],
    "nightfall/38-do-not-disturb": ["let him lie", "pass a gate"],
    "nightfall/39-shutters-down": ["wake him", "behind bars"],
    "nightfall/40-before-the-dawn": ["be heard", "wake him", "pass a gate"],
}


def boards_of(game, count, side):
    for seed in range(count):
        rng = Random(seed)
        yield rng, with_pieces(rng, RULES[game].random_level(rng, side, most_decoys=1))


@pytest.mark.parametrize("case", cases("stealth-pieces"), ids=lambda case: case["name"])
def test_the_cases(case):
    game, _, start = load_level(case["level"])
    end = game.after(start, case["moves"])
    assert {"status": game.status(end), "state": game.summary(end)} == case["expect"]
    for move in case.get("illegal", ()):
        with pytest.raises(IllegalMove):
            game.advance(end, move)


@both_games
@quick_and_long("boards", 60, 800)
def test_random_play_follows_the_plain_rules_and_the_hatching_is_true(game, boards):
    for rng, floorplan in boards_of(game, boards, 6):
        position = start_of(floorplan)
        for _ in range(15):
            plain, state, engine, ours = position
            assert (engine.status(ours), engine.summary(ours)) == (state[0], plain.summary(state))
            moves = plain.moves(state)
            assert sorted(engine.moves(ours)) == sorted(moves)
            hatched = position.names(engine.scene(ours)["picture"]["danger"])
            ends = {move: plain.after(state, move) for move in moves if ":" not in move}
            for end in ends.values():
                assert (name(end[1]) in hatched) == (end[0] == "lost"), (plain.text(), state)
            if not moves:
                break
            safe = [move for move in ends if ends[move][0] != "lost"]
            position = position.after(rng.choice(safe if safe and rng.random() < 0.8 else [*moves]))


@both_games
@quick_and_long("boards", 100, 700)
def test_the_solver_agrees_with_plain_search(game, boards):
    seen = Counter()
    for _, plain in boards_of(game, boards, 4):
        fewest, verdict = plain.fewest_turns(), solved(load_level(plain.text()))
        assert verdict.solvable == (fewest is not None), plain.text()
        if fewest:
            line = plain.line(plain.start, verdict.solution)
            assert (len(verdict.solution), line[-1][0]) == (fewest, "won"), plain.text()
            seen.update(plain.board[state[1]] for state in line)
    assert min(seen[":"], seen["_"]) > 0
    assert seen["G"] or boards == 100


@both_games
@quick_and_long("boards", 40, 300)
def test_the_audit_counts_a_piece_if_par_changes_without_it(game, boards):
    seen = set()
    for _, plain in boards_of(game, boards, 4):
        if (par := plain.fewest_turns()) is None:
            continue
        others = {
            "gravel": (plain.rows.replace(":", "."), plain.guards),
            "gate": (plain.rows.replace("G", "."), plain.guards),
            "sleeper": (plain.rows, [guard[:2] for guard in plain.guards]),
        }
        for piece, other in others.items():
            matters = type(plain)(*other, plain.decoys).fewest_turns() != par
            text = plain.text(f'tutorial = true\nteaches = ["{piece}"]')
            assert checks_of(load_level(text))["teaches"].ok == matters, text
            seen.add((piece, matters))
    assert len(seen) == 6 or boards == 40


def test_waiting_is_unsafe_on_the_first_turn_that_a_glance_meets_an_open_gate():
    glancing, pacing = ((0, 0), "face:n face:n face:e"), ((0, 2), "e w face:w face:w")
    plain = Floorplan(".G@E #### ._..", [glancing, pacing], 0)
    line = plain.line(plain.start, ["wait"] * 12)
    check = checks_of(load_level(plain.text()))["waiting"]
    assert (line[-1][0], check.ok, check.figure) == ("lost", False, len(line) - 1)
    assert check.figure == 9


@both_games
def test_a_walk_may_end_on_gravel_but_never_crosses_it_or_a_shut_gate(game):
    ends = Counter()
    for plain, state, engine, ours in positions(game)[::2]:
        for goal in engine.walking.cells(ours) if {":", "G"} & set(plain.rows) else ():
            steps = engine.walking.to(ours, goal).steps
            _, *crossed, end = plain.line(state, steps)
            assert len(crossed) + 1 == len(steps)
            assert ":" not in [plain.board[each[1]] for each in crossed]
            if end[0] == "playing" and place(goal) in plain.floor:
                assert name(end[1]) == goal
                ends[plain.board[end[1]]] += 1
    assert min(ends[":"], ends["G"]) > 0


def test_a_walk_goes_round_gravel_and_a_shut_gate_and_through_an_open_one():
    for rows, guards, steps in (
        ("@:.E ....", [], "s e e n"),
        ("@G.E ....", [], "s e e n"),
        ("@G.E ..._", [((3, 1), "face:e")], "e e"),
    ):
        _, _, game, ours = start_of(Floorplan(rows, guards, 0))
        assert list(game.walking.to(ours, "c1").steps) == steps.split()


def test_a_step_or_a_walk_onto_gravel_is_previewed_first():
    plain = Floorplan("@:E ..: ###", [], 0)
    offers = Session(load_level(plain.text())).offers()
    assert {offer["taps"][0] for offer in offers if offer["confirm"]} == {"b1", "c2"}


def test_asleep_must_be_true_or_false():
    text = Floorplan("@.E", [((1, 0), "face:n", True)], 0).text()
    with pytest.raises(BadLevel, match=r"Guard 1: .*asleep"):
        load_level(text.replace("true", '"yes"'))


@both_games
def test_the_workshop_puts_a_guard_to_sleep_and_keeps_him_so_through_a_new_route(game):
    engine, level, _ = load_level(f'game = "{game}"\ngrid = "@..E"')
    tools = {tool.name: tool.use for tool in engine.kit.tools}
    level = tools["guard"](tools["asleep"](level, [1]), [1, 2])
    saved = load_level(write_level(level)).level
    assert saved.options["guards"] == [{"at": "b1", "route": "e w", "asleep": True}]
    assert tools["asleep"](saved, [1]).options["guards"] == [{"at": "b1", "route": "e w"}]


@pytest.mark.parametrize(("level", "insights"), INSIGHTS.items())
def test_no_win_does_without_the_levels_insight(level, insights):
    start = load_level((LEVELS / f"{level}.toml").read_bytes()).start
    assert [insight for insight in insights if needs(start, insight)] == insights


def test_no_insight_is_needed_where_the_pieces_are_out_of_the_way():
    start = load_level(Floorplan("@.E ##: _G.", [((2, 2), "face:s", True)], 1).text()).start
    assert not any(needs(start, insight) for each in INSIGHTS.values() for insight in each)


@pytest.mark.parametrize(("game", "least"), [("stealth", 5), ("nightfall", 2)])
def test_each_piece_matters_in_several_levels_and_all_do_in_the_finale(game, least):
    """The audit of the shipped levels proves what each one says that it teaches."""
    taught = Counter(word for path in shipped(game) for word in stored(path).get("teaches", []))
    *_, last = (each for each in chapters(game) if each["title"]["en"] != "Encore")
    finale = stored(LEVELS / game / last["levels"][-1])
    for piece in ("gravel", "gate", "sleeper"):
        assert taught[piece] >= least
        assert piece in finale["teaches"]
