"""The ops of a match's screen. Those that need Learner are given its save with each call."""

from collections.abc import Sequence
from typing import TypedDict

from masume.core.game import Clue, Hint, Puzzle, Status, XrayStep
from masume.core.level import Level, Move, write_level
from masume.core.messages import Refusal, say
from masume.core.ops import Context
from masume.core.play.save import Save
from masume.core.play.save_format import read_save, write_save
from masume.core.play.session import Session
from masume.core.records import Entry
from masume.core.scene import only_clue
from masume.core.tasks import Task, with_progress
from masume.games import find_game, load_level
from masume.games.reversi.display import scene, xray
from masume.games.reversi.files.game_files import read_one_game
from masume.games.reversi.files.written import replay
from masume.games.reversi.matches import address
from masume.games.reversi.matches.advice import best_move
from masume.games.reversi.records import learning, players, results
from masume.games.reversi.rivals import learner_save, roster, training
from masume.games.reversi.rivals.learner import HUMAN_GAME_RATE
from masume.games.reversi.rules import gameplay, notation
from masume.games.reversi.rules.bitboard import NAMES
from masume.games.reversi.rules.gameplay import State
from masume.games.reversi.rules.position import OPENING
from masume.games.reversi.study import record
from masume.games.reversi.study.game import study_of


class NewGame(TypedDict):
    level: str
    saved: str


class LinkedGame(TypedDict):
    place: str
    """The match's address under `#/reversi/`."""
    saved: str


class NotedResult(results.Noted):
    teachesLearner: bool
    """Whether Learner should now learn from the game."""


class Exported(TypedDict):
    transcript: str | None
    """The moves so far, or None for a game that began from a set position."""
    position: str


def new_game(black: str, white: str, seed: int, start: str = "", now: int = 0) -> NewGame:
    """Return a new match's level file and save. `start` may be a position, moves, or both."""
    positions, side = replay(read_one_game(start))
    position, moves = positions[0], notation.moves_of(positions)
    keys = {"to_move": side, "black": black, "white": white, "seed": seed}
    game = Level("reversi", position.grid, keys)
    save = Save(Puzzle(find_game("reversi"), game, gameplay.start(game)))
    for move in moves:
        save.session.play(move)
    return {"level": write_level(game), "saved": save.entry(now)}


def linked_game(level: str, saved: str, name: str, now: int) -> LinkedGame | None:
    """Return where to store the match in a link, and its save, or None if the link has a puzzle.

    `name` ends with the link's hash in hexadecimal. The seed is taken from that, so that opening
    the same link again carries on with the same match.
    """
    state: State = load_level(level).start
    if state.is_puzzle:
        return None
    match = address.Match(address.LOADED, state.black, state.white, int(name[-8:], 16) % 10**6)
    return LinkedGame(place=match.place, saved=write_save(read_save(saved)._replace(edited=now)))


def note_result(
    place: str,
    stored: Entry,
    ended: Status | None,
    others: Sequence[Status],
    status: Status,
    has_moved: bool,
) -> NotedResult:
    """Return what `results.note` does for the match at `place`, and whether Learner learns from it.

    `status` is that of the position on screen. `has_moved` is false if the player has only opened
    the match: a game that was loaded with its ending is not one that Learner played.
    """
    noted, match = results.note(stored, ended, others), address.match_at(place)
    if match is None:
        raise Refusal("level.none_open")
    was_played = status != "playing" and (match.kind != address.LOADED or has_moved)
    is_learners = players.rival_in(match.black, match.white) == "learner"
    return NotedResult(**noted, teachesLearner=noted["isNew"] and was_played and is_learners)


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
        return only_clue(say("reversi.hint.over"))
    attempt = context.session.attempt
    cell, forecast = yield from best_move(state)
    attempt.hinted = True
    return Hint(
        clues=[Clue(say=forecast, cells=[]), *scene.clues(state, [NAMES[cell]])], rewind=None
    )


def reply(context: Context, learner: str | None) -> Task[Move]:
    """Return the computer's move, as `play.reply` does, but with the player's trained Learner."""
    if (thought := roster.reply(_states(context)[-1], learner_save.read_or_new(learner))) is None:
        raise Refusal("move.your_turn")
    return with_progress(None, thought)


def thinking(
    context: Context, learner: str | None, switches: Sequence[str] = ()
) -> Task[list[XrayStep[xray.Marks]]]:
    """Return the X-ray's steps: the game tree if it is small, and then the rival's scores."""
    state = _states(context)[-1]
    steps = yield from with_progress(None, xray.thinking(state, learner_save.read_or_new(learner)))
    return [*xray.game_tree(state.position, switches), *steps]


def study_game(context: Context) -> str:
    """Return the open game as the entry of a study, for the analysis board."""
    states = _states(context)
    played = study_of([state.position for state in states])
    black, white = states[0].black, states[0].white
    return record.write(played._replace(black=black, white=white, is_played_here=True))


def learn(context: Context, saved: str | None) -> Task[training.LearnerState]:
    """Have Learner learn from the open game, which must have been played to its end.

    It does not matter if its last moves have been undone since.
    """
    game = [state.position for state in _session(context).attempt.states]
    if game[-1].to_move:
        raise Refusal("reversi.learner.unfinished")
    learner = learner_save.read_or_new(saved)
    yield from learner.learn(game, HUMAN_GAME_RATE)
    return training.described(learner)


def _session(context: Context) -> Session:
    if context.session.game.id != "reversi":
        raise Refusal("level.none_open")
    return context.session


def _states(context: Context) -> list[State]:
    """Return the states of the open game, from its start to the position on screen."""
    session = _session(context)
    return session.attempt.states[: session.move_index + 1]


def constants() -> dict[str, object]:
    return {
        "HUMAN": gameplay.HUMAN,
        "FAMILY": {rival: players.family(rival) for rival in gameplay.RIVALS},
        "NAMES": {player: players.name_of(player) for player in players.PLAYERS},
        "PAIRINGS": players.PAIRINGS,
        "MATCH_PATTERN": address.PATTERN,
        "COUNTED_KIND": address.FROM_OPENING,
        "LEARNER_KEY": learning.KEY,
        "RESULT_PREFIX": results.PREFIX,
    }


OPS = (
    *(new_game, linked_game, export, advice, reply, thinking, study_game),
    *(note_result, learn, training.describe_learner, training.train),
)
