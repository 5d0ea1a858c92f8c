"""What Reversi's screens ask of the engine, beyond what every game answers.

Each op is a generator that takes the open session, if there is one, and JSON arguments. It yields
JSON progress and returns JSON. One that is refused or cancelled has changed nothing.
"""

from collections.abc import Callable
from typing import Any

from masume.core.game import Clue, Puzzle
from masume.core.hint import Hint
from masume.core.level import Level, write_level
from masume.core.messages import Message, Refusal, say
from masume.core.save import Save
from masume.core.session import Session
from masume.core.tasks import Task, within
from masume.games import find_game, load_level
from masume.games.reversi import learner, learner_save, master, notation, rules, scene, xray
from masume.games.reversi.bitboard import NAMES
from masume.games.reversi.endgame import Endgame
from masume.games.reversi.learner import Learner
from masume.games.reversi.position import BLACK, OPENING
from masume.games.reversi.review import estimate
from masume.games.reversi.review import review as review_states
from masume.games.reversi.rules import State
from masume.grid.board import Cell

MOST_TRAINING_GAMES = 100_000
GAMES_A_SAVE = 5
EXACT_ADVICE_SECONDS = 4.0

Json = dict[str, Any]


def level(_: Session | None, black: str, white: str, seed: int, start: str = "") -> Task[Json]:
    """A game's level file, and a save of it with the moves of `start`, if that is a transcript."""
    yield None
    if notation.is_position(start):
        (position, side), moves = notation.read_position(start), []
    else:
        positions = notation.read_transcript(start)
        position, side, moves = positions[0], BLACK, notation.moves_of(positions)
    keys = {"to_move": side, "black": black, "white": white, "seed": seed}
    game = Level("reversi", position.grid, keys)
    save = Save(Puzzle(find_game("reversi"), game, rules.start(game)))
    for move in moves:
        save.session.play(move)
    return {"level": write_level(game), "saved": save.write()}


def players(_: Session | None, level: str) -> Task[Json | None]:
    """Who plays each side of a level file, unless it is a puzzle."""
    yield None
    state: State = load_level(level).start
    return None if state.is_puzzle else {"black": state.black, "white": state.white}


def export(session: Session | None, upto: int | None = None) -> Task[Json]:
    """The game after `upto` moves. One that began from a set position has no transcript."""
    yield None
    positions = [state.position for state in _states(session, upto)]
    from_opening = positions[0] == OPENING
    return {
        "transcript": "".join(notation.moves_of(positions)) if from_opening else None,
        "position": notation.write_position(positions[-1]),
    }


def advice(session: Session | None) -> Task[Hint]:
    state = _states(session)[-1]
    assert session
    if not state.position.to_move:
        return Hint(rungs=[Clue(say=say("reversi.hint.over"), cells=[])], rewind=None)
    attempt = session.attempt
    cell, outlook = yield from _outlook(state)
    attempt.hinted = True
    return Hint(
        rungs=[Clue(say=outlook, cells=[]), *scene.clues(state, [NAMES[cell]])], rewind=None
    )


def _outlook(state: State) -> Task[tuple[Cell, Message]]:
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


def thinking(session: Session | None) -> Task[Any]:
    return (yield from xray.thinking(_states(session)[-1]))


def review(session: Session | None) -> Task[Json]:
    return (yield from review_states(_states(session)))


def learner_load(_: Session | None, saved: str | None = None) -> Task[Json]:
    """Bring a saved Learner into play, or with None, one that knows nothing."""
    yield None
    return _adopt(_read(saved))


def learner_learn(session: Session | None, saved: str | None) -> Task[Json]:
    game = [state.position for state in _states(session)]
    if game[-1].to_move:
        raise Refusal("reversi.learner.unfinished")
    pupil = _read(saved)
    yield from pupil.learn(game, learner.LESSON_RATE)
    return _adopt(pupil)


def learner_train(_: Session | None, saved: str | None, games: int) -> Task[Json]:
    if type(games) is not int or not 1 <= games <= MOST_TRAINING_GAMES:
        raise Refusal("reversi.learner.games", limit=MOST_TRAINING_GAMES)
    pupil = _read(saved)
    first, shown = pupil.games, None
    for _step in pupil.train(games):
        # Between two games, and not at each: writing it out takes longer than a game does.
        if pupil.games != (shown["games"] if shown else first) and pupil.games % GAMES_A_SAVE == 0:
            shown = _described(pupil)
        yield shown
    return _adopt(pupil)


def _read(saved: str | None) -> Learner:
    """Each lesson starts from the save, so a restarted worker cannot put a blank one over it."""
    return Learner() if saved is None else learner_save.read(saved)


def _adopt(pupil: Learner) -> Json:
    learner.bring_into_play(pupil)
    return _described(pupil)


def _described(pupil: Learner) -> Json:
    curve = [list(point) for point in pupil.curve]
    return {"saved": learner_save.write(pupil), "games": pupil.games, "curve": curve}


def _states(session: Session | None, upto: int | None = None) -> list[State]:
    """The open attempt, from its start to the cursor or to the move asked for."""
    if session is None or session.game.id != "reversi":
        raise Refusal("level.none_open")
    return session.attempt.states[: max(0, session.move_index if upto is None else upto) + 1]


OPS: dict[str, Callable[..., Task[Any]]] = {
    "level": level,
    "players": players,
    "export": export,
    "advice": advice,
    "thinking": thinking,
    "review": review,
    "learner_load": learner_load,
    "learner_learn": learner_learn,
    "learner_train": learner_train,
}
