"""The solver looks for the win that takes the fewest rounds.

It goes through the battle round by round. With a beam `width` it keeps only the positions that look
best. With no width, or if it never had to drop a position, it is exhaustive and its answer is a
proof. Effort is counted in positions, so the answer is the same on every machine.
"""

from operator import itemgetter

from masume.core.game import OUT_OF_TIME, UNSOLVABLE, Search, Verdict
from masume.core.level import Move
from masume.core.limits import SEARCH_NODES
from masume.core.tasks import Task, with_progress
from masume.games.tactics import rules, turns
from masume.games.tactics.enemy import after_round
from masume.games.tactics.heuristics import WinBound, distance_guess
from masume.games.tactics.rules import END, Action, State

FIRST_WIDTHS = (3, 12)
PROOF_POSITIONS = 20_000
_LATER_WIDTHS = (48, 200, 800)
_MOST_STALE_ROUNDS = 4
"""A beam search gives up after this many rounds in a row that do not improve its best score."""
_HOPELESS = 10_000
_FEW_UNITS = 3
_LAST_ROUND_POSITIONS = 60_000
"""The last round against beasts is first searched by `turns`, if there are at most `_FEW_UNITS` to
act. That is quicker, and finds the win with the fewest actions.
"""
_SAMPLE = 20
_OVERRUN = 2

Line = tuple["Line", State, Action | None] | None
"""A line is a sequence of moves as a linked list: (the earlier line, a state, the action taken in
that state). An action of None ends the turn.
"""
Node = tuple[float, State, Line]


def search(state: State, proof_positions: int = PROOF_POSITIONS) -> Search:
    """Search for the win in the fewest rounds, and try to prove that none is shorter.

    The proof may visit `proof_positions` positions.
    """
    if (status := rules.status(state)) != "playing":
        return Verdict(True, (), optimal=True) if status == "won" else UNSOLVABLE
    best, last_round = OUT_OF_TIME, state.battle.objective.rounds
    if state.round == last_round and state.battle.beasts and len(state.ready) <= _FEW_UNITS:
        wins = yield from with_progress(best, turns.winning_turns(state, 1, _LAST_ROUND_POSITIONS))
        if wins is not None:
            return Verdict(True, turns.moves_of(state, wins[0]), True) if wins else UNSOLVABLE
    for width in (*FIRST_WIDTHS, None, *_LATER_WIDTHS):
        if best.solvable and width in _LATER_WIDTHS:
            break
        beam = BeamSearch(state, last_round, width, SEARCH_NODES if width else proof_positions)
        if line := (yield from with_progress(best, beam.run())):
            best, last_round = Verdict(True, moves_of(line)), line[1].round - 1
        if beam.complete_to(last_round):
            return Verdict(True, best.solution, optimal=True) if best.solvable else UNSOLVABLE
    return Verdict(best.solvable, best.solution, bound="effort")


def moves_of(line: Line) -> tuple[Move, ...]:
    moves = []
    while line:
        line, state, action = line
        moves.append(END if action is None else rules.write_move(state, action))
    return tuple(reversed(moves))


def _cache_costs(state: State) -> Task[None]:
    """Fill the battle's cache with the cost of walking from each unit to each of its foes, and
    yield after each. With large armies, finding them all in one step would stall the page.
    """
    for unit in rules.alive(state, range(len(state.at))):
        for foe in rules.foes_of(state, unit):
            state.battle.costs(unit, state.at[foe], True)
            yield


class _Stop(Exception):
    """This is raised to leave the search when it has found a win or has used up its effort."""

    def __init__(self, line: Line = None) -> None:
        self.line = line


