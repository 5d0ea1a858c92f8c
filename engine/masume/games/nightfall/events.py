"""The events of a turn: Stealth's, with the mirror turned and the beacons kindled."""

from masume.core.game import Event
from masume.core.level import Move
from masume.core.messages import say
from masume.games.nightfall.future import kindlings
from masume.games.nightfall.rules import State, read_move, turn
from masume.games.nightfall.scene import beams_of
from masume.games.stealth.events import tell
from masume.games.stealth.future import future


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
        states = future(state, move, least=1)
        ahead = [each for each in kindlings([state, *states]) if each.turn > 1]
        lured = [index for index, g in enumerate(after.guards) if g.target == action.sound]
        arrivals = tuple(
            next(s.guards[index] for s in states if s.guards[index].cell == action.sound)
            for index in lured
        )
        lit_on = [(each.beacon, each.turn) for each in ahead]
        events[0] |= {"beams": beams_of(after, arrivals), "litOn": lit_on}
        if ahead:
            # The caption has room for what will be kindled, or for who hears, and not for both.
            events[1] |= {"aside": True}
            events.append(ahead[0].told("nightfall.ahead.kindles", state))
            events += [each.told("nightfall.event.later", state) for each in ahead[1:]]
    return after, events
