import json
import re
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.input_devices import SAMPLE_LEVELS, Finger
from tests.browser.levels import (
    FIRST,
    FIRST_SOLUTION,
    LONG,
    LONG_SOLUTION,
    SECOND,
    SECOND_SOLUTION,
)
from tests.support import HERE, address, stored_solution
from tools.browser import serving
from tools.paths import DIST, LEVELS
from tools.sitebuild.assemble import build_site


def stars_on(player, level):
    return player.page.locator(f'a[href="#/{level}"]').get_by_role("img")


def test_a_reload_brings_back_the_position_and_its_history(warm):
    phone = warm()
    phone.open(LONG).play(LONG_SOLUTION[:3])
    three_made = phone.labels()
    phone.press("Undo")
    phone.expect_moves(2)
    phone.reload()
    assert phone.main.get_attribute("data-moves") == "2"
    phone.press("Redo")
    phone.expect_moves(3)
    phone.press("Restart")
    phone.expect_moves(0)
    phone.reload().press("Undo")
    phone.expect_moves(3)
    assert phone.labels() == three_made


@pytest.mark.exhaustive
def test_in_every_game_the_position_outlasts_back_forward_restart_and_a_reload(warm):
    phone, reached = warm(), {}
    for game, path in SAMPLE_LEVELS.items():
        start = phone.open(game).open(address(path)).labels()
        moves = stored_solution(path)[:-1][:10]
        device = Finger(phone)
        device.play(moves)
        device.await_turn()
        reached[path] = start, len(moves), phone.labels()
        phone.page.go_back()
        expect(phone.page.locator("a.tile").first).to_be_visible()
        phone.page.go_forward()
        phone.expect_moves(len(moves))
        assert phone.labels() == reached[path][2]
        phone.press("Restart")
        phone.expect_moves(0)
    phone.reload()
    for path, (start, made, labels) in reached.items():
        assert phone.open(address(path)).labels() == start
        phone.press("Undo")
        phone.expect_moves(made)
        assert phone.labels() == labels
        phone.press("Undo")
        phone.expect_moves(made - 1)


def test_a_move_survives_a_reload_that_comes_before_its_write(phone):
    phone.open(LONG).play(LONG_SOLUTION[:1])
    phone.page.evaluate("() => { IDBObjectStore.prototype.get = () => ({}); }")
    phone.play(LONG_SOLUTION[1:])
    phone.go("light").reload()
    expect(stars_on(phone, LONG)).to_have_accessible_name("3 of 3 stars")
    phone.open(LONG).expect_status("won")
    phone.page.wait_for_function("Object.keys(localStorage).length === 1")
    assert phone.record(LONG)["stars"] == 3


def test_back_leaves_the_level_and_forward_returns_to_the_position(warm):
    phone = warm()
    phone.open("light").open(LONG).play(LONG_SOLUTION[:2] * 5)
    phone.page.go_back()
    expect(phone.page.get_by_role("heading", level=1)).to_have_text("Light")
    assert phone.main.get_attribute("data-moves") is None
    phone.page.go_forward()
    phone.expect_moves(10)


@pytest.mark.exhaustive
def test_wins_in_two_tabs_both_stay(phone, new_player):
    other = new_player(tab_of=phone.open(FIRST)).open(SECOND)
    phone.play(FIRST_SOLUTION)
    other.play(SECOND_SOLUTION)
    phone.go("light").reload()
    for level in (FIRST, SECOND):
        expect(stars_on(phone, level)).to_have_accessible_name("3 of 3 stars")


@pytest.mark.exhaustive
def test_a_stale_tab_on_the_same_level_loses_neither_the_win_nor_the_position(phone, new_player):
    stale = new_player(tab_of=phone.open(LONG)).open(LONG).block_broadcasts()
    phone.play(LONG_SOLUTION)
    stale.play(LONG_SOLUTION[-1:])
    stale.press("Undo")
    stale.expect_moves(0)
    stale.press("Undo")
    stale.expect_status("won")
    assert stale.reload().record(LONG)["stars"] == 3


@pytest.mark.parametrize("junk", ['{"version":1,"boards":', {"not": "text"}])
def test_a_damaged_save_is_kept_aside_and_the_game_goes_on(warm, junk):
    phone = warm()
    phone.open(FIRST).play(FIRST_SOLUTION)
    phone.store(f"save/{LONG}", junk)
    phone.go("light")
    expect(stars_on(phone, FIRST)).to_have_accessible_name("3 of 3 stars")
    phone.open(LONG)
    expect(phone.alert).to_contain_text("damaged")
    phone.play(LONG_SOLUTION[:2])
    phone.reload().expect_moves(2)
    assert [v for key, v in phone.stored().items() if key.startswith("aside/")] == [junk]


