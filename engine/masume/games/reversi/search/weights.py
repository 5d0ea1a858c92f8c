"""Master's trained evaluation, and the file that holds it.

The file is one zlib stream: a byte for each count of discs from 0 to 64, which is what having the
move is worth, and then for each stage a byte for each weight. A byte is `ZERO` plus the value.
"""

import zlib
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from masume.core.data import data_path
from masume.core.messages import Refusal
from masume.core.tasks import Task, cached
from masume.games.reversi.search.patterns import Patterns

NAME = "masume/games/reversi/search/master.bin"
FILE = data_path(NAME)
DISC = 8
"""The value of one disc. Values are whole numbers, in eighths of a disc."""
ZERO = 128
STAGES = 8
DISC_COUNTS = range(65)

_SLICE = 16_384


class Weights(NamedTuple):
    """Master's evaluation. Both fields are indexed by the number of discs on the board."""

    tables: Sequence[bytes]
    offsets: Sequence[int]
    """What to add to the sum of a position's bytes to get its value."""


@cache
def master_patterns() -> Patterns:
    return Patterns(
        "a1 b1 c1 a2 b2 c2 a3 b3 c3",
        "a1 b1 c1 d1 e1 a2 b2 c2 d2 e2",
        "a1 b1 c1 d1 e1 f1 g1 h1 b2 g2",
        "a2 b2 c2 d2 e2 f2 g2 h2",
        "a3 b3 c3 d3 e3 f3 g3 h3",
        "a4 b4 c4 d4 e4 f4 g4 h4",
        "a1 b2 c3 d4 e5 f6 g7 h8",
        "b1 c2 d3 e4 f5 g6 h7",
        "c1 d2 e3 f4 g5 h6",
        "d1 e2 f3 g4 h5",
        "e1 f2 g3 h4",
    )


def stage_of(discs: int) -> int:
    """Return the stage of the game, each of which has its own weights, for a number of discs.

    The first stage is the longest, since few configurations occur in an opening.
    """
    return max(0, min(STAGES - 1, (discs - 12) * STAGES // 50))


@cached
def master_weights() -> Task[Weights]:
    """Return Master's weights, which are read from their file on the first call."""
    return read_weights(FILE)


def read_weights(path: Path) -> Task[Weights]:
    patterns = master_patterns()
    slots = yield from patterns.slots()
    stage_bytes = slots[-1] + 1
    data = yield from _inflated(path, len(DISC_COUNTS) + STAGES * stage_bytes)
    stages = []
    for first in range(len(DISC_COUNTS), len(data), stage_bytes):
        stored, table = data[first : first + stage_bytes], bytearray()
        for at in range(0, len(slots), _SLICE):
            table.extend([stored[slot] for slot in slots[at : at + _SLICE]])
            yield
        stages.append(bytes(table))
    zeros = ZERO * (len(patterns.empty_indexes) + 1)
    return Weights(
        tables=[stages[stage_of(discs)] for discs in DISC_COUNTS],
        offsets=[data[discs] - zeros for discs in DISC_COUNTS],
    )


def _inflated(path: Path, size: int) -> Task[bytes]:
    stream, data = zlib.decompressobj(), bytearray()
    try:
        packed = path.read_bytes()
        for at in range(0, len(packed), _SLICE):
            data += stream.decompress(packed[at : at + _SLICE])
            yield
    except (OSError, zlib.error):
        raise Refusal("reversi.weights.unreadable", needs=NAME) from None
    if not stream.eof or len(data) != size:
        raise Refusal("reversi.weights.unreadable")
    return bytes(data)
