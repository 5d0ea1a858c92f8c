"""Support `--tiny` benchmark runs, with small data files and short runs of Reversi's parts."""

from tests.benchmarks.reversi.__main__ import benchmarks
from tests.engine.games.reversi import plain
from tools.paths import ROOT


def write_data(folder):
    """Write one small data file of each kind, with answers not taken from the engine."""
    board, side = plain.endings(4, games=1)[0]
    scores = plain.move_scores(board, side)
    solved = "".join(f" {plain.name(cell)}:{score:+};" for cell, score in scores.items())
    files = {
        # On this map the path between the top corners goes round the wall, in 4 steps.
        "yard.map": "type octile\nheight 2\nwidth 3\nmap\n.@.\n...\n",
        "yard.map.dist4.tsv": "sx\tsy\tgx\tgy\tdistance\n0\t0\t2\t0\t4\n",
        "yard.map.scen": "version 1\n0\tyard.map\t3\t2\t0\t0\t2\t0\t4\n",
        # This is a shortest possible game of Reversi, in which Black takes every disc.
        "games-1.txt": "e6f4e3f6g5d6e7f5c5 64-0\n",
        "push.xsb": "; 1\n\n#####\n#@$.#\n#####\n",
        "ending.obf": f"{board} {side};{solved}\n",
    }
    for name, text in files.items():
        (folder / name).write_text(text)
    return folder


def run_reversi(folder):
    """Run each Reversi benchmark briefly, except the two that need other programs."""
    for part in (
        ["against", ROOT, "--seconds", 0.001, "--games", 1],
        ["ladder", "--strength", 1, "--seconds", 0.001, "--games", 1],
        ["roster", "--games", 1],
        ["learner", "--games", 1],
        ["data", folder],
        ["listing"],
        ["speed"],
    ):
        benchmarks(list(map(str, part)), standalone_mode=False)
