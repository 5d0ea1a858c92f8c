"""Test that the lint checks on the page catch real faults, and run the page's unit tests."""

import json
import re
import shutil
import subprocess
from typing import Any

import pytest

from masume.core.game import Event
from masume.games import GAME_IDS, find_game
from masume.locales import sentence
from tools import web_imports
from tools.paths import ENGINE, WEB
from tools.sitebuild.sentences import sentences
from tools.sitebuild.typescript import Declarations, declared_events

MISTAKES = [
    ("screens/play/controller.js", '"play.undo"', '"play.undoo"'),
    ("screens/play/move-input.js", "{ to: move }", "{ too: move }"),
    ("screens/workshop/starters.js", "remix: true", "remx: true"),
    ("screens/workshop/editor.js", "tool, cells: all", "tool, cells: 7"),
    ("screens/play/buttons.js", "position?.canUndo", "position?.canundo"),
    ("games/reversi/study/study.js", "progress.done ===", "progress.don ==="),
    ("games/stealth/guarded.js", "picture.exit", "picture.exti"),
    ("games/light/xray.js", "now.outcome", "now.outcom"),
    ("games/light/view.js", 'eventOf(events, "event.won")', 'eventOf(events, "event.wno")'),
    ("games/flow/view.js", '"flow.event.cut_off":', '"flow.event.cutoff":'),
    ("games/stealth/walks.js", "walk.tracks[", "walk.track["),
    ("games/nightfall/view.js", '=== "nightfall.event.kindled"', '=== "nightfall.event.kindles"'),
    ("games/tactics/tiles.js", "  rock: { terrain: rocks },\n", ""),
]


@pytest.fixture
def web(tmp_path):
    copy = shutil.copytree(WEB, tmp_path / "web", ignore=shutil.ignore_patterns("node_modules"))
    (copy / "node_modules").symlink_to(WEB / "node_modules")
    return copy


def plant(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), "utf-8")


def test_a_misspelt_op_argument_field_or_event_and_a_forgotten_tile_fail_the_type_check(web):
    for file, old, new in MISTAKES:
        plant(web / file, old, new)
    checked = subprocess.run(
        [WEB / "node_modules/.bin/tsc"], cwd=web, capture_output=True, text=True
    )
    assert checked.returncode != 0
    assert set(re.findall(r"^(\S+)\(\d+", checked.stdout, re.M)) == {file for file, *_ in MISTAKES}


@pytest.mark.parametrize("vague", [dict[str, Any], Any, list, set[int]], ids=str)
def test_an_op_whose_type_says_too_little_is_refused(vague):
    with pytest.raises(TypeError, match="TypedDict"):
        Declarations().spell(vague, "frame")


def test_a_game_declares_its_events_by_the_annotation_of_play_or_leaves_them_unchecked():
    def by_say(state: int, move: str) -> tuple[int, list[Event]]: ...

    def without_events(state: int, move: str) -> tuple[int, int]: ...

    assert all(declared_events(find_game(game).play) for game in GAME_IDS)
    for play in (by_say, without_events, lambda state, move: state):
        assert declared_events(play) is None


def test_an_import_that_runs_the_wrong_way_is_found(web):
    wrong = {
        "screens/play/panel.js": "../workshop/draft.js",
        "games/flow/view.js": "../light/view.js",
        "ui/parts.js": "../games/reversi/faces.js",
        "model/dates.js": "lit-html",
    }
    for file, source in wrong.items():
        plant(web / file, "\n", f'\nimport "{source}";\n')
    expected = {f"{file} may not import {source}" for file, source in wrong.items()}
    assert set(web_imports.faults(web)) == expected


def test_the_frame_names_no_game():
    """Shared code must not name a game. Only the registry and a game's own commands may."""
    python = ("core", "grid", "storage", "features", "bridge", "library")
    files = [path for folder in python for path in (ENGINE / "masume" / folder).rglob("*.py")]
    others = ("games", "generated", "node_modules", "tests")
    for top in (path for path in WEB.iterdir() if path.name not in others):
        files += [path for path in (top, *top.rglob("*")) if path.suffix in (".js", ".ts", ".css")]
    named = re.compile(rf"""["'`./]({"|".join(GAME_IDS)})\b(?!_)""")
    assert len(files) > 100
    found = [
        f"{path.name}: {line.strip()}"
        for path in files
        for line in path.read_text("utf-8").splitlines()
        if named.search(line) and ">>>" not in line
    ]
    assert found == []


def node(*arguments):
    done = subprocess.run(["node", *arguments], cwd=WEB, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_the_unit_tests_of_the_pages_pure_logic():
    report = node("--test", "--test-reporter=tap", *WEB.glob("tests/*.test.js"))
    assert int(re.search(r"^# pass (\d+)", report, re.M)[1]) > 5


def test_the_page_and_the_library_spell_a_message_alike():
    messages = [
        {"key": "level.ragged", "row": 2, "count": count, "model": 1, "usual": 12_345}
        for count in (1, 2)
    ] + [
        {
            "key": "link.unplayable",
            "cause": {"key": "level.unknown_game", "name": "{x}", "known": ["a", "b"]},
        },
        {"key": "hint.winnable", "count": 3},
        {"key": "hint.clue", "clue": {"ja": "光"}},
    ]
    english = sentences()["en"]
    templates = {key: english[key] for key in re.findall(r'"key": "(.*?)"', json.dumps(messages))}
    script = f"""import {{ piecesOf }} from "./model/sentences.js";
      const spell = (message) => piecesOf(message, {json.dumps(templates)}, "en").join("");
      console.log(JSON.stringify({json.dumps(messages)}.map(spell)));"""
    assert json.loads(node("--input-type=module", "-e", script)) == list(map(sentence, messages))
