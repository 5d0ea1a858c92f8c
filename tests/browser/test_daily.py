import json
import re
import tomllib
from datetime import UTC, date, datetime, time, timedelta
from random import Random
from time import monotonic
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from masume.features.daily_books import puzzles_on
from tests.browser.levels import FIRST, FIRST_SOLUTION
from tests.browser.levels import SECOND as SECOND_LEVEL
from tests.browser.player import Player
from tests.browser.test_stealth import play as play_stealth
from tests.browser.warm import FORGET, wait_until_idle
from tests.support import HERE
from tools.browser import PHONE

GAMES = ("light", "stealth", "flow")
CLOCK_CHANGES = {
    "America/Santiago": (date(2026, 9, 6), 23),  # That day has no midnight.
    "Europe/London": (date(2026, 10, 25), 25),
    "Australia/Lord_Howe": (date(2026, 10, 4), 23.5),
}
RELEASED, LATE = ({"version": 1, "onTheDay": kept} for kept in (True, False))
ON_THE_DAY = {**RELEASED, "zones": [0]}
SECOND = timedelta(seconds=1)


class Traveller(Player):
    """A phone player whose clock and time zone the test can set."""

    def __init__(self, page, site):
        super().__init__(page, site, touch=True)
        self.hurried, self.devtools = True, page.context.new_cdp_session(page)
        set_clock(self, datetime(2026, 1, 1, tzinfo=UTC))

    def fly_to(self, zone):
        self.devtools.send("Emulation.setTimezoneOverride", {"timezoneId": zone})
        return self

    def forget(self):
        self.open("settings").stored()
        self.page.evaluate(FORGET)
        return self


@pytest.fixture(scope="module")
def traveller(browser, site):
    permissions = ["clipboard-read", "clipboard-write"]
    with browser.new_context(**PHONE, reduced_motion="reduce", permissions=permissions) as context:
        yield Traveller(context.new_page(), site).open()


@pytest.fixture
def phone(traveller):
    yield traveller.fly_to("UTC").forget()
    assert traveller.errors == []


def set_clock(player, moment):
    player.page.clock.set_fixed_time(moment)


def sources(day):
    return {game: each["source"] for game, each in puzzles_on(date.fromisoformat(day)).items()}


def expect_day(player, day):
    for game in GAMES:
        expect(player.page.locator(f'.puzzle[href="#/{game}/daily/{day}"]')).to_be_visible()
    expect(player.page.locator(".puzzle canvas")).to_have_count(3)


def expect_streak(player, current, best):
    expect(player.page.locator(".streak dd")).to_have_text([str(current), str(best)])


def note_win(player, day, game="light", entry=RELEASED):
    player.store(f"kept/daily/{day}/{game}", json.dumps(entry))


def noted(player, day, game):
    return json.loads(player.stored()[f"kept/daily/{day}/{game}"])


def win(player, game, day):
    expect(player.page.locator(".heading")).to_contain_text(f"{game} · Daily", ignore_case=True)
    solve(player, game, day)


def solve(player, game, day):
    moves = tomllib.loads(sources(day)[game])["solution"].split()
    play_stealth(player.ready(), moves) if game == "stealth" else player.ready().play(moves)
    player.expect_status("won")


def test_home_continues_a_daily_until_it_is_won_and_then_the_players_own_campaign(phone):
    day, resume = "2026-01-01", phone.page.locator("a.resume")
    phone.open(FIRST).play(FIRST_SOLUTION).expect_status("won")
    first, *rest = tomllib.loads(sources(day)["flow"])["solution"].split()
    phone.open(f"flow/daily/{day}").play([first]).go()
    expect(resume).to_have_attribute("href", f"#/flow/daily/{day}")
    phone.open(f"flow/daily/{day}").play(rest).expect_status("won")
    phone.go()
    expect(resume).to_have_attribute("href", f"#/{SECOND_LEVEL}")


