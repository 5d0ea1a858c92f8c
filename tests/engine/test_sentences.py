import json
import re
from collections import Counter
from fnmatch import filter as matching

import pytest

from masume.core.tasks import finish
from masume.games import GAME_IDS, find_game, load_level
from tests.support import sample_then_rest, stored_solution
from tools.paths import ENGINE, WEB
from tools.sitebuild.sentences import parts, sentences

SENTENCES = sentences()
OWN = {
    key for part in parts("en") if ENGINE in part.parents for key in json.loads(part.read_bytes())
}
KEY = r'(?:\b(?:say|t|pill|Refusal|BadLevel|\w+Move|\w+Save)\(|\bkey[:=])\s*"([\w.]{2,})"'


def values_of(template):
    text = template["other"] if isinstance(template, dict) else template
    return set(re.findall(r"\{(\w+)\}", text))


def test_both_languages_have_every_sentence_with_the_same_values():
    english, japanese = SENTENCES["en"], SENTENCES["ja"]
    assert english.keys() == japanese.keys()
    assert [key for key in english if values_of(english[key]) != values_of(japanese[key])] == []


def test_every_key_that_the_code_names_has_a_sentence():
    folders = (each for each in WEB.iterdir() if each.name not in ("node_modules", "tests"))
    scripts = [*WEB.glob("*.js"), *(path for each in folders for path in each.rglob("*.js"))]
    code = "".join(path.read_text("utf-8") for path in [*ENGINE.rglob("*.py"), *scripts])
    named = set(re.findall(KEY, code))
    assert len(named) > 100
    assert named - SENTENCES["en"].keys() == set()


def test_the_engine_carries_every_sentence_that_it_names():
    """The library must be able to word every message without the sentences in `web/`."""
    code = "".join(path.read_text("utf-8") for path in ENGINE.rglob("*.py"))
    assert set(re.findall(KEY, code)) - OWN == set()


@pytest.mark.parametrize("game", GAME_IDS)
def test_every_game_has_the_sentences_that_the_frame_asks_for(game):
    """A game that states its goal as plain text has defaults for the rest."""
    keys = ("name", "tagline", "goal", f"stat.{find_game(game).measure.unit}")
    assert find_game(game).goal or {f"{game}.{key}" for key in keys} <= set(SENTENCES["en"])


def test_no_japanese_sentence_is_left_in_english_and_stress_is_closed():
    for key, template in SENTENCES["ja"].items():
        english_words = re.findall(r"\b[a-z]{2,}\b", re.sub(r"\{\w+\}", "", template))
        assert not (template.isascii() and english_words), key
        assert template.count("**") % 2 == 0, key


def test_no_part_hides_a_sentence_of_another():
    for language in SENTENCES:
        keys = Counter(key for part in parts(language) for key in json.loads(part.read_bytes()))
        assert [key for key, times in keys.items() if times > 1] == []


def test_every_key_that_a_game_hands_on_or_builds_has_a_sentence():
    """Scanning the source also covers the keys of errors that no built-in level ever triggers."""
    code = "".join(path.read_text("utf-8") for path in (ENGINE / "masume/games").rglob("*.py"))
    named = set(re.findall(rf'"((?:{"|".join(GAME_IDS)})\.[\w{{}}]+\.[\w.{{}}]+)"', code))
    assert len(named) > 100
    patterns = [re.sub(r"\{.*?\}|(?<=_)$", "*", key) for key in named]
    assert [pattern for pattern in patterns if not matching(OWN, pattern)] == []


def messages_in(value):
    if isinstance(value, dict):
        if "key" in value:
            yield value
        value = [each for name, each in value.items() if name not in ("picture", "marks")]
    for each in value if isinstance(value, list | tuple) else ():
        yield from messages_in(each)


def all_that_is_said(path):
    """Yield the scenes, hints, some X-rays and some stray moves along a level's solution."""
    game, _, state = load_level(path.read_bytes())
    solution = stored_solution(path)
    for made, move in enumerate(solution):
        yield game.clues(state, solution[made:])
        if made % 4 == 0:
            moves = game.moves(state)
            for other in {*moves[:4], moves[-1]}:
                after, events = game.advance(state, other)
                yield events, game.scene(after).get("note")
            yield game.xray(state), (scene := game.scene(state))
            yield [game.xray_steps(state, [cell]) for cell in scene.get("prompts", ())]
        while move:
            state, events = game.advance(state, move)
            yield events
            move = (thinking := game.reply(state)) and finish(thinking)
    yield game.scene(state)


@sample_then_rest(*GAME_IDS)
def test_all_that_the_shipped_levels_say_can_be_spelled_in_both_languages(paths):
    said = {
        (message["key"], frozenset(message))
        for path in paths
        for message in messages_in(list(all_that_is_said(path)))
    }
    assert len(said) > 5
    for key, values in said:
        for language in SENTENCES.values():
            assert values_of(language[key]) <= values, key
            assert "count" in values or isinstance(language[key], str), key
