"""Test that editing a draft keeps its comments, including the workshop's own notes."""

import subprocess
import sys
import tomllib
from random import Random

import pytest
import tomli

from masume.core.level import write_level
from masume.core.messages import Refusal
from masume.features import workshop
from masume.games import load_level
from masume.storage.drafts import DRAFT, Draft
from tests.engine.features.test_workshop import edited, every_game, judged, random_edit
from tests.support import level_text, refused, shipped, stored
from tools.paths import LEVELS

YARD = """\
# A yard, by Aki.

game = "stealth"  # one guard too many?
# Proved on paper.
par = 4 # counted twice
title = "No # comment"
grid = '''
@.R#
....
....
''' # north is up

# The gatekeeper.
[[guards]]
at = "a3" # by the gate
route = "face:e"

# The sleeper.
[[guards]] # he snores
AT = "D3"
# He never turns.
Route = "face:s"
# The end.
"""
BATTLE = """\
game = "tactics"
units = [ # both sides
  # ours
  { side = "player", kind = "sword", at = "a1" }, # the hero
  { side = "enemy", # a spy
    kind = "archer", at = "c1" },
  # nobody else
]
teaches = [
  "sword", # of course
]
grid = "..."
lesson.en = "Go" # short
lesson.ja = "行け" # shorter
[title] # names
en = "Duel" # English
"""


def saved(source):
    report = judged(source)
    return workshop.proved(source, report["solution"], report["optimal"])


def test_comments_stay_with_their_keys_through_edits_and_save_file():
    source = edited(workshop.begin(YARD.replace("\n", "\r\n").encode())["source"], "erase a3")
    assert "par" not in tomllib.loads(source)
    file = saved(edited(source, "wall a2", ("title en", "Mine"), "guard d3"))
    assert file.startswith("# A yard, by Aki.\n\n")
    for lines in (
        'game = "stealth" # one guard too many?\n',
        "# Proved on paper.\npar = 4 # counted twice\n",
        "''' # north is up\n",
        '# The sleeper.\n[[guards]] # he snores\nat = "d3"\n# He never turns.\nroute = "face:w"\n',
    ):
        assert lines in file
    assert file.endswith("\n\n# The gatekeeper.\n# by the gate\n# The end.\n")
    assert "# comment" not in file


def test_comments_inside_lists_and_tables_stay_too():
    file = saved(edited(workshop.begin(BATTLE)["source"], ("hp c1", 1)))
    comments = [line[line.index("#") :] for line in BATTLE.splitlines() if "#" in line]
    assert [comment for comment in comments if file.count(f"{comment}\n") != 1] == []
    assert '[[units]] # the hero\nside = "player"' in file
    assert 'side = "enemy" # a spy' in file


@every_game
def test_no_edit_loses_a_comment_or_comes_out_otherwise_for_them(game):
    rng, tools = Random(game), [tool["name"] for tool in workshop.tools(game)]
    clean = shipped(game)[-1].read_text("utf-8")
    marks = []

    def mark():
        marks.append(f"# note {len(marks)};")
        return marks[-1]

    lines = [
        f"{mark()}\n{line} {mark()}" if line[:2] == "[[" or line[-1:] in '"}]' else line
        for line in clean.splitlines()
    ]
    page, plain = workshop.begin("\n".join(lines)), workshop.begin(clean)
    for step in range(40):
        try:
            plain = random_edit(Random(seed := rng.random()), plain, tools)
        except Refusal:
            continue
        page = random_edit(Random(seed), page, tools)
        assert tomli.loads(page["source"]) == tomli.loads(plain["source"])
        assert [each for each in marks if page["source"].count(each) != 1] == [], step
    assert workshop.begin(page["source"])["source"] == page["source"]


def test_only_a_file_that_may_have_comments_imports_tomlkit():
    script = """if True:
        import sys
        from masume.bridge import engine, play
        from masume.features import workshop
        copy = workshop.begin(workshop.blank("stealth")["source"], remix=True)["source"]
        walled = workshop.stroke(copy, "wall", ["a1"])["source"]
        workshop.stroke(walled, "wall", ["a2"])
        assert "tomlkit" not in sys.modules
        workshop.begin(walled + "# mine")
        assert "tomlkit" in sys.modules"""
    subprocess.run([sys.executable, "-c", script], check=True)


def test_the_flag_comes_back_with_its_goal_wherever_the_board_has_gone():
    source = edited(workshop.blank("tactics")["source"], "flag c3", ("goal", "rout"))
    assert load_level(source).start.battle.objective == ("rout", None, None)
    source = workshop.shift(workshop.begin(source)["source"], 1, 0)["source"]
    keys = tomllib.loads(edited(source, ("goal", "hold"), ("goal", "rout"), ("goal", "seize")))
    assert (keys["goal"], keys["flag"], keys.get("rounds")) == ("seize", "d3", None)
    assert (
        tomllib.loads(edited(source, ("goal", "hold"), ("rounds", 4), ("goal", "seize")))["rounds"]
        == 4
    )
    with refused("no_flag"):
        edited(source, "rock d3", ("goal", "seize"))


@pytest.mark.parametrize(
    ("key", "other"), [("title", "lesson"), ("lesson", "title"), ("clue", "lesson")]
)
@pytest.mark.parametrize(("first", "second"), [("en", "ja"), ("ja", "en")])
def test_a_copy_with_new_words_drops_the_originals_translation(key, other, first, second):
    path = LEVELS / "tactics" / "13-bait.toml"
    copy = workshop.begin(path.read_bytes(), remix=True)["source"]
    renamed = edited(workshop.begin(copy)["source"], "forest a1", (f"{key} {first}", "Mine"))
    keys = tomllib.loads(renamed)
    assert (keys[key], keys[other]) == ({first: "Mine"}, stored(path)[other])
    both = edited(renamed, (f"{key} {second}", "Also"), (f"{key} {first}", "Ours"))
    assert tomllib.loads(both)[key] == {first: "Ours", second: "Also"}
    assert "#~" not in workshop.proved(copy, [], True)


def test_the_translation_in_a_makers_own_file_is_kept():
    source = workshop.begin(level_text(">*", 'title = { en = "A", ja = "あ" }'))["source"]
    assert tomllib.loads(edited(source, ("title en", "B")))["title"] == {"en": "B", "ja": "あ"}


def test_a_copy_of_a_level_in_one_language_is_renamed_from_the_other():
    source = workshop.begin(level_text(">*", 'title = "Theirs"'), remix=True)["source"]
    assert tomllib.loads(edited(source, ("title ja", "あ")))["title"] == {"ja": "あ"}


def test_notes_that_were_typed_over_spoil_nothing():
    clean = write_level(load_level(workshop.blank("tactics")["source"]).level)
    for note in ('#~ flag = "z99"', "#~ flag = true", "#~ flag = [1", "#~ nonsense = ?"):
        source = workshop.shift(workshop.begin(f"{note}\n{clean}")["source"], 1, 0)["source"]
        assert "flag" not in tomllib.loads(edited(source, ("goal", "hold")))


def test_a_stored_draft_keeps_its_comments_when_it_is_renamed_or_copied():
    stored_draft = Draft(0, workshop.begin(YARD)["source"])
    for changed, title in [
        (DRAFT.rename(stored_draft, "Mine", 1), "Mine"),
        (DRAFT.copy(stored_draft, 2), "No # comment (2)"),
    ]:
        assert changed.source == stored_draft.source.replace("No # comment", title)
