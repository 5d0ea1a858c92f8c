"""This module explains a deduction in words and pictures: suppose that a mirror stood this way,
then these things follow, and here the light fails.
"""

from typing import NamedTuple

from masume.core.explanation import Reasoned, ReasonedStep
from masume.core.game import Clue
from masume.core.messages import Message, say
from masume.core.tasks import Task
from masume.games.light.board import Board
from masume.games.light.cases import Case, draw, light_to_follow
from masume.games.light.colours import WHITE, colour_words
from masume.games.light.knowledge import Break, Fact, Knowledge, meaning, opposite
from masume.games.light.pictures import Goal, build_graph
from masume.games.light.reasoner import Deduction, Reasoner


class Step(NamedTuple):
    """A step of a proof holds what it argues, the facts that it assumes, the contradiction that
    they lead to, and the conclusion.
    """

    argument: list[Message]
    supposed: list[Fact]
    why: Break | None
    conclusion: list[Message]


def _steps(board: Board, deduction: Deduction) -> list[Step]:
    """Return the steps that explain a deduction.

    A deduction with no chain takes one step. Otherwise there is one for the supposition, one for
    each fact that follows (showing that its opposite fails), and one for the contradiction.
    """
    fact, chain, end = deduction
    switches, facts = board.switches, [opposite(fact)]

    def about(key: str, each: Fact, **values: object) -> Message:
        number, turned = meaning(each)
        name = board.grid.name(switches[number][0])
        return say(f"light.proof.{key}.{'turned' if turned else 'stays'}", cell=name, **values)

    opening, closing = about("suppose", facts[0]), [about("so", fact)]
    if not chain:
        return [
            Step([opening, say("light.proof.then", why=_reason(board, end))], facts, end, closing)
        ]
    steps = [Step([opening, say("light.proof.follow", count=len(chain))], facts, None, [])]
    for follower, why in chain:
        denial = opposite(follower)
        argument = [about("if", denial, why=_reason(board, why))]
        steps.append(Step(argument, [*facts, denial], why, [about("must", follower)]))
        facts = [*facts, follower]
    return [*steps, Step([say("light.proof.breaks", why=_reason(board, end))], facts, end, closing)]


def _reason(board: Board, why: Break) -> Message:
    (cell, colour), (other, other_colour) = why.places[0], why.places[-1]
    name, key = board.grid.name, f"light.why.{why.kind}"
    if colour == other_colour == WHITE:
        return say(key, cell=name(cell), other=name(other))
    words = [
        say("light.any_colour") if each == WHITE else colour_words(each)
        for each in (colour, other_colour)
    ]
    return say(
        f"{key}.colour", cell=name(cell), colour=words[0], other=name(other), second=words[1]
    )


def proof(board: Board, reasoner: Reasoner, known: Knowledge, deduction: Deduction) -> list[Clue]:
    """Return a hint's clue for each step of a deduction, with a picture of the board as that step
    assumes it.
    """
    clues, switches = [], board.switches
    for (first, *rest), supposed, why, conclusion in _steps(board, deduction):
        case, clashes = Case.of(board, known, supposed), []
        if why and why.kind == "both_ways":
            numbers = reasoner.routes.clashes(known | sum(supposed), why.where)
            clashes = [cell for number in numbers for cell in switches[number]]
        picture, legend = draw(case, why, clashes)
        cells = [*case.supposed[-1], *picture["proof"]["ringed"], *picture["proof"]["forks"]]
        clues.append(Clue(say=first, also=rest + legend + conclusion, cells=cells, picture=picture))
    return clues


def easiest_to_see(board: Board, known: Knowledge, deductions: list[Deduction]) -> list[Deduction]:
    """Return the deductions sorted so that the one with the least beam to follow comes first."""
    if len(deductions) == 1:
        return deductions
    return sorted(
        deductions,
        key=lambda each: light_to_follow(Case.of(board, known, [opposite(each.fact)]), each.end),
    )


def explain(board: Board) -> Task[Reasoned]:
    graph = yield from build_graph(board)
    found, steps = (yield from Reasoner(graph, Goal.of(board)).solve()), []
    for known, deductions, _ in found.stages:
        for deduction in easiest_to_see(board, known, deductions):
            number, turned = meaning(deduction.fact)
            switch = graph.switches[number]
            cell, *linked = map(board.grid.name, switch)
            tile = board.with_turns([switch] * turned).grid.tiles[switch[0]]
            why = [step.argument + step.conclusion for step in _steps(board, deduction)]
            steps.append(
                ReasonedStep(cell, tile, deduction.rule, linked, len(deduction.chain), why)
            )
            yield
    unsettled = [board.grid.name(cell) for n in found.unsettled for cell in graph.switches[n]]
    key = "audit.unsolvable" if found.is_broken else f"light.explain.{found.needs}"
    summary = say(key, difficulty=found.difficulty, cells=unsettled)
    return Reasoned(found.needs, found.difficulty, steps, unsettled, summary)
