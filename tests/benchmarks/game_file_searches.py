"""Time the search of one-file games. `game_files.py` runs this natively and in Pyodide, so it needs
nothing but the engine.
"""

import json
import sys
import time
from collections import deque
from pathlib import Path

JOB = Path(".cache/game-files-job.json")


def clock():
    """Return the process time in seconds. Pyodide has no such clock, so there it is Node's."""
    if sys.platform != "emscripten":
        return time.process_time()
    used = __import__("js").process.cpuUsage()
    return (used.user + used.system) / 1e6


def by_hand(rows):
    """Return a Sokoban level's par, by breadth-first search over `(hero, frozenset(crates))`."""
    stride = max(map(len, rows)) + 1
    tiles = {y * stride + x: tile for y, row in enumerate(rows) for x, tile in enumerate(row)}
    floor = {cell for cell, tile in tiles.items() if tile != "#"}
    marks = frozenset(cell for cell in floor if tiles[cell] in ".*+")
    [hero] = (cell for cell in floor if tiles[cell] in "@+")
    start = hero, frozenset(cell for cell in floor if tiles[cell] in "$*")
    depths, queue, ways = {start: 0}, deque([start]), (-stride, 1, stride, -1)
    while queue:
        position = hero, crates = queue.popleft()
        depth = depths[position] + 1
        for way in ways:
            ahead, pushed = hero + way, crates
            if ahead not in floor:
                continue
            if ahead in crates:
                if ahead + way not in floor or ahead + way in crates:
                    continue
                pushed = crates - {ahead} | {ahead + way}
                if marks <= pushed:
                    return depth
            if (following := (ahead, pushed)) not in depths:
                depths[following] = depth
                queue.append(following)
    return None


def best_of(times, work, *arguments):
    """Return the result of some work, and the fewest seconds that it took."""
    seconds = []
    for _ in range(times):
        began = clock()
        result = work(*arguments)
        seconds.append(clock() - began)
    return result, min(seconds)


def time_levels(source, times, most):
    """Return the par, positions met and seconds of the search of each level of a game's file."""
    from masume.core.tasks import finish
    from masume.studio.reader import read_game
    from masume.studio.search import confirm, shortest_win
    from masume.studio.space import Space

    def search(level):
        space = Space(file.rules, file.start(level.rows))
        found = finish(shortest_win(space, most=most))
        finish(confirm(space, found.verdict))
        return found

    file = read_game(source)
    timed = [best_of(times, search, level) for level in file.levels]
    return [(len(found.verdict.solution), found.positions, seconds) for found, seconds in timed]


def main():
    sys.path.insert(0, "engine")
    print(json.dumps([time_levels(*job) for job in json.loads(JOB.read_text())]))
