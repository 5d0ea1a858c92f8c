"""A deduction in words and pictures: suppose this, then that follows, and here it breaks."""

from masume.core.explanation import Reasoned, ReasonedStep
from masume.core.game import Clue
from masume.core.messages import Message, say
from masume.core.tasks import Task
from masume.games.light import rules
from masume.games.light.beams import trace
from masume.games.light.board import Board
from masume.games.light.colours import WHITE, Colour, colour_words
from masume.games.light.knowledge import Break, Fact, Knowledge, facts_in, meaning, opposite
from masume.games.light.pictures import ANY_LIGHT, Goal, build_graph
from masume.games.light.reasoner import Deduction, Reasoner
from masume.games.light.scene import Picture, Proof, Segment, picture_of, segments, with_unknowns
from masume.games.light.tiles import SPLITTER, SPLITTER_BACKWARDS, WALL
from masume.grid.bits import members
from masume.grid.board import HEADINGS, Cell


def proof(board: Board, known: Knowledge, deduction: Deduction) -> list[Clue]:
    """One clue for a glance. For a chain, one for the supposition, each link and the break."""
    fact, chain, end = deduction
    switches, facts = board.switches, [opposite(fact)]

    def about(key: str, each: Fact, **values: object) -> Message:
        number, turned = meaning(each)
        name = board.grid.name(switches[number][0])
        return say(f"light.proof.{key}.{'turned' if turned else 'stays'}", cell=name, **values)

    def clue(sentences: list[Message], why: Break | None, is_last: bool = False) -> Clue:
        picture = _picture(board, known, facts, why, is_last)
        cells = [*picture["proof"]["steps"][-1], *picture["proof"]["ringed"]]
        return Clue(say=sentences[0], also=sentences[1:], cells=cells, picture=picture)

    opening = [about("suppose", facts[0])]
    clues = [clue([*opening, say("light.proof.follow", count=len(chain))], None)] if chain else []
    for follower, why in chain:
        facts.append(follower)
        clues.append(clue([about("then", follower, why=_reason(board, why))], why))
    key = "light.proof.breaks" if chain else "light.proof.whatever"
    closing = [say(key, why=_reason(board, end)), about("so", fact)]
    return [*clues, clue(closing if chain else opening + closing, end, is_last=True)]


def _places(why: Break) -> list[tuple[Cell, Colour]]:
    """Each cell, and the primary at stake there. White stands for any light."""
    places = (divmod(bit, 4) for bit in members(why.where))
    return [(cell, WHITE if 1 << bit == ANY_LIGHT else 1 << bit) for cell, bit in places]


def _reason(board: Board, why: Break) -> Message:
    (cell, colour), (other, _) = _places(why)[0], _places(why)[-1]
    name, key = board.grid.name, f"light.why.{why.kind}"
    if colour != WHITE and why.kind in ("missed", "spilled"):
        return say(f"{key}.colour", cell=name(cell), colour=colour_words(colour))
    return say(key, cell=name(cell), other=name(other))


def _picture(
    board: Board, known: Knowledge, facts: list[Fact], why: Break | None, is_broken: bool
) -> Picture:
    switches = board.switches
    ways = [(switches[n], turned) for n, turned in map(meaning, [*facts_in(known), *facts])]
    supposed = board.with_turns(switch for switch, turned in ways if turned)
    settled = {cell for switch, _ in ways for cell in switch}
    certain = with_unknowns(supposed, settled, WALL).light()
    return picture_of(supposed, rules.lighting_by(supposed, certain)) | {
        "pinned": [cell for switch, _ in ways[: -len(facts)] for cell in switch],
        "proof": Proof(
            steps=[switch for switch, _ in ways[-len(facts) :]],
            ringed=[cell for cell, _ in _places(why)] if why else [],
            isBroken=is_broken,
            dashed=_dashed(with_unknowns(supposed, settled), why) if why and is_broken else [],
        ),
    }


def _dashed(board: Board, why: Break) -> list[Segment]:
    """Where light may go, or where a beacon's light could come from, if that is less to look at."""
    if why.kind == "spilled":
        return []
    grid, (beacon, colour) = board.grid, _places(why)[0]
    forwards = segments(grid, board.light())
    if why.kind == "parted":
        return forwards
    reverse = grid._replace(tiles=grid.tiles.replace(SPLITTER, SPLITTER_BACKWARDS))
    rays = [(beacon, heading) for heading in HEADINGS]
    backwards = segments(reverse, trace(reverse, rays, {beacon: colour}))
    forwards = [segment for segment in forwards if segment[-1] & colour]
    return backwards if why.kind == "both_ways" else min(forwards, backwards, key=len)


def easiest_to_see(board: Board, known: Knowledge, deductions: list[Deduction]) -> list[Deduction]:
    """Sorted by how much light there is to follow."""

    def size(deduction: Deduction) -> int:
        picture = _picture(board, known, [opposite(deduction.fact)], deduction.end, True)
        return len(picture["proof"]["dashed"] or picture["beams"])

    return sorted(deductions, key=size)


def explain(board: Board) -> Task[Reasoned]:
    graph = yield from build_graph(board)
    found, steps = (yield from Reasoner(graph, Goal.of(board)).solve()), []
    for known, deductions, _ in found.stages:
        for deduction in easiest_to_see(board, known, deductions):
            number, turned = meaning(deduction.fact)
            switch = graph.switches[number]
            cell, *linked = map(board.grid.name, switch)
            tile = board.with_turns([switch] * turned).grid.tiles[switch[0]]
            why = [[clue["say"], *clue["also"]] for clue in proof(board, known, deduction)]
            steps.append(
                ReasonedStep(cell, tile, deduction.rule, linked, len(deduction.chain), why)
            )
            yield
    unsettled = [board.grid.name(cell) for n in found.unsettled for cell in graph.switches[n]]
    key = "audit.unsolvable" if found.is_broken else f"light.explain.{found.needs}"
    summary = say(key, difficulty=found.difficulty, cells=unsettled)
    return Reasoned(found.needs, found.difficulty, steps, unsettled, summary)
