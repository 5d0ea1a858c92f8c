"""The shortest win of a level, counted in the player's own moves."""

from masume.core.game import OUT_OF_TIME, UNSOLVABLE, Search, Verdict
from masume.core.level import Move
from masume.core.messages import Refusal
from masume.core.tasks import Task
from masume.games.reversi.rivals import roster
from masume.games.reversi.rules import gameplay
from masume.games.reversi.rules.bitboard import NAMES
from masume.games.reversi.rules.gameplay import DEFENDER, HUMAN, State
from masume.games.reversi.search.endgame import Endgame


def search(state: State, endgame: Endgame | None = None) -> Search:
    """Wins differ in length, since either side may have to pass and a game may end early."""
    wins: list[tuple[Move, ...]] = []
    try:
        for _ in _shorter_wins(state, (), wins, endgame or Endgame()):
            yield Verdict(True, wins[-1]) if wins else OUT_OF_TIME
    except Refusal as refusal:
        if refusal.message["key"] != "reversi.defence.too_deep":
            return Verdict(True, wins[-1]) if wins else OUT_OF_TIME
        return Verdict(True, wins[-1], bound="depth") if wins else Verdict(None, bound="depth")
    return Verdict(True, wins[-1], optimal=True) if wins else UNSOLVABLE


def _shorter_wins(
    state: State, made: tuple[Move, ...], wins: list[tuple[Move, ...]], endgame: Endgame
) -> Task[None]:
    """Depth first. Each win that is added to `wins` is shorter than the one before."""
    yield
    state = yield from answered(state, endgame)
    if gameplay.status(state) == "won":
        wins.append(made)
    position = state.position
    for cell in position.legal:
        if wins and len(made) + 1 >= len(wins[-1]):
            return
        # A rival may go wrong later, but the defender never does.
        if not state.is_puzzle or (yield from endgame.reaches(*position.discs, cell, 1)):
            following = state._replace(position=position.after(cell))
            yield from _shorter_wins(following, (*made, NAMES[cell]), wins, endgame)


def answered(state: State, endgame: Endgame) -> Task[State]:
    """Let the computer move until it is the player's turn."""
    while (mover := state.mover) and mover != HUMAN:
        if mover == DEFENDER:
            cell = yield from roster.defend(state.position, endgame)
        else:
            cell = yield from roster.choose(mover, state.position, state.seed)
        state = state._replace(position=state.position.after(cell))
    return state
