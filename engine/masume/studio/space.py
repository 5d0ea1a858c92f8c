"""A space is the positions that can be reached from one start, packed as integers. It answers
what each move does and who has won, and calls the author's rules only when no cache can say.
"""

from collections import Counter
from collections.abc import Callable
from typing import Any

from masume.core.game import Status
from masume.core.level import Move
from masume.studio.call_cache import CallCache, Inconsistent
from masume.studio.packing import Packing
from masume.studio.position import Position
from masume.studio.rules import Rules

START = 0
Step = tuple[int, Move, tuple[str, ...]]
"""A step is the bits that a move flips, the move, and its notes. If it flips none it is illegal."""

_MOST_NODES = 50_000
_MOST_CACHED_POSITIONS = 30_000
_CALLS_ALL_REPEATED, _CALLS_ALL_CHECKED, _CHECK_EVERY = 16, 5000, 17


class Space:
    def __init__(self, rules: Rules, start: Position) -> None:
        self.rules, self.start = rules, start
        self.effort = 0
        """This estimates the work done in microseconds, and is the same on every machine."""
        self.judged_bits = 0
        """This covers each kind and counter that `won` or `lost` has read. A move that flips none
        of these bits cannot end the game."""
        self._judged_names: set[str] = set()
        self._packing = Packing(start)
        self._moves = [(move, CallCache[Step]()) for move in rules.candidates(start.area)]
        self._statuses = CallCache[Status]()
        self._clearers: list[Callable[[], None]] = [self._statuses.clear]
        self._clearers += [cache.clear for _, cache in self._moves]
        self._calls = 0
        self._nodes: Counter[str] = Counter()
        """This counts the nodes cached for moves and for statuses, which have a limit each."""
        self._flipped = 0
        """This has every bit that any move has flipped, so no position has any other."""
        self._live_moves: list[tuple[Move, CallCache[Step]]] | None = None
        """This leaves out the moves that do nothing and read only bits that have never flipped,
        such as a tap on a wall. It is None when it must be worked out again."""
        self._idle_mask = 0

    def status(self, position: int) -> Status:
        cache = self._statuses
        if leaf := cache.table.get(position & cache.mask):
            return leaf[0]
        self.effort += 1
        status: Status = (cache.get(position) or self._call(cache, position, None))[0]
        return status

    def steps(self, position: int) -> tuple[list[Step], int]:
        """Return the legal moves of a position in play, and a mask of the bits that they read."""
        width, flipped, live = self._packing.width, self._flipped, self._live_moves
        moves, mask = (self._moves, 0) if live is None else (live, self._idle_mask)
        leaves = [
            cache.table.get(position & cache.mask)
            or cache.get(position)
            or self._call(cache, position, move)
            for move, cache in moves
        ]
        self.effort += len(moves) // 2
        if width != self._packing.width:
            return self.steps(position)
        if live is None and flipped == self._flipped:
            self._live_moves, self._idle_mask = [], 0
            for each, (step, read) in zip(moves, leaves, strict=True):
                if step[0] or read & flipped:
                    self._live_moves.append(each)
                else:
                    self._idle_mask |= read
        for _, read in leaves:
            mask |= read
        return [step for step, _ in leaves if step[0]], mask

    def changes(
        self, avoided: str | None = None, distinct: bool = False
    ) -> Callable[[int], list[int]]:
        """Return a fast function from a position in play to the bits that each legal move flips.
        It leaves out the moves that make the note `avoided`, and with `distinct` any repeats.

        Positions are grouped by where the hero is. The moves in one group read only a few nearby
        bits, so one lookup by those bits usually answers for all the moves at once.
        """
        self.steps(START)
        hero, room = self._packing.lone_piece(), _MOST_CACHED_POSITIONS
        groups: dict[int, tuple[int, dict[int, list[int]]]] = {}
        self._clearers.append(groups.clear)

        def changes_at(position: int) -> list[int]:
            nonlocal room
            if group := groups.get(position & hero):
                found = group[1].get(position & group[0])
                if found is not None:
                    return found
            steps, read = self.steps(position)
            found = [change for change, _, notes in steps if avoided not in notes]
            if distinct:
                found = list(dict.fromkeys(found))
            if room:
                room -= 1
                mask, table = groups.get(position & hero) or (0, {})
                mask |= read & ~hero
                table[position & mask] = found
                groups[position & hero] = mask, table
            return found

        return changes_at

    def check_globals(self) -> None:
        self.rules.check_globals(self._packing.unpack(START))

    def _call(self, cache: CallCache[Any], position: int, move: Move | None) -> tuple[Any, int]:
        """Really play a move, or with None judge the position. Cache the result, and return it with
        a mask of the bits that decided it.
        """
        rules, packing = self.rules, self._packing
        record, status = packing.unpack(position), None
        result: Step | Status
        if move:
            rules.play(record, move)
            width, change = packing.width, packing.change(record)
            result = change, move, tuple(record.notes)
            if change & ~self._flipped:
                self._flipped, self._live_moves = self._flipped | change, None
            if width != packing.width:
                self._nodes.clear()
                self.judged_bits = packing.fields(self._judged_names)
                for clear in self._clearers:
                    clear()
        else:
            result = status = rules.judge(record)
            if names := dict(record.reads).keys() - self._judged_names:
                self._judged_names |= names
                self.judged_bits = packing.fields(self._judged_names)
        self._calls += 1
        self.effort += 8 + (len(record.reads) + rules.watchdog.ticks + record.work // 2) // 2
        is_sampled = self._calls % _CHECK_EVERY == 0
        if rules.may_keep_state and (is_sampled or self._calls < _CALLS_ALL_CHECKED):
            rules.check_globals(record, move)
        if is_sampled or self._calls < _CALLS_ALL_REPEATED:
            rules.check_repeats(record, move, status)
        tests, mask = packing.tests(record)
        if self._nodes[purpose := "moves" if move else "statuses"] < _MOST_NODES:
            try:
                self._nodes[purpose] += cache.put(position, tests, (result, mask))
            except Inconsistent:
                raise rules.unrepeatable(record, move) from None
        return result, mask
