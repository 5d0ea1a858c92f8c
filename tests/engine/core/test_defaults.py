"""Test what a game gets when it gives only its tiles and rules, and games added at run time."""

from random import Random
from typing import NamedTuple
from unittest.mock import patch

import pytest

import masume
from masume.core.game import Example, Game, XrayStep
from masume.core.looks import STOCK
from masume.core.messages import BadLevel, IllegalMove, MalformedMove, plain
from masume.features import workshop
from masume.games import ADDED, add_game, load_level
from masume.grid.board import Grid
from masume.locales import sentence
from tests.manual import CRATES, LANTERNS, game_in
from tests.support import Caller, level_text

STEPS = {"n": (0, -1), "e": (1, 0), "s": (0, 1), "w": (-1, 0)}


@pytest.fixture(autouse=True)
def examples():
    with patch.dict(ADDED):
        add_game(game_in(LANTERNS))
        add_game(game_in(CRATES))
        yield


def opened(game, rows):
    call = Caller()
    call("play.open_level", level=level_text(rows, game=game))
    return call


def told(messages):
    return " ".join(map(sentence, messages))


def unchanged(board, _):
    return board, []


def toy(**fields):
    """Add a game that is never won, with these fields in place of the plainest ones."""
    plainest = {"id": "toy", "tiles": {".": ""}, "play": unchanged, "status": lambda _: "playing"}
    add_game(game := Game(**plainest | fields))
    return game


def plain_crates_moves(rows):
    """Return each legal step's journeys, as look: [from, to], worked out on coordinates."""
    tiles = {(x, y): tile for y, row in enumerate(rows) for x, tile in enumerate(row)}
    [(x, y)] = [place for place, tile in tiles.items() if tile in "@+"]
    found = {}
    for move, (dx, dy) in STEPS.items():
        line = [(x + n * dx, y + n * dy) for n in range(3)]
        _, ahead, beyond = (tiles.get(place, "#") for place in line)
        cells = [row * len(rows[0]) + column for column, row in line]
        if ahead in ".o":
            found[move] = {"hero": cells[:2]}
        elif ahead in "$*" and beyond in ".o":
            found[move] = {"hero": cells[:2], "crate": cells[1:]}
    return found


def test_steps_their_taps_and_their_motions_agree_with_plain_crates():
    rng, pushes = Random(1), 0
    for _ in range(150):
        tiles = [*rng.choices("...o#$$*", k=10), "$", rng.choice("@+")]
        rng.shuffle(tiles)
        grid = Grid(4, 3, "".join(tiles))
        game, _, board = load_level(level_text(" ".join(grid.rows), game="crates"))
        expected = plain_crates_moves(grid.rows)
        assert list(game.moves(board)) == list(expected)
        assert grid.tiles[game.scene(board)["cursor"]] in "@+"
        for offer, (move, paths) in zip(game.offers(board), expected.items(), strict=True):
            assert (offer["taps"], offer["shortcut"]) == ([grid.name(paths["hero"][1])], move)
            motions = game.advance(board, move)[1][0]["motions"]
            assert {each["look"]: each["path"] for each in motions} == paths
            pushes += "crate" in paths
    assert pushes > 20


def test_the_floor_suits_the_games_looks_and_a_notebook_draws_them():
    lanterns, crates = (
        masume.loads(level_text(rows, game=game))
        for game, rows in [("lanterns", "#."), ("crates", "@$o")]
    )
    assert game_in(LANTERNS).scene(Grid.of(["##"]))["picture"]["floor"] == "night"
    assert STOCK["lantern"].shape in lanterns._repr_svg_()
    assert all(STOCK[look].shape in crates._repr_svg_() for look in ("hero", "crate", "mark"))


def test_a_move_with_no_events_is_spoken_by_what_it_changed():
    position = opened("crates", "@$o.$")("play.move", move="e")
    assert told(position["events"]) == "Moved east to b1. b1: hero. c1: mark, crate."
    assert list(map(told, position["scene"]["labels"][:3])) == ["floor", "hero", "mark, crate"]
    assert position["scene"]["picture"]["looks"][:3] == [[], ["hero"], ["mark", "crate"]]
    position = opened("lanterns", ".* #.")("play.move", move="a1")
    assert told(position["events"]) == "Played a1. a1: lit lantern. b1: lantern."


@pytest.mark.parametrize(("width", "last"), [(8, "h1: lit."), (9, "9 cells changed.")])
def test_more_than_eight_changes_are_only_counted(width, last):
    game = toy(tiles={".": "", "*": "lit"}, play=lambda *_: (Grid.of(["*" * width]), []))
    assert sentence(game.advance(Grid.of(["." * width]), "a1")[1][-1]) == last


@pytest.mark.parametrize(
    ("game", "rows", "move", "refusal"),
    [
        ("lanterns", ".#", "n", MalformedMove),
        ("lanterns", ".#", "c1", IllegalMove),
        ("lanterns", ".#", "b1", IllegalMove),
        ("crates", "@$", "b1", MalformedMove),
        ("crates", "@$", "ne", MalformedMove),
        ("crates", "@$", "e", IllegalMove),
    ],
)
def test_a_move_of_the_wrong_form_or_that_changes_nothing_is_refused(game, rows, move, refusal):
    game, _, board = load_level(level_text(rows, game=game))
    with pytest.raises(refusal, match=move):
        game.advance(board, move)


@pytest.mark.parametrize("rows", [".$o", "@+$"])
def test_a_level_needs_exactly_one_hero(rows):
    with pytest.raises(BadLevel, match="exactly one hero"):
        load_level(level_text(rows, game="crates"))


