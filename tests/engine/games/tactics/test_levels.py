"""Check that the campaign has its shape, that each battle with beasts shows its idea, and that the
hints for those battles are true.
"""

import re

import pytest

from masume.core.tasks import finish
from masume.games import load_level
from masume.games.tactics import GAME
from masume.games.tactics.checks import answers
from masume.games.tactics.ideas import IDEAS, ideas
from masume.locales import sentence
from tests.engine.games.sentence_keys import keys_in, keys_under
from tests.engine.games.tactics.plain import Field
from tests.engine.games.tactics.plain_shoves import HEALTH, Battle
from tests.support import chapters, shipped, stored, stored_solution, with_replies

*MAIN, ENCORE = chapters("tactics")
CAMPAIGN = shipped("tactics")[: -len(ENCORE["levels"])]
WITH_BEASTS = {
    path.stem[3:]: path for path in CAMPAIGN if any("facing" in u for u in stored(path)["units"])
}
ONE_ROUND = [name for name, path in WITH_BEASTS.items() if stored(path)["rounds"] == 1]

# For each battle: the ideas that a hint finds in its first round, and a pattern that the account of
# its whole solution must match.
STORIES = {
    "heave-ho": ("", "cannon is shoved to b1.*hits only the rock"),
    "the-duck-pond": ("drown", "boar is shoved into the water"),
    "across-the-river": ("", "fisher moves to b3. The boar is pulled to d3"),
    "the-fox-trick": ("", "cannon changes places with your fox, to b2"),
    "turncoat": ("weapon", "boar is shoved to b1.*hits the cannon from b1"),
    "living-shield": ("shield", "boar is shoved to e2.*fires from e3, and hits the boar"),
    "thin-ice": ("ice order weapon", "fisher moves to d5.*cannon is shoved to e3"),
    "three-splashes": ("bump plunge", "(charges into the water.*){3}"),
    "the-long-way-round": ("warp order weapon", "boar is shoved to e2.*hits the boar from d4"),
    "a-broad-back": ("block", "wrestler moves to c2. The cannon is shoved.*hits your wrestler"),
    "a-helping-hand": ("relay order weapon", "fisher is shoved to c4.*fisher moves to e4"),
    "first-come": ("order weapon", "hits the cannon. The cannon falls.*hits the boar. The boar f"),
    "knock-heads": ("bump weapon", "1 each. Both fall"),
    "on-the-slant": ("shield", "cannon is shoved to c1.*fires from c1, and hits your wrestler"),
    "special-delivery": ("pad shield", "fisher moves to e4. The cannon is pulled to b5"),
    "shut-the-door": ("order weapon", "fox, to c3.*is stopped on a5 by the edge"),
    "all-hands": ("shield weapon plunge", "hits the boar.*hits the cannon.*into the water"),
    "second-wind": ("order weapon", "boar falls.*turns.*Round 2"),
    "blade-and-belly": ("order weapon", "hits the boar from b2.*shoved into the water on a2"),
    "softened-up": ("weapon", "hits the enemy sword.*Round 2.*defeats the enemy sword"),
    "a-leg-up": ("block", "(sword is shoved.*){2}sword takes the flag"),
    "wings-and-tusks": ("order", "defeats the enemy flyer.*(into the water on d1.*){2}"),
    "the-long-night": ("order weapon drown", "(cannon changes places.*){3}Every house is saved"),
    "the-siege": ("weapon", "hits the enemy archer.*Round 3.*sword changes places"),
    "the-village": ("order weapon", "hits the cannon.*hits the enemy archer.*Round 2"),
}


def plain_battle(path):
    keys = stored(path)
    units = [{"id": at, "hp": HEALTH[u["kind"]], **u} for at, u in enumerate(keys["units"])]
    field = Field(keys["grid"].split(), keys["layout"] == "hex")
    return Battle(field, units, keys["goal"], keys["rounds"])


