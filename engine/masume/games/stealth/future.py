"""Look ahead shows the player what the guards will do in the coming turns. It runs the real rules
with the player taken off the board.
"""

from collections.abc import Callable

from masume.core.game import Moment
from masume.core.level import Move
from masume.core.messages import Message, say
from masume.games.stealth import scene
from masume.games.stealth.events import catch_report, guard_report
from masume.games.stealth.guards import Guard, Mode, mode
from masume.games.stealth.rules import Guarded, GuardedState, State
from masume.games.stealth.scene import Shown

LEAST_TURNS = 12


def modes(state: GuardedState) -> list[Mode]:
    return list(map(mode, state.floorplan.routes, state.guards))


def is_disturbed(state: GuardedState) -> bool:
    return any(each != "patrol" for each in modes(state))


def future(state: Guarded, aimed: Move | None, least: int = LEAST_TURNS) -> list[Guarded]:
    """Return the state after each coming turn, with the player taken off the board.

    The list has at least `least` turns, and goes on until every guard is back on patrol. `aimed` is
    a move that the player is previewing, which is played as the first turn.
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


def moment(turn: int, state: GuardedState, picture: Shown, news: list[Message]) -> Moment[Shown]:
    """Return one turn of Look ahead. Its caption gives the turn's `news`, or if there is none,
    reports on one guard, preferring a guard that is off its patrol.
    """
    reports = [guard_report(state, n) for n in range(len(state.guards))]
    busy = [report for report, now in zip(reports, modes(state), strict=True) if now != "patrol"]
    told = news or (busy or reports)[:1]
    is_watched = any(picture["player"] in guard["sees"] for guard in picture["guards"])
    warning = [say("stealth.ahead.watched")] if is_watched else []
    return Moment(
        picture=picture,
        say=[say("stealth.ahead.turn", turn=turn), *told, *warning],
        unseen=[report for report in reports if report not in told],
        marked=bool(news),
    )


def caught_first(
    state: Guarded, aimed: Move | None, picture: Callable[[Guarded, tuple[Guard, ...]], Shown]
) -> list[Moment[Shown]]:
    """If the previewed move `aimed` gets the player caught, return a Look ahead of just two
    moments: now, and the catch. Otherwise return an empty list.
    """
    if aimed is None or not (after := state.after(aimed)).catch:
        return []
    told = [say("stealth.ahead.turn", turn=1), catch_report(after)]
    return [
        Moment(picture=picture(each, scene.coming_guards(each)), say=told, unseen=[], marked=False)
        for each in (state, after)
    ]


def look_ahead(state: State, aimed: Move | None) -> list[Moment[scene.Picture]]:
    if caught := caught_first(state, aimed, scene.picture):
        return caught
    states = future(state, aimed)
    now = scene.picture(state, scene.coming_guards(state))
    moments = [Moment(picture=now, say=[outline(states)], unseen=[], marked=False)]
    for turn, then in enumerate(states, 1):
        picture = scene.picture(then._replace(player=state.player), then.guards)
        moments.append(moment(turn, then, picture, []))
    return moments
