"""The events of a turn: Stealth's, with the mirror turned and the beacons kindled."""

from masume.core.game import Event
from masume.core.level import Move
from masume.core.messages import say
from masume.games.nightfall.rules import State, kindled, read_move, turn
from masume.games.nightfall.scene import beams_of
from masume.games.stealth.events import tell
from masume.games.stealth.guards import Guard, act, mode


def play(state: State, move: Move) -> tuple[State, list[Event]]:
    action, mirror = read_move(state, move)
    after = turn(state, action, mirror)
    name = state.board.name
    events = tell(state, action, after)
    if mirror is not None:
        events[0] = say("light.event.turned", cell=name(mirror), aside=True)
    lit = [beacon for beacon in state.dark if beacon not in after.dark]
    events += [say("nightfall.event.kindled", cell=name(beacon)) for beacon in lit]
    if lit and not after.dark:
        events.append(say("nightfall.event.opened"))
    if action.sound is not None and not after.catch:
        walks = [
            _walk(after, index) for index, g in enumerate(after.guards) if g.target == action.sound
        ]
        ahead = kindled(after, tuple(pose for walk in walks for pose in walk))
        events[0] |= {"beams": beams_of(after, tuple(walk[-1] for walk in walks)), "ahead": ahead}
        if ahead:
            events.append(say("nightfall.event.ahead", cells=list(map(name, ahead))))
    return after, events


def _walk(state: State, index: int) -> list[Guard]:
    """A guard's poses from now until it stands on the sound."""
    route, poses = state.floorplan.routes[index], [state.guards[index]]
    while mode(route, poses[-1]) == "investigate":
        poses.append(act(state.floorplan, route, poses[-1]))
    return poses
