import json
import tomllib
from random import Random

import pytest

from masume.core.messages import Refusal, say
from masume.core.play.audit import audit
from masume.core.play.save import Save
from masume.core.tasks import finish
from masume.features import workshop
from masume.features.link import link_to_level, read_link
from masume.games import GAME_IDS, find_game, load_level
from masume.grid.board import cell_name
from masume.locales import sentence
from tests.support import level_text, quick_and_long, shipped, stored, stored_solution

every_game = pytest.mark.parametrize("game", [each for each in GAME_IDS if find_game(each).kit])


def edited(source, *edits):
    """Apply edits to a draft. Each is a tool and cells, like `wall b2 b3`, or (setting, value)."""
    for edit in edits:
        if isinstance(edit, str):
            tool, *cells = edit.split()
            source = workshop.stroke(source, tool, cells)["source"]
        else:
            source = workshop.change(source, *edit)["source"]
    return source


def made(game, *edits):
    return tomllib.loads(edited(workshop.blank(game)["source"], *edits))


def refused(game, *edits):
    with pytest.raises(Refusal) as refusal:
        made(game, *edits)
    assert sentence(refusal.value.message)
    return refusal.value.message["key"]


def judged(source, seconds=30):
    return finish(workshop.audit(source, seconds))


def random_edit(rng, page, tools):
    width, height = page["scene"]["width"], page["scene"]["height"]
    if (roll := rng.random()) < 0.05:
        return workshop.shift(page["source"], *rng.choice([(0, 1), (1, 0), (0, -1), (-1, 0)]))
    if roll < 0.75:
        count = rng.choice([1, 1, 2, 4])
        cells = [cell_name(rng.randrange(width), rng.randrange(height)) for _ in range(count)]
        return workshop.stroke(page["source"], rng.choice(tools), cells)
    setting = rng.choice(page["settings"])
    if span := setting["span"]:
        value = min(max(setting["value"] + rng.choice([-1, 1]), span[0]), span[1])
    elif isinstance(setting["value"], bool):
        value = not setting["value"]
    else:
        value = rng.choice([each for each, _ in setting["choices"]] or ["", "e w", '"\\<b>灯'])
    return workshop.change(page["source"], setting["name"], value)


@every_game
@quick_and_long("edits", 20, 120)
def test_any_edits_leave_a_level_that_goes_through_a_file_and_a_link(game, edits):
    rng, tools = Random(game), [tool["name"] for tool in workshop.tools(game)]
    for page in [workshop.blank(game), workshop.begin(shipped(game)[-1].read_bytes())]:
        sources, refusals = set(), []
        for _ in range(edits):
            try:
                page = json.loads(json.dumps(random_edit(rng, page, tools)))
            except Refusal as refusal:
                refusals.append(refusal.message)
                continue
            sources.add(source := page["source"])
            assert workshop.begin(source)["source"] == source
            assert read_link(link_to_level(source))[0].level == load_level(source).level
            said = [
                page["advice"],
                *(d[part] for d in page["settings"] for part in ("label", "group")),
            ]
            assert all(sentence(message) for message in said if message)
        assert len(sources) > edits // 4
        assert all(map(sentence, refusals))


@every_game
def test_every_tool_does_something_and_has_its_sentences(game):
    tools = workshop.tools(game)
    # Use the game's second tool first, so that tools such as the eraser have something to act on.
    blank = workshop.blank(game)
    room = [(side, 6) for side in ("width", "height") if blank["scene"][side] < 6]
    source = edited(blank["source"], *room, f"{tools[1]['name']} c5")
    for tool in tools:
        cells = "c5 d5" if tool["name"] in ("erase", "look") else "b6 b3"
        cells = "e1" if tool["name"] == "colour" else cells
        assert edited(source, f"{tool['name']} {cells}") != source
        assert sentence(tool["label"])
        assert sentence(tool["how"])


@every_game
def test_a_copy_plays_as_its_level_and_saves_with_a_solution_and_par(game):
    for path in shipped(game)[3:5]:
        keys = stored(path)
        text = path.read_text("utf-8")
        bare = "".join(s for s in text.splitlines(True) if not s.startswith(("par ", "solution ")))
        source = workshop.begin(bare, remix=True)["source"]
        report = judged(source)
        assert (report["say"]["count"], report["finished"]) == (keys["par"], True)
        assert all(check["ok"] and sentence(check["say"]) for check in report["checks"])
        file = workshop.proved(source, report["solution"], report["optimal"])
        saved = tomllib.loads(file)
        assert (saved["par"], saved["title"], "chapter" in saved) == (
            keys["par"],
            keys["title"],
            False,
        )
        assert "solution" in saved
        assert all(check.ok for check in finish(audit(load_level(file), 60)))


