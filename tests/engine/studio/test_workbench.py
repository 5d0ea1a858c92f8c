"""The Studio's ops: edits rewrite LEVELS and nothing else, and every claim of a verdict is true."""

import ast
from decimal import ROUND_HALF_UP, Decimal
from functools import partial
from itertools import groupby
from random import Random

import pytest

from masume.core.messages import Refusal
from masume.core.ops import Context
from masume.core.tasks import finish
from masume.locales import sentence
from masume.studio import variations
from masume.studio.audit import Report
from masume.studio.level_text import LevelText
from masume.studio.reader import read_game
from masume.studio.starters import starter_source
from masume.studio.survey import Survey
from masume.studio.workbench import ops
from masume.studio.workbench.level_edits import LevelEdits
from masume.studio.workbench.verdict import proof_of
from tests.engine.studio import plain
from tools.paths import ROOT

CRATES = (ROOT / "tests/cases/games/crates.py").read_text("utf-8")
HEAD = '''"""倉庫"""
TILES = {"#": "wall", "@": "hero", "$": "crate", ".": "mark", "*": "crate mark",
         "+": "hero mark", " ": "", "-": "", "\\\\": "backslash", '"': "grass"}
def step(board, way):
    hero = board.find("hero")
    ahead = hero + way
    if board.has(ahead, "crate") and not board.has(ahead + way, "wall", "crate"):
        board.move("crate", ahead, ahead + way)
        board.note("push")
        if board.has(ahead, "mark"):
            board.note("unmark")
    if not board.has(ahead, "wall", "crate"):
        board.move("hero", hero, ahead)
名前 = "é"; LEVELS = '''
TAIL = """  # the end
def won(board):
    return all(board.has(cell, "crate") for cell in board.all("mark"))
"""
LITERALS = [
    '"""\n; One\n; a caption\n@$-.\n\n\n; Two\n; teaches: push\n--*.@\n#-$\n"""',
    'r"""\n    ; One\n    @$\\.\n    ; Two\n    #@\n    $.-\n\n    @-$.\n    """',
    "'''\\\n  ###\n  #@$ .\nTitle: Duh!\nAuthor: Ann\n\n; 2\n\n @$.\n ##'''",
    '"@$.\\n\\n" "-@\\\\\\\\\\n$."',
]


def game_with(literal):
    return HEAD + literal + TAIL


def call(op, source, *arguments):
    return op(Context(), source, *arguments)


def contents(source):
    """Return each level as its title, its notes, its size and the kinds in each filled cell."""
    file, levels = read_game(source), []
    for level in file.levels:
        rows = enumerate(level.rows)
        cells = {(x, y): set(file.tiles[c]) for y, row in rows for x, c in enumerate(row)}
        size = max(map(len, level.rows)), len(level.rows)
        filled = {cell: kinds for cell, kinds in cells.items() if kinds}
        levels.append(
            {"title": level.title, "teaches": level.teaches, "size": size, "cells": filled}
        )
    return levels


def random_edit(random, source, levels):
    """Make one edit by its op, make it by hand in `levels` too, and return the new file."""
    at = random.randrange(len(levels))
    level, choice = levels[at], random.randrange(9)
    width, height = level["size"]
    if choice < 3:
        tile, (x, y) = random.choice('#@$.-\\"'), map(random.randrange, level["size"])
        kinds, cells = set(read_game(source).tiles[tile]), level["cells"]
        if tile == "@":
            cells = {cell: old - {"hero"} for cell, old in cells.items()}
        both = cells.get((x, y), set()) | kinds
        fits = kinds and both in ({"crate", "mark"}, {"hero", "mark"})
        cells = cells | {(x, y): both if fits else kinds}
        level["cells"] = {cell: kinds for cell, kinds in cells.items() if kinds}
        return call(ops.paint, source, at, tile, [f"{chr(97 + x)}{y + 1}"])
    if choice == 3:
        across, down = random.choice([(1, 0), (-1, 0), (0, 1), (0, -1)])
        w, h = level["size"] = max(1, width + across), max(1, height + down)
        level["cells"] = {(x, y): v for (x, y), v in level["cells"].items() if x < w and y < h}
        return call(ops.resize, source, at, across, down)
    if choice == 4:
        level["title"] = random.choice(["Three", 'Say """hi"""', "a\\n", "箱 '''"])
        return call(ops.name_level, source, at, level["title"])
    if choice == 5:
        taught = not level["teaches"]
        level["teaches"] = ("push",) * taught
        return call(ops.teach, source, at, "push", taught)
    if choice == 6 and at:
        levels[at - 1 : at + 1] = level, levels[at - 1]
        return call(ops.move_level, source, at, -1)
    if choice == 7 and len(levels) > 1:
        del levels[at]
        return call(ops.remove_level, source, at)
    levels.insert(at + 1, level | {"title": "New", "teaches": ()})
    return call(ops.add_level, source, at, "New")


