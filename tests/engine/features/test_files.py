"""Any file that Masume reads is sent from any Open button to the screen that opens it."""

import pytest

from tests.support import HERE, SHIPPED, Caller, level_text

call = Caller()
OPENING_BYTES = 16_384
SCREENS = {
    "export": "#/yours",
    "levels": "#/yours",
    "flow": "#/flow/lab",
    "reversi": "#/reversi/paste",
}
TEXTS = [
    ("export", (HERE / "samples" / "backup-1-every-kind.json").read_text("utf-8")),
    ("levels", "# 練習\n" + level_text(">/ .*")),
    ("levels", level_text("........ " * 3 + "...OX... ...XO... " + "........ " * 3, "", "reversi")),
    ("flow", "type octile\nheight 1\nwidth 2\nmap\n.@\n"),
    ("flow", "version 1\n0\ta.map\t2\t1\t0\t0\t1\t0\t1\n"),
    ("flow", "........\n" * 8),
    ("flow", "..#\n.~.\n...\n"),
    ("flow", "1,0,2\n1,inf,1\n"),
    ("flow", 'sep=;\n"1";1,5e+3\n'),
    ("reversi", "e6f4e3"),
    ("reversi", "f5d6c3"),
    ("reversi", "1. F5 D6 2. C3"),
    ("reversi", "........\n" * 3 + "...OX...\n...XO...\n" + "........\n" * 3 + "X"),
    ("reversi", '[Event "e"]\n\n1. f5 *'),
    ("reversi", "(;GM[Othello]B[f5];)"),
    ("reversi", '{"position": {"moves": [{"m": "f5"}]}}'),
]


def destination(own, **files):
    openings = [{"name": name, "content": data[:OPENING_BYTES]} for name, data in files.items()]
    return call("files.destination", openings=openings, own=own)


def expect_to_reach(kind, name, content):
    elsewhere = {"kind": kind, "screen": SCREENS[kind]}
    for own in SCREENS.keys() - {kind}:
        found = destination(own, **{name: content})
        assert found == elsewhere, (own, name)
    assert destination(kind, **{name: content}) is None


@pytest.mark.parametrize(("kind", "text"), TEXTS, ids=lambda each: each[:12])
def test_a_text_is_known_by_its_content_however_it_was_saved(kind, text):
    for encoding in ("utf-8", "utf-8-sig", "utf-16", "cp932"):
        for ending in ("\n", "\r\n"):
            expect_to_reach(
                kind, "file.txt", text.replace("\n", ending).encode(encoding, "replace")
            )


def test_the_files_of_other_programs_and_every_shipped_level_are_known():
    for path in (HERE / "cases" / "files").iterdir():
        expect_to_reach(
            "levels" if path.suffix == ".zip" else "reversi", path.name, path.read_bytes()
        )
    for path in SHIPPED:
        expect_to_reach("levels", "level.txt", path.read_bytes())


def test_a_file_of_no_kind_and_a_mix_that_has_one_of_its_own_stay_with_the_screen():
    picture = (HERE.parent / "web" / "public" / "icons" / "192.png").read_bytes()
    for own in SCREENS:
        for content in (b"", b"Dear friend,\nhello.", picture):
            assert destination(own, file=content) is None
        assert (
            destination(own, **{f"{at}": text.encode() for at, (_, text) in enumerate(TEXTS)})
            is None
        )
