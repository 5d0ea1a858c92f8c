"""Light: mirrors and splitters."""

from masume.core.game import Game
from masume.games.light import checks, examples, generator, kit, rules, scene, solver, tiles, xray

GAME = Game(
    id="light",
    rules_version=1,
    finale_bits=24,
    any_order=True,
    tiles=tiles.TILES,
    symbols=tiles.SYMBOLS,
    start=rules.start,
    moves=rules.moves,
    play=rules.play,
    status=rules.status,
    scene=scene.scene,
    offers=scene.offers,
    summary=scene.summary,
    sketch=scene.sketch,
    clues=scene.clues,
    xray=xray.xray,
    cover=examples.COVER,
    rule_pictures=examples.RULES,
    kit=kit.KIT,
    search=solver.search,
    checks=checks.checks,
    generate=generator.generate,
)
