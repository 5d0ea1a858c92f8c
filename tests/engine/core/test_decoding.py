"""Test decoding a file's bytes into text, and that UTF-8 is never mistaken for another encoding."""

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from masume.core.files.decoding import decode_text
from masume.core.messages import Refusal

JAPANESE = "はじめ表ソ能練習迷路第一章レベルﾊｼﾞﾒ１、。「」"
ACCENTED = "éèàüößñ¿¡£°Åøã’“”"
BOARD = "#./\\|<>^v-+*o \n\r"
texts = st.one_of(
    st.text(JAPANESE, max_size=4),
    st.text(ACCENTED + "qu?", max_size=6),
    st.text(JAPANESE + ACCENTED + BOARD),
    st.text(st.characters(codec="utf-8", exclude_characters="\ufeff")),
)


@settings(max_examples=500, derandomize=True, deadline=None)
@given(texts, st.sampled_from([1, 1, 1, 900]), st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]))
@example("¿qué?", 1, "utf-8")
@example("# coding: cp1252\né", 1, "utf-8")
@example("", 1, "utf-8-sig")
def test_unicode_comes_out_unchanged(text, repeats, encoding):
    assert decode_text((text * repeats).encode(encoding)) == text * repeats


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        *(
            ("cp932", text)
            for text in ("はじめ", "表", "ソ", "迷路", "Aの", "第1章 迷路", "レベル１")
        ),
        *(("cp1252", text) for text in ("José", "Müller", "Tournoi d'été", "l’été", "Straße")),
    ],
)
def test_what_older_programs_save_is_read(encoding, text):
    for form in ("{}.toml", "title = '{}'\ngrid = '''\n#>./\\#\n'''\n"):
        assert decode_text(form.format(text).encode(encoding)) == form.format(text)


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        *(("cp1252", text) for text in ("Hélène", "São", "it’s", "rock’n’roll", "20°", "él")),
        *(("cp932", text) for text in ("Level表", "珈琲", "ﾊｼﾞﾒ")),
    ],
)
def test_a_file_that_could_be_shift_jis_or_latin_1_is_refused_with_the_remedy(encoding, text):
    with pytest.raises(Refusal, match=r"Line 2 .* Shift JIS or Latin-1\. Save the file as UTF-8"):
        decode_text(f"game = 'light'\r\ntitle = '{text}'\r\n".encode(encoding))


def test_bytes_of_no_known_encoding_are_refused():
    with pytest.raises(Refusal, match="not text"):
        decode_text(b"\x81 \x8d\n")
