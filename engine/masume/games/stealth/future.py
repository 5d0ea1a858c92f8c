"""Look ahead shows the player what the guards will do in the coming turns. It runs the real rules
with the player taken off the board.
"""

from collections.abc import Callable

from masume.core.game import Moment
from masume.core.level import Move
from masume.core.messages import Message, say
from masume.games.stealth import scene
from masume.games.stealth.events import catch_report, gate_news, guard_report
from masume.games.stealth.guards import Mode, mode
from masume.games.stealth.rules import Guarded, GuardedState, State
from masume.games.stealth.scene import Shown

LEAST_TURNS = 12


def modes(state: GuardedState) -> list[Mode]:
    return list(map(mode, state.floorplan.routes, state.guards))


def is_disturbed(state: GuardedState) -> bool:
    return any(each not in ("patrol", "asleep") for each in modes(state))


def future(state: Guarded, aimed: Move | None, least: int = LEAST_TURNS) -> list[Guarded]:
    """Return the state after each coming turn, with the player taken off the board.

    The list has at least `least` turns, and goes on until every guard that is awake is back on
    patrol. `aimed` is a move that the player is previewing, which is played as the first turn.
    """
    states = [state.unseen(aimed)]
    while len(states) < least or is_disturbed(states[-1]):
        states.append(states[-1].unseen())
    return states


def outline(states: list[Guarded]) -> Message:
    """Return the opening sentence of Look ahead, which says on which turn all the guards are back
    on patrol, or that they never leave it.
    """
    away = [turn for turn, state in enumerate(states, 1) if is_disturbed(state)]
    return say("stealth.ahead.away", turn=away[-1] + 1) if away else say("stealth.ahead.patrol")


def moment(
    turn: int, states: list[Guarded], picture: Shown, kindled: list[Message]
) -> Moment[Shown]:
    """Return one turn of Look ahead, given the states from now on. Its caption says what is
    `kindled` and whether the gates move. Failing that it reports on one guard, preferring one that
    is off its patrol, and then one that is awake.
    """
    state, doing = states[turn], modes(states[turn])
    news = [*gate_news(states[turn - 1], state), *kindled]
    reports = [guard_report(state, n) for n in range(len(state.guards))]
    order = sorted(range(len(doing)), key=lambda n: (doing[n] == "asleep", doing[n] == "patrol"))
    told = news or [reports[n] for n in order[:1]]
    is_watched = any(picture["player"] in guard["sees"] for guard in picture["guards"])
    warning = [say("stealth.ahead.watched")] if is_watched else []
    return Moment(
        picture=picture,
        say=[say("stealth.ahead.turn", turn=turn), *told, *warning],
        unseen=[report for report in reports if report not in told],
        marked=bool(news),
    )


def caught_first(
    state: Guarded, aimed: Move | None, picture: Callable[[Guarded], Shown]
) -> list[Moment[Shown]]:
    """If the previewed move `aimed` gets the player caught, return a Look ahead of just two
    moments: now, and the catch. Otherwise return an empty list.
    """
    if aimed is None or not (after := state.after(aimed)).catch:
        return []
    told = [say("stealth.ahead.turn", turn=1), catch_report(after)]
    return [
        Moment(picture=picture(each), say=told, unseen=[], marked=False) for each in (state, after)
    ]


def look_ahead(state: State, aimed: Move | None) -> list[Moment[scene.Picture]]:
    if caught := caught_first(state, aimed, scene.picture):
        return caught
    states = future(state, aimed)
    now, line = scene.picture(state), [state, *states]
    moments = [Moment(picture=now, say=[outline(states)], unseen=[], marked=False)]
    for turn, then in enumerate(states, 1):
        picture = scene.picture(then._replace(player=state.player), is_ahead=True)
        moments.append(moment(turn, line, picture, []))
    return moments
