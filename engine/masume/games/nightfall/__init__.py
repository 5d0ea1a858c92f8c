"""This package is Nightfall, in which the player steers the guards' gaze to light beacons."""

from masume.core.game import Game
from masume.games.nightfall import (
    checks,
    clues,
    events,
    examples,
    future,
    generator,
    kit,
    rules,
    scene,
    solver,
    tiles,
)
from masume.games.stealth.rules import status
from masume.games.stealth.walks import walking

GAME = Game(
    id="nightfall",
    rules_version=1,
    finale_bits=115,
    tiles=tiles.TILES,
    symbols=tiles.SYMBOLS,
    keys=("decoys", "hearing", "throw", "guards"),
    start=rules.start,
    moves=rules.moves,
    play=events.play,
    status=status,
    scene=scene.scene,
    offers=scene.offers,
    summary=scene.summary,
    sketch=scene.sketch,
    clues=clues.clues,
    xray=scene.xray,
    walking=walking(events.play, rules.places),
    look_ahead=future.look_ahead,
    cover=examples.COVER,
    rule_pictures=examples.RULES,
    kit=kit.KIT,
    search=solver.search,
    checks=checks.checks,
    generate=generator.generate,
)
