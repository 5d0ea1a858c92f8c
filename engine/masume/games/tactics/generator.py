"""This module generates a battle against beasts from a seed.

`drafting.py` proposes a battle with a turn that wins it. The generator adds obstacles until no
other answer is left. It keeps the battle only if every unit must act, the answer depends on the
recipe's pieces, and the naive bots cannot win.
"""

from collections.abc import Generator

from masume.core.game import Tier
from masume.core.level import Level
from masume.core.rng import Rng
from masume.core.tasks import Task, first_found
from masume.games.tactics import checks, enemy, rules
from masume.games.tactics.battle import Battle, Objective
from masume.games.tactics.drafting import Draft, drafted, is_sound, played, wins, with_tile
from masume.games.tactics.recipes import TIERS, Recipe, Squad
from masume.games.tactics.rules import ROUNDS, State
from masume.games.tactics.solver import search
from masume.games.tactics.tiles import FOREST, HOUSE, PLAIN, ROCK
from masume.games.tactics.turns import Turn, winning_turns
from masume.games.tactics.units import write_battle
from masume.grid.board import Cell

MOST_OBSTACLES = 4
MOST_ANSWERS = 6
"""A draft with this many answers is dropped, because obstacles seldom rule out so many."""
_EFFORT = 20_000


def generate(seed: int, tier: Tier) -> Generator[int, None, Level]:
    rng = Rng(f"tactics {tier} {seed}")
    return from_recipe(rng, rng.pick(TIERS[tier]))


def from_recipe(rng: Rng, recipe: Recipe) -> Generator[int, None, Level]:
    squad = rng.pick(recipe.squads)
    return first_found(lambda: _attempt(rng, recipe, squad))


def _attempt(rng: Rng, recipe: Recipe, squad: Squad) -> Task[Level | None]:
    """Return one random battle as a level, or None if it fails a test. The cheap tests run first,
    since most battles fail one.
    """
    if (draft := (yield from drafted(rng, recipe, squad))) is None:
        return None
    if recipe.rounds > 1 and not _has_second_round(draft, recipe.rounds):
        return None
    if (draft := (yield from _with_one_answer(rng, draft, recipe))) is None:
        return None
    if recipe.rounds > 1 and not _has_second_round(draft, recipe.rounds):
        return None
    if not (yield from _needs_its_pieces(draft, recipe)):
        return None
    state = _lasting(draft.battle, recipe.rounds)
    verdict = yield from search(state)
    if not verdict.optimal or ROUNDS.length(verdict.solution) != recipe.rounds:
        return None
    if not (yield from checks.charging(state)).ok or not (yield from checks.luck(state)).ok:
        return None
    keys = write_battle(state.battle)
    return Level("tactics", state.battle.grid, keys, solution=verdict.solution, par=recipe.rounds)


def _lasting(battle: Battle, rounds: int) -> State:
    """Return the start of this battle when it must be held for this many rounds."""
    objective = battle.objective._replace(rounds=rounds)
    return rules.start_of(Battle(battle.grid, battle.layout, battle.units, objective))


def _answer(state: State) -> tuple[Cell, ...]:
    return tuple(state.at[beast] for beast in state.battle.beasts)


def _has_second_round(draft: Draft, rounds: int) -> bool:
    """Return whether two or more houses are threatened again in round 2, after the draft's plan."""
    placed = played(_lasting(draft.battle, rounds), draft.plan)
    return (
        rules.status(placed) == "playing"
        and len(enemy.threatened_houses(enemy.after_round(placed))) > 1
    )


def _with_one_answer(rng: Rng, draft: Draft, recipe: Recipe) -> Task[Draft | None]:
    """Return the draft with obstacles added, so that its plan gives the only answer and no turn
    wins with a unit to spare. Return None if `MOST_OBSTACLES` are not enough.
    """
    for spare in reversed(range(MOST_OBSTACLES + 1)):
        start = rules.start_of(draft.battle)
        found = yield from winning_turns(start, MOST_ANSWERS, _EFFORT)
        if not found or len(found) == MOST_ANSWERS:
            return None
        answer = _answer(played(start, draft.plan))
        rivals = [
            t for t in found if _answer(t.after) != answer or len(t.actions) < len(draft.plan)
        ]
        if not rivals:
            return draft
        if not spare or (better := (yield from _obstructed(rng, draft, recipe, rivals))) is None:
            break
        draft = better
    return None


def _obstructed(rng: Rng, draft: Draft, recipe: Recipe, rivals: list[Turn]) -> Task[Draft | None]:
    """Return the draft with the one obstacle added that spoils the most of these rival turns and
    leaves its own plan sound, or None if no obstacle spoils any.
    """
    battle, best, most = draft.battle, None, 0
    taken = {battle.objective.flag, *(unit.at for unit in battle.units)}
    cells = [cell for cell in battle.grid.find(PLAIN) if cell not in taken]
    tiles = FOREST + ROCK if "forest" in recipe.terrain else ROCK + HOUSE
    for tile in tiles:
        for cell in rng.shuffled(cells):
            tried = draft._replace(battle=with_tile(battle, cell, tile))
            spoiled = sum(not wins(tried.battle, rival.actions) for rival in rivals)
            if spoiled > most and is_sound(tried, recipe):
                best, most = tried, spoiled
            if most == len(rivals):
                return best
            yield
    return best


def _needs_its_pieces(draft: Draft, recipe: Recipe) -> Task[bool]:
    """Return whether no turn reaches the battle's answer once any kind of the recipe's terrain is
    made plain. The forest and the raider only hinder, so without either the answers must differ.
    """
    battle = draft.battle
    answer = _answer(played(rules.start_of(battle), draft.plan))
    hindering = [checks.without(battle, "forest")] if "forest" in recipe.terrain else []
    if recipe.raiders:
        objective = Objective("hold", None, 1)
        hindering.append(Battle(battle.grid, battle.layout, battle.units[:-1], objective))
    for each in hindering:
        if (found := (yield from _answers(each, 2))) is None or found == [answer]:
            return False
    for each in (checks.without(battle, kind) for kind in recipe.helping):
        if (found := (yield from _answers(each, None))) is None or answer in found:
            return False
    return True


def _answers(battle: Battle, most: int | None) -> Task[list[tuple[Cell, ...]] | None]:
    found = yield from winning_turns(rules.start_of(battle), most, _EFFORT)
    return None if found is None else [_answer(turn.after) for turn in found]
