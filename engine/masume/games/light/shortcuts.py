"""The ways to win a Light level without thinking: turning the mirrors in reading order (a *sweep*),
hill climbing on the lit beacons, and luck.
"""

from collections import deque
from collections.abc import Generator, Iterator, Sequence
from itertools import product

from masume.games.light.pictures import BeamPicture
from masume.grid.bits import Bits, members
from masume.grid.board import Cell

RANDOM_TURNS = 40
_BATCH = 2000
"""How many pictures are looked at between two yields."""


def sweeps(mirrors: Sequence[Cell], width: int) -> Iterator[list[int]]:
    """The eight orders of reading the mirrors' numbers, each twice round."""
    for rows_first, across, down in product((True, False), (1, -1), (1, -1)):
        places = [(cell // width * down, cell % width * across) for cell in mirrors]
        keys = places if rows_first else [(x, y) for y, x in places]
        yield 2 * sorted(range(len(mirrors)), key=keys.__getitem__)


def winning_sweep(
    mirrors: Sequence[Cell], width: int, wins: Sequence[BeamPicture], turned: Bits = 0
) -> Generator[None, None, list[int] | None]:
    """The mirrors that a sweep turns until it wins, starting with `turned` turned."""
    for order in sweeps(mirrors, width):
        setting = turned
        for made, mirror in enumerate(order, 1):
            setting ^= 1 << mirror
            for at in range(0, len(wins), _BATCH):
                if any(setting & win.touched == win.turned for win in wins[at : at + _BATCH]):
                    return order[:made]
                yield
    return None


def uphill_steps(
    pictures: Sequence[BeamPicture], beacons: Bits
) -> Generator[None, None, dict[int, int | None]]:
    """The pictures from which one can win with the number of lit beacons never falling.

    Each is given, by its index, with the next picture on that way (None for a win). Mirrors in
    the dark turn freely, so two pictures are a turn apart exactly when they disagree on one
    mirror that both touch. Sets of pictures are bits, which finds all such neighbours at once.
    """
    standing: dict[tuple[int, int], Bits] = {}
    lit = [(picture.cells & beacons).bit_count() for picture in pictures]
    at_most = [0] * (beacons.bit_count() + 1)
    for index, picture in enumerate(pictures):
        for mirror in members(picture.touched):
            way = mirror, picture.turned >> mirror & 1
            standing[way] = standing.get(way, 0) | 1 << index
        for bound in range(lit[index], len(at_most)):
            at_most[bound] |= 1 << index
        yield

    queue = deque(index for index, count in enumerate(lit) if count == len(at_most) - 1)
    towards: dict[int, int | None] = dict.fromkeys(queue)
    unreached = at_most[-2]
    while queue:
        index = queue.popleft()
        touched, turned, _ = pictures[index]
        # A counter in two bits: `once & ~twice` is the pictures that are in exactly one set. For
        # 0b011 and 0b110, `once` is 0b111 and `twice` is 0b010, which leaves 0b101.
        once = twice = 0
        for mirror in members(touched):
            disagree = standing[mirror, 1 - (turned >> mirror & 1)]
            twice |= once & disagree
            once |= disagree
        found = once & ~twice & at_most[lit[index]] & unreached
        unreached ^= found
        for earlier in members(found):
            towards[earlier] = index
            queue.append(earlier)
        yield
    return towards


def uphill_turns(pictures: Sequence[BeamPicture], towards: dict[int, int | None]) -> list[int]:
    """The mirrors to turn along `uphill_steps` from the first picture, those in the dark first."""
    turns: list[int] = []
    index = setting = 0
    while (following := towards[index]) is not None:
        now, then = pictures[index], pictures[following]
        differing = setting & then.touched ^ then.turned
        turns += [*members(differing & ~now.touched), *members(differing & now.touched)]
        index, setting = following, setting ^ differing
    return turns


def chance_by_luck(mirrors: int, par: int) -> float:
    """The exact chance that forty random turns meet the one winning setting.

    Only the number of wrong mirrors matters, and each turn moves it up or down by one.

    >>> round(100 * chance_by_luck(8, 5), 2)
    10.7
    """
    ways = {par: 1}
    for _ in range(RANDOM_TURNS):
        after: dict[int, int] = {0: ways.pop(0, 0) * mirrors}
        for wrong, count in ways.items():
            after[wrong - 1] = after.get(wrong - 1, 0) + count * wrong
            after[wrong + 1] = after.get(wrong + 1, 0) + count * (mirrors - wrong)
        ways = after
    total: int = mirrors**RANDOM_TURNS
    return ways[0] / total
