"""Time export, import and the Yours screen with a very large number of saves."""

import json
from time import perf_counter

from playwright.sync_api import expect

from masume.core.play.save import Save
from masume.games import load_level
from tests.benchmarks.size import sized
from tests.benchmarks.tables import show
from tests.browser.player import Player
from tests.browser.test_backup import choose, export
from tests.support import shipped, stored_solution
from tools.browser import PHONE, chromium, serving
from tools.paths import DIST


def won(path, detour):
    save = Save(load_level(path.read_bytes()))
    for _ in range(detour):
        save.session.play(stored_solution(path)[-1])
        save.session.restart()
    for move in stored_solution(path):
        save.session.play(move)
    save.note_result()
    return save.write()


def file_of(count, detour=0):
    """Return an export file with `count` won endless boards. Another `detour` gives other saves."""
    paths = shipped("light")[5:]
    boards, entries = [(path.read_text(), won(path, detour)) for path in paths], {}
    for seed in range(count):
        source, save = boards[seed % len(boards)]
        entries[f"save/light/new/easy/{seed}"] = save
        entries[f"made/light/new/easy/{seed}"] = {"version": 1, "source": source}
    return json.dumps({"masume": "backup", "version": 1, "entries": entries, "unwritten": {}})


def seconds(work):
    began = perf_counter()
    work()
    return perf_counter() - began


def row(browser, site, count):
    with browser.new_context(**PHONE, service_workers="block") as context:
        player, exported = Player(context.new_page(), site, touch=True).open("settings"), []

        def bring(file):
            report = choose(player.go(), file.encode())
            expect(report).to_contain_text(f"{count:,} levels", timeout=90_000)

        def listed():
            expect(player.go("yours").page.locator(".record canvas")).to_have_count(12)

        new, other = file_of(count), file_of(count, detour=1)
        times = [seconds(lambda: bring(new)), seconds(lambda: bring(other)), seconds(listed)]
        times.append(seconds(lambda: exported.append(export(player))))
        expect(choose(player.go(), exported[0])).to_contain_text("here already", timeout=90_000)
        return [f"{count:,}", len(exported[0]) / 1e6, *times]


def measure(browser, site):
    columns = ["Saves", "File (MB)", "Import", "Import that merges each", "Yours", "Export"]
    show(
        "Records (s)",
        columns,
        [row(browser, site, count) for count in sized((4_000, 27_000), [20])],
    )


if __name__ == "__main__":
    with chromium() as browser, serving(DIST) as site:
        measure(browser, site)
