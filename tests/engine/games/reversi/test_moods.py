import pytest

from masume.games.reversi.display.moods import mood
from masume.games.reversi.rules.position import BLACK, WHITE, Position


def discs(cells):
    return sum(1 << ("abcdefgh".index(name[0]) + 8 * (int(name[1]) - 1)) for name in cells.split())


ROW = "a4 b4 c4 d4 e4 f4 g4 h4"


@pytest.mark.parametrize(
    ("black", "white", "rest", "moods"),
    [
        ("d5 e4", "d4 e5", {}, ("calm", "calm")),
        (ROW, "d5", {}, ("calm", "calm")),
        (f"{ROW} c5", "d5", {}, ("ahead", "behind")),
        (f"{ROW} c5 c6", "h8", {}, ("behind", "ahead")),
        ("a1", "h8 h1", {"last": 0}, ("pleased", "stung")),
        ("a1", "d4", {"passed": BLACK}, ("stung", "pleased")),
        ("a1", "d4 d5", {"to_move": None, "last": 0}, ("lost", "won")),
        ("a1", "d4", {"to_move": None}, ("drawn", "drawn")),
    ],
)
def test_each_side_feels_the_game_its_own_way(black, white, rest, moods):
    position = Position(discs(black), discs(white), **{"to_move": WHITE, **rest})
    assert (mood(position, BLACK), mood(position, WHITE)) == moods
