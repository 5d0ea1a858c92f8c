"""Test the wave lab in the browser, checking the results in the map file that it saves."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_engine import hold
from tests.browser.test_input import finger, until_picture
from tools.browser import DESKTOP, PHONE

HEADER = "type octile\nheight 5\nwidth 8\nmap\n"
YARD = HEADER + "........\n" * 5
"""An empty map. The lab puts its goal in the middle, at 4,2, six steps from the farthest corner."""

DROP = """([name, text]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], name));
  const drop = new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true });
  document.querySelector(".lab-map").dispatchEvent(drop);
}"""


def come_back(player):
    """Leave the lab and return with the browser's Back, which reads the stored map again."""
    player.go("settings").page.go_back()
    expect(player.page.locator(".heading")).to_contain_text("×")


def reload(player):
    player.reload()


each_return = pytest.mark.parametrize(
    "again", [come_back, pytest.param(reload, marks=pytest.mark.exhaustive)]
)


class Visitor:
    def __init__(self, player):
        self.player, self.page = player.open("flow/lab"), player.page
        self.map = self.page.get_by_role("application")
        self.chips = self.page.locator(".chips")
        self.heading = self.page.locator(".heading")
        self.finger = finger(player)
        expect(self.heading).to_contain_text("×")

    def settled(self):
        expect(self.page.locator(".lab")).to_have_attribute("data-busy", "false")

    def tray(self, name):
        opener = self.player.button(name)
        if opener.is_visible() and opener.get_attribute("aria-expanded") == "false":
            self.player.hit(opener)

    def slider(self, name):
        return self.page.get_by_role("slider", name=name)

    def drop(self, text, name="yard.map"):
        self.page.evaluate(DROP, [name, text])

    def yard(self):
        self.tray("Map")
        self.slider("Crowd").fill("5")
        self.page.keyboard.press("Escape")
        self.drop(YARD)
        expect(self.heading).to_contain_text("8 × 5 · yard.map")
        self.settled()
        self.player.picture()
        return self

    def point(self, x, y):
        """Return the page coordinates of the centre of cell (x, y) of `YARD`, when not zoomed in.

        It allows for the rulers that appear beside the map during a search.
        """
        box = self.map.bounding_box()
        left, top, right = (10.5, 12, 4) if self.page.locator(".tally").count() else (0, 0, 0)
        unit = min((box["width"] - left - right) / 8, (box["height"] - top) / 5)
        return {
            "x": box["x"] + (left + box["width"] - right) / 2 + (x - 3.5) * unit,
            "y": box["y"] + (top + box["height"]) / 2 + (y - 2) * unit,
        }

    def pick(self, files):
        self.page.locator("input[type=file]").set_input_files(
            [{"name": n, "mimeType": "text/plain", "buffer": t.encode()} for n, t in files.items()]
        )

    def drag(self, first, *others):
        self.finger("touchStart", self.point(*first))
        for cell in others:
            self.finger("touchMove", self.point(*cell))
        self.finger("touchEnd")

    def expect_farthest(self, distance):
        expect(self.page.locator(".stepper input")).to_have_attribute("max", str(distance))

    def saved(self):
        self.settled()
        self.tray("Map")
        with self.page.expect_download() as saving:
            self.player.press("Save as .map")
        self.page.keyboard.press("Escape")
        return saving.value.path().read_text()

    def rows(self):
        return self.saved().removeprefix(HEADER).split()


@pytest.fixture
def visitor(warm):
    return Visitor(warm())


def test_walls_mud_and_goals_follow_the_finger(visitor):
    visitor.yard().expect_farthest(6)
    visitor.finger("touchStart", visitor.point(2, 0))
    visitor.finger("touchMove", visitor.point(2, 3))
    visitor.expect_farthest(10)
    visitor.finger("touchEnd")
    visitor.drag((4, 2), (6, 1), (7, 0))
    visitor.expect_farthest(15)
    visitor.player.press("Mud")
    visitor.drag((2, 4))
    visitor.expect_farthest(17)
    visitor.player.press("Goal")
    visitor.drag((0, 0))
    visitor.expect_farthest(8)
    visitor.player.press("Erase")
    visitor.drag((0, 0), (2, 0))
    visitor.expect_farthest(11)
    assert visitor.rows() == [
        "........",
        *["..@....."] * 3,
        "..S.....",
        "goals",
        "7,0",
        "mud",
        "2,4",
    ]
    for farthest in (8, 17, 15, 10, 6):
        visitor.player.press("Undo")
        visitor.expect_farthest(farthest)
    assert visitor.saved() == YARD
    expect(visitor.heading).to_contain_text("yard.map")


