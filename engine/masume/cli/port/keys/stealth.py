"""This module gives a level and a position of Stealth, and what Nightfall shares, as JSON."""

from masume.cli.port.keys import Json
from masume.core.level import Level
from masume.games.stealth import rules as stealth
from masume.games.stealth.floorplan import write_route
from masume.games.stealth.guards import post
from masume.grid.board import HEADING_NAMES


def guarded_keys(start: stealth.GuardedState) -> Json:
    """Return the keys of a level that Stealth and Nightfall share."""
    plan, name = start.floorplan, start.floorplan.grid.name
    guards = [
        {
            "at": name(guard.cell),
            "facing": HEADING_NAMES[guard.facing],
            "asleep": guard.asleep,
            "route": write_route(plan.grid, route)["route"].split(),
            "posts": [name(word.post) for word in route],
        }
        for route, guard in zip(plan.routes, start.guards, strict=True)
    ]
    return {
        "start": name(plan.start),
        "exit": name(plan.exit),
        "decoys": start.decoys,
        "hearing": plan.hearing,
        "throw": plan.throw,
        "guards": guards,
    }


def level_keys(_: Level, start: stealth.State) -> Json:
    plan = start.floorplan
    record = None if plan.record is None else plan.grid.name(plan.record)
    return guarded_keys(start) | {"record": record, "sight": plan.sight}


def detail(state: stealth.GuardedState) -> Json:
    plan, name = state.floorplan, state.floorplan.grid.name
    guards = [
        {
            "word": guard.word,
            "post": name(post(route, guard)),
            "target": None if guard.target is None else name(guard.target),
            "listening": guard.listening,
        }
        for route, guard in zip(plan.routes, state.guards, strict=True)
    ]
    watched = {cell for guard in state.guards for cell in state.watched(guard)}
    return {
        "guards": guards,
        "watched": list(map(name, sorted(watched))),
        "shut": list(map(name, stealth.shut_gates(state))),
    }