@pytest.mark.parametrize("literal", LITERALS)
def test_any_run_of_edits_changes_levels_as_asked_and_nothing_else(literal):
    for seed in range(3):
        random, source = Random(seed), game_with(literal)
        levels = contents(source)
        for _ in range(15):
            source = random_edit(random, source, levels)
            assert contents(source) == levels
            assert source.startswith(HEAD)
            assert source.endswith(TAIL)
            assert isinstance(ast.literal_eval(source[len(HEAD) : -len(TAIL)]), str)


@pytest.mark.parametrize(
    ("literal", "cell", "old", "new"),
    [(0, "c1", "@$-.", "@$#."), (1, "a1", "@$\\.", "#$\\."), (2, "d2", "#@$ .", "##$ .")],
)
def test_a_stroke_changes_one_character_of_the_file(literal, cell, old, new):
    source = game_with(LITERALS[literal])
    assert call(ops.paint, source, 0, "#", [cell]) == source.replace(old, new)


def test_an_edit_does_not_run_the_file():
    printed = []
    file = read_game("print('ran')\n" + CRATES, output=printed.append)
    LevelEdits(file.rules.program, file.tiles).swapped_with_next(0)
    assert printed == ["ran\n"]


@pytest.mark.parametrize(
    ("source", "edit", "key"),
    [
        (game_with('"@$.".strip()'), (ops.paint, 0, "#", ["a1"]), "studio_page.computed"),
        (CRATES + 'LEVELS += "\\n@$."', (ops.resize, 0, 1, 0), "studio_page.computed"),
        (CRATES + 'if 1: LEVELS = "@$."', (ops.resize, 0, 1, 0), "studio_page.computed"),
        (game_with('"@$."'), (ops.remove_level, 0), "studio_page.last_level"),
        (game_with('"@$."'), (ops.move_level, 0, 1), "studio_page.no_further"),
        (CRATES, (ops.move_level, 0, -1), "studio_page.no_further"),
        (CRATES, (ops.name_level, 0, " "), "studio_page.bad_title"),
        (CRATES, (ops.name_level, 0, "teaches: x"), "studio_page.bad_title"),
        (game_with(f'"{"@$." + "-" * 23}"'), (ops.resize, 0, 1, 0), "studio.large_board"),
        (
            game_with('"@$.\\n#\\n#"').replace('"-": "", ', ""),
            (ops.paint, 0, " ", ["a2"]),
            "studio_page.cannot_hold",
        ),
    ],
)
def test_an_edit_that_cannot_be_made_says_why(source, edit, key):
    with pytest.raises(Refusal) as refused:
        call(edit[0], source, *edit[1:])
    assert refused.value.message["key"] == key


def test_a_board_can_grow_to_the_limit():
    source = call(ops.resize, game_with(f'"{"@$." + "-" * 22}"'), 0, 1, 25)
    assert contents(source)[0]["size"] == (26, 26)


def test_the_brushes_are_the_tiles_that_are_not_made_of_others():
    brushes = call(ops.show, game_with('"@$."'), 0, [])["outline"]["brushes"]
    assert "".join(brush["tile"] for brush in brushes) == '#@$.\\"-'


def test_moves_are_kept_as_far_as_they_are_legal():
    source, context = game_with('"@-$-."'), Context()
    for moves, kept, status in [("ee", 2, "playing"), ("eeew", 3, "won"), ("ewwe", 2, "playing")]:
        played = ops.show(context, source, 5, list(moves))["played"]
        assert (played["moves"], played["status"]) == (kept, status)
    assert [offer["move"] for offer in played["offers"]] == ["e"]


def test_a_level_that_breaks_the_rules_can_still_be_painted():
    source = call(ops.paint, game_with('"@$."'), 0, "-", ["a1"])
    shown = call(ops.show, source, 0, [])
    assert shown["fault"]["line"] == 6
    assert shown["fault"]["rows"] == ["-$."]
    assert shown["written"]["picture"]["looks"] == [[], ["crate"], ["mark"]]
    assert call(ops.show, call(ops.paint, source, 0, "@", ["a1"]), 0, [])["fault"] is None
    assert finish(call(ops.prove, source, 0, True))["standing"] == "mistake"


def test_printing_shows_each_of_the_authors_moves_once_and_nothing_of_a_search():
    source = "print('top')\n" + game_with('"@-$-."').replace(
        "    ahead =", "    print(way)\n    ahead ="
    )
    finish(ops.prove(context := Context(), source, 0, True))
    assert ops.show(context, source, 0, ["e", "w"])["printed"] == "top\ne\nw\n"
    assert ops.show(context, source.replace("hero + way", "1 / 0"), 0, [])["printed"] == "top\nn\n"
    assert ops.show(context, source + "1 / 0", 0, [])["printed"] == "top\n"


