import json
import tomllib
import unicodedata
import zipfile
from math import comb, log2

import pytest

import masume
from masume.games import find_game
from tests.engine.cli.test_commands import answer, run
from tests.packs import FILES, LEVELS, MANIFEST, files_in, write_folder
from tests.support import level_text, shipped, stored
from tools.paths import DIST

TINY = level_text(">/ .*")


def listing(*names):
    return {**LEVELS, "pack.toml": f"[[chapters]]\nlevels = {json.dumps(names)}"}


def order_in(link):
    chapters = tomllib.loads(files_in(link)["pack.toml"])["chapters"]
    return [(chapter.get("title"), chapter["levels"]) for chapter in chapters]


def test_a_link_holds_the_pack_in_its_order_and_no_comment_or_unlisted_file(tmp_path):
    extra = {"a.toml": "# a secret\n" + LEVELS["a.toml"], "unfinished.toml": "secret ="}
    result = run("link", write_folder(tmp_path, FILES | extra))
    assert result.exit_code == 0
    assert "unfinished.toml" in result.stderr
    assert order_in(result.stdout) == [
        ("Warm-up", ["b.toml", "a.toml"]),
        ({"en": "Finale", "ja": "最後"}, ["c.toml"]),
    ]
    files = files_in(result.stdout)
    assert "secret" not in str(files)
    assert all(masume.loads(files[name]) == masume.loads(text) for name, text in LEVELS.items())


def test_with_no_manifest_the_names_give_the_order_and_levels_may_name_chapters(tmp_path):
    files = {"B.toml": f'chapter = "Two"\n{TINY}', "a.toml": TINY, "c.TOML": TINY, "._a.toml": "?"}
    pack = masume.load_pack(write_folder(tmp_path / "mine", files | {"notes.txt": "?"}))
    assert (pack.title, pack.chapters) == (
        "mine",
        [("", ["a.toml"]), ("Two", ["B.toml", "c.TOML"])],
    )


@pytest.mark.parametrize(
    "retype",
    [
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: text.replace("title", "Title").replace("chapters", "CHAPTERS"),
        lambda text: text.replace('"b.toml"', '" ./B.TOML"'),
        lambda text: text.replace('"a.toml"', r"'.\a.toml'"),
    ],
)
def test_a_manifest_as_people_type_it_gives_the_same_link(tmp_path, retype):
    clean = answer("link", write_folder(tmp_path / "clean"))
    typed = write_folder(tmp_path / "typed", FILES | {"pack.toml": retype(MANIFEST)})
    assert answer("link", typed) == answer("link", typed / "pack.toml") == clean


def test_a_name_that_macos_has_decomposed_is_found(tmp_path):
    files = listing("かぎ.toml") | {unicodedata.normalize("NFD", "かぎ.toml"): TINY}
    assert len(masume.load_pack(write_folder(tmp_path, files)).levels) == 1