@pytest.mark.parametrize("zones", [1, pytest.param(3, marks=pytest.mark.exhaustive)])
def test_one_puzzle_a_local_date_over_a_clock_change_and_one_board_for_a_link(phone, zones):
    linked, boards = "2026-09-08", []
    for zone, (day, hours) in list(CLOCK_CHANGES.items())[:zones]:
        eve, morrow = day - timedelta(1), day + timedelta(1)
        begins, ends = (
            datetime.combine(each, time(), ZoneInfo(zone)).astimezone(UTC) for each in (day, morrow)
        )
        assert ends - begins == timedelta(hours=hours)
        player = phone.fly_to(zone).forget()
        set_clock(player, begins - SECOND)
        player.open()
        for each in eve, day:
            note_win(player, each)
        expect_day(player.open("daily"), eve)
        # The win for tomorrow's date already counts, since that date has begun further east.
        expect_streak(player, 2, 2)

        set_clock(player, begins)
        expect_day(player, day)
        expect(player.main).to_contain_text(f"in {int(hours)} h {int(hours % 1 * 60)} min")
        set_clock(player, ends - SECOND)
        expect(player.main).to_contain_text("in 0 h 1 min")
        expect_day(player, day)
        set_clock(player, ends)
        expect_day(player, morrow)
        expect_streak(player, 2, 2)

        # Open the linked date's puzzles, although in Santiago that date is still tomorrow.
        expect_day(player.open(f"daily/{linked}"), linked)
        boards.append([player.open(f"{game}/daily/{linked}").labels() for game in GAMES])
        made = {game: player.stored()[f"made/{game}/daily/{linked}"]["source"] for game in GAMES}
        assert made == sources(linked)
    if zones > 1:
        assert boards[0] == boards[1] == boards[2]


@pytest.mark.exhaustive
def test_a_day_is_won_and_shared_and_a_past_day_mends_no_streak(phone):
    set_clock(phone, datetime(2026, 3, 3, 12, tzinfo=UTC))
    phone.open()
    for day in "02-25", "02-26", "02-27", "02-28", "03-02":
        note_win(phone, f"2026-{day}", "flow")
    phone.store("kept/daily/2026-03-01/flow", "{damaged")
    phone.hit(phone.page.get_by_role("link", name="Daily"))
    expect_streak(phone, 1, 4)

    phone.hit(phone.page.get_by_role("link", name="Stealth Start here"))
    for game in "stealth", "light", "flow":
        win(phone, game, "2026-03-03")
        if game == "stealth":
            phone.expect_accessible()
            phone.press("Share result")
            expect(phone.page.locator(".toast")).to_be_attached()
            shared = phone.page.evaluate("navigator.clipboard.readText()")
            assert re.match(r"Masume Daily 2026-03-03 · Stealth ★★★ 0:\d\d · Streak 2\n", shared)
        phone.press("Next")
    expect_streak(phone, 2, 4)
    phone.ready().page.evaluate("navigator.share = async (content) => { self.shared = content }; 0")
    phone.press("Share")
    shared = phone.page.evaluate("delete navigator.share; shared")
    assert shared["url"] == f"{phone.site}#/daily/2026-03-03"
    assert re.sub(r" 0:\d\d", "", shared["text"]) == (
        "Masume Daily 2026-03-03 · Stealth ★★★ · Light ★★★ · Flow ★★★ · Streak 2"
    )

    phone.hit(phone.page.get_by_role("link", name="March 1, 2026"))
    expect_day(phone, "2026-03-01")
    phone.hit(phone.page.get_by_role("link", name="Light Start here"))
    win(phone, "light", "2026-03-01")
    phone.hit(phone.page.get_by_role("link", name="Back"))
    expect(phone.page.get_by_role("link", name="won Light, Flow, after the day")).to_be_visible()
    expect_streak(phone, 2, 4)
    phone.expect_accessible()

    # Two days later the streak has ended, and reopening an old win does not revive it.
    set_clock(phone, datetime(2026, 3, 5, tzinfo=UTC))
    phone.open("light/daily/2026-03-03").expect_status("won")
    win(phone.go("flow/daily/2026-03-06"), "flow", "2026-03-06")
    expect_streak(phone.open("daily"), 0, 4)
    assert noted(phone, "2026-03-01", "light") == LATE
    assert [noted(phone, "2026-03-03", game) for game in GAMES] == [ON_THE_DAY] * 3
    # A puzzle that was won ahead of its date counts for the streak once that date comes.
    set_clock(phone, datetime(2026, 3, 6, tzinfo=UTC))
    expect_streak(phone, 1, 4)


