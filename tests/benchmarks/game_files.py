"""Time the search of one-file games: against Sokoban written by hand, and in Pyodide.

Run it alone as `python -m tests.benchmarks.game_files [FOLDER]`. Each `.xsb` file in
the folder is pasted into the starter `crates` as it is.
"""

import json
import subprocess
import sys
import tracemalloc
from math import inf
from pathlib import Path
from tempfile import TemporaryDirectory

import masume
from masume.core.limits import BOARD_SIDE, GAME_POSITIONS
from masume.core.tasks import finish
from masume.studio.position import characters_of
from masume.studio.reader import read_game
from masume.studio.search import shortest_win
from masume.studio.space import Space
from masume.studio.starters import STARTERS, starter_source
from masume.studio.survey import Survey, count_positions
from tests.benchmarks import game_file_searches as searches
from tests.benchmarks.size import few, sized
from tests.benchmarks.tables import show
from tools.paths import ROOT, WEB

TIMES = sized(3, 1)
POSITIONS = sized(400_000, 1000)
OPEN_ROOM = "@-------\n-$-$----\n--$-$---\n--------\n--------\n#.-----.\n.#-----."
"""One mark is walled off in a corner, so a search of this room never ends early."""


def with_levels(starter, levels):
    return f"{starter_source(starter)}\nLEVELS = {levels!r}\n"


def enlarged(starter):
    """Return a starter with only its last level, in the corner of the largest board."""
    file = read_game(starter_source(starter))
    rows = file.levels[-1].rows
    filler = characters_of(file.tiles).get(frozenset(), rows[0][0])
    padded = [row.ljust(BOARD_SIDE, filler) for row in [*rows, *[""] * BOARD_SIDE]]
    return with_levels(starter, "\n".join(padded[:BOARD_SIDE]))


def in_pyodide(jobs):
    """Return what `time_levels` gives for each job's arguments, in Pyodide under Node."""
    (job := ROOT / searches.JOB).parent.mkdir(exist_ok=True)
    job.write_text(json.dumps(jobs))
    script = Path(searches.__file__).relative_to(ROOT)
    library = WEB / "node_modules/pyodide/python_stdlib.zip"
    command = ["node", WEB / "build/in-pyodide.js", ROOT, script, library]
    return json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)


def against_hand_written(source):
    rows = []
    with TemporaryDirectory() as folder:
        (path := Path(folder, "crates.py")).write_text(source, "utf-8")
        for level in masume.load_game(path).levels:
            theirs = ours = inf
            # The two take turns, so that a slow spell of the machine affects both.
            for _ in range(2 * TIMES):
                par, by_hand = searches.best_of(1, searches.by_hand, level.rows)
                found, solving = searches.best_of(1, masume.solve, level, 600)
                assert len(found.solution) == par
                theirs, ours = min(theirs, by_hand), min(ours, solving)
            rows.append([level.title, par, 1000 * theirs, 1000 * ours, theirs / ours])
    theirs, ours = (sum(row[column] for row in rows) for column in (2, 3))
    rows.append(["All", "", theirs, ours, theirs / ours])
    show("Sokoban (ms)", ["Level", "Par", "By hand", "masume.solve", "Times as fast"], rows)


def memory():
    file, rows = read_game(with_levels("crates", OPEN_ROOM)), []
    for name, task in {
        "Search": lambda space: shortest_win(space, most=POSITIONS),
        "Survey": lambda space: count_positions(space, Survey(), POSITIONS),
    }.items():
        tracemalloc.start()
        finish(task(Space(file.rules, file.start(file.levels[0].rows))))
        rows.append([name, tracemalloc.get_traced_memory()[1] / 1e6])
        tracemalloc.stop()
    show(f"Memory for {POSITIONS:,} positions", ["", "Peak (MB)"], rows)


def measure(folder=None):
    collections = sorted(folder.glob("*.xsb")) if folder else []
    sources = {path.name: with_levels("crates", path.read_text("utf-8")) for path in collections}
    for source in sources.values():
        against_hand_written(source)
    jobs = {name: (source, TIMES, GAME_POSITIONS) for name, source in sources.items()}
    for name in few(STARTERS):
        jobs[name] = starter_source(name), TIMES, POSITIONS
        jobs[f"{name}, 26 x 26"] = enlarged(name), TIMES, POSITIONS // 10
    rows = []
    for (name, job), theirs in zip(jobs.items(), in_pyodide([*jobs.values()]), strict=True):
        ours = searches.time_levels(*job)
        assert [level[:2] for level in ours] == [tuple(level[:2]) for level in theirs]
        native, page = (1000 * sum(level[2] for level in each) for each in (ours, theirs))
        rows.append([name, sum(level[1] for level in ours), native, page, page / native])
    columns = ["Every level of", "Positions", "Native", "Pyodide", "Pyodide / native"]
    show("One-file games (ms)", columns, rows)
    memory()


if __name__ == "__main__":
    measure(*map(Path, [word for word in sys.argv[1:] if word != "--tiny"]))
