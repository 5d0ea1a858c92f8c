"""Stealth: guards and decoys."""

from masume.core.game import Game
from masume.games.stealth import (
    checks,
    clues,
    events,
    examples,
    generator,
    kit,
    rules,
    scene,
    solver,
    tiles,
    xray,
)

GAME = Game(
    id="stealth",
    rules_version=1,
    finale_bits=130,
    tiles=tiles.TILES,
    symbols=tiles.SYMBOLS,
    keys=("decoys", "guards"),
    start=rules.start,
    moves=rules.moves,
    play=events.play,
    status=rules.status,
    scene=scene.scene,
    offers=scene.offers,
    summary=scene.summary,
    sketch=scene.sketch,
    clues=clues.clues,
    xray=xray.xray,
    cover=examples.COVER,
    rule_pictures=examples.RULES,
    kit=kit.KIT,
    search=solver.search,
    checks=checks.checks,
    generate=generator.generate,
)
