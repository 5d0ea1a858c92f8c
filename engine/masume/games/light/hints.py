"""A hint in Light starts from the mirrors that the player has pinned as settled, and proves how one
more must stand.
"""

from collections.abc import Collection, Sequence

from masume.core.game import Clue, Hint
from masume.core.level import Move
from masume.core.messages import say
from masume.core.play.search import best_within
from masume.core.scene import HintButton, only_clue
from masume.core.tasks import Task, within
from masume.games.light.board import Board
from masume.games.light.knowledge import Knowledge, as_they_stand, meaning
from masume.games.light.pictures import Goal, MirrorGraph, build_graph
from masume.games.light.proofs import easiest_to_see, proof
from masume.games.light.reasoner import Deduction, Reasoner
from masume.games.light.solver import search_graph
from masume.games.light.tiles import MIRRORS
from masume.grid.bits import Bits, bits_of, members

MOST_COMPARED = 12
"""A hint compares at most this many one-step deductions (glances) to pick the easiest, since a
large board can have hundreds.
"""


def hint(board: Board, pinned: Collection[Move], seconds: float) -> Task[Hint]:
    """Return a hint that points out a wrong pin, or else proves how one more mirror must stand.

    Half of the time goes to checking that the pins allow a win. If reasoning finds nothing, the
    hint gives a move found by search.
    """
    graph = yield from build_graph(board)
    names = [board.grid.name(switch[0]) for switch in graph.switches]
    fixed = bits_of(number for number, name in enumerate(names) if name in pinned)
    verdict = yield from best_within(seconds / 2, search_graph(board, graph, fixed))
    if verdict.solvable is False:
        if not fixed:
            return only_clue(say("hint.unsolvable"))
        found = yield from within(seconds / 2, _wrong_pin(board, graph, fixed))
        return found or only_clue(say("light.hint.some_pin"))
    known, reasoner = as_they_stand(fixed), Reasoner(graph, Goal.of(board))
    deductions = yield from within(seconds / 2, _open_deductions(reasoner, known))
    if deductions:
        deduction = easiest_to_see(board, known, deductions[:MOST_COMPARED])[0]
        number, turned = meaning(deduction.fact)
        label = say("light.hint.turn_and_pin" if turned else "light.hint.pin")
        button = HintButton(label=label, cell=names[number], move=names[number] if turned else None)
        return Hint(clues=proof(board, reasoner, known, deduction), rewind=None, button=button)
    if not verdict.solvable:
        return only_clue(say("hint.out_of_time"))
    key = "light.hint.reasoning_out_of_time" if deductions is None else "light.hint.no_deduction"
    first = Clue(say=say(key, count=len(verdict.solution)), cells=[])
    return Hint(clues=[first, *clues(board, verdict.solution)], rewind=None)


def _open_deductions(reasoner: Reasoner, known: Knowledge) -> Task[list[Deduction]]:
    """Return the deductions that can be made next. If there are none, return an empty list and not
    None, which the caller would take to mean that time ran out.
    """
    stage = yield from reasoner.next_stage(known)
    return stage.deductions if stage else []


def _wrong_pin(board: Board, graph: MirrorGraph, fixed: Bits) -> Task[Hint]:
    """Return a hint that names a pin to remove, given that no solution keeps all the pins.

    It prefers a pin that is wrong by itself. If the level has several solutions there may be none,
    and the hint then says that the pins conflict.
    """
    verdict = yield from search_graph(board, graph)
    if not verdict.solvable:
        return only_clue(say("hint.unsolvable"))
    # A pin can be wrong by itself only if this solution turns its mirror.
    turned = {board.switch_at(board.grid.cell(move) or 0) for move in verdict.solution}
    suspects = [number for number in members(fixed) if graph.switches[number] in turned]
    key = "light.hint.wrong_pin"
    for number in suspects:
        if not (yield from search_graph(board, graph, 1 << number)).solvable:
            break
    else:
        key = "light.hint.pins_clash"
    name = board.grid.name(graph.switches[number][0])
    clue = Clue(say=say(key, cell=name), cells=list(graph.switches[number]))
    button = HintButton(label=say("light.hint.unpin"), cell=name, move=None)
    return Hint(clues=[clue], rewind=None, button=button)


def clues(board: Board, plan: Sequence[Move]) -> list[Clue]:
    """Return two clues for the plan's first move. The first points at the mirror's row or column,
    whichever has more mirrors and so gives less away. The second points at the mirror.
    """
    (width, _, tiles), move = board.grid, plan[0]
    mirror = board.grid.cell(move)
    assert mirror is not None
    y, x = divmod(mirror, width)
    row = Clue(say=say("light.hint.row", row=y + 1), cells=list(range(y * width, (y + 1) * width)))
    column = Clue(
        say=say("light.hint.column", column=move[0]), cells=list(range(x, len(tiles), width))
    )
    line = max(row, column, key=lambda clue: sum(tiles[c] in MIRRORS for c in clue["cells"]))
    return [line, Clue(say=say("light.hint.turn", cell=move), cells=[mirror])]
