"""This module draws one step of a hint's proof: the board with some mirrors assumed to stand a
certain way, and the place where the light then fails.
"""

from collections.abc import Sequence
from typing import NamedTuple

from masume.core.messages import Message, say
from masume.games.light import rules
from masume.games.light.beams import Light, Ray, passing, trace
from masume.games.light.board import Board, Switch
from masume.games.light.colours import WHITE, Colour
from masume.games.light.knowledge import Break, Fact, Knowledge, facts_in, meaning
from masume.games.light.scene import Picture, Proof, Segment, picture_of, segments, with_unknowns
from masume.games.light.tiles import LEAVES, SPLITTER, SPLITTER_BACKWARDS, UNSETTLED, WALL
from masume.grid.board import HEADINGS, OUTSIDE, Cell, Grid


class Case(NamedTuple):
    """A case is the board as one step of a proof assumes it. The mirrors that the player has pinned
    and the switches that the proof supposes are set, and all other mirrors are undecided.
    """

    board: Board
    pinned: list[Cell]
    supposed: list[Switch]

    @classmethod
    def of(cls, board: Board, known: Knowledge, facts: list[Fact]) -> "Case":
        switches = board.switches
        ways = [(switches[n], turned) for n, turned in map(meaning, [*facts_in(known), *facts])]
        return cls(
            board.with_turns(switch for switch, turned in ways if turned),
            [cell for switch, _ in ways[: -len(facts)] for cell in switch],
            [switch for switch, _ in ways[-len(facts) :]],
        )

    def with_others_as(self, tile: str) -> Board:
        """Return the board with every mirror that is neither pinned nor supposed replaced by
        `tile`.
        """
        settled = {*self.pinned, *(cell for switch in self.supposed for cell in switch)}
        return with_unknowns(self.board, settled, tile)


class Drawing(NamedTuple):
    picture: Picture
    legend: list[Message]
    """This holds a sentence that explains the picture's dashed lines, if any need explaining."""


def draw(case: Case, why: Break | None, clashes: Sequence[Cell] = ()) -> Drawing:
    """Return a picture of the light that is certain in this case. If the case leads to the
    contradiction `why`, the picture also shows how the light fails.

    `clashes` are the mirrors that a route to the beacon would need to stand both ways.
    """
    board, grid, undecided = case.board, case.board.grid, case.with_others_as(UNSETTLED)
    may, certain = undecided.light(), case.with_others_as(WALL).light()
    places = why.places if why else []
    ringed, legend = [cell for cell, _ in places], []
    proof = Proof(steps=[*case.supposed], ringed=ringed, dashed=[], ends=[], branches=[], forks=[])
    if why and why.kind == "missed":
        light = _fewest_dashes(undecided, may, why)
        proof["dashed"] = _in_colour(undecided, light, why)
        proof["ends"] = _dead_ends(undecided, light, places[0][1])
        key = "light.legend.forwards" if light is may else "light.legend.backwards"
        # Leave out the legend if all the dashes are hidden under solid beams, since it would
        # describe nothing visible.
        if light is not may or len(_in_colour(board, certain, why)) < len(proof["dashed"]):
            legend = [say(key, cell=grid.name(ringed[0]))]
    elif why and why.kind == "both_ways":
        proof["dashed"] = _as_segments(grid, _ways_to(undecided, may, *places[0]))
        proof["forks"] = [*clashes]
        legend = [say("light.legend.clashes", cells=list(map(grid.name, clashes)))]
    elif why and why.kind == "parted":
        one, other = (_ways_to(undecided, may, *place) for place in places)
        proof["dashed"] = _as_segments(grid, one & other)
        proof["branches"] = [_as_segments(grid, one - other), _as_segments(grid, other - one)]
        proof["forks"] = forks = _partings(undecided, one, other)
        legend = [say("light.legend.forks", cells=list(map(grid.name, forks)))] * bool(forks)
    picture = picture_of(board, rules.lighting_by(board, certain))
    picture |= {"pinned": case.pinned, "may": segments(undecided.grid, may), "proof": proof}
    return Drawing(picture, legend)


def light_to_follow(case: Case, why: Break) -> int:
    """Return how many beam segments a player must follow to see the contradiction `why`."""
    if why.kind == "spilled":
        return len(segments(case.board.grid, case.with_others_as(WALL).light()))
    undecided = case.with_others_as(UNSETTLED)
    return len(_in_colour(undecided, _fewest_dashes(undecided, undecided.light(), why), why))


def _backwards(board: Board, beacon: Cell, colour: Colour) -> Light:
    """Trace backwards from a beacon, to find every route by which light of this colour could reach
    it.
    """
    grid = board.grid._replace(tiles=board.grid.tiles.replace(SPLITTER, SPLITTER_BACKWARDS))
    return trace(grid, [(beacon, heading) for heading in HEADINGS], {beacon: colour})


def _fewest_dashes(board: Board, may: Light, why: Break) -> Light:
    """Return the simpler of two ways to show that a beacon cannot be lit: everywhere that the light
    may go (`may`), or every route back from the beacon.
    """
    back = _backwards(board, *why.places[0])
    return min(may, back, key=lambda light: len(_in_colour(board, light, why)))


def _in_colour(board: Board, light: Light, why: Break) -> list[Segment]:
    colour = why.places[0][1]
    return [segment for segment in segments(board.grid, light) if segment[-1] & colour]


def _dead_ends(board: Board, light: Light, colour: Colour) -> list[Ray]:
    """Return the last ray of each branch of this colour that leaves the board or is stopped."""
    tiles = board.grid.tiles
    onward: dict[Ray, bool] = {}
    for origin, heading, cell, _, shining in light.steps:
        if shining & colour:
            goes_on = cell != OUTSIDE and all(
                (LEAVES[tiles[cell]][heading], passing(tiles[cell], shining & colour))
            )
            onward[origin, heading] = onward.get((origin, heading), False) or goes_on
    return [ray for ray, goes_on in onward.items() if not goes_on]


def _ways_to(board: Board, may: Light, beacon: Cell, colour: Colour) -> set[Ray]:
    """Return every ray that lies on some possible route from a source to this beacon."""
    back = _backwards(board, beacon, colour).arrivals
    return {
        (origin, heading)
        for origin, heading, _, _, shining in may.steps
        if shining & back.get((origin, (heading + 2) % 4), 0)
    }


def _as_segments(grid: Grid, steps: set[Ray]) -> list[Segment]:
    """Return the rays as segments to draw. A segment that is crossed in both directions is listed
    once, since two overlapping dashed lines would look solid.
    """
    return [
        (cell, heading, 0, WHITE)
        for cell, heading in sorted(steps)
        if heading < 2 or (grid.neighbours[cell][heading], heading - 2) not in steps
    ]


def _partings(board: Board, one: set[Ray], other: set[Ray]) -> list[Cell]:
    """Return the undecided mirrors at which the routes to two beacons part.

    `one` and `other` are the rays that lead to each beacon. The mirrors are those where shared
    light turns off towards just one beacon, taking the beacon that has fewer of them.
    """
    grid, shared = board.grid, one & other

    def turnings(alone: set[Ray]) -> set[Cell]:
        arrivals = ((grid.neighbours[origin][heading], heading) for origin, heading in shared)
        return {
            cell
            for cell, heading in arrivals
            if grid.tiles[cell] == UNSETTLED
            and any((cell, onward) in alone for onward in LEAVES[UNSETTLED][heading])
        }

    found = filter(None, (turnings(one - other), turnings(other - one)))
    return sorted(min(found, key=len, default=()))
