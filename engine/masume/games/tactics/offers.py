"""This module lists the presses that make each move: the unit, the cell where it stops, and then
the unit that it strikes or shoves.
"""

from masume.core.game import Offer
from masume.games.tactics import rules
from masume.games.tactics.events import why_doomed
from masume.games.tactics.kinds import cover
from masume.games.tactics.rules import END, State
from masume.grid.board import Cell


def offers(state: State) -> list[Offer]:
    if rules.status(state) != "playing":
        return []
    found = [offer for unit in state.ready for offer in _offers_of(state, unit)]
    loses = why_doomed(state) is not None
    return [*found, Offer(move=END, taps=[END], confirm=loses, loses=loses)]


def _offers_of(state: State, unit: int) -> list[Offer]:
    name, own = state.battle.grid.name, state.at[unit]
    actions = list(rules.actions(state, unit))
    strike_cells: dict[int, list[Cell]] = {}
    for _, cell, target in actions:
        if target is not None:
            strike_cells.setdefault(target, []).append(cell)
    default_cells = {
        target: _default_strike_cell(state, unit, cells) for target, cells in strike_cells.items()
    }
    found = []
    for action in actions:
        _, cell, target = action
        taps = [own] if cell == own else [own, cell]
        if target is not None:
            taps.append(state.at[target])
        elif any(cell in cells for cells in strike_cells.values()):
            # The unit could attack from this cell, so a second press on it is needed to move there
            # without attacking.
            taps.append(cell)
        offer = Offer(move=rules.write_move(state, action), taps=[*map(name, taps)], confirm=True)
        # A friend has no shortcut, so that a press on it usually selects it.
        if target is not None and target in state.battle.enemies and cell == default_cells[target]:
            offer["shortcut"] = name(state.at[target])
        found.append(offer)
    return found


def _default_strike_cell(state: State, unit: int, cells: list[Cell]) -> Cell:
    """Return the cell to attack from when the player presses only the unit and its target. The
    unit's own cell is preferred, then a cell with cover, and then the nearest.
    """
    battle, left = state.battle, rules.passable(state, unit)
    kind, tiles = battle.units[unit].kind, battle.grid.tiles
    return max(cells, key=lambda c: (c == state.at[unit], cover(kind, tiles[c]), left[c]))