def test_a_save_that_the_first_release_left_unwritten_is_taken_up(phone):
    sample = json.loads((HERE / "samples" / "backup-1-every-kind.json").read_text())
    saved = sample["entries"][f"save/{FIRST}"]
    phone.go().page.evaluate(
        "([key, text]) => localStorage.setItem(key, text)", [f"masume.unwritten/{FIRST}", saved]
    )
    phone.go(FIRST).reload().expect_status("won")
    assert phone.record(FIRST)["stars"] == 3


@pytest.mark.exhaustive
def test_a_long_replay_shows_its_progress_and_can_be_given_up_without_loss(warm):
    phone = warm()
    phone.open(LONG).play(LONG_SOLUTION)
    phone.press("Restart")
    phone.expect_moves(0)
    save = json.loads(phone.open().stored()[f"save/{LONG}"])
    [board] = save["boards"].values()
    board["attempts"][1]["moves"] = " ".join(LONG_SOLUTION[:1] * 9_000)
    board["cursor"] = [1, 9_000]
    phone.store(f"save/{LONG}", long := json.dumps(save))
    phone.open(LONG).expect_moves(9_000)

    # Delay each engine call by 300 ms, to imitate replaying a crowded board on a slow phone.
    phone.open().page.evaluate(
        """() => {
          const send = engineWorker.postMessage.bind(engineWorker);
          engineWorker.postMessage = (...args) => setTimeout(() => send(...args), 300);
        }"""
    )
    phone.open(FIRST).go(LONG)
    expect(phone.main).to_contain_text(re.compile(r"Replaying your moves: [1-9]\d?%"))
    phone.press("Start afresh")
    phone.page.evaluate("delete engineWorker.postMessage")
    phone.expect_moves(0)
    expect(phone.alert).to_contain_text("kept aside in Yours")
    expect(phone.go("yours").button("Restore")).to_be_visible()
    assert phone.record(LONG)["stars"] == 3
    assert [v for key, v in phone.stored().items() if key.startswith("aside/")] == [long]


def test_a_newer_releases_save_is_left_alone(warm):
    phone = warm()
    phone.open(FIRST).store(f"save/{LONG}", '{"version":99}')
    phone.open(LONG).play(LONG_SOLUTION[:2])
    expect(phone.alert).to_contain_text("newer")
    assert phone.stored()[f"save/{LONG}"] == '{"version":99}'


@pytest.mark.parametrize(
    "sabotage",
    [
        "IDBFactory.prototype.open = Storage.prototype.getItem = Storage.prototype.setItem = fail",
        "IDBObjectStore.prototype.put = fail",
    ],
    ids=["blocked", "full"],
)
@pytest.mark.exhaustive
def test_without_storage_the_game_plays_and_says_so(phone, sabotage):
    phone.page.add_init_script(
        f"const fail = () => {{ throw new DOMException('no'); }}; {sabotage}"
    )
    phone.open(LONG).play(LONG_SOLUTION)
    phone.expect_status("won")
    expect(phone.alert).to_contain_text("not being saved")
    # These screens store extra entries besides the save, so check that they cope too.
    for place in ("reversi/game/human/learner/1", "light/new/easy/1"):
        cell = phone.open(place).page.locator(".active").first.get_attribute("data-cell")
        phone.play([cell])
        expect(phone.alert).to_contain_text("not being saved")
    phone.go("settings")
    with phone.page.expect_download() as download:
        phone.press("Export")
    rescued = json.loads(download.value.path().read_bytes())["unwritten"][LONG]
    assert [record["stars"] for record in json.loads(rescued)["boards"].values()] == [3]


@pytest.mark.exhaustive
def test_a_release_that_changes_a_level_keeps_it_open_and_keeps_the_old_record(
    new_player, tmp_path
):
    shutil.copytree(DIST, tmp_path / "site")
    with serving(tmp_path / "site") as site:
        player = new_player(at=site)
        player.open(FIRST).play(FIRST_SOLUTION)
        player.open(LONG).play(LONG_SOLUTION)
        before = player.go("light").stored()

        levels = shutil.copytree(LEVELS, tmp_path / "levels")
        title = "<img src=x onerror=alert(1)>"
        changed = f"game = 'light'\ntitle = '{title}'\npar = 1\ngrid = '''\n>/\n.*\n'''"
        (levels / f"{LONG}.toml").write_text(changed)
        build_site(tmp_path / "site", levels)

        player.reload()
        expect(player.page.locator(f'a[href="#/{LONG}"]')).to_contain_text("New board")
        expect(stars_on(player, FIRST)).to_have_accessible_name("3 of 3 stars")
        player.open(LONG).expect_moves(0)
        expect(player.page.get_by_role("heading", level=1)).to_have_text(title)
        expect(player.caption).to_contain_text("stars are to be won again")
        player.play(["b1"])
        player.go("light")
        expect(stars_on(player, LONG)).to_have_accessible_name("3 of 3 stars")
        after = player.stored()
    old, new = (json.loads(saves[f"save/{LONG}"])["boards"] for saves in (before, after))
    assert all(new[board] == old[board] for board in old)
    assert len(new) == 2
    assert after[f"save/{FIRST}"] == before[f"save/{FIRST}"]