def test_a_quick_stroke_from_beside_the_map_is_solid_and_a_shut_goal_is_explained(visitor):
    visitor.yard().drag((6, -1), (6, 4))
    expect(visitor.player.caption).to_contain_text("The 5 dark cells are cut off")
    visitor.drag((3, 1), (5, 1), (5, 3), (3, 3), (3, 1))
    expect(visitor.player.caption).to_contain_text("A goal is walled in")
    assert visitor.rows()[:5] == ["......@.", "...@@@@.", "...@.@@.", "...@@@@.", "......@."]


def test_two_fingers_zoom_and_pan_and_draw_nothing(visitor):
    visitor.yard()
    middle = visitor.point(3.5, 2)
    unit = visitor.point(4.5, 2)["x"] - middle["x"]

    def fingers(spread, shift=0):
        return [{**middle, "x": middle["x"] + (shift + s * spread) * unit} for s in (-1, 1)]

    visitor.finger("touchStart", *fingers(1.6))
    for step in ((1.8, 0), (2, 0), (2, 0.6), (2, 1)):
        visitor.finger("touchMove", *fingers(*step))
    visitor.finger("touchEnd")
    expect(visitor.player.button("Whole map")).to_be_visible()
    # The map is now a quarter larger and moved right, so column 1 is where column 2 was.
    visitor.drag((1.9, 2))
    visitor.player.press("Whole map")
    assert visitor.rows() == ["........"] * 2 + [".@......"] + ["........"] * 2


def test_the_wave_is_scrubbed_stepped_and_played(visitor):
    player = visitor.yard().player
    pictures = {player.picture()}
    visitor.slider("Step").fill("2")
    for button, wave in [("Step forward", 3), ("Step forward", 4), ("Step back", 3)]:
        player.press(button)
        expect(visitor.chips).to_contain_text(f"Wave {wave}")
        pictures.add(player.picture())
    assert len(pictures) == 3
    player.press("Play")
    expect(visitor.chips).to_contain_text("Wave 6")
    until_picture(player, lambda picture: picture != player.picture())
    player.press("Pause")
    until_picture(player, lambda picture: picture == player.picture())


def test_each_layer_preset_and_slider_shows(visitor):
    player = visitor.yard().player
    visitor.tray("Layers")
    pictures = {player.picture()}
    for layer in ("Shade", "Numbers", "Arrows", "Fireflies"):
        player.press(layer)
        pictures.add(player.picture())
    assert len(pictures) == 5
    visitor.tray("Map")
    for preset, side, facts in [
        ("Plain", 36, "Crowd 0Walls 0%"),
        ("Rubble", 36, "Walls 22%"),
        ("Rooms", 41, "Crowd 500"),
        ("Maze", 31, "Walls 47%"),
        ("Crowd", 30, "Crowd 240Walls 16%"),
    ]:
        player.press(preset)
        expect(visitor.heading).to_contain_text(f"{side} × {side}")
        expect(visitor.chips).to_contain_text(facts)
    player.press("Plain", "Layers")
    expect(player.button("Fireflies")).to_have_attribute("aria-pressed", "false")
    player.press("Fireflies", "Map")
    expect(visitor.chips).to_contain_text("Crowd 120")
    for name in ("Size", "Walls", "Crowd"):
        visitor.slider(name).press("Home" if name == "Walls" else "End")
    expect(visitor.chips).to_contain_text("Crowd 10,000Walls 0%")
    expect(visitor.page.locator(".shared")).to_have_text("262,144 cells visited")


def test_the_counter_compares_the_field_with_a_star(visitor):
    visitor.yard().drop("..")
    expect(visitor.page.locator(".shared")).to_have_text("2 cells visited")
    expect(visitor.page.locator(".each")).to_have_text("240 cells visited")


def test_a_file_is_picked_and_bad_ones_change_nothing(visitor):
    walled = HEADER + "@T......\n" + "........\n" * 4

    def pick(name, text):
        with visitor.page.expect_file_chooser() as choosing:
            visitor.player.press("Open .map, .csv, .scen")
        choosing.value.set_files({"name": name, "mimeType": "text/plain", "buffer": text.encode()})

    visitor.tray("Map")
    pick("<img src=x>.map", walled)
    expect(visitor.heading).to_contain_text("8 × 5 · <img src=x>.map")
    for text, cause in [
        (walled[:-4], "Line 9 has a width of 5"),
        (walled.replace("width 8", "width 5000"), "over the limit of 2,048 x 2,048"),
        ("version 1\n0\tarena.map\t49\t49\t1\t11\t1\t12\t1\n", "This is not a map"),
        ("." * 6_000_000, "over the limit of 5 MB"),
    ]:
        pick("bad.map", text)
        expect(visitor.player.alert).to_contain_text(cause)
    expect(visitor.player.alert).to_contain_text("bad.map was not opened.")
    assert visitor.saved() == walled


