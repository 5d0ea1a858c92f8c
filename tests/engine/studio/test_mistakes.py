"""Each mistake of an author's gets one message, with its line and the board that shows it."""

import pytest

import masume
from masume.core.messages import Refusal
from masume.core.tasks import finish
from masume.locales import sentence
from masume.studio import watchdog
from masume.studio.audit import audit
from masume.studio.mistakes import Impure, Mistake
from masume.studio.reader import read_game
from masume.studio.variations import vary
from masume.studio.workbench.verdict import proof_of

GAME = """{top}
TILES = {{"@": "hero", ".": "", "x": "exit"}}
def step(board, way):
    hero = board.find("hero")
    if hero + way in board:
        board.move("hero", hero, hero + way)
    if hero.x == 2 and way.dx == 1:
        {step}
def won(board):
    {won}
    return board.has(board.find("hero"), "exit")
def draw(board, pen):
    {draw}
LEVELS = "@...x"
"""
STEP, WON, DRAW = 8, 10, 13


def solve(top="", step="pass", won="pass", draw="pass"):
    source = GAME.format(top=top, step=step, won=won, draw=draw)
    return masume.solve(masume.GameFile(read_game(source)).levels[0])


@pytest.fixture(autouse=True)
def short_time_limit(monkeypatch):
    monkeypatch.setattr(watchdog, "RULE_SECONDS", 0.02)


@pytest.mark.parametrize(
    ("code", "said"),
    [
        ("1 / 0", "ZeroDivisionError"),
        ("board.has(hero + way, 'hero', 'exti')", 'The nearest name is "exit"'),
        ("board.fnd('hero')", "Did you mean `find`?"),
        ("heor", "Did you mean `hero`?"),
        ("board.move('exit', hero, hero + way)", "cannot be moved from c1"),
        ("board.add('exit', hero + way.left)", "off the board"),
        ("board.has(board.find('wall'), 'exit')", "it is None"),
        ("board.find('wall') + way", "it is None"),
        ("board.has('hero', hero)", "A cell is needed here, and not a value of type str"),
        ("board['seen'] = (1, [hero])", "but not list"),
        ("board.keys = 1", "AttributeError"),
        ("raise SystemExit", "SystemExit"),
        ("while True: pass", "never ends"),
        ("any(n < 0 for n in iter(int, 1))", "never ends"),
        ("while True:\n            for n in range(50): pass", "never ends"),
        (
            "while True:\n            try: [0 for n in range(9)]\n            except: 0",
            "never ends",
        ),
    ],
)
def test_a_mistake_in_a_move_shows_the_line_the_board_and_the_move(code, said):
    with pytest.raises(Mistake) as caught:
        solve(step=code)
    mistake = caught.value
    assert said in str(mistake)
    assert (mistake.line, mistake.rows, mistake.move) == (STEP, ["..@.x"], "e")
    assert mistake.moves == ("e", "e")
    assert str(mistake).startswith("Line 8: ")
    assert str(mistake).endswith("when the move e is played on this board:\n    ..@.x")


@pytest.mark.parametrize(("name", "line"), [("won", WON), ("draw", DRAW)])
@pytest.mark.parametrize("change", ["board['n'] = 1", "board.remove('exit', board.cells[-1])"])
def test_a_function_that_may_only_look_must_not_change_the_board(name, line, change):
    with pytest.raises(Mistake, match=f"`{name}` changes the board") as caught:
        solve(**{name: f"if board.find('hero').x == 1: {change}"})
    assert (caught.value.line, caught.value.rows, caught.value.moves) == (line, [".@..x"], ("e",))


@pytest.mark.parametrize(
    ("top", "code", "said"),
    [
        ("import random", "random.random() < 1e-9 and board.note('rare')", "`random`"),
        ("from random import choice", "choice([1])", "`random`"),
        ("from random import Random", "Random().random()", "`random`"),
        ("", "__import__('random').random()", "`random`"),
        ("import time", "time.time() < 0 and board.note('rare')", "a clock"),
        ("from datetime import datetime", "datetime.now()", "a clock"),
        ("count = 0", "global count; count += 1", "the global `count`"),
        ("flag = False", "global flag; flag = not flag", "the global `flag`"),
        ("seen = set()", "seen.add(hero)", "the global `seen`"),
        ("class State: n = 0", "State.n += 1", "the global `State`"),
        ("def tally(all=[]): all.append(0)", "tally()", "the global `tally`"),
        ("import random; rng = random.Random(1)", "rng.random()", "the global `rng`"),
    ],
)
def test_impure_rules_give_no_par_even_if_their_effect_is_rare(top, code, said):
    with pytest.raises(Impure, match=said) as caught:
        solve(top, code)
    assert (caught.value.line, caught.value.rows, caught.value.move) == (STEP, ["..@.x"], "e")


