"""The solver uses this heuristic to rank positions, and this bound to prune them."""

from masume.games.tactics.rules import State, alive
from masume.games.tactics.tiles import SPRING

_FAR = 999
"""This cost is used in place of infinity when a unit has no path to its goal."""


def distance_guess(state: State) -> float:
    """Return a heuristic estimate of how far the player is from winning. Lower is better."""
    battle, round_, at, hp = state[:4]
    goal, flag, _ = battle.objective
    own, foes = alive(state, battle.players), alive(state, battle.enemies)
    split = battle.first_enemy
    score: float = 3 * sum(hp[split:]) + 8 * len(foes) - 2 * sum(hp[:split]) - 9 * len(own)
    if not own or not foes:
        return score
    if goal == "hold":
        return score - 20 * round_
    if flag is not None:
        return score + 5 * min(_FAR, *[battle.costs(u, flag, False)[at[u]] for u in own])
    for unit in own:
        score += min(_FAR, *[battle.costs(unit, at[foe], True)[at[unit]] for foe in foes]) / 2
    return score


class WinBound:
    """This tells the solver whether a position might still be won by a given round. It is
    optimistic, so it never rules out a position that can be won.
    """

    def __init__(self, state: State) -> None:
        battle = self._battle = state.battle
        # For each enemy, find the most damage that any of the player's units can deal to it, by an
        # attack and by a counterattack.
        self._hardest = {
            foe: [
                max(dealt[way] for u in battle.players for dealt in battle.blows[u][foe].values())
                for way in (0, 1)
            ]
            for foe in battle.enemies
        }
        self._refunds = SPRING in battle.grid.tiles

    def may_win(self, state: State, last_round: int) -> bool:
        later = last_round - state.round
        if later < 0:
            return False
        goal, flag, rounds = self._battle.objective
        if goal == "hold" and rounds is not None and rounds <= last_round:
            return True
        # Shoves and beasts move and defeat units in ways that the sums below do not allow for.
        if not self._battle.only_soldiers:
            return True
        own = alive(state, self._battle.players)
        if goal == "seize" and flag is not None:
            for unit in own:
                turns = later + (unit in state.ready)
                cost = self._battle.costs(unit, flag, False)[state.at[unit]]
                if turns and (self._refunds or cost <= turns * self._battle.units[unit].move):
                    return True
        needed = 0
        for foe, (blow, counterblow) in self._hardest.items():
            if health := state.hp[foe]:
                # Count the attacks needed to kill this enemy, rounded up. It takes at least one,
                # since an enemy never attacks when the counterattack would kill it.
                needed += max(1, -((later * counterblow - health) // blow))
        return needed <= len(state.ready) + later * len(own)