class Slid(NamedTuple):
    grid: Grid
    turns: int


def test_a_state_of_its_own_slides_far_says_its_own_words_and_confirms_a_loss():
    def slide(state, move):
        if move != "e":
            raise IllegalMove(plain("Only **east**, {move}."))
        return Slid(Grid.of(["...@"]), state.turns + 1), [plain("Whee!")]

    toy(
        tiles={".": "ice", "@": "ice hero"},
        start=lambda level: Slid(level.grid, 0),
        play=slide,
        status=lambda state: "lost" if state.turns else "playing",
    )
    call = opened("toy", "@...")
    assert [(each["move"], each["confirm"]) for each in call("play.view")["offers"]] == [
        ("e", True)
    ]
    assert sentence(call("play.move", move="w")) == "Only **east**, {move}."
    position = call("play.move", move="e")
    assert position["events"][0]["motions"] == [{"look": "hero", "path": [0, 1, 2, 3]}]
    assert told(position["events"]) == "Moved east to d1. Whee! You lost."
    assert sentence(position["scene"]["note"]) == "You lost."


def test_arrows_with_no_hero_are_tapped_beside_the_middle():
    game = toy(tiles={".": "", "*": "key"}, moved_by="arrows", play=lambda *_: (Grid.of(["*"]), []))
    offers = game.offers(Grid.of(["..."] * 3))
    assert [offer["taps"] for offer in offers] == [["b1"], ["c2"], ["b3"], ["a2"]]


def test_a_hint_says_where_to_look_and_then_the_move():
    def clues(game, rows):
        return [(sentence(c["say"]), c["cells"]) for c in opened(game, rows)("play.hint")["clues"]]

    assert clues("lanterns", "*** *#. *..")[1:] == [
        ("Look along row 3.", [6, 7, 8]),
        ("Tap c3.", [8]),
    ]
    assert clues("crates", "@..$o") == [
        ("You can win from here in 3 moves.", []),
        ("Think about what must happen here.", [3, 4]),
        ("Move east.", [1]),
    ]


def test_the_xray_counts_new_positions_at_each_depth_and_stops_on_a_large_board():
    # Three lanterns apart can be lit one, two or three at a time in 3, 3 and 1 ways.
    _, *steps = opened("lanterns", ".#.#.")("play.xray")
    assert [(each["say"]["count"], each["marks"]["cells"]) for each in steps] == [
        (count, [0, 2, 4]) for count in (3, 3, 1)
    ]
    assert len(opened("lanterns", " ".join(["." * 12] * 12))("play.xray")) == 2


def test_an_xray_gets_what_is_chosen_only_if_it_takes_it():
    def steps(*words):
        return [XrayStep(say=plain(word), marks={}) for word in words]

    for xray, said in [(lambda _: steps("all"), "all"), (lambda _, got: steps(*got), "a1 tree")]:
        toy(xray=xray)
        shown = opened("toy", ".")("play.xray", held=["a1"], switches=["tree"])
        assert told(step["say"] for step in shown) == said


def test_the_editor_paints_erases_and_moves_the_hero_off_its_mark():
    tools = workshop.tools("crates")
    labels = ["wall", "mark", "crate", "mark, crate", "hero", "mark, hero", "Eraser"]
    assert [sentence(tool["label"]) for tool in tools] == labels
    source = workshop.blank("crates")["source"]
    for tool, cells in [("mark hero", "b1"), ("wall", "b1 c1 d1"), ("hero", "e1"), ("erase", "c1")]:
        source = workshop.stroke(source, tool, cells.split())["source"]
    assert masume.loads(source).rows == [".o.#@.", *["......"] * 5]


def test_the_editor_resizes_with_the_games_own_floor_and_may_begin_from_its_cover():
    def start(level):
        if "*" not in level.grid.tiles:
            raise BadLevel(plain("No key."))
        return level.grid

    toy(tiles={"-": "", "*": "key"}, start=start, cover=Example.of("*-"))
    wider = workshop.change(workshop.blank("toy")["source"], "width", 3)
    assert masume.loads(wider["source"]).rows == ["*--"]


def test_the_page_is_told_of_an_added_game_with_its_levels_and_plain_sentences():
    call = Caller()
    assert [call("catalogue.added_game", game=each) for each in ("toy", "light")] == [None, None]
    add_game(game_in(CRATES), {"one.toml": level_text("@$o", game="crates")})
    entry, pack = call("catalogue.added_game", game="crates").values()
    assert [level["name"] for level in pack["levels"]] == ["one"]
    assert entry["cover"]["picture"]["looks"] == [["hero"], ["crate"], ["mark"]]
    assert told(entry["sentences"][f"crates.{part}"] for part in ("name", "goal")) == (
        "Crates Push every crate onto a mark."
    )
    toy(rule_pictures={"play.won": Example.of("..")})
    [rule] = call("catalogue.added_game", game="toy")["entry"]["rules"]
    assert (sentence(rule["say"]), rule["scene"]["width"]) == ("play.won", 2)


@pytest.mark.parametrize(
    ("fields", "why"),
    [
        *(({"id": name}, "cannot be") for name in ("", "Toy", "a/b", "__proto__", "a" * 41)),
        *(({"id": name}, "built-in") for name in ("light", "settings")),
        *(({"tiles": dict.fromkeys(each, "")}, "needs tiles") for each in ("", " ", "aA", ["ab"])),
    ],
)
def test_a_game_that_could_not_be_addressed_or_written_down_is_refused(fields, why):
    with pytest.raises(masume.Error, match=why):
        toy(**fields)