@pytest.mark.parametrize(
    ("day", "begun", "won", "entry"),
    [
        pytest.param(2, -2, 0.3, ON_THE_DAY, marks=pytest.mark.exhaustive),
        (4, -10, 59.9, ON_THE_DAY),
        (6, -2, 60, LATE),
        pytest.param(9, 0, 2, LATE, marks=pytest.mark.exhaustive),
    ],
)
def test_a_puzzle_begun_on_its_day_has_an_hour_of_grace(phone, day, begun, won, entry):
    streak = phone.page.locator(".streak")
    midnight, date = datetime(2026, 3, day + 1, tzinfo=UTC), f"2026-03-0{day}"
    note_win(phone, f"2026-03-0{day - 1}")
    set_clock(phone, midnight + timedelta(minutes=begun))
    phone.open(f"light/daily/{date}").expect_moves(0)
    set_clock(phone, midnight + timedelta(minutes=won))
    counts = entry == ON_THE_DAY
    expect(phone.go().page.locator(".run")).to_contain_text(f"Streak {int(counts)}")
    deadline = "still counts if you win one that you began (Light) before 1:00"
    for address, otherwise in ("daily", "start a streak"), (f"daily/{date}", "does not mend"):
        expect_streak(phone.go(address), int(counts), 1)
        expect(streak).to_contain_text(deadline if counts else otherwise)
    phone.hit((streak if counts else phone.page).locator(f'[href="#/light/daily/{date}"]'))
    heading = phone.page.locator(".heading")
    expect(heading).to_contain_text("Counts until 1:00" if counts else "Light · Daily")
    solve(phone, "light", date)
    expect(heading).to_contain_text("Light · Daily")
    expect_streak(phone.open("daily"), 2 * counts, 1 + counts)
    expect(streak).to_contain_text("keep your streak" if counts else "start a streak")
    assert noted(phone, date, "light") == entry


@pytest.mark.exhaustive
def test_no_flight_breaks_a_streak_or_lowers_a_best(phone):
    streak = phone.page.locator(".streak")

    def arrive(zone, day, hour):
        set_clock(phone.go("settings"), datetime(2026, 1, day, hour, tzinfo=ZoneInfo(zone)))
        return phone.fly_to(zone).open("daily")

    note_win(phone, "2026-01-04")
    win(arrive("America/Los_Angeles", 5, 21).go("light/daily"), "light", "2026-01-05")
    expect_streak(phone.go("daily"), 2, 2)
    expect_streak(arrive("Australia/Sydney", 7, 8), 2, 2)
    expect(streak).to_contain_text("keep your streak")
    win(phone.go("light/daily"), "light", "2026-01-07")
    expect_streak(phone.go("daily"), 3, 3)
    phone.hit(phone.page.get_by_role("link", name="January 6, 2026: lost crossing the date line"))
    expect(streak).to_contain_text("It breaks no streak")

    win(arrive("Asia/Tokyo", 8, 1).go("light/daily"), "light", "2026-01-08")
    expect_streak(phone.go("daily"), 4, 4)
    expect_streak(arrive("America/Los_Angeles", 7, 18), 4, 4)
    expect(streak).to_contain_text("Today counts")
    expect(phone.go().page.locator(".run")).to_contain_text("Streak 4")

    # The 9th was really missed, so the win in Tokyo on the 10th starts a new streak.
    win(arrive("Asia/Tokyo", 10, 1).go("light/daily"), "light", "2026-01-10")
    expect_streak(phone.go("daily"), 1, 4)
    arrive("America/Los_Angeles", 9, 18)
    expect(streak).to_contain_text("keep your streak")
    note_win(phone.forget(), "2026-01-10")
    expect_streak(phone.go("daily"), 1, 1)
    expect(streak).to_contain_text("already won a later day")


