"""Time the search of one-file games: against Sokoban written by hand, and in Pyodide.

Run it alone as `python -m tests.benchmarks.game_files [FOLDER]`. Each `.xsb` file in
the folder is pasted into the starter `crates` as it is.
"""

import json
import subprocess
import sys
import tracemalloc
from pathlib import Path
from tempfile import TemporaryDirectory

import masume
from masume.core.tasks import finish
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
"""The mark in the corner is walled off, so a search of this room never ends early."""


def with_levels(starter, levels):
    return f"{starter_source(starter)}\nLEVELS = {levels!r}\n"


def in_pyodide(sources):
    """Return what `time_levels` gives for each source, in Pyodide under Node."""
    (job := ROOT / searches.JOB).parent.mkdir(exist_ok=True)
    job.write_text(json.dumps({"sources": sources, "times": TIMES}))
    script = Path(searches.__file__).relative_to(ROOT)
    library = WEB / "node_modules/pyodide/python_stdlib.zip"
    command = ["node", WEB / "build/in-pyodide.js", ROOT, script, library]
    return json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)


def against_hand_written(source):
    rows = []
    with TemporaryDirectory() as folder:
        (path := Path(folder, "crates.py")).write_text(source, "utf-8")
        for level in masume.load_game(path).levels:
            par, theirs = searches.best_of(TIMES, searches.by_hand, level.rows)
            found, ours = searches.best_of(TIMES, masume.solve, level, 600)
            assert len(found.solution) == par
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
    sources |= {name: starter_source(name) for name in few(STARTERS)}
    rows = []
    for (name, source), theirs in zip(
        sources.items(), in_pyodide([*sources.values()]), strict=True
    ):
        ours = searches.time_levels(source, TIMES)
        assert [level[:2] for level in ours] == [tuple(level[:2]) for level in theirs]
        native, page = (1000 * sum(level[2] for level in each) for each in (ours, theirs))
        rows.append([name, sum(level[1] for level in ours), native, page, page / native])
    columns = ["Every level of", "Positions", "Native", "Pyodide", "Pyodide / native"]
    show("One-file games (ms)", columns, rows)
    memory()


if __name__ == "__main__":
    measure(*map(Path, [word for word in sys.argv[1:] if word != "--tiny"]))
