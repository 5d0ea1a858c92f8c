"""Reversi: eight rivals, and endgame puzzles."""

from masume.core.game import Game
from masume.games.reversi import (
    checks,
    examples,
    kit,
    page,
    records,
    rivals,
    rules,
    scene,
    solver,
    xray,
)

GAME = Game(
    id="reversi",
    rules_version=1,
    tiles="XO.",
    keys=rules.KEYS,
    start=rules.start,
    moves=rules.moves,
    play=rules.play,
    status=rules.status,
    reply=rivals.reply,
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
    ops=page.OPS,
    records=(records.RESULT, records.LEARNER),
    describe_match=records.describe_match,
)