def test_an_edit_to_the_board_drops_the_old_proof_and_new_words_keep_it():
    source = workshop.begin(shipped("light")[0].read_bytes())["source"]
    assert {"par", "solution"} <= tomllib.loads(edited(source, ("title en", "Mine"))).keys()
    assert not {"par", "solution"} & tomllib.loads(edited(source, "splitter a1")).keys()


def test_a_file_typed_in_any_case_can_be_edited():
    typed = level_text("@.. ...", '[[GUARDS]]\nAT = " C1"\nRoute = "FACE:S"', "stealth")
    source = workshop.begin(typed)["source"]
    assert tomllib.loads(edited(source, "guard c1"))["guards"] == [{"at": "c1", "route": "face:w"}]


def test_a_second_tap_turns_a_mirror_or_a_source():
    rows = made("light", "mirror b2 c2", "mirror c2", "source a5", "erase e1")["grid"].split()
    assert (rows[0], rows[1], rows[4]) == ("......", "./\\...", "v.....")


@pytest.mark.parametrize(
    ("edits", "route"),
    [
        (["guard b2 c2 d2"], "e e w w"),
        (["guard b2 c2 c3 b3 b2"], "e s w n"),
        (["guard b2 e2"], "e e e w w w"),
        (["wall c2 c1", "guard b2 c2 d2"], "s e e n s w w n"),
        (["guard b2"], "face:s"),
        (["guard b2", "guard b2"], "face:w"),
        (["guard b2", "look b2 b1"], "face:s face:n"),
        (["guard b2 c2", "look c2 c3", "look c2"], "e face:s face:w w"),
        (["guard b2 c2", "guard b2 b3"], "s n"),
        (["guard b2", ("route 0", "E  W")], "e w"),
        (["guard b2", ("route 0", "ｅ\u3000ｆａｃｅ：ｓ ｗ")], "e face:s w"),
        (["guard b2 c2", "look c2 c3", "look b2 b1", "erase c2"], "e w face:n"),
        (["guard b2 c2", "look c2 c3", "look b2 b1", "erase b2"], "e face:s w"),
        (["guard b2", "look b2 b1", "erase b2"], "face:s"),
    ],
)
def test_a_route_is_what_the_finger_drew(edits, route):
    assert made("stealth", *edits)["guards"] == [{"at": "b2", "route": route}]


def test_a_stroke_passes_over_what_it_may_not_cover():
    keys = made("stealth", "guard c7 c6", "wall a7 b7 c7 d7")
    assert keys["grid"].split()[6] == "@#.#..."


@pytest.mark.parametrize(
    ("game", "edits", "key"),
    [
        ("stealth", ["wall a7"], "workshop.needed"),
        ("stealth", ["guard b2 d2", "wall c2"], "workshop.on_route"),
        ("stealth", ["look b2"], "workshop.off_route"),
        ("stealth", [("width", 6)], "workshop.cut_off"),
        ("tactics", [("height", 6)], "workshop.cut_off"),
        ("stealth", ["record a1", "guard f2 g2", ("width", 6)], "workshop.cut_off"),
        ("stealth", ["guard b2", ("route 0", "e")], "stealth.level.guard"),
        ("nightfall", ["erase f6"], "workshop.needed"),
        ("flow", ["erase d1", "erase d7"], "workshop.needed"),
        ("tactics", ["erase d7"], "workshop.needed"),
        ("tactics", ["enemy_rider d7"], "workshop.needed"),
        ("tactics", [("goal", "seize")], "workshop.no_flag"),
        ("tactics", ["erase d1", ("hp d1", 1)], "workshop.off_board"),
        ("tactics", ["warp a1 b1 a1"], "workshop.two_cells"),
        ("light", [("width", 27)], "level.too_large"),
        ("light", ["wall z9"], "workshop.off_board"),
    ],
)
def test_an_edit_that_would_break_the_level_is_refused(game, edits, key):
    assert refused(game, *edits) == key


def test_gates_and_quotas_stay_in_step():
    keys = made("flow", "gate_c a1", ("quota C", 2), "wall d1", "gate_b g7", ("fences", 3))
    assert (keys["quota"], keys["fences"]) == ({"B": 3, "C": 2}, 3)
    page = workshop.stroke(workshop.blank("flow")["source"], "home", ["e3"])
    assert page["advice"] == say("workshop.advice.quotas", held=4, asked=3)


def test_units_pads_and_the_flag():
    edits = ["warp a1 b1", "warp a2 g2", "forest a1", "flag c3", "enemy_flyer d1", ("hp d1", 2)]
    keys = made("tactics", *edits, "player_rider d1 e1")
    assert keys["grid"].split()[:2] == ["f......", "2.....2"]
    assert (keys["goal"], keys["flag"]) == ("seize", "c3")
    assert keys["units"][1] == {"side": "enemy", "kind": "flyer", "at": "e1", "hp": 2}
    assert made("tactics", "flag c3", "erase c3")["goal"] == "rout"


