"""Test starting, losing and restarting the page's Python, and that it answers as native does."""

import io
import re
import zipfile
import zlib

import pytest
from playwright.sync_api import expect

from masume.core.game import TIERS
from masume.core.level import write_level
from masume.core.tasks import finish
from masume.games import GAME_IDS, find_game
from tests.browser.levels import FIRST, FIRST_SOLUTION, LONG, LONG_SOLUTION
from tests.support import Caller, level_text, shipped, stored, with_replies
from tools.paths import DIST


def hold(player, pattern):
    held = []
    player.page.context.route(pattern, lambda route: held.append(route))
    return held


def test_lists_and_boards_show_before_python_and_early_taps_are_kept(phone):
    held = hold(phone, "**/*.wasm")
    phone.go().hit(phone.page.get_by_role("link", name="Mirrors and splitters"))
    expect(phone.page.locator(".tile")).to_have_count(len(shipped("light")))
    # Every file but the withheld wasm arrives, and the progress bar must show exactly that share.
    sizes = {
        path.name: path.stat().st_size
        for path in (DIST / "python").glob("*/*")
        if not path.name.startswith(("file_libraries", "master")) and not path.stem.isdigit()
    }
    share = 100 * (sum(sizes.values()) - sizes["pyodide.asm.wasm"]) // sum(sizes.values())
    expect(phone.page.get_by_role("progressbar")).to_have_attribute("value", str(share))
    phone.go(FIRST).tap(*FIRST_SOLUTION)
    expect(phone.main).to_have_attribute("data-engine", "loading")
    held[0].continue_()
    phone.expect_status("won")


@pytest.mark.parametrize(
    ("file", "status"),
    [
        ("*.wasm", None),
        pytest.param("library.*", 503, marks=pytest.mark.exhaustive),
        ("*.whl.deflate.bin", 503),
        pytest.param("*.asm.js", None, marks=pytest.mark.exhaustive),
        pytest.param("worker-*.js", None, marks=pytest.mark.exhaustive),
    ],
)
def test_a_failed_download_gets_a_message_and_retry(phone, file, status):
    phone.page.context.route(
        f"**/{file}", lambda route: route.fulfill(status=status) if status else route.abort()
    )
    phone.go(FIRST)
    expect(phone.main).to_have_attribute("data-engine", "failed", timeout=20_000)
    expect(phone.alert).to_contain_text("Check your connection")
    phone.page.context.unroute(f"**/{file}")
    phone.press("Retry")
    phone.ready().play(FIRST_SOLUTION)
    phone.expect_status("won")


def test_screens_and_levels_are_fetched_when_wanted_and_a_failure_says_so(phone):
    asked = []
    phone.page.on("request", lambda request: asked.append(request.url.rpartition("/")[2]))
    phone.open(FIRST)
    assert [name.split("-")[1] for name in asked if name.startswith("levels-")] == ["light"]
    scripts = "".join(
        (DIST / "assets" / n).read_text() for n in asked if re.match(r"(chunk|main).*js", n)
    )
    assert ["play.move" in scripts, "workshop.stroke" in scripts, "flow.paint" in scripts] == [
        True,
        False,
        False,
    ]

    phone.page.context.route("**/assets/*", lambda route: route.abort())
    for place in ("workshop", "stealth"):
        expect(phone.go(place).alert).to_contain_text("Check your connection, and reload")
    phone.page.context.unroute("**/assets/*")
    with phone.page.expect_navigation():
        phone.press("Reload")
    expect(phone.page.locator(".tile")).to_have_count(len(shipped("stealth")))


def test_a_download_that_stalls_is_given_up(phone):
    held = hold(phone, "**/*.wasm")
    phone.page.clock.install()
    phone.go()
    for _ in range(100):
        if phone.main.get_attribute("data-engine") == "failed":
            break
        phone.page.clock.fast_forward(31_000)
    expect(phone.button("Retry")).to_be_visible()
    for route in held:
        route.abort()


def test_a_dead_worker_restarts_with_the_position_and_its_history(phone):
    phone.open(LONG).play(LONG_SOLUTION[:2])
    phone.kill_worker()
    phone.play(LONG_SOLUTION[2:])
    phone.expect_status("won")
    phone.press(*["Undo"] * len(LONG_SOLUTION))
    phone.expect_moves(0)
    expect(phone.alert).to_have_count(0)


def test_the_wheel_is_the_engine_without_its_command_line():
    packed = next(DIST.glob("python/*/masume-*.whl.deflate.bin")).read_bytes()
    names = zipfile.ZipFile(io.BytesIO(zlib.decompress(packed))).namelist()
    assert "masume/bridge/engine.pyc" in names
    assert [name for name in names if name.startswith("masume/cli")] == []


@pytest.mark.parametrize("is_sample", [True, pytest.param(False, marks=pytest.mark.exhaustive)])
@pytest.mark.parametrize("game", GAME_IDS)
def test_the_page_answers_as_native_python_does(warm, game, is_sample):
    """The page runs a trimmed standard library, so this catches a module that was left out."""
    phone = warm()
    phone.open()
    native = Caller()

    def both(op, **arguments):
        answer = phone.ask(op, **arguments)
        assert answer == native.answer(op, **arguments)
        return answer

    # Every other level is enough, since each chapter's pieces come in several levels.
    for path in shipped(game)[2:12:4] if is_sample else shipped(game)[1::2]:
        both("play.open_level", level=path.read_text("utf-8"))
        both("play.view")
        both("play.xray")
        if find_game(game).marking:
            both("play.hint")
        else:
            said = [clue["say"] for clue in phone.run("play.hint")["clues"]]
            assert next(each["count"] for each in said if "count" in each) == stored(path)["par"]
        both("play.open_level", level=path.read_text("utf-8"))
        answers = [both("play.move", move=move) for move in with_replies(path)]
        assert answers[-1]["result"]["status"] == "won"
    for bad in ("\ufeffgame = 1", "\ud800", level_text("?", game=game), "a = 1979-05-27T07:32:00Z"):
        assert "refused" in both("play.open_level", level=bad)
    for bad in ("a = = 1", "a = " + "[" * 50_000):
        assert "refused" in phone.ask("play.open_level", level=bad)
    assert "refused" in both(
        "play.open_level", level=shipped(game)[0].read_text("utf-8"), saved="[" * 50_000
    )
    tiers = TIERS[:1] if is_sample else TIERS[1:]
    for tier in tiers if find_game(game).generate else ():
        level = write_level(finish(find_game(game).generate(3, tier)))
        assert phone.run("level.generate", game=game, tier=tier, seed=3) == level
