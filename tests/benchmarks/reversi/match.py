"""Referee a match between two GTP programs, playing each seeded opening with both colours."""

import subprocess
import sys
from dataclasses import dataclass, field
from statistics import mean
from time import perf_counter

from masume.core.rng import Rng
from masume.games.reversi.rules.bitboard import NAMES, final_margin
from masume.games.reversi.rules.position import BLACK, OPENING, OPPONENT, WHITE

OPENING_PLIES = 6
COLOURS = {BLACK: "black", WHITE: "white"}


class Program:
    def __init__(self, *command):
        self.command = list(map(str, command))
        self.move_seconds = []

    def __enter__(self):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        self.process = subprocess.Popen(self.command, **pipes, text=True)
        self.ask("boardsize 8")
        return self

    def __exit__(self, *_):
        self.process.communicate("quit\n")

    def ask(self, command):
        print(command, file=self.process.stdin, flush=True)
        response = "".join(iter(lambda: self.process.stdout.readline().strip(), ""))
        if not response.startswith("="):
            raise RuntimeError(f"{self.command}: {command}: {response or 'no answer'}")
        return response[1:].strip().lower()

    def move(self, side):
        began = perf_counter()
        move = self.ask(f"genmove {COLOURS[side]}")
        self.move_seconds.append(perf_counter() - began)
        return move


def ours(rival, *options):
    return Program(sys.executable, "-m", "masume.cli", "reversi", "gtp", "--rival", rival, *options)


@dataclass
class Result:
    margins: list = field(default_factory=list)

    def __str__(self):
        wins, draws = sum(margin > 0 for margin in self.margins), self.margins.count(0)
        games = len(self.margins)
        return (
            f"{100 * (wins + draws / 2) / games:.1f}% of {games} games "
            f"({wins} won, {draws} drawn, {games - wins - draws} lost), "
            f"{mean(self.margins):+.1f} discs a game"
        )


def play_game(players, rng):
    """Play one game and return its last position. Every move is checked, and no pass is sent."""
    for program in players.values():
        program.ask("clear_board")
    position = OPENING
    while side := position.to_move:
        if OPENING.empties - position.empties < OPENING_PLIES:
            move, listeners = NAMES[rng.pick(position.legal)], players.values()
        else:
            move, listeners = players[side].move(side), [players[OPPONENT[side]]]
        position = position.after(position.cell_of(move))
        for program in listeners:
            program.ask(f"play {COLOURS[side]} {move}")
    return position


def match(name, first, second, games, seed):
    """Play a match and print the first program's result. The running score goes to stderr."""
    result = Result()
    with first, second:
        for number in range(games):
            side = WHITE if number % 2 else BLACK
            end = play_game({side: first, OPPONENT[side]: second}, Rng(f"{seed} {number // 2}"))
            result.margins.append(final_margin(*end.seen_by(side)))
            print(f"  so far: {result}", file=sys.stderr, flush=True)
    times = "; ".join(
        f"{whose} mean {mean(each.move_seconds):.3f} s, longest {max(each.move_seconds):.3f} s"
        for whose, each in (("its", first), ("the other's", second))
    )
    print(f"{name}: {result}; {times}", flush=True)