def test_the_campaign_has_its_shape():
    levels = [stored(path) for path in CAMPAIGN]
    assert [len(chapter["levels"]) for chapter in MAIN] == [8] * 4
    assert (ENCORE["title"]["en"], len(ENCORE["levels"])) == ("Encore", 9)
    assert list(WITH_BEASTS) == list(STORIES)
    assert (len(WITH_BEASTS), len(ONE_ROUND)) == (25, 17)
    assert WITH_BEASTS["heave-ho"] in CAMPAIGN[:3]
    assert not any(stored(path).get("best_known") for path in WITH_BEASTS.values())
    assert all(path.read_text("utf-8").startswith("# ") for path in WITH_BEASTS.values())
    taught = {device for level in levels for device in level.get("teaches", ())}
    assert taught >= {"forest", "ice", "spring", "warp", "wrestler", "fisher", "fox"}
    assert not any(level.get("tutorial") for level in levels[10:])
    assert {level["goal"] for level in levels} == {"rout", "seize", "hold"}
    levels = [stored(path) for path in shipped("tactics")]
    assert sum(level["layout"] == "hex" for level in levels) >= 4
    for level in levels:
        assert len(level["title"]["en"]) <= 20
        # These lengths fill three lines of the caption on the narrowest phone.
        for key in level.keys() & {"lesson", "clue"}:
            assert len(level[key]["en"]) <= 105
            assert len(level[key]["ja"]) <= 55


def test_each_battle_with_beasts_shows_its_idea():
    for name, (expected, pattern) in STORIES.items():
        _, level, state = load_level(WITH_BEASTS[name].read_bytes())
        assert ideas(state, level.solution) == expected.split(), name
        account = []
        for move in with_replies(WITH_BEASTS[name]):
            state, events = GAME.advance(state, move)
            account += map(sentence, events)
        assert re.search(pattern, " ".join(account)), name
    assert {idea for found, _ in STORIES.values() for idea in found.split()} == set(IDEAS)


def test_each_one_round_battle_has_one_answer():
    for name in ONE_ROUND:
        assert finish(answers(load_level(WITH_BEASTS[name].read_bytes()).start)).figure == 1, name


@pytest.mark.exhaustive
def test_a_plain_search_finds_the_same_single_answers():
    for name in ONE_ROUND:
        assert len(plain_battle(WITH_BEASTS[name]).answers()) == 1, name


def test_a_hint_gives_the_idea_then_the_beast_then_the_move():
    seen = set()
    for name in ONE_ROUND:
        path = WITH_BEASTS[name]
        state, plain, plan = (
            load_level(path.read_bytes()).start,
            plain_battle(path),
            stored_solution(path),
        )
        for made, move in enumerate(each for each in plan if each != "end"):
            idea, look, advised = clues = GAME.clues(state, plan[made:])
            houses, actions = len(plain.threatened()), len(plain.side("player")) - made
            counted = f"{houses} houses are threatened and you have {actions} action"
            assert sentence(idea["say"]).startswith(counted) == (houses > actions)
            if idea["say"]["key"] == "tactics.idea.houses":
                assert sentence(idea["say"]).startswith(f"{houses} house")
            at, stop, target = re.split("[-x]", move)
            assert sentence(look["say"]).endswith(f" {plain.on(target)['kind']} on {target}.")
            walk = f"Stay on {at} and" if at == stop else f"Move from {at} to {stop}, and"
            verb = {"wrestler": "shove", "fisher": "pull", "fox": "change places with"}
            assert sentence(advised["say"]) == f"{walk} {verb[plain.on(at)['kind']]} {target}."
            seen |= keys_in(clues)
            state = GAME.advance(state, move)[0]
            plain.play(move)
    assert seen >= keys_under("tactics.idea.count", "tactics.idea.houses", "tactics.idea.relay")


def test_a_hint_to_step_into_a_line_points_at_the_beast_that_it_stops():
    state = load_level(WITH_BEASTS["a-broad-back"].read_bytes()).start
    said = [sentence(clue["say"]) for clue in GAME.clues(state, ["b3-c3"])]
    assert said[1:] == ["Look at the cannon on c5.", "Move from b3 to c3, and do no more."]
