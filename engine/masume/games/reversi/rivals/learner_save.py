"""What Learner has learnt, as a short string: `learner1:` and then base64 of a zlib stream.

The stream holds, little-endian, the games (4 bytes), the weights (2 each, stage by stage), and
the points of the curve (4 for the games and 1 for the percentage).
"""

import re
import zlib
from base64 import b64decode, b64encode
from itertools import chain
from struct import Struct

from masume.core.messages import BadSave, NewerSave
from masume.games.reversi.rivals.learner import MOST_CURVE_POINTS, STAGES, Learner, patterns

VERSION = 1
_POINT = Struct("<IB")
_MOST_GAMES = 10**9


def _head() -> Struct:
    return Struct(f"<I{STAGES * patterns().size}h")


def write(learner: Learner) -> str:
    head = _head().pack(learner.games, *chain(*learner.tables))
    data = head + b"".join(_POINT.pack(*point) for point in learner.curve)
    return f"learner{VERSION}:{b64encode(zlib.compress(data)).decode()}"


def read(saved: str) -> Learner:
    """Return the Learner in a save. Raise `BadSave` or `NewerSave` if any part cannot be read."""
    label = re.match(r"learner([0-9]{1,6}):", saved)
    if label and int(label[1]) > VERSION:
        raise NewerSave("reversi.learner.newer")
    if not label or int(label[1]) != VERSION:
        raise BadSave("reversi.learner.damaged")
    head, stream = _head(), zlib.decompressobj()
    try:
        packed = b64decode(saved[label.end() :], validate=True)
        data = stream.decompress(packed, head.size + MOST_CURVE_POINTS * _POINT.size + 1)
    except (ValueError, zlib.error):
        raise BadSave("reversi.learner.damaged") from None
    tail = data[head.size :]
    if not stream.eof or stream.unused_data or len(data) < head.size or len(tail) % _POINT.size:
        raise BadSave("reversi.learner.damaged")
    games, *weights = head.unpack_from(data)
    curve = [(played, score) for played, score in _POINT.iter_unpack(tail)]
    if games > _MOST_GAMES or any(played > games or score > 100 for played, score in curve):
        raise BadSave("reversi.learner.damaged")
    size = patterns().size
    return Learner([weights[at : at + size] for at in range(0, len(weights), size)], games, curve)


def read_or_new(saved: str | None) -> Learner:
    """Return the saved Learner, or one that has learnt nothing if there is no save."""
    return Learner() if saved is None else read(saved)
