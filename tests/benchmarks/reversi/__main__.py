"""Benchmark Reversi's strength, speed and rules: `python -m tests.benchmarks.reversi PART`."""

import json
import os
import shutil
import subprocess
import sys
from importlib.util import find_spec
from itertools import pairwise
from pathlib import Path
from time import perf_counter

import click

from masume.core.tasks import finish
from masume.games.reversi.rivals.learner import Learner
from masume.games.reversi.rules.perft import perft as count_leaves
from masume.games.reversi.rules.position import OPENING
from tests.benchmarks.reversi import listing as lists
from tests.benchmarks.reversi import speed as waits
from tests.benchmarks.reversi.match import Program, match, ours
from tests.benchmarks.size import few, sized
from tools.paths import ROOT, WEB

seed_option = click.option("--seed", default=1, show_default=True, help="Of the openings.")


def games_option(default):
    return click.option("--games", type=click.IntRange(min=1), default=default, show_default=True)


@click.group()
def benchmarks():
    """Reversi's benchmarks. Run one at a time, on an idle machine."""


@benchmarks.command()
@click.option("--level", default=3, show_default=True)
@click.option("--seconds", default=0.3, show_default=True)
@games_option(100)
@seed_option
def grhino(level, seconds, games, seed):
    """Play a match between the Master rival and the GRhino program."""
    program = shutil.which("gtp-rhino", path=f"{os.environ['PATH']}{os.pathsep}/usr/games")
    if not program:
        raise click.ClickException("gtp-rhino is missing. It is in Debian's package grhino.")
    rhino = Program(program, "-l", level, "-b", 0, "-r", 0)
    name = f"Master at {seconds} s against GRhino level {level}"
    match(name, ours("master", "--seconds", seconds), rhino, games, seed)


@benchmarks.command()
@click.argument("checkout", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--seconds", default=0.05, show_default=True)
@games_option(200)
@seed_option
def against(checkout, seconds, games, seed):
    """Play this checkout's Master rival against that of another CHECKOUT, at equal time."""
    this = ours("master", "--seconds", seconds)
    other = Program("env", f"PYTHONPATH={checkout / 'engine'}", *this.command)
    match(f"Master against that of {checkout}, at {seconds} s", this, other, games, seed)


@benchmarks.command()
def listing():
    """Time how long the page takes to list 3,000 games. Build the site first."""
    lists.measure()


@benchmarks.command()
@click.option("--strength", "strengths", type=click.IntRange(1, 5), multiple=True)
@click.option("--seconds", default=0.65, show_default=True, help="About 1.5 s in the page.")
@games_option(100)
@seed_option
def ladder(strengths, seconds, games, seed):
    """Play each strength of Master against the one below, and the first against Theory."""
    masters = [ours("master", "--strength", n, "--seconds", seconds) for n in range(1, 6)]
    for strength, (below, above) in enumerate(pairwise([ours("theory"), *masters]), 1):
        if strength in strengths or not strengths:
            name = f"Strength {strength} against {strength - 1 or 'Theory'}"
            match(name, above, below, games, seed)


@benchmarks.command()
@games_option(100)
@seed_option
def roster(games, seed):
    """Play each of the simpler rivals against the Theory rival."""
    for rival in few(("random", "showoff", "greedy", "slowstarter", "planner")):
        match(f"{rival} against Theory", ours(rival), ours("theory"), games, seed)


@benchmarks.command()
@games_option(400)
@seed_option
def learner(games, seed):
    """Play the Learner rival against Theory, before and after 2,000 games of self-play."""
    pupil = Learner()
    finish(pupil.train(games_alone := sized(2000, 2)))
    print("Its own curve:", *(f"{played}:{score}" for played, score in pupil.curve))
    for practice in (0, games_alone):
        name = f"Learner after {practice} games against Theory"
        match(name, ours("learner", "--practice", practice), ours("theory"), games, seed)


@benchmarks.command()
@click.option("--depth", default=8, show_default=True)
def perft(depth):
    """Time counting the game tree's leaves (perft), against the creversi-python package.

    Both count the last ply's moves without playing them.
    """
    if not find_spec("creversi"):
        raise click.ClickException("Install it first: pip install creversi-python==0.1.0")
    import creversi

    def theirs(board, depth):
        if depth == 1:
            return len(board.legal_moves)
        leaves = 0
        for move in board.legal_moves:
            following = board.copy()
            following.move(move)
            if move == creversi.PASS and not following.puttable_num():
                return 1
            leaves += theirs(following, depth - 1)
        return leaves

    counters = {
        "Masume": lambda: finish(count_leaves(*OPENING.discs, depth)),
        "creversi-python": lambda: theirs(creversi.Board(), depth),
    }
    runs = {name: [] for name in counters}
    for _ in range(5):
        for name, count in counters.items():
            began, leaves = perf_counter(), count()
            runs[name].append((perf_counter() - began, leaves))
    best = {name: min(each) for name, each in runs.items()}
    for name, (seconds, leaves) in best.items():
        print(f"{name}: {leaves:,} leaves in {seconds:.3f} s, the best of 5")
    print(f"{best['creversi-python'][0] / best['Masume'][0]:.2f} times as fast")


@benchmarks.command()
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
def data(folder):
    """Check the engine against the scores in FOLDER's games (games-*.txt) and positions (*.obf)."""

    def same_score(line, game):
        return game["to_move"] is None and "{}-{}".format(*game["score"]) == line.split()[-1]

    def same_solution(line, answer):
        entries = [
            entry.strip().lower().split(":") for entry in line.split(";")[1:] if ":" in entry
        ]
        scores = {move: int(score) for move, score in entries}
        return answer["score"] == max(scores.values()) == scores.get(answer["move"])

    verdicts = []
    for pattern, command, key, agrees in (
        ("games-*.txt", "replay", "games", same_score),
        ("*.obf", "solve", "positions", same_solution),
    ):
        for path in sorted(folder.glob(pattern)):
            lines, began = [line for line in path.read_text().split("\n") if line], perf_counter()
            masume = [sys.executable, "-m", "masume.cli", "reversi", command, path, "--json"]
            answers = json.loads(subprocess.check_output(masume))[key]
            right = sum(agrees(*pair) for pair in zip(lines, answers, strict=True))
            print(f"{path.name}: {right} of {len(lines)} agree, in {perf_counter() - began:.1f} s")
            verdicts.append(right == len(lines))
    if not verdicts:
        raise click.ClickException(f"{folder} has no games-*.txt and no *.obf.")
    if not all(verdicts):
        raise SystemExit(1)


@benchmarks.command()
@click.option("--pyodide", is_flag=True, help="In the page's Python, under Node.")
def speed(pyodide):
    """Time solving, thinking, reviewing and learning, and how often each of them yields."""
    if pyodide:
        script = Path(waits.__file__).relative_to(ROOT).as_posix()
        subprocess.run(["node", WEB / "build" / "in-pyodide.js", ROOT, script], check=True)
    else:
        waits.measure()


if __name__ == "__main__":
    benchmarks()
