"""This module makes variations of a level, by small edits that lead towards a higher par."""

from collections import Counter
from collections.abc import Collection, Generator
from dataclasses import replace
from typing import NamedTuple

from masume.core.level import Move
from masume.core.looks import TERRAIN
from masume.core.messages import Refusal, quote
from masume.core.rng import Rng
from masume.core.tasks import Task, with_progress
from masume.studio.board import Record
from masume.studio.level_text import LevelText, read_levels
from masume.studio.position import characters_of
from masume.studio.reader import GameFile
from masume.studio.search import confirm, shortest_win
from masume.studio.space import Space
from masume.studio.survey import trial_board

EFFORT = 4_000_000
"""A run of `vary` does this much of `Space.effort`, which takes a few seconds."""
_EFFORT_OF_AN_EDIT = 300
_FEWEST_POSITIONS = 20_000
"""A trial gives up after this many positions, or twice as many as the level itself took."""

Cells = list[frozenset[str]]


class Variation(NamedTuple):
    level: LevelText
    solution: tuple[Move, ...]
    """This is a shortest win, so its length is the variation's par."""


def vary(
    file: GameFile, level: LevelText, seed: int, locked: Collection[str] = (), effort: int = EFFORT
) -> Generator[Variation | None, None, Variation]:
    """Return the variation with the highest par that a fixed amount of work finds. As progress,
    yield the best so far. It has the level's size, leaves the cells named in `locked` alone, and
    needs every note that the level teaches.
    """
    editor = _Editor(file, level, locked, Rng(f"variation {seed}"))
    own = Space(file.rules, file.start(level.rows))
    found = yield from with_progress(None, shortest_win(own))
    yield from with_progress(None, confirm(own, found.verdict))
    judge = _Judge(file, max(_FEWEST_POSITIONS, 2 * found.positions))
    cells, best = editor.original, None
    par = len((yield from with_progress(None, judge.win_of(level, 1))))
    tried = {tuple(level.rows)}
    # A large level gets more work, so that there is time for some trials.
    limit = judge.effort + max(effort, 10 * judge.effort)
    while judge.effort < limit:
        judge.effort += _EFFORT_OF_AN_EDIT
        yield best
        edited = editor.edit(cells)
        if edited == editor.original or not (rows := editor.rows(edited)) or tuple(rows) in tried:
            continue
        tried.add(tuple(rows))
        trial = replace(level, rows=rows, line=None)
        # An edit may lose a move of par, so that the search can leave a dead end.
        least = max(par, len(best.solution)) - 1 if best else 1
        if win := (yield from with_progress(best, judge.win_of(trial, least))):
            if not best or len(win) > len(best.solution):
                best = Variation(trial, win)
            if len(win) >= par - 1:
                cells = edited
    if best is None:
        raise Refusal("studio.no_variation_locked" if locked else "studio.no_variation")
    return best


class _Judge:
    """This searches trial boards on a private copy of the rules, and adds up the work."""

    def __init__(self, file: GameFile, most_positions: int) -> None:
        self._file, self._rules, self._most = file, file.rules.fresh(), most_positions
        self.effort = 0

    def win_of(self, level: LevelText, least: int) -> Task[tuple[Move, ...]]:
        """Return a shortest win, or no moves unless it has at least `least` of them and the level
        needs all that it teaches.
        """
        with trial_board(self._rules):
            space = Space(self._rules, self._rules.begin(self._file.written(level.rows)))
            try:
                return (yield from self._proved(space, level.teaches, max(1, least)))
            finally:
                self.effort += space.effort + self._rules.watchdog.ticks // 4
        return ()

    def _proved(self, space: Space, taught: tuple[str, ...], least: int) -> Task[tuple[Move, ...]]:
        verdict, notes, _ = yield from shortest_win(space, most=self._most)
        if len(verdict.solution) < least or not set(taught) <= set(notes):
            return ()
        for note in taught:
            if (yield from shortest_win(space, note, self._most)).verdict.solvable is not False:
                return ()
        yield from confirm(space, verdict)
        return verdict.solution


class _Editor:
    """This makes random edits to the kinds in a level's cells, and writes them back as rows."""

    def __init__(self, file: GameFile, level: LevelText, locked: Collection[str], rng: Rng) -> None:
        self._file, self._level, self._rng = file, level, rng
        written = file.written(level.rows)
        self._area = area = written.area
        if stray := next((name for name in locked if name not in area.named), None):
            raise Refusal("studio.bad_lock", cell=quote(stray), last=str(area.cells[-1]))
        self.original: Cells = list(map(frozenset, written.contents()))
        self._free = [at for at, cell in enumerate(area.cells) if str(cell) not in locked]
        if not self._free:
            raise Refusal("studio.no_variation_locked")
        # Of two characters that mean the same, use the one that the level uses most.
        usual = [character for character, _ in Counter("".join(level.rows)).most_common()]
        self._characters = characters_of(file.tiles)
        self._characters |= {frozenset(file.tiles[each]): each for each in reversed(usual)}
        self._terrain = [
            kind
            for kind in file.kinds
            if file.looks.get(kind, kind) in TERRAIN and frozenset([kind]) in self._characters
        ]

    def edit(self, cells: Cells) -> Cells:
        """Return the cells after one or two edits. Only terrain is ever added or taken away, unless
        a move of the game itself does that.
        """
        rng, cells = self._rng, list(cells)
        for _ in range(1 + (rng.below(3) == 0)):
            here, there, choice = rng.pick(self._free), rng.pick(self._free), rng.below(8)
            pieces = [(at, x) for at in self._free for x in sorted(cells[at]) if x != "wall"]
            if choice < 3 and self._terrain:
                cells[here] ^= {rng.pick(self._terrain)}
            elif choice < 6 and pieces:
                here, kind = rng.pick(pieces)
                if kind not in cells[there]:
                    cells[here], cells[there] = cells[here] - {kind}, cells[there] | {kind}
            elif choice < 7:
                cells[here], cells[there] = cells[there], cells[here]
            else:
                cells = self._after_a_tap(cells, there)
        return cells

    def _after_a_tap(self, cells: Cells, at: int) -> Cells:
        """Return the cells after a tap, which turns a mirror or flips a lantern as the rules do."""
        taps_once = "tap" in self._file.rules.functions and not self._file.rules.taps_twice
        if not taps_once or not (rows := self.rows(cells)):
            return cells
        rules, record = self._file.rules.fresh(), Record.of(self._file.written(rows))
        with trial_board(rules):
            rules.play(record, str(self._area.cells[at]))
            tapped, free = record.position.contents(), set(self._free)
            return [frozenset(tapped[x]) if x in free else old for x, old in enumerate(cells)]
        return cells

    def rows(self, cells: Cells) -> list[str] | None:
        """Return the cells as rows, or None if `LEVELS` could not hold them at the level's size."""
        width, rows = self._area.width, []
        for y, old in enumerate(self._level.rows):
            row = ""
            for x, kinds in enumerate(cells[y * width : (y + 1) * width]):
                is_kept = x < len(old) and kinds == self.original[y * width + x]
                row += old[x] if is_kept else self._characters.get(kinds, "\0" if kinds else "\1")
            rows.append(row.rstrip("\1"))
        try:
            read = read_levels("\n".join([";", *rows]), self._file.tiles)
        except Refusal:
            return None
        return rows if self._file.written(read[0].rows).area is self._area else None