def test_only_a_change_of_rule_outdates_a_proof():
    def keys(source):
        outline = call(ops.show, source, 0, [])["outline"]
        return [level["proofKey"] for level in outline["levels"]]

    source = game_with(LITERALS[0])
    first, second = keys(source)
    assert keys("# a\n" + source.replace("倉庫", "Crates").replace("One", "1"))[0] == first
    assert keys(source.replace("@$-.", "@$."))[1] == second
    assert keys(source.replace("@$-.", "@$."))[0] != first
    assert keys(source.replace("; teaches: push\n", ""))[1] != second
    assert keys(source.replace("all(b", "any(b"))[0] != first
    reading = source + "SIZE = len(LEVELS)"
    assert keys(reading.replace("@$-.", "@$."))[1] != keys(reading)[1]


def walk(oracle, moves):
    position, notes = oracle.start, set()
    for move in moves:
        position, made = oracle.edges[position][move]
        notes |= made
    return position, notes


def check_claim(source, rows, oracle, words, moves):
    facts, key = oracle.survey(), words["key"].removeprefix("studio_page.")
    end, notes = walk(oracle, moves or ())
    if key == "needed":
        assert words["note"]["en"] in facts["needed"]
    elif key in ("untaught", "skippable"):
        assert oracle.status(end) == "won"
        assert words["note"]["en"] not in notes
        assert words["count"] == len(moves)
    elif key == "shortest":
        assert (oracle.status(end), len(moves)) == ("won", facts["par"])
        assert words["count"] == facts["shortest"]
    elif key == "dead_share":
        share, alive = Decimal(100 * facts["dead"]) / facts["positions"], oracle.alive()
        assert words["percent"] == share.quantize(1, ROUND_HALF_UP)
        first = min(depth for each, depth in oracle.depth.items() if each not in alive)
        assert end not in alive
        assert words["count"] == len(moves) == first
    elif key == "no_dead":
        assert facts["dead"] == 0
    elif key == "spare":
        kind = words["kind"]["en"]
        pieces = [piece for piece in oracle.pieces if piece[0] == kind]
        spare = [p for p in pieces if plain.Game(source, rows, p).par == facts["par"]]
        assert words["cells"] == [str(cell) for _, cell in sorted(spare)]
    else:
        assert key == "random"
        assert words["moves"] == 3 * facts["par"]
    return key


def test_every_claim_is_true_and_its_moves_show_it():
    levels = [
        ["@$-."],
        ["--*.@", "#--#-", "--$--", "#----"],
        ["@*-$.", "-----"],
        ["@*$.", "----", "----"],
    ]
    levels += [["-*--", "@$-.", "---#"], ["$@."], ["@*"]]
    seen, standings = set(), []
    for rows in levels:
        source = game_with(repr("\n".join(["; teaches: unmark", *rows])))
        proof, oracle = finish(call(ops.prove, source, 0, True)), plain.Game(source, rows)
        standings.append(proof["standing"])
        assert proof["par"] == oracle.par
        assert proof["basis"]["count"] == len(oracle.depth)
        alive, layers = oracle.alive(), groupby(oracle.depth, oracle.depth.get)
        layers = [[each in alive for each in layer] for _, layer in layers]
        assert proof["depths"] == [(sum(layer), layer.count(False)) for layer in layers]
        assert proof["needed"] == oracle.survey()["needed"]
        check = partial(check_claim, source, rows, oracle)
        seen |= {check(claim["say"], claim["moves"]) for claim in proof["claims"]}
        brief = finish(call(ops.prove, source, 0, False))
        for name in ("standing", "par", "needed", "skipped"):
            assert brief[name] == proof[name]
    assert standings[:2] + standings[-2:] == ["skips", "won", "no_win", "at_start"]
    assert seen >= {"needed", "untaught", "shortest", "dead_share", "spare", "random"}


@pytest.mark.parametrize(
    ("dead", "begins"),
    [(0, "Every position"), (4, "4 of"), (5, "1% of"), (994, "99% of"), (995, "995 of")],
)
def test_a_share_is_never_rounded_to_none_or_all(dead, begins):
    survey = Survey(par=1, solution=["e"], positions=1000, dead=dead, wrong_turn=["w"])
    [_, claim] = proof_of(LevelText(), Report(survey=survey))["claims"]
    assert sentence(claim["say"]).startswith(begins)


def test_variations_rise_in_par_and_end_with_the_librarys(monkeypatch):
    monkeypatch.setattr(variations, "vary", partial(variations.vary, effort=400_000))
    source = game_with('"@$-.\\n----\\n----"')
    found, file = finish(call(ops.vary, source, 0, 1, ["a1"])), read_game(source)
    assert found[-1]["rows"] == finish(variations.vary(file, file.levels[0], 1, ["a1"])).level.rows
    pars = [plain.Game(source, each["rows"]).par for each in found]
    assert [each["par"] for each in found] == pars == sorted(set(pars))
    assert len(pars) > 1
    assert all(each["rows"][0][0] == "@" for each in found)
    added = call(ops.add_level, source, 0, "Harder", found[-1]["rows"])
    assert finish(call(ops.prove, added, 1, False))["par"] == pars[-1]


def test_a_board_that_is_being_painted_shows_what_draw_adds_after_start():
    shown = ops.show(Context(), starter_source("watchman"), 0, [])
    assert shown["written"]["picture"]["danger"] == [1, 2, 3]