def test_the_calendar_and_the_streak_say_what_a_plain_count_finds(phone):
    rng, said = Random(3), set()
    for zone in ("Pacific/Kiritimati", "Pacific/Pago_Pago", "Asia/Kathmandu", "Europe/London") * 2:
        today, minute = rng.randint(8, 12), rng.choice([0, 1439, rng.randrange(1440)])
        wins = {day: rng.choice([RELEASED, RELEASED, LATE, None]) for day in range(1, today)}
        wins[today] = rng.choice([RELEASED, None, None])
        phone.fly_to(zone).forget()
        set_clock(phone, datetime(2026, 2, today, *divmod(minute, 60), tzinfo=ZoneInfo(zone)))
        for day, entry in wins.items():
            if entry:
                note_win(phone, f"2026-02-{day:02}", "flow", entry)
        marks = "".join("x" if entry == RELEASED else " " for entry in wins.values())
        current = len(marks.removesuffix(" ").split(" ")[-1])
        expect_streak(phone.go("daily"), current, max(map(len, marks.split(" "))))
        endings = {True: "won Flow. Counts for a streak", False: "won Flow, after the day"}
        assert phone.page.locator("a.day").evaluate_all("(all) => all.map((a) => a.ariaLabel)") == [
            f"February {day}, 2026: {endings[entry['onTheDay']] if entry else 'none won'}"
            for day, entry in wins.items()
        ]
        countdown = "Today counts. New puzzles in {} h {} min.".format(*divmod(1440 - minute, 60))
        unwon = f"Win any one today to {'keep your' if current else 'start a'} streak."
        expect(phone.page.locator(".streak p")).to_have_text(countdown if wins[today] else unwon)
        said.add(bool(wins[today]) or unwon)
        day = rng.randrange(1, today)
        meaning = "counts for a streak" if wins[day] == RELEASED else "does not mend a streak"
        expect(phone.go(f"daily/2026-02-{day:02}").page.locator(".streak p")).to_contain_text(
            meaning
        )
        said.add(meaning)
    assert len(said) == 5


@pytest.mark.exhaustive
def test_the_screen_works_by_keyboard_at_any_size_and_refuses_a_bad_date(new_player):
    player = new_player(locale="ja-JP", timezone_id="Asia/Tokyo", reduced_motion="reduce")
    page = player.page
    set_clock(player, datetime(2026, 3, 3, tzinfo=UTC))
    page.context.route("**/00.bin", lambda route: route.abort())
    expect(player.open("daily").alert).to_be_visible()
    page.context.unroute("**/00.bin")
    page.locator("button.primary").click()
    expect_day(player, "2026-03-03")
    expect(page.locator(".heading")).to_contain_text("2026年3月3日火曜日")

    page.locator(".calendar button").last.focus()
    for key in "Tab", "ArrowRight", "ArrowUp", "ArrowLeft", "Enter":
        page.keyboard.press(key)
    expect_day(player, "2026-02-23")

    for width, height, text in (320, 568, 100), (844, 390, 100), (375, 667, 200):
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate(f"document.documentElement.style.fontSize = '{text}%'")
        assert page.evaluate("document.documentElement.scrollWidth") == width
        boxes = page.locator("main a, main button").evaluate_all(
            "(all) => all.map((each) => each.getBoundingClientRect())"
        )
        assert min(min(box["width"], box["height"]) for box in boxes) >= 43.9
    player.expect_accessible()

    for bad in "daily/2026-02-30", "daily/2026-3-1", "daily/<b>x", "flow/daily/2026-13-01":
        expect(player.go(bad).alert).to_contain_text("日付として読めません")
    player.expect_accessible()


THURSDAY = "2027-01-14"
REPLACED = HERE / "samples" / "backup-1-replaced-daily.json"
SET_HIDDEN = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def solution(source):
    return tomllib.loads(source)["solution"].split()


