"""Files and moves as they are typed in Japan or on a phone."""

import string
import unicodedata

from masume.core.typed import plain_tiles


def test_every_full_width_character_becomes_the_one_that_unicode_gives() -> None:
    wide = "".join(map(chr, range(0xFF01, 0xFF5F)))
    assert plain_tiles(wide) == unicodedata.normalize("NFKC", wide)


def test_the_marks_of_a_japanese_keyboard_and_of_a_phone_become_the_keys_pressed() -> None:
    assert plain_tiles("¥￥…‥。・〜ー—\u3000\u00a0、") == "\\\\" + "." * 6 + "/~---  ,"


def test_ascii_and_what_no_key_explains_are_left_alone() -> None:
    assert plain_tiles(string.printable + "①壁■") == string.printable + "①壁■"