def test_a_shift_takes_the_pieces_along():
    source = edited(workshop.blank("tactics")["source"], "flag a2", "rock b2", ("height", 8))
    keys = tomllib.loads(workshop.shift(source, 1, 1)["source"])
    assert ([unit["at"] for unit in keys["units"]], keys["flag"]) == (["e8", "e2"], "b3")
    assert keys["grid"].split()[2] == "..#...."


SIX_SIDES = next(path for path in shipped("tactics") if path.stem == "09-six-sides")


def test_a_shift_down_on_hexes_goes_half_a_cell_sideways_and_up_undoes_it():
    source = edited(workshop.begin(SIX_SIDES.read_bytes())["source"], ("height", 8))
    down = workshop.shift(source, 0, 1)["source"]
    assert [u["at"] for u in tomllib.loads(down)["units"]] == ["c8", "g8", "c2", "f3", "a2"]
    assert workshop.shift(down, 0, -1)["source"] == source
    with pytest.raises(Refusal, match="hexes"):
        workshop.shift(edited(source, "rock g2"), 0, 1)


@pytest.mark.parametrize(
    ("claims", "wrong"),
    [
        ('par = 9\nsolution = "c1 c1"', ["solution", "par"]),
        ('par = 1\nsolution = "z9"', ["solution"]),
        ("par = 0", ["par"]),
        ('par = 1\nsolution = "c1"', []),
    ],
)
def test_a_wrong_par_or_solution_is_told_and_mended(claims, wrong):
    page = workshop.begin(level_text(">./ ..*", f"tutorial = true\n{claims}"))
    report = judged(page["source"])
    failed = [check for check in report["checks"] if not check["ok"]]
    assert [check["name"] for check in failed] == wrong
    assert all("is wrong" in sentence(check["say"]) and sentence(check["why"]) for check in failed)
    mended = workshop.mend(page["source"], report["solution"], report["optimal"])
    assert [tomllib.loads(mended["source"])[key] for key in ("par", "solution")] == [1, "c1"]
    assert (mended["auditKey"] != page["auditKey"]) == bool(wrong)
    assert all(check["ok"] for check in judged(mended["source"])["checks"])


def test_a_failed_check_speaks_of_set_up_and_not_of_the_file():
    source = workshop.begin(level_text(">./ ..*", "tutorial = true"))["source"]
    for device in ("loop", "magic"):
        checks = judged(edited(source, ("teaches", device)))["checks"]
        [why] = [sentence(check["why"]) for check in checks if not check["ok"]]
        assert why.startswith("Set up")
        assert device in why


@pytest.mark.parametrize(
    ("rows", "standing"), [(">.. ..*", "unsolvable"), (">.* ...", "won"), (">./ ..*", "solvable")]
)
def test_the_verdict_tells_the_three_answers_apart(rows, standing):
    report = judged(level_text(rows))
    assert (report["standing"], report["finished"]) == (standing, True)
    assert sentence(report["say"])


def test_out_of_time_is_never_unsolvable_and_a_stored_win_still_counts():
    path = shipped("stealth")[-1]
    source = workshop.begin(path.read_bytes())["source"]
    report = judged(source, seconds=1e-9)
    assert (report["standing"], report["optimal"], report["finished"]) == ("solvable", False, False)
    assert list(report["solution"]) == stored_solution(path)
    report = judged(edited(source, ("decoys", 9)), seconds=1e-9)
    assert (report["standing"], report["finished"]) == ("unknown", False)


@pytest.mark.parametrize(
    ("game", "edits", "failing"),
    [
        ("light", ["mirror e5", "mirror e5", "mirror b2"], "unique"),
        ("stealth", [("decoys", 1)], "decoys"),
        ("nightfall", ["guard f3", "guard f3", "guard f3"], "mirror"),
        ("flow", ["wall a2 b2 c2 d2 f2 g2"], "unique"),
        ("tactics", [], "charge"),
        ("reversi", [], "unique"),
    ],
)
def test_a_counter_example_can_be_played_to_a_win(game, edits, failing):
    source = edited(workshop.blank(game)["source"], *edits)
    [check] = [check for check in judged(source)["checks"] if check["name"] == failing]
    assert (check["ok"], all(map(sentence, (check["why"], check["say"])))) == (False, True)
    session = Save(load_level(source), finish(workshop.demonstrate(source, check["moves"]))).session
    assert session.move_index == 0
    session.seek(len(session.attempt.moves))
    assert session.status == "won"