def test_the_map_and_undo_outlive_the_worker_and_the_map_a_visit_elsewhere(visitor):
    visitor.yard().drag((2, 0), (2, 3))
    visitor.expect_farthest(10)
    visitor.player.kill_worker()
    visitor.drag((0, 4))
    expect(visitor.chips).to_contain_text("Walls 13%")
    visitor.player.press("Undo", "Undo")
    expect(visitor.chips).to_contain_text("Walls 0%")
    visitor.drag((2, 0), (2, 3))
    visitor.drag((7, 0))
    expect(visitor.chips).to_contain_text("Walls 13%")
    visitor.player.go("flow").hit(visitor.page.get_by_role("link", name="Wave lab"))
    visitor.player.ready().picture()
    assert visitor.rows() == ["..@....@", *["..@....."] * 3, "........"]
    expect(visitor.player.alert).to_have_count(0)


def test_the_keyboard_draws_and_drags_the_goal(warm):
    visitor = Visitor(warm(DESKTOP)).yard()
    visitor.page.keyboard.press("Tab")
    visitor.map.focus()
    for key in ("Shift+ArrowRight", "ArrowUp", "Enter", "ArrowLeft", "ArrowLeft", "Shift+ArrowUp"):
        visitor.page.keyboard.press(key)
        visitor.settled()
    visitor.page.keyboard.press("ArrowLeft")
    expect(visitor.page.get_by_role("status")).to_have_text("2, 0: floor, 5 from a goal.")
    assert visitor.rows()[:2] == ["...@....", "...@.@.."]
    under_an_ime = {"key": "Process", "code": "KeyZ", "ctrlKey": True}
    visitor.map.dispatch_event("keydown", under_an_ime)
    assert visitor.rows()[:2] == ["........", ".....@.."]

    # A keyboard stroke starts at the keyboard cursor, and not where the mouse last drew.
    visitor.page.mouse.click(**visitor.point(7, 4))
    visitor.page.keyboard.press("Shift+ArrowLeft")
    assert visitor.rows()[:5] == [".@@.....", ".....@..", "........", "........", ".......@"]


def test_a_map_that_is_dropped_before_the_engine_is_up_is_opened(new_player):
    player = new_player(reduced_motion="reduce")
    held = hold(player, "**/*.wasm")
    player.go("flow/lab")
    expect(player.page.get_by_role("application")).to_be_visible()
    player.page.evaluate(DROP, ["yard.map", YARD])
    while not held:
        player.page.evaluate("0")
    held[0].continue_()
    expect(player.ready().page.locator(".heading")).to_contain_text("8 × 5 · yard.map")


@pytest.mark.parametrize("locale", ["en", pytest.param("ja", marks=pytest.mark.exhaustive)])
def test_the_lab_fits_every_screen_and_axe_finds_nothing(warm, new_player, locale):
    player = warm() if locale == "en" else new_player(reduced_motion="reduce", locale=locale)
    visitor = Visitor(player)
    for opener in [None, *player.page.locator(".opener").all()]:
        player.page.set_viewport_size(PHONE["viewport"])
        if opener:
            opener.tap()
        for width, height in [
            (320, 568),
            (375, 667),
            (667, 375),
            (844, 390),
            (700, 720),
            (1280, 720),
        ]:
            player.page.set_viewport_size({"width": width, "height": height})
            player.expect_to_fit(".lab-map, .lab :is(button, a, input):visible")
    for size in (PHONE, DESKTOP):
        player.page.set_viewport_size(size["viewport"])
        player.expect_accessible()

    player.page.keyboard.press("Escape")
    visitor.drop(YARD + "start 0,0\nsearch dijkstra bfs diagonal\n")
    expect(player.page.locator(".tally")).to_have_count(2)
    player.page.locator(".stepper input").fill("9")
    for width, height in (
        (375, 667),
        (1366, 650),
        (1366, 705),
        (1366, 768),
        (1440, 900),
        (1920, 1080),
    ):
        player.page.set_viewport_size({"width": width, "height": height})
        player.expect_to_fit(".lab-map, .lab :is(button, a, input, select):visible")
        expect(player.page.locator(".lab-queue:visible")).to_have_count(2 * (width > height))


WALL_ROWS = """() => {
  const canvas = document.querySelector(".lab-map canvas");
  const { data } = canvas.getContext("2d").getImageData(canvas.width >> 2, 0, 1, canvas.height);
  const green = (y) => (data[4 * y + 3] === 255 ? data[4 * y + 1] : NaN);
  const isWall = (y) => green(y) > Math.max(green(y - 3), green(y + 3)) + 15;
  return [...Array(canvas.height).keys()].filter((y) => isWall(y) && !isWall(y - 1)).length;
}"""


def test_every_thin_wall_of_a_large_map_is_drawn(visitor):
    rows = ["@" * 799 + "." if y % 67 == 33 else "." * 800 for y in range(800)]
    visitor.tray("Layers")
    visitor.player.press("Fireflies")
    visitor.drop("\n".join(rows), "wide.map")
    expect(visitor.heading).to_contain_text("800 × 800")
    visitor.player.picture()
    assert visitor.page.evaluate(WALL_ROWS) == sum("@" in row for row in rows) == 12
