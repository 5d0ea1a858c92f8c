"""Time each `masume` command as a process, on small and large input, beside the library call."""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

import masume
from masume.core.rng import Rng
from masume.learn import ops
from tests.benchmarks.size import few, sized
from tests.benchmarks.tables import show
from tests.support import shipped
from tools.paths import LEVELS

RUNS = sized(3, 1)
SEED, TIER = sized((77, "hard"), (1, "easy"))
GAME = "f5d6c3d3c4f4f6f3e6e7d7g6f8f7g5h6h4g4h3h5h7"


def best(work):
    def seconds():
        began = perf_counter()
        work()
        return perf_counter() - began

    return 1000 * min(seconds() for _ in range(RUNS))


def python(*arguments):
    """Run Python with bytecode kept between runs, as it is for an installed package."""
    env = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}
    command = [sys.executable, *map(str, arguments)]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL, env=env)


def map_jobs(folder, side):
    rng, last = Rng("commands"), side - 1
    rows = [
        "".join(rng.pick("....#") for _ in range(side - 2)).center(side, ".") for _ in range(side)
    ]
    rows[0] = "." * side
    (path := folder / f"{side}.map").write_text("\n".join(rows))
    ends = ["--from", "0,0", "--to", f"{last},{last}"]
    yield (
        f"field, {side} x {side}",
        ["field", path, "--goal", "0,0", "--json"],
        (lambda: masume.flow_field(rows, [(0, 0)]).arrows),
    )
    yield (
        f"path, {side} x {side}",
        ["path", path, *ends],
        (lambda: masume.find_path(rows, (0, 0), (last, last))),
    )


def level_jobs(game, path):
    for name in ("solve", "audit"):
        call = getattr(masume, name)
        yield f"{name}, {game} {path.stem}", [name, path], lambda call=call: call(masume.load(path))


def jobs(folder):
    yield "--version", ["--version"], None
    yield from level_jobs("light", shipped("light")[0])
    for game in sized(("light", "stealth", "nightfall", "flow", "tactics", "reversi"), ()):
        yield from level_jobs(game, shipped(game)[-1])
    last = shipped("light")[sized(-1, 0)]
    yield "explain", ["explain", last], lambda: masume.explain(masume.load(last))
    yield (
        f"generate, {TIER} Light",
        ["generate", "light", "--seed", SEED, "--tier", TIER],
        (lambda: masume.generate("light", SEED, TIER)),
    )
    yield (
        "link, 59 levels",
        ["link", LEVELS / "light"],
        lambda: masume.load_pack(LEVELS / "light").link,
    )
    for side in few((16, 1024)):
        yield from map_jobs(folder, side)
    for games in few((1, 3000)):
        (path := folder / f"{games}.txt").write_text(f"{GAME}\n" * games)
        yield f"reversi replay, {games} games", ["reversi", "replay", path, "--json"], None
    match = ["reversi", "match", "theory", "random", "--games", games := sized(100, 1)]
    yield f"reversi match, {games} games", match, None
    for lesson in few(("wave", "minimax")):
        (path := folder / f"{lesson}.py").write_text(ops.exercise(lesson)["solution"])
        yield f"learn {lesson}", ["learn", lesson, path], None
    yield "export", ["export", folder / "site"], None


def measure():
    rows = [("Python, doing nothing", best(lambda: python("-c", "")), "")]
    with TemporaryDirectory() as folder:
        for name, arguments, call in jobs(Path(folder)):
            command = best(lambda arguments=arguments: python("-m", "masume.cli", *arguments))
            rows.append((name, command, best(call) if call else ""))
    show(f"Commands (ms, best of {RUNS})", ["", "Command", "Library"], rows)


if __name__ == "__main__":
    measure()