class BeamSearch:
    def __init__(self, start: State, last_round: int | None, width: int | None, effort: int):
        self._start, self._last_round, self._width, self._effort = start, last_round, width, effort
        self._bound = WinBound(start)
        self._stride = 4 if len(start.at) <= 10 else 1
        """The search yields to its caller each time it has tried this many positions."""
        self._seen: set[object] = set()
        self._first_incomplete_round: int | None = None

    def complete_to(self, last_round: int | None) -> bool:
        """Return whether every way of playing up to the end of that round was tried or
        ruled out.
        """
        incomplete = self._first_incomplete_round
        return incomplete is None or (last_round is not None and last_round < incomplete)

    def run(self) -> Task[Line]:
        frontier: list[Node] = [(0, self._start, None)]
        best_score, stale = float("inf"), 0
        try:
            while frontier:
                round_ = frontier[0][1].round
                frontier = self._narrowed((yield from self._play_round(frontier)), round_ + 1)
                if frontier and self._width:
                    least = min(node[0] for node in frontier)
                    best_score, stale = (
                        (least, 0) if least < best_score else (best_score, stale + 1)
                    )
                    if stale == _MOST_STALE_ROUNDS:
                        self._mark_incomplete(round_ + 1)
                        break
        except _Stop as stop:
            return stop.line
        return None

    def _play_round(self, frontier: list[Node]) -> Task[list[Node]]:
        """Play one round from each position in `frontier`, and return the positions that start the
        next. The units act one at a time in any order, and the turn may end after any of them.
        """
        following: list[Node] = []
        round_ = frontier[0][1].round
        layer = [node for node in frontier if self._is_worth_trying(node[1])]
        for _, state, line in layer:
            self._spend(state)
            if self._stride == 1:
                yield from _cache_costs(state)
                yield from _cache_costs(after_round(state))
            self._end_turn(state, line, following)
            yield
        while layer:
            layer = self._narrowed((yield from self._one_more(layer, following)), round_)
        return following

    def _one_more(self, layer: list[Node], following: list[Node]) -> Task[list[Node]]:
        deeper: list[Node] = []
        tried: set[State] = set()
        for done, (_, state, line) in enumerate(layer):
            # An unfinished exhaustive search proves nothing, so stop at once if this one looks set
            # to cost far more than its budget.
            still_to_try = len(tried) * (len(layer) - done) / max(done, _SAMPLE)
            if self._width is None and still_to_try > _OVERRUN * self._effort:
                self._effort = 0
            for unit in state.ready:
                for action in rules.actions(state, unit):
                    if (after := rules.act(state, action)) in tried:
                        continue
                    tried.add(after)
                    self._spend(state)
                    if not self._effort % self._stride:
                        yield
                    longer = line, state, action
                    if (status := rules.status(after)) == "won":
                        raise _Stop(longer)
                    if status == "playing" and self._is_worth_trying(after):
                        score = self._end_turn(after, longer, following)
                        if after.ready:
                            deeper.append((score, after, longer))
        return deeper

    def _end_turn(self, state: State, line: Line, following: list[Node]) -> float:
        """End the turn, let the enemy reply, and add the result to `following` if it is worth
        searching. Return its heuristic score, which the caller uses to rank `state`.
        """
        holding = state.battle.objective.goal == "hold"
        # The enemy's round can win a rout only if there are beasts, which defeat each other.
        if state.round == self._last_round and not holding and not state.battle.beasts:
            return distance_guess(state) if self._width else 0
        after, longer = after_round(state), (line, state, None)
        if (status := rules.status(after)) == "won":
            raise _Stop(longer)
        score = distance_guess(after) if self._width else 0
        if status == "lost":
            return score + _HOPELESS
        # Reaching the same position in a later round gains nothing, unless the goal is to hold out.
        key = after if holding else (after.at, after.hp, after.facing)
        if key not in self._seen and self._is_worth_trying(after):
            self._seen.add(key)
            following.append((score, after, longer))
        return score

    def _spend(self, state: State) -> None:
        self._effort -= 1
        if self._effort < 0:
            self._mark_incomplete(state.round)
            raise _Stop

    def _is_worth_trying(self, state: State) -> bool:
        return self._last_round is None or self._bound.may_win(state, self._last_round)

    def _narrowed(self, nodes: list[Node], round_: int) -> list[Node]:
        if self._width is None or len(nodes) <= self._width:
            return nodes
        self._mark_incomplete(round_)
        return sorted(nodes, key=itemgetter(0))[: self._width]

    def _mark_incomplete(self, round_: int) -> None:
        self._first_incomplete_round = min(round_, self._first_incomplete_round or round_)
