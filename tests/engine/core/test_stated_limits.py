"""Each limit that docs/levels.md, packs.md, workshop.md and learn.md state: an input at the limit
is taken, and one just past it is refused with a message that names the limit.
"""

import zipfile
import zlib
from base64 import urlsafe_b64encode
from random import Random

import pytest

import masume
from masume.core import limits
from masume.core.files.link_format import decode_link, encode_link
from masume.core.programs.running import Program
from masume.core.tasks import finish
from masume.features.link import read_link, write_link
from masume.games.flow.lab.lab_map import LabMap
from masume.games.flow.lab.maps import read_map
from tests.engine.cli.test_commands import run
from tests.engine.games.tactics.plain import battle_text, name
from tests.packs import write_folder
from tests.support import level_text, puzzle
from tools.paths import ROOT

KB, MB = 1024, 1024 * 1024
SMALL = level_text(">/ .*")


def expect_limit(attempt, limit, words):
    attempt(limit)
    with pytest.raises(masume.Error, match=words):
        attempt(limit + 1)


def padded(size):
    """Return a small level's text, padded with a comment to `size` bytes."""
    return f"{SMALL}#".ljust(size, "x")


def link(version, content):
    """Return a link built from the manual's description of the format, and not by the engine."""
    return f"#/link/{version}/{urlsafe_b64encode(zlib.compress(content)).decode().rstrip('=')}"


def test_a_level_file_may_be_256_kb(tmp_path):
    def load(size):
        (tmp_path / "level.toml").write_bytes(padded(size).encode())
        masume.load(tmp_path / "level.toml")

    expect_limit(load, 256 * KB, "256 kB")
    expect_limit(lambda size: masume.loads(padded(size)), 256 * KB, "256 kB")


def test_a_board_may_be_26_wide_and_26_high():
    expect_limit(lambda width: puzzle(">*".ljust(width, ".")), 26, "26")
    expect_limit(lambda height: puzzle(" ".join("v*".ljust(height, "."))), 26, "26")


def test_a_link_to_a_level_may_unpack_to_256_kb():
    expect_limit(lambda size: read_link(link(1, f"\n{padded(size - 1)}".encode())), 256 * KB, "256")
    expect_limit(lambda size: encode_link("level", "x" * size), 256 * KB, "256 kB")


def test_any_other_link_may_unpack_to_1_mb():
    expect_limit(lambda size: decode_link(link(2, b"pack\n".ljust(size, b"x"))), MB, "1,?024 kB")
    expect_limit(lambda size: encode_link("pack", "x" * (size - len("pack\n"))), MB, "1,?024 kB")


def test_a_link_at_its_limit_opens_though_it_does_not_compress():
    content = Random(1).randbytes(256 * KB)
    assert decode_link(link(1, content)) == ("level", content)


def test_a_link_may_hold_10_000_moves():
    def read(count):
        read_link(link(1, f"{'b1 ' * count}\n{SMALL}".encode()))

    expect_limit(read, 10_000, "10,000")
    expect_limit(lambda count: write_link(puzzle(">/ .*").level, ["b1"] * count), 10_000, "10,000")


@pytest.mark.parametrize(("length", "warns"), [(2000, False), (2001, True)])
def test_a_link_past_2000_characters_is_said_to_be_too_long_for_chat(
    length, warns, tmp_path, monkeypatch
):
    monkeypatch.setattr(masume.Pack, "link", "#/link/2/".ljust(length, "A"))
    result = run("link", write_folder(tmp_path, {"a.toml": SMALL}))
    assert ("too long for some chat apps" in result.stderr) == warns


def test_a_pack_may_have_200_levels(tmp_path):
    def load(count):
        files = {f"{number}.toml": SMALL for number in range(count)}
        assert len(masume.load_pack(write_folder(tmp_path, files)).levels) == count

    expect_limit(load, 200, "200")


