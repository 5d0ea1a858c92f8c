"""The move that Hint advises in a match, with a forecast of the result."""

from masume.core.messages import Message, say
from masume.core.tasks import Task, within
from masume.games.reversi.rivals import master
from masume.games.reversi.rules.gameplay import State
from masume.games.reversi.search.endgame import Endgame
from masume.games.reversi.study.review import estimate
from masume.grid.board import Cell

EXACT_ADVICE_SECONDS = 4.0


def best_move(state: State) -> Task[tuple[Cell, Message]]:
    """Return the best move that can be found in time, and a sentence on how the game will go."""
    own, other = state.position.discs
    if state.position.empties <= master.EXACT_EMPTIES:
        proof = yield from within(EXACT_ADVICE_SECONDS, Endgame().best_move(own, other))
        if proof:
            cell, lead = proof
            return cell, say(f"reversi.advice.proved.{_standing(lead)}", count=abs(lead))
    guess = yield from estimate(state.position, None, master.SECONDS)
    assert guess.best_cell is not None
    lead = round(guess.best)
    return guess.best_cell, say(f"reversi.advice.opinion.{_standing(lead)}", count=abs(lead))


def _standing(lead: int) -> str:
    return "ahead" if lead > 0 else "behind" if lead < 0 else "level"