def test_a_result_counts_only_the_time_in_view_over_every_visit(phone):
    page, address = phone.page, f"light/daily/{THURSDAY}"
    moves = solution(sources(THURSDAY)["light"])
    set_clock(phone, datetime(2027, 1, 14, 9, tzinfo=UTC))
    usual = {"version": 1, "won": 1, "seconds": 15, "undone": 0, "hints": 0}
    phone.store("kept/daily-result/light/daily/2027-01-07", json.dumps(usual))
    expect(phone.go().page.locator("a.today")).to_contain_text("Start with Nightfall")

    def let_pass(seconds):
        wait_until_idle(phone)
        page.clock.run_for(1000 * seconds)

    began = monotonic()
    phone.open(address).play(moves[:2]).press("Undo")
    phone.expect_moves(1)
    expect(page.locator(".heading")).to_contain_text(re.compile(r"Ropes\s*Jan 14 · Light"))
    let_pass(10)
    page.evaluate(SET_HIDDEN, True)
    let_pass(40)
    page.evaluate(SET_HIDDEN, False)
    phone.press("Rules")
    let_pass(40)
    phone.press("Close")
    page.clock.fast_forward(600_000)  # The device sleeps.
    phone.open("daily")
    let_pass(40)
    phone.open(address).press("Restart")
    phone.expect_moves(0)
    phone.press("Hint", "Hint")
    let_pass(10)
    assert not re.search(r"\d:\d\d", phone.main.inner_text())
    phone.play(moves)
    line = page.locator(".own-result")
    expect(line).to_have_text(re.compile(r"First win: \d:\d\d · 2 undone · 1 hint usual 0:15"))
    shown = re.search(r"(\d):(\d\d)", line.inner_text())
    assert 20 <= 60 * int(shown[1]) + int(shown[2]) <= 21 + monotonic() - began

    # A second win changes nothing.
    phone.press("Undo")
    phone.expect_moves(len(moves) - 1)
    let_pass(5)
    phone.play(moves[-1:]).press("Share result")
    expect(page.locator(".toast")).to_be_attached()
    assert page.evaluate("navigator.clipboard.readText()").startswith(
        f"Masume Daily {THURSDAY} · Light ★★☆ {shown[0]} ↩2 💡1 · Streak 1\n"
    )
    row = phone.go("daily").page.locator(".results tr > *")
    expect(row).to_have_text(["Light", f"{shown[0]} · 2 undone · 1 hint", "usual 0:15"])
    expect(page.locator("h1")).to_have_text("Thursday: two guards")
    expect(page.locator(".lead")).to_contain_text("Nightfall")
    # The results, the streak and the days that can be played are as bright as the page's title.
    bright = page.locator("h1").evaluate("(title) => getComputedStyle(title).color")
    for selector in ".results td", ".streak dd", "a.day":
        expect(page.locator(selector).first).to_have_css("color", bright)
    phone.expect_accessible()


@pytest.mark.parametrize(
    "is_imported_later", [pytest.param(False, marks=pytest.mark.exhaustive), True]
)
def test_a_win_from_before_a_date_was_replaced_opens_beside_the_new_puzzle(
    phone, is_imported_later
):
    """The level and the save in the sample were written by the engine of commit f9ca41e."""
    page, address = phone.page, f"light/daily/{THURSDAY}"
    moves = solution(sources(THURSDAY)["light"])
    set_clock(phone, datetime(2027, 1, 14, 9, tzinfo=UTC))
    if is_imported_later:
        phone.open(address).play(moves[:1])
    phone.open("settings").page.locator("#backup-file").set_input_files(REPLACED)
    expect(phone.main).to_contain_text("1 daily win")
    expect(phone.go().page.locator("a.today")).to_contain_text("Start with Nightfall")
    expect_streak(phone.go("daily"), 1, 1)

    phone.hit(page.locator(".earlier").get_by_role("link", name="Light"))
    phone.ready().expect_status("won")
    phone.expect_moves(6)
    expect(page.locator(".heading")).to_contain_text("Earlier puzzle")
    card = phone.go("daily").page.locator(".puzzle", has_text="Light")
    expect(card).to_contain_text("Continue" if is_imported_later else "Play")
    phone.hit(card)
    phone.ready().expect_moves(int(is_imported_later))
    phone.play(moves[is_imported_later:]).expect_status("won")
    expect(page.locator(".own-result")).to_contain_text("first try")
    expect(phone.go().page.locator("a.today")).to_contain_text("1 of 5")
    stored, sample = phone.stored(), json.loads(REPLACED.read_text("utf-8"))["entries"]
    for key in f"made/{address}", f"save/{address}":
        assert stored[key] == sample[key]