def test_a_pack_may_be_1_mb_once_unpacked(tmp_path):
    files = {f"{letter}.toml": padded(250 * KB) for letter in "abcd"}
    files["pack.toml"] = (
        'format = 1\ntitle = "Big"\n\n[[chapters]]\n'
        'levels = ["a.toml", "b.toml", "c.toml", "d.toml", "e.toml"]\n'
    )

    def load(size):
        last = padded(size - sum(map(len, files.values())))
        masume.load_pack(write_folder(tmp_path, files | {"e.toml": last}))

    expect_limit(load, MB, "1 MB")


def test_a_packs_zip_may_be_50_mb_with_its_other_files(tmp_path):
    path = tmp_path / "pack.zip"

    def write(picture_size):
        with zipfile.ZipFile(path, "w") as archive:
            archive.writestr("a.toml", SMALL)
            archive.writestr("cover.png", bytes(picture_size))
        return path

    overhead = write(0).stat().st_size
    expect_limit(lambda size: masume.load_pack(write(size - overhead)), 50 * MB, "50 MB")
    path.unlink()


@pytest.mark.parametrize("game", ["stealth", "nightfall"])
def test_a_level_may_have_100_guards_and_10_000_words_of_routes(game):
    def guards(*words):
        tables = [f"[[guards]]\nat = 'c1'\nroute = '{'face:e ' * count}'\n" for count in words]
        puzzle("@E.", "".join(tables), game)

    expect_limit(lambda count: guards(*[1] * count), 100, "100")
    expect_limit(lambda count: guards(4_000, count - 4_000), 10_000, "10,000")


def test_a_battle_may_have_40_units():
    def load(count):
        units = [f"{'-' * (at % 2)}sword:{name(at % 7, at // 7)}" for at in range(count)]
        masume.loads(battle_text("....... " * 7, " ".join(units)))

    expect_limit(load, 40, "40")


def test_a_map_may_be_2048_wide_and_2048_high():
    expect_limit(lambda width: read_map(b"." * width), 2048, "2,?048")
    expect_limit(lambda height: read_map(b".\n" * height), 2048, "2,?048")


def test_a_maps_file_may_be_5_mb():
    expect_limit(lambda size: read_map(b"..".ljust(size)), 5 * MB, "5 MB")


def test_a_map_may_have_16_goals():
    def read(count):
        assert len(read_map(f"{'.' * 20}\ngoals 1-{count},0".encode()).goals) == count

    expect_limit(read, 16, "16")


@pytest.mark.parametrize(("size", "stopped"), [(MB, False), (MB + 1, True)])
def test_code_may_print_1_mb(size, stopped):
    outcome = Program(f"def answer(): pass\nprint('x' * {size}, end='')", "answer").load()
    assert (outcome.trouble and outcome.trouble["kind"]) == ("output" if stopped else None)


@pytest.mark.parametrize(("size", "refused"), [(64 * KB, False), (64 * KB + 1, True)])
def test_code_may_be_64_kb(size, refused, tmp_path):
    (tmp_path / "wave.py").write_text("#" * size)
    assert ("64 kB" in run("learn", "wave", tmp_path / "wave.py").output) == refused


def test_the_limits_of_time_and_memory_are_those_in_the_manual():
    # Reaching these limits takes seconds or half a gigabyte, so only compare them with the manual.
    manual = "".join(
        (ROOT / "docs" / page).read_text("utf-8") for page in ("learn.md", "levels.md")
    )
    assert f"| {limits.RUN_SECONDS} s a run, and {limits.MOVE_SECONDS} s a Reversi move" in manual
    assert f"| {limits.CODE_MEMORY_MEGABYTES} MB for Python" in manual


@pytest.mark.parametrize("asked", [10_000, 10_001])
def test_the_lab_has_10_000_walkers_at_most(asked):
    lab = finish(LabMap.of(read_map(b"....")))
    lab.resize_crowd(asked)
    assert lab.walkers == 10_000
