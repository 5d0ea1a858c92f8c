"""This module finds what a file prints for one board, leaving out what it prints in searches."""

from contextlib import suppress

from masume.core.level import Move
from masume.studio.board import Record
from masume.studio.mistakes import Mistake
from masume.studio.reader import read_game

MOST_PRINTED = 4000


def printed_by(source: str, level: int, moves: list[Move]) -> str:
    """Return the end of what a new copy of the file prints as it is run, as the level starts, as
    each move is made once, and as the last board is judged and drawn, up to any mistake.
    """
    printed: list[str] = []
    if "print" in source:
        with suppress(Mistake):
            file = read_game(source, output=printed.append)
            position = file.start(file.levels[min(level, len(file.levels) - 1)].rows)
            for move in moves:
                file.rules.play(record := Record.of(position), move)
                position = record.position
            file.rules.judge(Record.of(position))
            file.rules.draw(position)
    return "".join(printed)[-MOST_PRINTED:]
