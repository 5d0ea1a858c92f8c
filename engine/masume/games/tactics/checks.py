"""These checks judge the quality of a battle. Naive bots should not win it, and its solution should
need the mechanics that it claims to teach.
"""

from collections.abc import Iterator, Sequence

from masume.core.game import Check
from masume.core.level import Level, Move
from masume.core.limits import SEARCH_NODES
from masume.core.messages import Refusal, say
from masume.core.play.audit import check_luck, check_taught
from masume.core.rng import Rng
from masume.core.tasks import Task
from masume.games.tactics import bots, enemy, rules, turns
from masume.games.tactics.battle import Battle
from masume.games.tactics.kinds import KINDS
from masume.games.tactics.notation import read_move
from masume.games.tactics.rules import Action, State
from masume.games.tactics.tiles import PLAIN, TILES

TRIALS = 1000
DEVICES = ("forest", "water", "ice", "spring", "warp", *KINDS)


def checks(level: Level, state: State) -> Iterator[object]:
    if level.teaches:
        solution = level.solution or ()
        yield check_taught(level.teaches, devices(state, solution), DEVICES, solution)
    if state.battle.objective.rounds == 1 and state.battle.beasts:
        yield (yield from answers(state))
    if not level.tutorial:
        yield (yield from charging(state))
        yield (yield from luck(state))


def answers(state: State) -> Task[Check]:
    """Count the answers of a one-round battle. Any number passes, since it is for the maker to
    judge.
    """
    wins = yield from turns.winning_turns(state, None, SEARCH_NODES)
    if wins is None:
        return Check("answers", True, "?", title=say("tactics.audit.answers_unknown"))
    return Check("answers", True, len(wins), title=say("tactics.audit.answers", count=len(wins)))


def charging(state: State) -> Task[Check]:
    if moves := (yield from bots.win_by(bots.charge, state)):
        return Check("charge", False, why=say("tactics.audit.charge", moves=moves), moves=moves)
    return Check("charge", True)


def luck(state: State) -> Task[Check]:
    bot, wins = bots.at_random(Rng("random play")), []
    for _ in range(TRIALS):
        if moves := (yield from bots.win_by(bot, state)):
            wins.append(moves)
    return check_luck(wins, TRIALS, "tactics.audit.luck")


def devices(state: State, moves: Sequence[Move]) -> list[str]:
    """Return the terrain and unit kinds ("devices") that these winning moves use, and without which
    the same moves would not win.
    """
    battle, used = state.battle, set()
    for before, action in replay(state, moves) or []:
        unit, cell, target = action
        touched = rules.reachable_by(before, unit).route(cell)[1:]
        if target is not None:
            touched += [cell, before.at[target]]
        if unit in battle.beasts or (battle.units[unit].kind.span and target is not None):
            touched += rules.travel_of(before, action).path
        used |= {TILES[battle.grid.tiles[each]].name for each in touched}
        if unit in battle.players:
            used.add(battle.units[unit].kind.name)
        used |= {battle.units[each].kind.name for each in battle.beasts if each in (unit, target)}
    return [
        device
        for device in DEVICES
        if device in used and not replay(rules.start_of(without(battle, device)), moves)
    ]


def without(battle: Battle, device: str) -> Battle:
    """Return the battle without one mechanic. If `device` names a terrain, it becomes plain ground.
    If it names a kind of unit, the beasts or the player's units of that kind are removed.
    """
    tiles = "".join(PLAIN if TILES[tile].name == device else tile for tile in battle.grid.tiles)
    units = [
        unit
        for unit in battle.units
        if unit.kind.name != device or (unit.side == "enemy" and not unit.kind.is_beast)
    ]
    return Battle(battle.grid._replace(tiles=tiles), battle.layout, units, battle.objective)


def replay(state: State, moves: Sequence[Move]) -> list[tuple[State, Action]] | None:
    """Replay the player's moves, and return each action of both sides with the state before it.
    Return None if the moves are illegal or do not win.
    """
    done = []
    for move in moves:
        if rules.status(state) != "playing":
            break
        try:
            action = read_move(state, move)
        except Refusal:
            return None
        if action is None:
            done += [(before, choice[0]) for before, choice in enemy.intents(state)]
        else:
            done.append((state, action))
        state = rules.act(*done[-1])
    return done if rules.status(state) == "won" else None
