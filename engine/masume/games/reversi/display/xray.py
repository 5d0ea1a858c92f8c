"""Reversi's X-ray: a step for each legal cell, and then the choice."""

from collections.abc import Mapping, Sequence
from typing import Any, TypedDict, Unpack

from masume.core.game import XrayStep
from masume.core.messages import Message, say
from masume.core.tasks import Task
from masume.games.reversi.rivals import roster, theory
from masume.games.reversi.rivals.learner import Learner
from masume.games.reversi.rules.bitboard import NAMES
from masume.games.reversi.rules.gameplay import MASTERS, RIVALS, State
from masume.games.reversi.rules.position import Position
from masume.games.reversi.search.analysis import Analysis, ScoredMove
from masume.games.reversi.search.tree import Tree, signed, tree_steps
from masume.grid.board import Cell


class Marks(TypedDict, total=False):
    cell: Cell
    score: str
    best: bool
    line: list[Cell]
    """The moves that are expected to be played, beginning with the one on `cell`."""
    tree: Tree


PRUNE = "prune"
"""The name of the X-ray's switch that turns on alpha-beta pruning."""
_OVER = XrayStep(say=say("reversi.xray.over"), marks=Marks())
_CAUTION = XrayStep(say=say("reversi.xray.caution"), marks=Marks())


def game_tree(position: Position, switches: Sequence[str]) -> list[XrayStep[Marks]]:
    steps = tree_steps(position, PRUNE in switches)
    return [XrayStep(say=sentence, marks=Marks(tree=tree)) for sentence, tree in steps]


def xray(state: State, switches: Sequence[str] = ()) -> list[XrayStep[Marks]]:
    """Return the X-ray's steps that need no long search: the game tree if it is small, and then
    Theory's points for each move.

    In a puzzle it picks no first move: Theory's may lose, and the winning one is for Hint to give.
    """
    position = state.position
    if not position.to_move:
        return [_OVER]
    is_key_move = state.is_puzzle and position.last is None
    tree = [] if is_key_move else game_tree(position, switches)
    # The last step stays on screen after a move, so it must show the board and not the tree.
    if state.is_puzzle:
        return [*(tree or [_CAUTION]), *_points(position), _CAUTION]
    return [*tree, *_points(position), _theory_choice(position)]


def thinking(state: State, learner: Learner) -> Task[list[XrayStep[Marks]]]:
    """Return the steps that show how the match's rival scores the position, whoever is to move.

    If no built-in rival is playing, the scores are Master's.
    """
    position, seed = state.position, state.seed
    if not position.to_move:
        return [_OVER]
    players = (state.mover, state.black, state.white)
    rival = next((each for each in players if each in RIVALS), MASTERS[-1])
    name = say(f"reversi.rival.{'master' if rival in MASTERS else rival}")
    steps = _points(position) if rival in roster.THEORY_USERS else []
    if roster.plays_at_random(rival, position):
        cell = yield from roster.choose(rival, position, seed)
        return [*steps, _choice(cell, say(f"reversi.xray.random.{rival}", cell=NAMES[cell]))]
    if rival == "greedy" and (greedy_cell := roster.greedy_move(position)) is not None:
        count = len(position.flipped_by(greedy_cell))
        return [
            *steps,
            _choice(greedy_cell, say("reversi.xray.tempted", cell=NAMES[greedy_cell], count=count)),
        ]
    if steps:
        return [*steps, _theory_choice(position)]
    analysis = yield from roster.analyse(rival, position, seed, learner)
    best = analysis.best
    if rival == "learner":
        cell = yield from roster.choose(rival, position, seed, learner=learner)
        best = next(scored for scored in analysis.moves if scored.cell == cell)
    return analysis_steps(analysis, best, name)


def noted_steps(notes: Mapping[Cell, str], cell: Cell, output: str) -> list[XrayStep[Marks]]:
    """Return a step for each note that a player's own rival made, and one for its move."""
    steps = [
        XrayStep(
            say=say("reversi.xray.note", cell=NAMES[at], text=text),
            marks=Marks(cell=at, score=text[:4]),
        )
        for at, text in notes.items()
    ]
    printed = [say("reversi.xray.printed", text=output.strip()[:120])] if output.strip() else []
    verdict = say("reversi.xray.own", cell=NAMES[cell], printed=printed)
    return [*steps, _choice(cell, verdict, score=notes.get(cell, "")[:4])]


def _points(position: Position) -> list[XrayStep[Marks]]:
    steps = []
    for cell in position.legal:
        terms = theory.terms(*position.discs, cell)
        parts = [say(f"reversi.term.{term}", points=signed(n)) for term, n in terms.items() if n]
        total = signed(sum(terms.values()))
        told = parts or [say("reversi.term.none")]
        sentence = say("reversi.xray.points", cell=NAMES[cell], points=total, terms=told)
        steps.append(XrayStep(say=sentence, marks=Marks(cell=cell, score=total)))
    return steps


def _theory_choice(position: Position) -> XrayStep[Marks]:
    cell = theory.choose(*position.discs)
    total = signed(theory.points(*position.discs, cell))
    return _choice(cell, say("reversi.xray.theory", cell=NAMES[cell], points=total), score=total)


def _choice(cell: Cell, /, sentence: Message, **marks: Unpack[Marks]) -> XrayStep[Marks]:
    return XrayStep(say=sentence, marks=Marks(cell=cell, best=True) | marks)


def analysis_steps(analysis: Analysis, best: ScoredMove, name: Message) -> list[XrayStep[Marks]]:
    kind = "exact" if analysis.exact else "estimate" if analysis.in_discs else "planned"

    def marks(scored: ScoredMove) -> Marks:
        score = signed(scored.score, places=1 if kind == "estimate" else 0)
        return {"score": score, "line": list(scored.line)}

    def words(scored: ScoredMove) -> dict[str, Any]:
        line = [NAMES[cell] for cell in scored.line]
        return {**marks(scored), "cell": line[0], "line": line, "depth": analysis.depth}

    steps = [
        XrayStep(
            say=say(f"reversi.xray.{kind}", **words(each)),
            marks=Marks(cell=each.cell) | marks(each),
        )
        for each in analysis.moves
    ]
    verdict = say("reversi.xray.choice", rival=name, **words(best))
    return [*steps, _choice(best.cell, verdict, **marks(best))]
