"""Test that the library reads packs which other programs have zipped."""

import struct
import zlib
from io import BytesIO
from random import Random
from zipfile import ZipFile

import pytest

import masume
from tests.packs import write_folder
from tests.support import HERE, level_text

CASES = HERE / "cases" / "files"
LEVEL = level_text(">/ .*")
MB = 2**20


def zipped(path, files, encoding=None):
    """Write a ZIP of these files. With `encoding`, the names use it unmarked, as old archivers
    do.
    """
    names = {name: name.encode(encoding) for name in files} if encoding else {}
    stand_ins = {name: f"{at}".rjust(len(raw), "Q") for at, (name, raw) in enumerate(names.items())}
    with ZipFile(buffer := BytesIO(), "w") as archive:
        for name, content in files.items():
            archive.writestr(stand_ins.get(name, name), content)
    content = buffer.getvalue()
    for name, raw in sorted(names.items(), key=lambda each: -len(each[1])):
        content = content.replace(stand_ins[name].encode(), raw)
    path.write_bytes(content)
    return path


def listing(*names):
    return f"title = 'T'\n[[chapters]]\nlevels = {list(names)}\n"


@pytest.mark.parametrize(
    ("name", "title", "levels", "unlisted"),
    [
        ("cp932-names", "cp932-names", ["はじめ", "表"], []),
        ("cp932-listed", "T", ["はじめ"], []),
        ("unicode-extra-field", "T", ["はじめ"], []),
        ("pack-in-subfolder", "T", ["a"], []),
        ("stray-above-pack", "T", ["a"], ["b.toml"]),
        ("numbered", "numbered", [f"level{number}" for number in range(1, 13)], []),
    ],
)
def test_archives_of_other_programs(name, title, levels, unlisted):
    pack = masume.load_pack(CASES / f"{name}.zip")
    assert (pack.title, pack.unlisted) == (title, unlisted)
    assert list(pack.levels) == [f"{level}.toml" for level in levels]


@pytest.mark.parametrize(
    ("encoding", "name"),
    [("utf-8", "表"), ("utf-8", "¿qué"), ("cp932", "ソ"), ("cp437", "Menü"), ("cp437", "Rätsel")],
)
def test_a_listed_level_is_found_whichever_system_zipped_it(tmp_path, encoding, name):
    files = {"top/pack.toml": listing(f"{name}.toml"), f"top/{name}.toml": LEVEL}
    pack = masume.load_pack(zipped(tmp_path / "p.zip", files, encoding))
    assert (len(pack.levels), pack.unlisted) == (1, [])


@pytest.mark.parametrize(("made_for", "found"), [(b"__.toml", "한글.toml"), (b"old", "__.toml")])
def test_the_unicode_field_names_a_file_unless_it_was_made_for_another_name(
    tmp_path, made_for, found
):
    field = struct.pack("<BI", 1, zlib.crc32(made_for)) + "한글.toml".encode()
    with ZipFile(tmp_path / "p.zip", "w") as archive:
        archive.writestr("__.toml", LEVEL)
        archive.getinfo("__.toml").extra = struct.pack("<HH", 0x7075, len(field)) + field
    assert list(masume.load_pack(tmp_path / "p.zip").levels) == [found]


@pytest.mark.parametrize("store", [zipped, write_folder])
def test_the_outermost_manifest_marks_the_pack_in_a_folder_as_in_a_zip(tmp_path, store):
    files = {"stray.toml": "?", "a/pack.toml": listing("1.toml"), "a/1.toml": LEVEL}
    files |= {"a/old/pack.toml": "?", "ab/1.toml": "?"}
    pack = masume.load_pack(store(tmp_path / "one", files))
    assert (pack.title, list(pack.levels), pack.unlisted) == ("T", ["1.toml"], [])
    with pytest.raises(masume.Error, match='more than one pack here: in "a" and in "ab"'):
        masume.load_pack(store(tmp_path / "two", files | {"ab/pack.toml": ""}))


@pytest.mark.parametrize("store", [zipped, write_folder])
def test_levels_play_in_the_order_that_a_file_manager_shows(tmp_path, store):
    names = ["1-2", "1-10", "02-1", "10", "a", "A2", "a10", "b 9/z", "b 10/a", "面２", "面１０"]
    files = {f"{name}.toml": LEVEL for name in Random(1).sample(names, len(names))}
    pack = masume.load_pack(store(tmp_path / "p", files))
    assert list(pack.levels) == [f"{name}.toml" for name in names]


def test_a_picture_may_lie_beside_a_pack_up_to_the_limit_that_is_named(tmp_path):
    def of_size(size):
        files = {"a.toml": LEVEL, "cover.png": b""}
        spare = size - zipped(tmp_path / "p.zip", files).stat().st_size
        return zipped(tmp_path / "p.zip", files | {"cover.png": bytes(spare)})

    assert list(masume.load_pack(of_size(50 * MB)).levels) == ["a.toml"]
    with pytest.raises(masume.Error, match="ZIP file is over the limit of 50 MB"):
        masume.load_pack(of_size(50 * MB + 1))


@pytest.mark.parametrize(
    ("encoding", "title"), [("cp932", "表の練習"), ("latin-1", "Un été"), ("utf-16", "表 été")]
)
def test_levels_and_manifests_in_other_encodings_read_as_in_utf_8(tmp_path, encoding, title):
    texts = {"pack.toml": f"title = '{title}'\r\n", "a.toml": f"title = '{title}'\r\n{LEVEL}"}
    folder = write_folder(tmp_path, {name: text.encode(encoding) for name, text in texts.items()})
    pack = masume.load_pack(folder)
    assert [pack.title, pack.levels["a.toml"].title, masume.load(folder / "a.toml").title] == [
        title
    ] * 3
