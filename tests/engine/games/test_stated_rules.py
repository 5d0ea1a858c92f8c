"""Test both sides of each number and boundary that a game's manual page states of its rules."""

import pytest

import masume
from masume.core.play.audit import audit
from masume.core.tasks import finish
from masume.games import load_level
from tests.engine.games.tactics.plain import battle_text
from tests.support import level_text, puzzle, shipped


def played(text, moves=""):
    game = masume.Session(masume.loads(text))
    for move in moves.split():
        game.play(move)
    return game


def hall(length, keys, facing, game="stealth"):
    """Return a one-row level with the player at the west end and a guard `length` cells east."""
    at = f"{chr(ord('a') + length)}1"
    sentry = f"{keys}\n[[guards]]\nat = '{at}'\nroute = 'face:{facing}'"
    return level_text(f"@{'.' * length}E", sentry, game)


@pytest.mark.parametrize(("keys", "sight"), [("", 3), ("sight = 1", 1), ("sight = 20", 20)])
def test_a_guard_sees_as_far_as_its_sight(keys, sight):
    assert played(hall(sight, keys, "w"), "wait").status == "lost"
    assert played(hall(sight + 1, keys, "w"), "wait").status == "playing"


@pytest.mark.parametrize("game", ["stealth", "nightfall"])
@pytest.mark.parametrize(("keys", "hearing"), [("", 6), ("hearing = 12", 12)])
def test_a_guard_hears_as_far_as_its_hearing(game, keys, hearing):
    def mode(distance):
        text = hall(1 + distance, f"decoys = 1\n{keys}", "e", game)
        return played(text, "throw:b1").state["guards"][0]["mode"]

    assert (mode(hearing), mode(hearing + 1)) == ("investigate", "patrol")


@pytest.mark.parametrize("game", ["stealth", "nightfall"])
@pytest.mark.parametrize(("keys", "reach"), [("", 3), ("throw = 1", 1), ("throw = 10", 10)])
def test_a_decoy_flies_from_1_cell_to_its_throw(game, keys, reach):
    moves = played(hall(20, f"decoys = 1\n{keys}", "e", game)).moves
    throws = [f"throw:{column}1" for column in "bcdefghijk"[:reach]]
    assert [move for move in moves if move.startswith("throw")] == throws


@pytest.mark.parametrize("game", ["stealth", "nightfall"])
def test_a_level_has_no_decoy_unless_it_says_so(game):
    assert played(hall(5, "", "e", game)).state["decoys"] == 0


@pytest.mark.parametrize(("key", "most"), [("sight", 25), ("hearing", 50), ("throw", 10)])
def test_a_range_is_from_1_to_its_most(key, most):
    for value in (1, most):
        masume.loads(hall(5, f"{key} = {value}", "e"))
    for value in (0, most + 1):
        with pytest.raises(masume.Error, match=str(most)):
            masume.loads(hall(5, f"{key} = {value}", "e"))


def test_a_guard_listens_for_2_turns():
    keys = "decoys = 1\n[[guards]]\nat = 'd1'\nroute = 'face:e'"
    game, modes = played(level_text("@#..E", keys, "stealth")), []
    for move in ("throw:c1", "wait", "wait", "wait"):
        game.play(move)
        modes.append(game.state["guards"][0]["mode"])
    assert modes == ["listen", "listen", "return", "patrol"]


@pytest.mark.parametrize(("hearing", "mode"), [(5, "investigate"), (4, "patrol")])
def test_leaving_a_rug_costs_3(hearing, mode):
    keys = f"decoys = 1\nhearing = {hearing}\n[[guards]]\nat = 'f1'\nroute = 'face:e'"
    game = played(level_text("@#.~..E", keys, "nightfall"), "throw:c1")
    assert game.state["guards"][0]["mode"] == mode


@pytest.mark.parametrize(("steps", "counts"), [(3, (0, 1)), (4, (0, 0)), (5, (1, 0))])
def test_entering_mud_costs_3(steps, counts):
    text = level_text(f"A~1{'.' * (steps - 1)}B", "fences = 1\nquota = { A = 9, B = 9 }", "flow")
    assert tuple(played(text).state["counts"].values()) == counts


def test_as_many_fences_may_stand_as_the_level_allows():
    game = played(level_text("A1...", "fences = 2\nquota = { A = 9 }", "flow"), "c1")
    assert game.moves == ["c1", "d1", "e1"]
    game.play("d1")
    assert game.moves == ["c1", "d1"]
    with pytest.raises(masume.Error, match="2"):
        game.play("e1")


@pytest.mark.parametrize(("wins", "ok"), [(9, True), (10, False)])
def test_greedy_play_must_win_under_5_percent_of_200_trials(wins, ok, monkeypatch):
    def greedy_wins(*_):
        yield
        return [[]] * wins

    monkeypatch.setattr("masume.games.flow.checks.greedy_wins", greedy_wins)
    text = shipped("flow")[0].read_text("utf-8").replace("tutorial = true", "")
    check = masume.audit(masume.loads(text)).checks[-1]
    assert (check.name, check.ok, check.figure) == ("greedy", ok, wins / 2)


@pytest.mark.parametrize(("wins", "ok"), [(10, True), (11, False)])
def test_safe_random_play_may_win_10_of_1000_trials(wins, ok, monkeypatch):
    results = [("e",)] * wins + [None] * (1000 - wins)
    monkeypatch.setattr("masume.games.stealth.checks._RandomPlayer.win", lambda *_: results.pop())
    checks = {check.name: check for check in finish(audit(puzzle("@E", "", "stealth"), 60))}
    assert (checks["luck"].ok, checks["luck"].figure, results) == (ok, wins / 10, [])


