"""This module has the default search for a win, and applies a time limit to any search."""

from collections import deque

from masume.core.game import OUT_OF_TIME, UNSOLVABLE, Game, Search, State, Verdict
from masume.core.level import Move
from masume.core.limits import SEARCH_NODES
from masume.core.messages import Message, say
from masume.core.tasks import within

OUT_OF_MEMORY = Verdict(None, bound="memory")


def bound_words(bound: str) -> Message:
    return say(f"bound.{bound}", limit=SEARCH_NODES)


def stopped_message(key: str, bound: str | None, **values: object) -> Message:
    """Return the message that says why a search stopped: `key` if it ran out of time, or
    `<key>.bound` if it met another limit.
    """
    if bound is None:
        return say(key, **values)
    return say(f"{key}.bound", bound=bound_words(bound), **values)


def breadth_first(game: Game[State], start: State, most_nodes: int = SEARCH_NODES) -> Search:
    """Search any game for a shortest win. This is the default search, and the reference that each
    game's faster search is tested against.
    """
    start = game.answered(start)
    if game.status(start) == "won":
        return Verdict(True, (), optimal=True)
    came_from: dict[State, tuple[State, Move] | None] = {start: None}
    queue = deque([start])
    while queue:
        state = queue.popleft()
        for move in game.moves(state):
            following = game.answered(game.play(state, move)[0])
            if following in came_from:
                continue
            came_from[following] = state, move
            if game.status(following) == "won":
                return Verdict(True, _moves_to(following, came_from), optimal=True)
            # This is a 0-1 breadth-first search: a move that does not end a round costs nothing, so
            # it goes to the front of the queue.
            (queue.append if game.measure.closes(move) else queue.appendleft)(following)
        if len(came_from) > most_nodes:
            return OUT_OF_MEMORY
        yield OUT_OF_TIME
    return UNSOLVABLE


def _moves_to(state: State, came_from: dict[State, tuple[State, Move] | None]) -> tuple[Move, ...]:
    moves = []
    while step := came_from[state]:
        state, move = step
        moves.append(move)
    return tuple(reversed(moves))


def solve(game: Game[State], state: State, seconds: float) -> Search:
    """Search for a win with the game's own search, or else the default one. If the time runs out,
    return the best verdict so far.
    """
    return best_within(seconds, game.search(state) if game.search else breadth_first(game, state))


def best_within(seconds: float, whole: Search) -> Search:
    search, best = within(seconds, whole), OUT_OF_TIME
    try:
        while True:
            best = next(search)
            yield best
    except StopIteration as end:
        return end.value or best
