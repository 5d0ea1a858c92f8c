"""Test that every Open or Import button takes any file that Masume reads, in any encoding."""

import re
from itertools import product

import pytest
from playwright.sync_api import expect

from tests.browser.levels import FIRST, FIRST_SOLUTION
from tests.engine.core.test_pack_archive import CASES, zipped
from tests.packs import FILES, link_of
from tests.support import HERE, level_text

BUTTONS = {
    "export": ("settings", "Import"),
    "levels": ("workshop", "Open a level file"),
    "flow": ("flow/lab", "Open"),
    "reversi": ("reversi/paste", "Open a file"),
}
# A file of each kind, in an encoding that an editor on Windows might use.
SAMPLES = {
    "export": (HERE / "samples" / "backup-1.json").read_text("utf-8").encode("utf-16"),
    "levels": level_text(">/ .*", "title = '表の練習'").encode("cp932"),
    "flow": "type octile\r\nheight 2\r\nwidth 7\r\nmap\r\n..@....\r\n.......\r\n".encode("utf-16"),
    "reversi": (CASES / "latin-1.pgn").read_bytes(),
}
SHOWN = {
    "export": "3 levels and games added",
    "levels": "表の練習",
    "flow": re.compile("7 [x×] 2"),
    "reversi": "Tournoi d'été",
}

DROP = """(bytes) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([new Uint8Array(bytes)], "file.txt"));
  const how = { dataTransfer, bubbles: true, cancelable: true };
  document.body.dispatchEvent(new DragEvent("drop", how));
}"""


def choose(player, own, content, name="file.txt"):
    address, label = BUTTONS[own]
    picker = player.open(address).page.locator(f'input[type="file"][aria-label^="{label}"]')
    picker.set_input_files({"name": name, "mimeType": "text/plain", "buffer": content})


# Without `--exhaustive`, only these pairs run, which cover each button and each kind of file once.
QUICK = {("export", "levels"), ("levels", "reversi"), ("reversi", "flow"), ("flow", "export")}


@pytest.mark.parametrize(
    ("own", "kind"),
    [
        pytest.param(*pair, marks=() if pair in QUICK else pytest.mark.exhaustive)
        for pair in product(BUTTONS, SAMPLES)
    ],
)
def test_each_button_opens_each_kind(warm, own, kind):
    choose(phone := warm(), own, SAMPLES[kind])
    expect(phone.main).to_contain_text(SHOWN[kind])
    expect(phone.alert).to_have_count(0)


@pytest.mark.parametrize(("address", "kind"), [("", "export"), ("yours", "levels")])
def test_a_dropped_file_opens_once(warm, address, kind):
    phone = warm().open(address)
    phone.page.evaluate(DROP, list(SAMPLES[kind]))
    expect(phone.main).to_contain_text(SHOWN[kind])
    expect(phone.alert).to_have_count(0)


@pytest.mark.parametrize(
    ("name", "slugs"),
    [
        ("cp932-names", ["はじめ", "表"]),
        ("cp932-listed", ["はじめ"]),
        ("unicode-extra-field", ["はじめ"]),
        ("pack-in-subfolder", ["a"]),
        ("stray-above-pack", ["a"]),
        ("numbered", [f"level{number}" for number in range(1, 13)]),
    ],
)
def test_import_opens_the_archives_of_other_programs(warm, name, slugs):
    choose(phone := warm(), "export", (CASES / f"{name}.zip").read_bytes(), f"{name}.zip")
    phone.page.wait_for_url(re.compile("#/pack/"))
    [entry] = [entry for key, entry in phone.stored().items() if key.startswith("pack/")]
    assert re.findall(r'"([^"/]+)\.toml": ?"', entry) == ["pack", *slugs]


def test_a_pack_opens_with_a_large_picture_beside_it(warm, tmp_path):
    archive = zipped(tmp_path / "p.zip", FILES | {"cover.png": bytes(3 * 2**20)})
    choose(phone := warm(), "export", archive.read_bytes(), archive.name)
    expect(phone.page.get_by_role("heading", level=1)).to_have_text("Ten for my friends")


def test_only_a_file_fetches_the_decoder_and_a_failed_fetch_can_be_tried_again(hurried_phone):
    phone, asked = hurried_phone, []
    phone.page.context.route(
        "**/file_libraries.bin", lambda route: (asked.append(1), route.abort())
    )
    phone.open(FIRST).play(FIRST_SOLUTION)
    expect(phone.open(link_of(FILES)[2:]).main).to_contain_text("Ten for my friends")
    assert asked == []
    choose(phone, "levels", SAMPLES["levels"])
    expect(phone.alert).to_contain_text("connection")
    phone.page.context.unroute_all()
    choose(phone, "levels", SAMPLES["levels"])
    expect(phone.main).to_contain_text(SHOWN["levels"])
    expect(phone.alert).to_have_count(0)
