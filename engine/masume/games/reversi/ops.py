"""What Reversi's screens ask of the engine. Learner comes with each request, as it is stored."""

from collections.abc import Generator, Sequence
from typing import TypedDict

from masume.core.game import Clue, Hint, Puzzle, XrayStep
from masume.core.level import Level, Move, write_level
from masume.core.messages import Message, Refusal, say
from masume.core.ops import Context
from masume.core.play.save import Save
from masume.core.play.save_format import read_save, write_save
from masume.core.play.session import Session
from masume.core.tasks import Task, with_progress, within
from masume.games import find_game, load_level
from masume.games.reversi.display import scene, xray
from masume.games.reversi.files.game_files import read_one_game
from masume.games.reversi.files.written import replay
from masume.games.reversi.records import results
from masume.games.reversi.records.players import Players
from masume.games.reversi.rivals import learner_save, master, roster
from masume.games.reversi.rivals.learner import HUMAN_GAME_RATE, Learner
from masume.games.reversi.rules import gameplay, notation
from masume.games.reversi.rules.bitboard import NAMES
from masume.games.reversi.rules.gameplay import State
from masume.games.reversi.rules.position import OPENING
from masume.games.reversi.search.endgame import Endgame
from masume.games.reversi.study import record
from masume.games.reversi.study.review import estimate
from masume.grid.board import Cell

MOST_TRAINING_GAMES = 100_000
GAMES_A_SAVE = 5
EXACT_ADVICE_SECONDS = 4.0


class NewGame(TypedDict):
    level: str
    saved: str


class LinkedGame(Players):
    saved: str


class Exported(TypedDict):
    transcript: str | None
    """None for a game that began from a set position."""
    position: str


class LearnerState(TypedDict):
    saved: str
    games: int
    curve: list[tuple[int, int]]


def new_game(black: str, white: str, seed: int, start: str = "", now: int = 0) -> NewGame:
    """A game's level file, and a save of it with any moves that `start` has."""
    positions, side = replay(read_one_game(start))
    position, moves = positions[0], notation.moves_of(positions)
    keys = {"to_move": side, "black": black, "white": white, "seed": seed}
    game = Level("reversi", position.grid, keys)
    save = Save(Puzzle(find_game("reversi"), game, gameplay.start(game)))
    for move in moves:
        save.session.play(move)
    return {"level": write_level(game), "saved": save.entry(now)}


def linked_game(level: str, saved: str, now: int) -> LinkedGame | None:
    """Return a link's players and its save to store, or None if the level is a puzzle."""
    state: State = load_level(level).start
    if state.is_puzzle:
        return None
    entry = write_save(read_save(saved)._replace(edited=now))
    return LinkedGame(black=state.black, white=state.white, saved=entry)


def export(context: Context) -> Exported:
    positions = [state.position for state in _states(context)]
    from_opening = positions[0] == OPENING
    return {
        "transcript": "".join(notation.moves_of(positions)) if from_opening else None,
        "position": notation.write_position(positions[-1]),
    }


def advice(context: Context) -> Task[Hint]:
    state = _states(context)[-1]
    if not state.position.to_move:
        return Hint(clues=[Clue(say=say("reversi.hint.over"), cells=[])], rewind=None)
    attempt = context.session.attempt
    cell, forecast = yield from _best_move(state)
    attempt.hinted = True
    return Hint(
        clues=[Clue(say=forecast, cells=[]), *scene.clues(state, [NAMES[cell]])], rewind=None
    )


def _best_move(state: State) -> Task[tuple[Cell, Message]]:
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


def reply(context: Context, learner: str | None) -> Task[Move]:
    """As `play.reply`, with the player's own Learner."""
    if (thought := roster.reply(_states(context)[-1], learner_save.read_or_new(learner))) is None:
        raise Refusal("move.your_turn")
    return with_progress(None, thought)


def thinking(
    context: Context, learner: str | None, switches: Sequence[str] = ()
) -> Task[list[XrayStep[xray.Marks]]]:
    """The rival's view, after the game tree if that is small enough."""
    state = _states(context)[-1]
    steps = yield from with_progress(None, xray.thinking(state, learner_save.read_or_new(learner)))
    return [*xray.game_tree(state.position, switches), *steps]


def study_game(context: Context) -> str:
    """The open game, as the analysis board keeps it."""
    states = _states(context)
    played = record.study_of([state.position for state in states])
    black, white = states[0].black, states[0].white
    return record.write(played._replace(black=black, white=white, is_played_here=True))


def describe_learner(saved: str | None) -> LearnerState:
    """With None, one that knows nothing."""
    return _described(learner_save.read_or_new(saved))


def learn(context: Context, saved: str | None) -> Task[LearnerState]:
    """From the open game, which must have been played out. Its end may have been undone since."""
    game = [state.position for state in _session(context).attempt.states]
    if game[-1].to_move:
        raise Refusal("reversi.learner.unfinished")
    learner = learner_save.read_or_new(saved)
    yield from learner.learn(game, HUMAN_GAME_RATE)
    return _described(learner)


def train(saved: str | None, games: int) -> Generator[LearnerState | None, None, LearnerState]:
    if type(games) is not int or not 1 <= games <= MOST_TRAINING_GAMES:
        raise Refusal("reversi.learner.games", limit=MOST_TRAINING_GAMES)
    learner = learner_save.read_or_new(saved)
    described_at, shown = learner.games, None
    for _step in learner.train(games):
        # Not after each game: writing it out takes longer than a game does.
        if learner.games != described_at and learner.games % GAMES_A_SAVE == 0:
            described_at, shown = learner.games, _described(learner)
        yield shown
    return _described(learner)


def _described(learner: Learner) -> LearnerState:
    return LearnerState(saved=learner_save.write(learner), games=learner.games, curve=learner.curve)


def _session(context: Context) -> Session:
    if context.session.game.id != "reversi":
        raise Refusal("level.none_open")
    return context.session


def _states(context: Context) -> list[State]:
    """The open attempt, from its start to the cursor."""
    session = _session(context)
    return session.attempt.states[: session.move_index + 1]


OPS = (
    *(new_game, linked_game, export, advice, reply, thinking, study_game),
    *(results.note_result, describe_learner, learn, train),
)
