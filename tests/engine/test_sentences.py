import re

import pytest

from masume.games import GAME_IDS, find_game
from tools.paths import ENGINE, WEB
from tools.sitebuild.catalogue import sentences

SENTENCES = sentences()
KEY = r'(?:\b(?:say|t|pill|Refusal|BadLevel|\w+Move|\w+Save)\(|\bkey:)\s*"([\w.]{2,})"'


def values_of(template):
    text = template["other"] if isinstance(template, dict) else template
    return set(re.findall(r"\{(\w+)\}", text))


def test_both_languages_have_every_sentence_with_the_same_values():
    english, japanese = SENTENCES["en"], SENTENCES["ja"]
    assert english.keys() == japanese.keys()
    assert [key for key in english if values_of(english[key]) != values_of(japanese[key])] == []


def test_every_key_that_the_code_names_has_a_sentence():
    scripts = [path for path in WEB.rglob("*.js") if "node_modules" not in path.parts]
    code = "".join(path.read_text("utf-8") for path in [*ENGINE.rglob("*.py"), *scripts])
    named = set(re.findall(KEY, code))
    assert len(named) > 100
    assert named - SENTENCES["en"].keys() == set()


@pytest.mark.parametrize("game", GAME_IDS)
def test_every_game_has_the_sentences_that_the_frame_asks_for(game):
    keys = ("name", "tagline", "goal", f"stat.{find_game(game).measure.unit}")
    assert {f"{game}.{key}" for key in keys} <= set(SENTENCES["en"])
