"""GTP's clock, Canadian byo-yomi, and how much of it to spend on a move."""

from masume.games.reversi.rules.position import BLACK, WHITE, Side

_SPARE_MOVES = 2
"""Time is shared out as if there were this many more moves, since a pass may add one."""
_LAG_SECONDS = 0.05
_LEAST_SECONDS = 0.005


class Clock:
    def __init__(self, seconds: float, is_limit: bool) -> None:
        """`seconds` is the time for a move when no clock has been set. With `is_limit`, it is also
        the most that a move may take when one has.
        """
        self._seconds, self._is_limit = seconds, is_limit
        self.set(0, 1, 0)

    def set(self, main: float, period: float, stones: int) -> None:
        """Set the main time, and the overtime of `period` seconds for every `stones` moves.

        As in GTP, a period with zero stones means that there is no time limit.
        """
        self._main, self._period, self._stones = main, period, stones
        self.restart()

    def restart(self) -> None:
        is_timed = self._stones or not self._period
        self._left = dict.fromkeys((BLACK, WHITE) if is_timed else (), (self._main, 0))

    def correct(self, side: Side, seconds: float, stones: int) -> None:
        """Set a side's remaining time, as GTP's `time_left` does. If `stones` is not zero, the main
        time is over and that many moves are due within these seconds.
        """
        self._left[side] = seconds, stones

    def allowance(self, side: Side, empties: int) -> float:
        if side not in self._left:
            return self._seconds
        seconds, stones = self._left[side]
        share = seconds / (stones or (empties + 1) // 2 + _SPARE_MOVES)
        if not stones and self._stones:
            share = max(share, self._period / self._stones)
        share = max(_LEAST_SECONDS, share - min(_LAG_SECONDS, share / 2))
        return min(share, self._seconds) if self._is_limit else share

    def spend(self, side: Side, taken: float) -> None:
        """Take a move's time off a side's clock, in case the front end never sends `time_left`."""
        if side not in self._left:
            return
        seconds, stones = self._left[side]
        seconds -= taken
        if not stones and seconds < 0 and self._stones:
            seconds, stones = seconds + self._period, self._stones
        if stones == 1:
            self._left[side] = self._period, self._stones
        else:
            self._left[side] = seconds, max(0, stones - 1)
