"""Two tiny games for testing the engine: one that can be lost, and one with a computer opponent."""

from dataclasses import replace

from masume.core.game import Clue, Puzzle
from masume.core.level import Level
from masume.core.messages import IllegalMove, say
from masume.games import find_game
from masume.grid.board import Grid


def toy_game(start, status, legal, step, par, **more):
    def moves(state):
        return legal(state) if status(state) == "playing" else []

    def play(state, move):
        if move not in moves(state):
            raise IllegalMove("illegal")
        return step(state, move), [say("moved")]

    game = replace(
        find_game("light"),
        moves=moves,
        play=play,
        status=status,
        clues=lambda _, plan: [Clue(say=say("move", move=plan[0]), cells=[])],
        search=None,
        checks=None,
        marking=None,
        **more,
    )
    return Puzzle(game, Level("sketch", Grid.of(["."]), par=par), start)


def corridor():
    """Return a toy game that can be lost: walk 3 cells within 5 turns, by the moves e and wait."""
    return toy_game(
        start=(0, 0),
        status=lambda state: "won" if state[0] == 3 else "lost" if state[1] == 5 else "playing",
        legal=lambda _: ["e", "wait"],
        step=lambda state, move: (state[0] + (move == "e"), state[1] + 1),
        par=3,
    )


def nim():
    """Return a toy game against the computer: take 1 or 2 of 7 stones, and the last one wins."""

    def think(stones):
        yield
        return str(stones % 3 or 1)

    return toy_game(
        start=(7, "player"),
        status=lambda state: "playing" if state[0] else "lost" if state[1] == "player" else "won",
        legal=lambda state: ["1", "2"][: state[0]],
        step=lambda state, move: (
            state[0] - int(move),
            "computer" if state[1] == "player" else "player",
        ),
        par=3,
        reply=lambda state: think(state[0]) if state[0] and state[1] == "computer" else None,
    )
