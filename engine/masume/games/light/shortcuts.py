"""This module detects ways to win a Light level without thinking: turning the switches in reading
order (a *sweep*), hill climbing on the number of lit beacons, and luck.
"""

from collections import deque
from collections.abc import Generator, Iterator, Sequence
from itertools import product

from masume.games.light.board import Switch
from masume.games.light.pictures import BeamPicture, Goal
from masume.grid.bits import Bits, bits_of, members

RANDOM_TURNS = 40
_BATCH = 2000
"""The task yields to its caller each time it has tested this many winning beams."""


def sweeps(switches: Sequence[Switch], width: int) -> Iterator[list[int]]:
    """Yield the switches' numbers in each of eight reading orders: by rows or by columns, starting
    from each corner. Each order goes over the board twice.
    """
    for rows_first, across, down in product((True, False), (1, -1), (1, -1)):
        order = 1 if rows_first else -1
        keys = [
            min((cell // width * down, cell % width * across)[::order] for cell in switch)
            for switch in switches
        ]
        yield 2 * sorted(range(len(switches)), key=keys.__getitem__)


def winning_sweep(
    switches: Sequence[Switch], width: int, wins: Sequence[BeamPicture], turned: Bits = 0
) -> Generator[None, None, list[int] | None]:
    """Return the switches that a player turns to win by going through them in some reading order,
    or None if no such order wins. The switches in `turned` are turned before starting.
    """
    for order in sweeps(switches, width):
        setting = turned
        for made, switch in enumerate(order, 1):
            setting ^= 1 << switch
            for at in range(0, len(wins), _BATCH):
                if any(setting & win.touched == win.turned for win in wins[at : at + _BATCH]):
                    return order[:made]
                yield
    return None


def uphill_steps(
    pictures: Sequence[BeamPicture], goal: Goal
) -> Generator[None, None, dict[int, int | None]]:
    """Find the beams (pictures) from which one can win without the number of lit beacons ever
    falling. Map the index of each to the index of the next on the way, or to None for a win.

    Switches in the dark turn freely, so two pictures are a turn apart exactly when they disagree on
    one switch that both touch. Sets of pictures are held as bits, which finds all such neighbours
    at once.
    """
    standing: dict[tuple[int, int], Bits] = {}
    lit = [goal.lit(picture.glow) for picture in pictures]
    at_most = [0] * (len(goal.beacons) + 1)
    for index, picture in enumerate(pictures):
        for switch in members(picture.touched):
            way = switch, picture.turned >> switch & 1
            standing[way] = standing.get(way, 0) | 1 << index
        for bound in range(lit[index], len(at_most)):
            at_most[bound] |= 1 << index
        yield

    queue = deque(index for index, picture in enumerate(pictures) if goal.is_met(picture.glow))
    towards: dict[int, int | None] = dict.fromkeys(queue)
    unreached = at_most[-1] ^ bits_of(queue)
    while queue:
        index = queue.popleft()
        touched, turned, _ = pictures[index]
        # Count in two bits, so that `once & ~twice` holds the pictures that disagree on exactly one
        # switch. For 0b011 and 0b110, `once` is 0b111 and `twice` is 0b010, which leaves 0b101.
        once = twice = 0
        for switch in members(touched):
            disagree = standing[switch, 1 - (turned >> switch & 1)]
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
    """Return the switches to turn to win from the first picture, by following `towards`, the result
    of `uphill_steps`. At each step the unlit switches are turned first.
    """
    turns: list[int] = []
    index = setting = 0
    while (following := towards[index]) is not None:
        now, then = pictures[index], pictures[following]
        differing = setting & then.touched ^ then.turned
        turns += [*members(differing & ~now.touched), *members(differing & now.touched)]
        index, setting = following, setting ^ differing
    return turns


def chance_by_luck(switches: int, par: int) -> float:
    """Return the exact chance that forty random turns pass through the one winning setting.

    Only the number of wrong switches matters, and each turn moves it up or down by one.

    >>> round(100 * chance_by_luck(8, 5), 2)
    10.7
    """
    ways = {par: 1}
    for _ in range(RANDOM_TURNS):
        after: dict[int, int] = {0: ways.pop(0, 0) * switches}
        for wrong, count in ways.items():
            after[wrong - 1] = after.get(wrong - 1, 0) + count * wrong
            after[wrong + 1] = after.get(wrong + 1, 0) + count * (switches - wrong)
        ways = after
    total: int = switches**RANDOM_TURNS
    return ways[0] / total
