"""Test that every game can be played without a pointer, without sight and without colour."""

import re
from io import BytesIO
from itertools import combinations, pairwise, product, takewhile
from statistics import median

import pytest
from PIL import Image, ImageChops
from playwright.sync_api import expect

from tests.browser.input_devices import SAMPLE_LEVELS, Keyboard, Reader
from tests.browser.test_stealth import WITH_DECOY, WITH_WAIT, way_to_be_caught
from tests.support import address, shipped, stored_solution
from tools.browser import DESKTOP


def must_be_told(move):
    if cells := re.findall(r"[a-z]\d+", move):
        return "deals" if "x" in move else cells[-1]
    return {"wait": "You wait", "end": "You end the turn"}.get(move, "You step to")


@pytest.mark.parametrize("device", [Keyboard, Reader])
def test_every_game_is_won_and_every_move_is_told(warm, device):
    player = warm(DESKTOP)
    for path in SAMPLE_LEVELS.values():
        solution = stored_solution(path)
        told = device(player.open(address(path))).play(solution)
        for move, sentence in zip(solution, told, strict=True):
            assert must_be_told(move) in sentence
        expect(player.page.get_by_role("status")).to_contain_text("You won!")
        expect(player.button("Next")).to_be_focused()


def test_what_the_board_shows_is_also_said(warm):
    player = warm(DESKTOP).open(address(WITH_WAIT))
    reader, status = Reader(player), player.page.get_by_role("status")

    def cells(words):
        return player.page.get_by_role("gridcell", name=words)

    assert reader.press(cells("wall").first.get_attribute("data-cell")) == "No move there."
    safe, fatal = way_to_be_caught(WITH_WAIT)
    reader.play(safe)
    [cell] = reader.presses(fatal)
    expect(player.cell(cell)).to_have_accessible_name(re.compile("danger|guard"))
    # A screen reader may move the focus before it clicks. That previews, and must not confirm.
    player.page.keyboard.press("Shift")
    player.cell(cell).focus()
    expect(status).to_contain_text(re.compile(f"Preview: .*uard 1 .*on {cell}"))
    assert "Press again" in reader.press(cell)
    assert "You lost" in reader.press(cell)

    before = takewhile(lambda move: ":" not in move, stored_solution(WITH_DECOY))
    player.open(address(WITH_DECOY))
    reader.play(list(before))
    player.press("Hint", "Hint", "Hint")
    expect(status).to_contain_text("somewhere here. Cells:")
    lit = [each.get_attribute("data-cell") for each in cells(", hint").all()]
    assert lit == re.findall(r"[a-z]\d+", status.inner_text())
    reader.press("Decoy")
    throw = next(move for move in stored_solution(WITH_DECOY) if move.startswith("throw"))
    assert throw[6:] in lit
    expect(cells("can be chosen").first).to_be_attached()

    # The enemy's moves are announced after the player's, and no announcement replaces another.
    player.open("tactics/04-bow-and-blade")
    reader.press("d5")
    assert reader.press("d5") == "Nothing is selected."
    reader.press("End turn")
    expect(status).to_contain_text(re.compile("You end.*enemy rider.*enemy archer.*Round 2"))


LOOKS = {
    "light/36-daybreak": (
        "beacon, dark",
        "beacon, lit",
        "rising",
        "falling",
        "splitter",
        "wall",
        "empty$",
        "empty, light",
    ),
    "stealth/24-casting-off": (
        ", you",
        "guard",
        r"\d, floor$",
        r"\d, floor, danger",
        "wall",
        "record",
    ),
    "nightfall/16-crossed-glances": (
        ", you",
        "guard",
        r"\d, floor$",
        r"\d, floor, danger",
        r"\d, rug",
        "beacon",
    ),
    "flow/24-the-last-night": (
        r"\d, floor",
        "mud",
        "wall",
        "home",
    ),
    "tactics/04-bow-and-blade": (
        "your archer",
        "your sword",
        "enemy archer",
        r"^\w+, forest",
        r"^\w+, plain",
    ),
    address(shipped("reversi")[0]): ("black disc", "white disc"),
    "reversi/game/human/human/1": ("black disc", "white disc", "empty$", "legal move"),
}


@pytest.mark.exhaustive
def test_every_state_can_be_told_apart_in_grey(new_player):
    phone = new_player(reduced_motion="reduce", device_scale_factor=2)
    for place, states in LOOKS.items():
        phone.open(place).picture()
        grey = Image.open(BytesIO(phone.page.screenshot())).convert("L")
        cells = phone.page.get_by_role("gridcell").evaluate_all(
            "(all) => all.map((cell) => [cell.ariaLabel, cell.getBoundingClientRect()])"
        )
        looks = {
            state: [
                grey.crop([2 * box[side] for side in ("left", "top", "right", "bottom")]).resize(
                    (40, 40)
                )
                for label, box in cells
                if re.search(state, label)
            ]
            for state in states
        }
        for one, other in combinations(states, 2):
            # At least 16 of the 1,600 pixels must differ in brightness by a tenth of the full
            # range.
            unlike = min(
                sum(ImageChops.difference(*pair).histogram()[26:])
                for pair in product(looks[one], looks[other])
            )
            assert unlike >= 16, (place, one, other)


def test_catchments_are_told_apart_in_grey_by_their_borders(new_player):
    phone = new_player(reduced_motion="reduce", device_scale_factor=2)
    phone.open("flow/24-the-last-night").picture()
    grey = Image.open(BytesIO(phone.page.screenshot())).convert("L")
    cells = phone.page.get_by_role("gridcell").evaluate_all(
        "(all) => all.map((cell) => [cell.ariaLabel, cell.getBoundingClientRect()])"
    )
    floors = [
        (re.findall(r"from gate (\w)", label), box) for label, box in cells if "floor" in label
    ]
    bright = {True: [], False: []}
    for (gate, box), (other, beside) in pairwise(floors):
        if abs(box["right"] - beside["left"]) < 1 and (gate or other):
            strip = (box["right"] - 4, box["top"] + 5, box["right"] + 4, box["bottom"] - 5)
            points = grey.crop([2 * side for side in strip]).histogram()
            bright[gate != other].append(sum(points[140:]) / sum(points))
    assert min(bright[True]) > 0.06 > median(bright[False])


@pytest.mark.parametrize("wish", [{"forced_colors": "active"}, {"contrast": "more"}])
def test_high_contrast_gives_controls_an_edge_and_the_board_its_ground(new_player, wish):
    phone = new_player(color_scheme="light", **wish).go("stealth/24-casting-off")
    phone.picture()

    def greys(locator):
        return Image.open(BytesIO(locator.screenshot())).convert("L")

    def middle_of(words):
        return (
            greys(phone.page.get_by_role("gridcell", name=words).first)
            .resize((5, 5))
            .getpixel((2, 2))
        )

    assert middle_of(re.compile(r"\d, floor$")) - middle_of("wall") > 100
    button = greys(phone.button("Restart"))
    edge = [button.getpixel((x, button.height // 2)) for x in range(6)]
    assert max(edge) - min(edge) > 100
