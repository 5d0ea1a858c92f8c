"""Tactics: short terrain battles on squares and hexes."""

from masume.core.game import Game
from masume.games.tactics import (
    checks,
    clues,
    enemy,
    events,
    examples,
    generator,
    kinds,
    muster,
    offers,
    rules,
    scene,
    solver,
    xray,
)

GAME = Game(
    id="tactics",
    rules_version=kinds.VERSION,
    tiles="".join(kinds.TILE_NAMES),
    keys=muster.KEYS,
    start=rules.start,
    moves=rules.moves,
    play=events.play,
    status=rules.status,
    reply=enemy.reply,
    scene=scene.scene,
    offers=offers.offers,
    summary=scene.summary,
    sketch=scene.sketch,
    clues=clues.clues,
    xray=xray.xray,
    xray_of=xray.xray,
    cover=examples.COVER,
    rule_pictures=examples.RULES,
    measure=rules.ROUNDS,
    hint_seconds=1.5,
    search=solver.search,
    checks=checks.checks,
    generate=generator.generate,
)