def test_state_that_no_snapshot_sees_is_caught_by_playing_twice():
    with pytest.raises(Impure, match="two different results"):
        solve("turns = iter(range(999))", won="if next(turns) > 3: return True")


def test_a_constant_that_differs_from_run_to_run_is_caught():
    with pytest.raises(Impure, match="`SECRET` is different each time"):
        solve("import random; SECRET = random.random()")


@pytest.mark.parametrize(
    ("top", "code"),
    [
        ("import random", "board['n'] = random.Random(hero.x).randrange(3)"),
        ("import functools; half = functools.cache(lambda n: n // 2)", "board['n'] = half(4)"),
        ("COSTS = {'e': [1]}", "board['n'] = COSTS[str(way)][0]"),
        ("", "print('here')"),
    ],
)
def test_pure_rules_that_look_impure_are_solved(top, code, capsys):
    assert solve(top, code).solution == ["e"] * 4
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("def won", "def win", "no `won`"),
        ("def step", "def move", "no moves"),
        ("TILES", "TILE", "no `TILES`"),
        ('"x": "exit"', '"xx": "exit"', "Line 2: Each key"),
        ('"@...x"', '["@...x"]', "Line 14: `LEVELS` must be text"),
        ("def won(board):", "def won(board)", "Line 9: SyntaxError"),
        ("def won(board):", "def won(board)：", "Line 9: Python cannot read"),
        ("def won(board):", "def won():", "Line 9: TypeError"),
        ("LEVELS", "while True: pass\nLEVELS", "Line 14: This never ends"),
    ],
)
def test_a_mistake_in_the_file_is_named(old, new, said):
    source = GAME.format(top="", step="pass", won="pass", draw="pass").replace(old, new)
    with pytest.raises(Mistake, match=said):
        masume.solve(masume.GameFile(read_game(source)).levels[0])


@pytest.mark.parametrize(("kind", "is_far"), [("exti", False), ("HERO", False), ("chosen", True)])
def test_a_kind_that_is_like_no_other_is_told_where_to_be_declared(kind, is_far):
    with pytest.raises(Mistake, match="The nearest name is") as caught:
        solve(step=f"board.find('{kind}')")
    assert ("declare it in LOOKS" in str(caught.value)) == is_far


def test_a_mistakes_board_explains_each_letter_that_is_no_tile():
    with pytest.raises(Mistake) as caught:
        solve(
            "LOOKS = {'chosen': 'dot'}\ndef start(board): board.add('chosen', board.cells[3])",
            "1/0",
        )
    assert caught.value.rows == ["..@cx"]
    assert str(caught.value).count("stands for") == 1
    assert 'the "c" on d1 stands for "chosen"' in str(caught.value)


@pytest.mark.parametrize(
    ("taught", "is_misspelt"),
    [("go esat", True), ("Go East", True), ("go west", False), ("swim", False)],
)
def test_a_misspelt_teaches_is_given_the_note_that_a_win_makes(taught, is_misspelt):
    step = "board.note('go east') if way.dx else board.note('go west')"
    source = GAME.format(top="", step=step, won="pass", draw="pass")
    file = read_game(source.replace('"@...x"', repr(f"; teaches: {taught}\n@...x")))
    report = finish(audit(file, file.levels[0], 10))
    [failed] = [check for check in report.checks if not check.ok]
    for words in (failed.why, proof_of(file.levels[0], report)["claims"][0]["say"]):
        assert f'"{taught}"' in sentence(words)
        assert ('"go east"' in sentence(words)) == is_misspelt


@pytest.mark.parametrize("locked", [(), ("a1",)])
def test_a_failed_search_for_variations_speaks_of_locks_only_if_there_are_some(locked):
    file = read_game(GAME.format(top="", step="pass", won="return False", draw="pass"))
    with pytest.raises(Refusal) as caught:
        finish(vary(file, file.levels[0], 1, locked, effort=100))
    assert ("lock fewer" in sentence(caught.value.message)) == bool(locked)
