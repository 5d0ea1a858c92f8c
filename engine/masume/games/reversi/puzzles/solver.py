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
    """Search for the win with the fewest moves by the player.

    Wins differ in length, since either side may have to pass and a game may end early.
    """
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
    """Search depth first, and add to `wins` each win that is shorter than the one before."""
    yield
    state = yield from answered(state, endgame)
    if gameplay.status(state) == "won":
        wins.append(made)
    position = state.position
    for cell in position.legal:
        if wins and len(made) + 1 >= len(wins[-1]):
            return
        # Against the defender only a move that wins by force is worth trying. A rival may make a
        # mistake later, so against one every move is tried.
        if not state.is_puzzle or (yield from endgame.reaches(*position.discs, cell, 1)):
            following = state._replace(position=position.after(cell))
            yield from _shorter_wins(following, (*made, NAMES[cell]), wins, endgame)


def answered(state: State, endgame: Endgame) -> Task[State]:
    """Return the state once the computer has moved until the player's turn or the game's end."""
    while (mover := state.mover) and mover != HUMAN:
        if mover == DEFENDER:
            cell = yield from roster.defend(state.position, endgame)
        else:
            cell = yield from roster.choose(mover, state.position, state.seed)
        state = state._replace(position=state.position.after(cell))
    return state
