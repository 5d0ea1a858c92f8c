import pytest

from masume.core.messages import Refusal
from masume.games.reversi.rules import notation
from masume.locales import sentence
from tests.engine.games.reversi.plain import START
from tests.engine.games.reversi.support import PASSING, WIPE_OUT


def moves(transcript):
    return " ".join(notation.moves_of(notation.read_transcript(transcript)))


@pytest.mark.parametrize(
    "transcript",
    [
        "f5d6c3",
        " F5 D6\tC3\r\n",
        "f5, d6, c3,",
        "1. f5 d6 2. c3",
        "1.f52.d63.c3",
        "1 f5 2 d6 3 c3",
        "1) f5 2) d6 3) c3",
        "f5d6c3 31-33",
        "f5d6c3,31-33",
        '"f5d6c3","31-33"',
        "f5d6c3 (5 - 2)",
        "ｆ５ｄ６ｃ３",
    ],
)
def test_ways_to_write_a_transcript(transcript):
    assert moves(transcript) == "f5 d6 c3"
    assert not notation.is_position(transcript)


@pytest.mark.parametrize("written", ["", "pa", "PASS", "--", " 9. pass "])
def test_a_pass_may_be_written_or_left_out(written):
    assert moves(f"{PASSING.replace(' ', '')}{written}e3") == f"{PASSING} e3"


@pytest.mark.parametrize(
    ("transcript", "words"),
    [
        ("f5d6a1", "Move 3: Black cannot play a1"),
        ("f5f5", "Move 2: There is already"),
        ("f5 d66 c3", "Move 2: d66 is off the board"),
        ("f5 hello", 'Move 2: "hello" is not a move'),
        ("56 64", 'Move 1: "56" is not a move'),
        ("f5 pass", "Move 2: A pass is written"),
        (f"{PASSING} pa pa", "Move 9: A pass is written"),
        (f"{WIPE_OUT} a1", "Move 10: a1 cannot be played"),
        ("f5" * 3000, "limit of 4,000"),
    ],
)
def test_a_wrong_transcript_names_the_move(transcript, words):
    with pytest.raises(Refusal) as refusal:
        moves(transcript)
    assert words in sentence(refusal.value.message)


@pytest.mark.parametrize(
    "text",
    [
        f"{START} O",
        f'"{START}","O",',
        f"{START.lower()}o; d3:+0;",
        "\n".join(START.replace("-", ".")[at : at + 8] for at in range(0, 64, 8)) + "\nO",
    ],
)
def test_ways_to_write_a_position(text):
    assert notation.is_position(text)
    assert notation.write_position(notation.read_position(text)[0][0]) == f"{START} O"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (START, "has 64"),
        (f"{START} -", 'not "-"'),
        (f"-0{START[2:]} X", 'b1 of the position is "0"'),
    ],
)
def test_a_wrong_position_says_where(text, words):
    assert notation.is_position(text)
    with pytest.raises(Refusal) as refusal:
        notation.read_position(text)
    assert words in sentence(refusal.value.message)