def test_a_zip_of_the_folder_is_the_same_pack(tmp_path):
    with zipfile.ZipFile(tmp_path / "p.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in FILES.items():
            archive.writestr(f"my pack/{name}", text)
            archive.writestr(f"__MACOSX/my pack/._{name}", b"\0\5\26")
    assert answer("link", tmp_path / "p.zip") == answer("link", write_folder(tmp_path / "p"))
    assert len(answer("audit", tmp_path / "p.zip")["levels"]) == 3
    (tmp_path / "cut.zip").write_bytes((tmp_path / "p.zip").read_bytes()[:-30])
    assert "damaged, cut short" in run("link", tmp_path / "cut.zip").stderr


def test_a_zip_from_macos_keeps_its_japanese_names(tmp_path):
    """macOS writes a ZIP's file names in UTF-8, but does not set the flag that says so."""
    with zipfile.ZipFile(path := tmp_path / "p.zip", "w") as archive:
        archive.writestr("pack.toml", listing("かぎ.toml")["pack.toml"], zipfile.ZIP_DEFLATED)
        archive.writestr("??????.toml", TINY)
    path.write_bytes(path.read_bytes().replace(b"??????", "かぎ".encode()))
    assert list(masume.load_pack(path).levels) == ["かぎ.toml"]


def test_an_audit_goes_on_past_a_zip_that_it_cannot_read(tmp_path):
    write_folder(tmp_path, {"cut.zip": "PK", "b.toml": LEVELS["b.toml"]})
    levels = answer("audit", tmp_path / "cut.zip", tmp_path / "b.toml", exit_code=2)["levels"]
    assert [(level["ok"], "error" in level) for level in levels] == [(True, False), (False, True)]


def test_an_audit_of_a_manifest_checks_its_levels_and_of_a_folder_nothing_hidden(tmp_path):
    write_folder(tmp_path, FILES | {"c.toml": "?", ".config/tool.toml": "?", "old.toml/x": "?"})
    for path in (tmp_path / "pack.toml", tmp_path):
        levels = answer("audit", path, exit_code=2)["levels"]
        found = [(level["path"][-6:], level["ok"]) for level in levels]
        assert found == [("b.toml", True), ("a.toml", True), ("c.toml", False)]


@pytest.mark.parametrize("command", ["audit", "link", "export", "play"])
def test_a_path_that_the_system_refuses_gets_one_message(command, tmp_path):
    result = run(command, tmp_path / ("x" * 300))
    assert (result.exit_code, len(result.stderr.splitlines())) == (2, 1)


PADDED = TINY + "#" * 200_000
FAULTS = {
    "missing": (listing("a.toml", "z.toml"), '"z.toml" is listed, but'),
    "repeated": (listing("a.toml", "b.toml", "./A.toml"), '"./A.toml" is given twice'),
    "parent": (listing("../outside.toml"), "outside the pack's folder"),
    "hidden parent": (listing("x/../../outside.toml"), "outside the pack's folder"),
    "absolute": (listing("/outside.toml"), "outside the pack's folder"),
    "drive": (listing("C:\\outside.toml"), "outside the pack's folder"),
    "itself": (listing("pack.toml"), "no such level file"),
    "empty": (listing(), "no level in this pack"),
    "single brackets": ({**LEVELS, "pack.toml": "[chapters]\nlevels = []"}, "double brackets"),
    "misplaced": (FILES | {"pack.toml": MANIFEST + 'ending = "x"'}, "below the heading"),
    "misspelt": (FILES | {"pack.toml": 'titel = "x"'}, "`titel` is unknown"),
    "many": ({"pack.toml": ""} | {f"{n}.toml": TINY for n in range(201)}, "limit of 200"),
    "large": ({"pack.toml": ""} | {f"{n}.toml": PADDED for n in range(6)}, "limit of 1 MB"),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_gets_one_message_from_every_command_and_nothing_is_written(tmp_path, fault):
    files, words = FAULTS[fault]
    (tmp_path / "outside.toml").write_text(TINY)
    folder, site = write_folder(tmp_path / "pack", files), tmp_path / "site"
    for command in (["link"], ["export", site, "--pack"], ["audit"]):
        result = run(*command, folder)
        [message] = result.stderr.splitlines()
        assert (result.exit_code, words in message) == (2, True), message
    assert not site.exists()


def test_a_symbolic_link_publishes_nothing_from_outside(tmp_path):
    (tmp_path / "outside.toml").write_text(TINY)
    (write_folder(tmp_path / "pack", LEVELS) / "d.toml").symlink_to(tmp_path / "outside.toml")
    with pytest.raises(masume.Error, match=r"d\.toml.*outside the pack's folder"):
        masume.load_pack(tmp_path / "pack")


def test_a_long_link_is_printed_and_called_long(tmp_path):
    result = run("link", shipped("light")[0].parent)
    assert (result.exit_code, "too long for some chat apps" in result.stderr) == (0, True)
    assert run("link", write_folder(tmp_path)).stderr == ""


def test_the_audit_goes_in_the_packs_order_and_gives_each_level_a_difficulty(tmp_path):
    report = answer("audit", write_folder(tmp_path))
    assert [level["path"][-6:] for level in report["levels"]] == ["b.toml", "a.toml", "c.toml"]
    assert [pack["ok"] for pack in report["packs"]] == [True]
    assert "difficulty" in run("audit", tmp_path).stdout
    # Pass the files one by one, as a shell would expand `folder/*.toml`.
    assert len(answer("audit", *sorted(tmp_path.iterdir()))["levels"]) == 3


def test_flows_difficulty_counts_the_ways_to_choose_its_fences():
    level = masume.load(path := shipped("flow")[9])
    cells, par = len(masume.Session(level).moves), stored(path)["par"]
    figure = masume.audit(level).difficulty * find_game("flow").finale_bits / 10
    # The figure also counts fences already placed as choices, so it slightly exceeds the set count.
    assert log2(comb(cells, par)) - 0.3 <= figure <= log2(comb(cells + par - 1, par)) + 0.2
    assert masume.audit(masume.loads(level_text(">#* ../"))).difficulty is None


def test_an_export_is_a_build_of_its_own_and_a_later_one_leaves_no_earlier_pack(tmp_path):
    site, builds = tmp_path / "site", set()
    for title in ("</title><script>\\\\1", "Second"):
        files = FILES | {"pack.toml": MANIFEST.replace("Ten for my friends", title)}
        assert run("export", site, "--pack", write_folder(tmp_path / "p", files)).exit_code == 0
        [pack], page = site.glob("assets/pack-*"), (site / "index.html").read_text("utf-8")
        build = json.loads((site / "masume-build.json").read_bytes())["build"]
        kept = (site / "service-worker.js").read_text("utf-8").partition("\n")[0]
        assert "<script>" not in page
        assert all(name in text for name in (pack.name, build) for text in (page, kept))
        builds.add(build)
    assert len(builds) == 2
    run("export", site)
    assert (site / "index.html").read_bytes() == (DIST / "index.html").read_bytes()
    assert list(site.glob("assets/pack-*")) == []