@pytest.mark.parametrize(
    ("keys", "ending"), [("goal = 'hold'\nrounds = 2", "won"), ("rounds = 2", "lost")]
)
def test_a_battle_lasts_its_rounds(keys, ending):
    game = played(battle_text(".#.", "sword:a1 -sword:c1", keys), "end")
    assert game.status == "playing"
    game.play("end")
    assert game.status == ending


@pytest.mark.parametrize(
    ("kind", "health", "move"),
    [("sword", 6, 3), ("rider", 5, 5), ("archer", 3, 3), ("flyer", 4, 4)],
)
def test_a_kind_has_its_health_and_its_move(kind, health, move):
    game = played(battle_text(".......#.", f"{kind}:a1 -sword:i1"))
    assert game.state["units"][0]["hp"] == health
    assert sorted(game.moves) == [*(f"a1-{column}1" for column in "bcdefg"[:move]), "end"]


@pytest.mark.parametrize(
    ("row", "attacker", "defender", "dealt", "taken"),
    [
        ("..", "sword", "sword", 3, 2),
        ("..", "rider", "rider", 3, 1),
        ("..", "flyer", "flyer", 3, 1),
        ("..", "sword", "archer", 3, 0),
        (".f", "sword", "archer", 2, 0),
        ("f.", "sword", "sword", 3, 1),
        ("f.", "sword", "rider", 3, 1),
        (".f", "sword", "flyer", 3, 1),
        (".#.", "archer", "archer", 2, 1),
        (".#.", "archer", "sword", 2, 0),
        (".#.", "archer", "flyer", 4, 0),
    ],
)
def test_a_blow_and_its_counterblow(row, attacker, defender, dealt, taken):
    at = "abc"[len(row) - 1] + "1"
    game = played(battle_text(row, f"{attacker}:a1 -{defender}:{at}"))

    def health():
        units = {unit["side"]: unit["hp"] for unit in game.state["units"]}
        return units.get("enemy", 0), units["player"]

    before = health()
    game.play(f"a1-a1x{at}")
    assert health() == (before[0] - dealt, before[1] - taken)


def reversi(tiles, keys):
    rows = " ".join(tiles.ljust(64, ".")[at : at + 8] for at in range(0, 64, 8))
    return level_text(rows, f"to_move = 'X'\n{keys}", "reversi")


@pytest.mark.parametrize(
    ("black", "white", "for_black", "for_white"),
    [(33, 31, "won", "lost"), (32, 32, "drawn", "drawn"), (31, 33, "lost", "won")],
)
def test_won_and_lost_speak_of_the_human_or_else_of_black(black, white, for_black, for_white):
    tiles = "X" * black + "O" * white
    for keys, status in [
        ("black = 'human'\nwhite = 'theory'", for_black),
        ("black = 'human'\nwhite = 'human'", for_black),
        ("black = 'random'\nwhite = 'theory'", for_black),
        ("black = 'theory'\nwhite = 'human'", for_white),
    ]:
        assert played(reversi(tiles, keys)).status == status


def test_a_reversi_board_is_8_by_8():
    for width, height in [(7, 8), (9, 8), (8, 7), (8, 9)]:
        with pytest.raises(masume.Error, match="8 x 8"):
            masume.loads(level_text(f"{'.' * width} " * height, "to_move = 'X'", "reversi"))


@pytest.mark.parametrize(
    ("game", "rows", "keys"),
    [("light", ">/. ..*", ""), ("flow", "A1. ...", "fences = 1\nquota = { A = 9 }")],
)
def test_a_move_off_the_board_is_told_where_the_board_ends(game, rows, keys):
    with pytest.raises(masume.Error, match="from a1 to c2"):
        played(level_text(rows, keys, game), "d1")


@pytest.mark.parametrize(
    ("cell", "words"), [("c1", "not beside"), ("d1", "no mirror"), ("z9", "no mirror")]
)
def test_only_a_mirror_directly_beside_you_can_be_turned(cell, words):
    text = level_text("@./.E ...*.", "", "nightfall")
    assert played(text, "e turn:c1").status == "playing"
    with pytest.raises(masume.Error, match=words):
        played(text, f"turn:{cell}")


@pytest.mark.parametrize(
    ("keys", "mode"),
    [
        ("", "puzzle"),
        ("black = 'human'", "two_players"),
        ("white = 'theory'", "versus"),
        ("black = 'random'\nwhite = 'theory'", "watched"),
    ],
)
def test_a_reversi_level_is_a_puzzle_unless_it_names_a_player(keys, mode):
    game, _, start = load_level(reversi("XO", keys))
    assert game.mode(start) == mode


def test_master_is_the_top_strength_and_the_seed_is_0_unless_given():
    _, _, start = load_level(reversi("XO", "white = 'master'"))
    assert (start.white, start.seed) == ("master5", 0)


def test_a_puzzle_may_open_on_the_defenders_move_with_up_to_16_empty_cells():
    def load(empties):
        # Black has no move, since no white disc stands between an empty cell and a black one.
        return load_level(reversi("O" * (63 - empties) + "X", ""))

    assert load(16).start.position.passed == "X"
    with pytest.raises(masume.Error, match="only up to 16"):
        load(17)


@pytest.mark.parametrize("game", ["stealth", "nightfall"])
def test_a_throw_spends_a_decoy(game):
    state = played(hall(20, "decoys = 2", "e", game), "throw:b1").state
    assert state["decoys"] == 1


def test_the_enemys_units_act_in_the_order_of_the_level_file():
    game, _, start = load_level(battle_text(".#......", "sword:a1 -sword:e1 -sword:c1 -sword:h1"))
    moves = game.moves(game.advance(start, "end")[0])
    assert {move[:2] for move in moves} == {"e1"}
