import json
import tomllib
from random import Random

import pytest
from playwright.sync_api import expect

from masume.core.level import write_level
from masume.core.tasks import finish
from masume.games import find_game

NOTE_OPS = """() => {
  const post = engineWorker.postMessage.bind(engineWorker);
  window.ops = [];
  engineWorker.postMessage = (message) => {
    ops.push(JSON.parse(message.argumentList[0].value).op);
    post(message);
  };
}"""


def prepared(player, tier):
    for _ in range(240):
        entry = json.loads(player.stored()[f"kept/endless/{tier}"])
        if "source" in entry:
            return entry
        player.page.wait_for_timeout(500)
    raise AssertionError("The next board was never made")


@pytest.mark.exhaustive
def test_the_next_board_is_made_during_play_outlives_a_reload_and_wins_are_counted(warm):
    phone = warm(hurried=True).open("flow")
    easy = phone.page.get_by_role("link", name="Easy")
    phone.store("kept/endless/flow/easy", '{"version": 1, "seed": "../x"}')
    phone.hit(easy)
    phone.expect_moves(0)
    following = prepared(phone, "flow/easy")
    native = finish(find_game("flow").generate(following["seed"], "easy"))
    assert following["source"] == write_level(native)

    first = phone.stored()[f"made/{phone.page.url.partition('#/')[2]}"]["source"]
    phone.reload().page.evaluate(NOTE_OPS)
    phone.play(tomllib.loads(first)["solution"].split())
    expect(phone.page.locator(".heading")).to_contain_text("1 won")
    phone.press("Another")
    phone.expect_moves(0)
    address = f"flow/new/easy/{following['seed']}"
    assert phone.page.url.endswith(address)
    assert "endless.finish" not in phone.page.evaluate("ops")
    assert phone.stored()[f"made/{address}"]["source"] == following["source"]

    phone.play(native.solution)
    third = prepared(phone, "flow/easy")["seed"]
    phone.go("flow")
    expect(easy).to_contain_text("2 won")
    expect(easy).to_have_attribute("href", f"#/flow/new/easy/{third}")
    expect(phone.page.get_by_role("link", name="Hard")).to_contain_text("0 won")

    phone.hit(easy)
    phone.expect_moves(0)
    source = phone.stored()[f"made/flow/new/easy/{third}"]["source"]
    phone.play(tomllib.loads(source)["solution"].split()[:1])
    phone.press("Undo")
    phone.go("flow")
    give_up, hard = (phone.page.get_by_role("link", name=name) for name in ("Give up", "Hard"))
    expect(give_up).to_be_visible()
    assert sum(map(hard.bounding_box().get, ("y", "height"))) < give_up.bounding_box()["y"]
    phone.hit(give_up)
    phone.expect_moves(0)
    assert not phone.page.url.endswith(f"/{third}")


def test_each_tier_counts_its_own_wins_and_continues_its_latest_board_if_that_is_unwon(warm):
    phone, rng, offered = warm().open(), Random(1), set()
    tiers = ["easy", "medium", "hard"]
    won = {tier: [] for tier in tiers}
    for seed in range(1, 16):
        game, tier = rng.choice(["flow", "flow", "light"]), rng.choice(tiers)
        stars = rng.choice([0, 0, 1, 3])
        save = {"version": 1, "boards": {"board": {"stars": stars}}}
        phone.store(f"save/{game}/new/{tier}/{seed}", json.dumps(save))
        phone.store(f"made/{game}/new/{tier}/{seed}", {"version": 1, "source": "", "edited": seed})
        won[tier] += [stars > 0] * (game == "flow")
        if seed % 5 == 0:
            begun = [won[tier][-1:] == [False] for tier in tiers]
            expect(phone.go().go("flow").page.locator(".endless .tier")).to_have_text(
                [
                    f"{tier.title()} {sum(won[tier])} won {'Continue' * is_begun}"
                    for tier, is_begun in zip(tiers, begun, strict=True)
                ]
            )
            offered.update(begun)
    assert offered == {False, True}
