"""A `Battle` is the part of a level that never changes. It caches movement ranges and distances."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import product
from typing import Literal, NamedTuple

from masume.games.tactics.kinds import SPRING_REFUND, Kind, damage
from masume.games.tactics.tiles import PADS, SOLID, SPRING
from masume.games.tactics.ways import cells_ahead
from masume.grid.board import Cell, Grid
from masume.grid.layout import Layout, rings
from masume.grid.movement import (
    Reachable,
    Steps,
    costs_to,
    find_reachable,
    reversed_steps,
    steps_over,
)

Side = Literal["player", "enemy"]
Goal = Literal["rout", "seize", "hold"]
SIDES: tuple[Side, ...] = ("player", "enemy")
GOALS: tuple[Goal, ...] = ("rout", "seize", "hold")

_REMEMBERED_CELLS = 200_000


class Unit(NamedTuple):
    """This describes a unit at the start of the level. `State` holds its current cell and
    health.
    """

    side: Side
    kind: Kind
    at: Cell
    hp: int
    move: int
    guard: bool = False
    """A guard is an enemy that stays put unless it can strike, or take the flag that the player
    must hold.
    """
    facing: int = 0
    """This is the way that a beast faces. It means nothing for other units."""


class Objective(NamedTuple):
    goal: Goal = "rout"
    flag: Cell | None = None
    """The player must reach this cell if the goal is "seize", or keep the enemy off it if
    "hold".
    """
    rounds: int | None = None
    """For the goal "hold", the player must survive this many rounds. For the other goals, it is the
    last round in which the player may win.
    """


class Battle:
    """A battle holds the terrain, units and objective that all the states of a level share.

    A unit is identified by its index in `units`, where the player's units come first.
    """

    is_tutorial = False

    def __init__(
        self, grid: Grid, layout: Layout, units: Sequence[Unit], objective: Objective
    ) -> None:
        self.grid, self.layout, self.objective = grid, layout, objective
        self.units = sorted(units, key=lambda unit: SIDES.index(unit.side))
        self.first_enemy = sum(unit.side == "player" for unit in units)
        self.players = range(self.first_enemy)
        self.enemies = range(self.first_enemy, len(units))
        self.foes = [self.enemies if u.side == "player" else self.players for u in self.units]
        self.beasts = [unit for unit in self.enemies if self.units[unit].kind.is_beast]
        self.only_soldiers = all(unit.kind.does == "strike" for unit in units)
        self.ahead = cells_ahead(layout, grid.width, grid.height)
        # The extra entry at the end is for `OUTSIDE`, which is -1, so that the edge blocks too.
        self.solid = [*(tile in SOLID for tile in grid.tiles), True]
        pairs = [grid.find(pad) for pad in PADS if pad in grid.tiles]
        self.twins = {pad: twin for pair in pairs for pad, twin in (pair, pair[::-1])}
        # `targets[unit][cell]` lists the cells that the unit can strike from that cell. By
        # symmetry, they are also the cells from which it can strike that cell.
        self.targets = [self._rings(unit.kind.reach) for unit in self.units]
        kinds = {unit.kind.name: unit.kind for unit in units}
        steps = {name: self._steps(kind) for name, kind in kinds.items()}
        self.steps = [steps[unit.kind.name] for unit in self.units]
        movements = [(unit.kind.name, unit.move) for unit in self.units]
        self._walks_as = [movements.index(movement) for movement in movements]
        self._steps_into: dict[str, Steps] = {}
        self._ranges: dict[tuple[int, ...], dict[Cell, int]] = {}
        self._remembered = 0
        self._costs: dict[tuple[str, Cell, bool], list[float]] = {}

    def __deepcopy__(self, memo: object) -> "Battle":
        return self

    @cached_property
    def blows(self) -> list[list[dict[str, tuple[int, int]]]]:
        """Return a table of damage, in which `blows[striker][defender][defender's tile]` is the
        pair (damage of an attack, damage of a counterattack).
        """
        kinds, tiles = [unit.kind for unit in self.units], dict.fromkeys(self.grid.tiles)
        distinct = {kind.name: kind for kind in kinds}.values()
        dealt = {
            (a.name, b.name): {
                t: (damage(a.blow, a, b, t), damage(a.counterblow, a, b, t)) for t in tiles
            }
            for a, b in product(distinct, repeat=2)
        }
        return [[dealt[a.name, b.name] for b in kinds] for a in kinds]

    def reachable(self, unit: int, start: Cell, foes: Sequence[Cell]) -> Reachable:
        return find_reachable(self.steps[unit], start, self.units[unit].move, foes)

    def points_left(self, unit: int, start: Cell, foes: Sequence[Cell]) -> dict[Cell, int]:
        """Return the move points that the unit has left on each cell that it can reach from
        `start`, including cells where allies stand. The result is cached.
        """
        key: tuple[int, ...] = self._walks_as[unit], start
        unhindered = self._ranges.get(key) or self._remember(key)
        # Only foes inside the unit's unblocked range go into the cache key. The others change
        # nothing, so most positions share one entry.
        for foe in foes:
            if foe in unhindered:
                key += (foe,)
        return self._ranges.get(key) or self._remember(key)

    def costs(self, unit: int, goal: Cell, to_strike: bool) -> list[float]:
        """Return, for each cell, the move points that the unit needs to get from there to `goal`,
        ignoring other units. With `to_strike`, it need only get within striking distance.
        """
        kind = self.units[unit].kind
        if (costs := self._costs.get(key := (kind.name, goal, to_strike))) is None:
            if kind.name not in self._steps_into:
                self._steps_into[kind.name] = reversed_steps(self.steps[unit])
            ends = self.targets[unit][goal] if to_strike else [goal]
            open_ends = [cell for cell in ends if self.grid.tiles[cell] in kind.costs]
            costs = self._costs[key] = costs_to(self._steps_into[kind.name], open_ends)
        return costs

    def _remember(self, key: tuple[int, ...]) -> dict[Cell, int]:
        if self._remembered > _REMEMBERED_CELLS:
            self._ranges.clear()
            self._remembered = 0
        left = self._ranges[key] = self.reachable(key[0], key[1], key[2:]).left
        self._remembered += len(left)
        return left

    def _rings(self, radius: int) -> tuple[tuple[Cell, ...], ...]:
        return rings(self.layout, self.grid.width, self.grid.height, radius)

    def _steps(self, kind: Kind) -> Steps:
        if kind.is_beast:
            return [()] * len(self.grid.tiles)
        return steps_over(self._rings(1), entry_costs(self.grid, kind.costs), self.twins)


def entry_costs(grid: Grid, costs: Mapping[str, int]) -> list[tuple[int, int] | None]:
    """Return, for each cell, the move points that entering it costs and refunds, or None if it
    cannot be entered.
    """
    by_tile = {tile: (cost, SPRING_REFUND * (tile == SPRING)) for tile, cost in costs.items()}
    return [by_tile.get(tile) for tile in grid.tiles]
