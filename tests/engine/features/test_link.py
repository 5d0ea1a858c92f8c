import base64
import json
import re
import tracemalloc
import zlib
from dataclasses import replace
from random import Random

import pytest

from masume.core.level import write_level
from masume.core.messages import Refusal
from masume.core.play.save import Save
from masume.core.play.session import Session
from masume.core.tasks import finish
from masume.features.link import open_link, read_link, write_link
from masume.games import GAME_IDS, load_level
from masume.locales import sentence
from tests.engine.cli.test_commands import answer, run
from tests.support import HERE, level_text, puzzle, shipped, stored_solution, with_replies

CORNER = level_text(">./ ..*")
AWKWARD = "\"'\\\n\r\t\x00\x7f#[]=,.{}<>&% aZ灯🕯\u2028"


def packed(content, version=1):
    """Return a link built from the manual's description of the format, and not by the engine."""
    data = content if isinstance(content, bytes) else content.encode()
    return f"#/link/{version}/{base64.urlsafe_b64encode(zlib.compress(data)).decode().rstrip('=')}"


def refusal_of(link):
    with pytest.raises(Refusal) as refusal:
        finish(open_link(link))
    assert sentence(refusal.value.message)
    return refusal.value.message["key"]


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_any_level_and_position_goes_through_a_file_and_a_link_unchanged(game_id):
    rng = Random(game_id)
    for path in shipped(game_id):
        game, level, _ = load_level(path.read_bytes())
        words = {
            "en": "".join(rng.choices(AWKWARD, k=12)),
            "ja": "".join(rng.choices(AWKWARD, k=5)),
        }
        level = replace(level, title=words, lesson={"en": words["ja"]})
        from_file = load_level(write_level(level).encode())
        assert from_file.level == level
        session = Session(from_file)
        for _ in range(rng.randrange(8)):
            if session.status == "playing":
                finish(session.follow([rng.choice(game.moves(session.state))]))

        opened = finish(open_link(write_link(level, session.line)))
        again = Save(load_level(opened["source"]), opened["save"]).session
        assert (again.puzzle.level, again.line) == (level, session.line)
        assert game.summary(again.state) == game.summary(session.state)
        assert opened["isReplay"] == (session.status != "playing")


def test_a_link_of_format_1_still_opens():
    opened = finish(open_link((HERE / "samples" / "link-1.txt").read_text().strip()))
    record = Save(load_level(opened["source"]), opened["save"])
    assert record.session.puzzle.level.title == {"en": "Round the Corner", "ja": "角を曲がって"}
    assert (record.session.line, record.session.status) == (["c1"], "won")


def test_each_position_has_a_save_of_its_own():
    level = puzzle(">./ ..\\ ..*").level
    names = {finish(open_link(write_link(level, m)))["name"] for m in ([], ["c1"], ["c2"], [])}
    assert len(names) == 3


def test_every_cut_and_every_changed_letter_is_refused():
    link = packed(f"c1\n{CORNER}")
    assert {refusal_of(link[:end]) for end in range(len(link))} == {"link.cut_off", "link.damaged"}
    # Skip the last base64 character, whose spare bits can change without changing the data.
    for place in range(len("#/link/1/"), len(link) - 1):
        changed = link[:place] + ("A" if link[place] != "A" else "B") + link[place + 1 :]
        assert refusal_of(changed) in ("link.cut_off", "link.damaged")
    assert refusal_of(link + "AAAA") == "link.damaged"


@pytest.mark.parametrize("mangled", ["{}.", "{})", "{}/", "{}%20", "{}=="])
def test_a_link_opens_as_it_arrives_in_a_message(mangled):
    link = packed(f"c1\n{CORNER}")
    wrapped = f"{link[:30]}%0D%0A{link[30:]}"
    assert read_link(mangled.format(wrapped)) == read_link(link)


def yard(guards, route="face:s"):
    tables = f'[[guards]]\nat = "c1"\nroute = "{route}"\n' * guards
    return packed("\n" + level_text("@#. R#.", tables, "stealth"))


def test_guards_and_their_routes_are_bounded():
    assert read_link(yard(100, "s n " * 50))
    for link, limit in [(yard(101), "100"), (yard(2, "s n " * 2501), "10,?000")]:
        with pytest.raises(Refusal) as refusal:
            read_link(link)
        assert re.search(f"limit of {limit}", sentence(refusal.value.message))


@pytest.mark.parametrize(
    ("link", "key"),
    [
        (packed(f"\n{CORNER}", version=2), "link.newer"),
        ("#/link/3", "link.newer"),
        (packed(f"\n{CORNER}", version=0), "link.damaged"),
        (packed(f"\nformat = 2\n{CORNER}"), "link.unplayable"),
        (packed(f"a1\n{CORNER}"), "link.unplayable"),
        (packed(f"c1 c1\n{CORNER}"), "link.unplayable"),
        (packed(b"\xff\n\xff"), "link.unplayable"),
        (packed("c1 " * 10_001 + f"\n{CORNER}"), "link.too_many_moves"),
        (packed(f"\n{CORNER}#" + "x" * 256 * 1024), "link.too_long"),
        ("#/link/1/" + "A" * 600_000, "link.too_long"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_link_is_refused_with_its_cause(link, key):
    assert refusal_of(link) == key


def test_a_decompression_bomb_is_refused_before_it_is_unpacked():
    bomb = packed(bytes(64 * 1024 * 1024))
    tracemalloc.start()
    key = refusal_of(bomb)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert (key, peak < 2 * 1024 * 1024) == ("link.too_long", True)


def test_ten_thousand_moves_fit():
    opened = finish(open_link(packed("a2 " * 10_000 + "\n" + level_text(">. /*"))))
    [record] = json.loads(opened["save"])["boards"].values()
    assert record["cursor"] == [0, 10_000]


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_the_command_links_to_a_replay_with_the_computers_moves(game_id):
    path = shipped(game_id)[:3][-1]
    printed = run("link", path, *map(str.upper, stored_solution(path))).stdout
    opened, moves = read_link(printed.strip())
    assert (opened.level, moves) == (load_level(path.read_bytes()).level, with_replies(path))
    assert read_link(answer("link", path)["link"])[1] == []


def test_the_command_names_an_illegal_move(tmp_path):
    (path := tmp_path / "level.toml").write_text(level_text(">./ ..\\ ..*"))
    result = run("link", path, "c2", "a1")
    assert (result.exit_code, result.stdout) == (2, "")
    assert "move 2" in result.stderr
