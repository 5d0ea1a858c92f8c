"""The map that is open in the lab, with its goals, its flow field and its crowd."""

from collections.abc import Iterator
from itertools import pairwise

from masume.core.limits import LAB_GOALS, LAB_WALKERS
from masume.core.messages import Message, Refusal, say
from masume.core.tasks import Task
from masume.games.flow.lab.crowd import Crowd
from masume.games.flow.lab.scenarios import Scenario
from masume.games.flow.lab.searches import Trace, traces
from masume.games.flow.lab.tiles import NEW_TILES, NO_START, Setup, TileMap
from masume.grid.board import Cell
from masume.grid.field import NO_ARROW, FlowField, flow_field
from masume.grid.paths import Method
from masume.grid.terrain import FLOOR, MUD, WALL

PAINTS = {"wall": WALL, "mud2": 2, "mud": MUD, "mud5": 5, "mud9": 9, "erase": FLOOR}
GOAL_TRIES = 8
POCKETS = 0.1
"""The share of the floor that may be cut off with no warning. Random walls always cut off some."""


class LabMap:
    """A map and all that is computed from it.

    An edit takes effect only once its new field is complete, so the crowd can keep stepping while
    that is computed.
    """

    def __init__(self, grid: TileMap, field: FlowField) -> None:
        self.grid, self.terrain, self.field = grid, grid.terrain(), field
        self.crowd = Crowd("flow crowd")
        self.walkers = 0
        self.traces: list[Trace] = []

    @classmethod
    def of(cls, grid: TileMap) -> Task["LabMap"]:
        lab_map = yield from (cls._with_field if grid.goals else cls._with_any_goal)(grid)
        grid = _with_start(lab_map.grid, lab_map.field)
        lab_map.grid, lab_map.traces = grid, (yield from traces(grid))
        return lab_map

    @classmethod
    def _with_field(cls, grid: TileMap) -> Task["LabMap"]:
        return cls(grid, (yield from flow_field(grid.terrain(), list(grid.goals))))

    @classmethod
    def _with_any_goal(cls, grid: TileMap) -> Task["LabMap"]:
        """Give a map a goal: in the middle, or elsewhere if most of the floor cannot reach that."""
        width, height, costs = grid.terrain()
        is_open = costs.translate(b"\0" + b"\1" * 255)
        if not (floor := is_open.count(1)):
            raise Refusal("flow.map.no_floor")
        middle = height // 2 * width + width // 2
        best = None
        for attempt in range(GOAL_TRIES):
            near = (middle + attempt * (len(costs) // GOAL_TRIES + 1)) % len(costs)
            goal = is_open.find(1, near) if 1 in is_open[near:] else is_open.rfind(1)
            lab_map = yield from cls._with_field(grid._replace(goals=(goal,)))
            best = max(best or lab_map, lab_map, key=lambda each: each.reached)
            if 2 * best.reached > floor:
                break
        assert best
        return best

    @property
    def goals(self) -> list[Cell]:
        return list(self.grid.goals)

    @property
    def reached(self) -> int:
        """The number of cells that can reach a goal, which are the cells that the field visited."""
        return len(self.field.arrows) - self.field.arrows.count(NO_ARROW) + len(self.goals)

    @property
    def obstacle(self) -> Message | None:
        """A warning if a goal is walled in or much of the floor is cut off, and otherwise None."""
        width, height, costs = self.terrain
        floor = len(costs) - costs.count(WALL)

        def is_sealed(goal: Cell) -> bool:
            y, x = divmod(goal, width)
            around = (x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)
            return not any(
                0 <= u < width and 0 <= v < height and costs[v * width + u] for u, v in around
            )

        if floor > 1 and any(map(is_sealed, self.goals)):
            return say("flow.lab.say.sealed")
        dark = floor - self.reached
        return say("flow.lab.say.cut_off", count=dark) if dark > POCKETS * floor else None

    def describe(self, cell: Cell) -> Message:
        """Return the sentence that a screen reader says of the cell under the keyboard's cursor."""
        cost, distance, setup = self.grid.cost(cell), self.field.distance[cell], self.grid.setup
        if setup.methods and cell == setup.start:
            what = say("flow.lab.tile.start")
        elif distance == 0:
            what = say("flow.lab.tile.goal")
        elif cost > FLOOR:
            what = say("flow.lab.tile.mud", cost=cost)
        else:
            what = say("flow.tile.floor" if cost else "flow.tile.wall")
        y, x = divmod(cell, self.grid.width)
        if distance > 0:
            return say("flow.lab.cell_at", x=x, y=y, what=what, distance=distance)
        is_cut_off = cost and distance < 0
        return say("flow.lab.cell_cut_off" if is_cut_off else "flow.lab.cell", x=x, y=y, what=what)

    def resize_crowd(self, walkers: int) -> None:
        self.walkers = max(0, min(walkers, LAB_WALKERS))
        self.crowd.follow(self.terrain, self.goals, self.field, self.walkers)

    def paint(self, paint: str, trail: list[Cell]) -> Task[None]:
        """Paint the cells along a drag.

        A goal is never painted over, and the start of a search never becomes a wall. Erasing
        removes a goal unless it is the only one.
        """
        tiles, goals, cost = bytearray(self.grid.tiles), self.goals, PAINTS[paint]
        start = self.grid.setup.start if self.grid.setup.methods else NO_START
        for cell in stroke(self.grid.width, trail):
            if cell in goals:
                if paint == "erase" and len(goals) > 1:
                    goals.remove(cell)
            elif self.grid.cost(cell) != cost and (cost != WALL or cell != start):
                tiles[cell] = NEW_TILES[cost]
        return self._edit(self.grid._replace(tiles=bytes(tiles), goals=tuple(goals)))

    def drag_goal(self, goal: int, trail: list[Cell]) -> Task[None]:
        """Move the goal with this index, or add it, to the last free cell of a drag."""
        if goal >= LAB_GOALS:
            raise Refusal("flow.lab.goal_limit", limit=LAB_GOALS)
        others = self.goals[:goal] + self.goals[goal + 1 :]
        cells = stroke(self.grid.width, trail)
        free = [cell for cell in cells if self.grid.cost(cell) and cell not in others]
        goals = [*others[:goal], free[-1], *others[goal:]] if free else self.goals
        return self._edit(self.grid._replace(goals=tuple(goals)))

    def drag_start(self, trail: list[Cell]) -> Task[None]:
        free = [cell for cell in stroke(self.grid.width, trail) if self.grid.cost(cell)]
        setup = self.grid.setup._replace(start=free[-1]) if free else self.grid.setup
        return self._edit(self.grid._replace(setup=setup))

    def choose(self, methods: tuple[Method, ...], diagonal: bool) -> Task[None]:
        return self._change(self.grid._replace(setup=self.grid.setup.choosing(methods, diagonal)))

    def take_scenario(self, scenario: Scenario) -> Task[None]:
        grid, start, goal = self.grid, scenario["start"], scenario["goal"]
        if not all(cell < len(grid.tiles) and grid.cost(cell) for cell in (start, goal)):
            raise Refusal("flow.scen.on_wall", number=scenario["number"])
        setup = Setup(grid.setup.methods or ("astar",), True, start, published=scenario["length"])
        return self._change(grid._replace(goals=(goal,), setup=setup))

    def _edit(self, grid: TileMap) -> Task[None]:
        return self._change(grid if grid == self.grid else grid._replace(setup=grid.setup.edited()))

    def _change(self, grid: TileMap) -> Task[None]:
        if grid == self.grid:
            return
        terrain, field = grid.terrain(), self.field
        if (grid.tiles, grid.goals) != (self.grid.tiles, self.grid.goals):
            field = yield from flow_field(terrain, list(grid.goals))
        grid = _with_start(grid, field)
        self.traces = yield from traces(grid)
        self.grid, self.terrain, self.field = grid, terrain, field
        self.resize_crowd(self.walkers)


def _with_start(grid: TileMap, field: FlowField) -> TileMap:
    """Return the map with a start for its search: if it has none, the cell farthest from a goal."""
    methods, _, start, *_ = grid.setup
    if not methods or (start != NO_START and grid.cost(start)):
        return grid
    return grid._replace(setup=grid.setup._replace(start=field.distance.index(max(field.distance))))


def stroke(width: int, trail: list[Cell]) -> Iterator[Cell]:
    """Join a drag's sampled cells with 4-connected Bresenham lines, so that a wall has no gap.

    >>> list(stroke(10, [0, 12]))
    [0, 1, 11, 12]
    """
    yield from trail[:1]
    for cell, end in pairwise(trail):
        dx, dy = end % width - cell % width, end // width - cell // width
        across = down = 0
        while cell != end:
            if (2 * across + 1) * abs(dy) < (2 * down + 1) * abs(dx):
                across += 1
                cell += 1 if dx > 0 else -1
            else:
                down += 1
                cell += width if dy > 0 else -width
            yield cell
