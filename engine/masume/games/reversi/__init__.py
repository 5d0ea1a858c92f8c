"""Reversi: eight rivals, and endgame puzzles."""

from masume.core.file_kinds import FileKind
from masume.core.game import Game
from masume.games.reversi import (
    checks,
    examples,
    generator,
    kit,
    ops,
    records,
    rivals,
    rules,
    scene,
    solver,
    study,
    study_ops,
    tiles,
    xray,
)
from masume.games.reversi.own import ops as own_ops
from masume.games.reversi.own.record import RIVAL

GAME = Game(
    id="reversi",
    rules_version=1,
    finale_bits=14,
    tiles=tiles.TILES,
    symbols=tiles.SYMBOLS,
    keys=rules.KEYS,
    start=rules.start,
    moves=rules.moves,
    play=rules.play,
    status=rules.status,
    mode=rules.mode,
    reply=rivals.reply,
    scene=scene.scene,
    offers=scene.offers,
    summary=scene.summary,
    sketch=scene.sketch,
    clues=scene.clues,
    xray=xray.xray,
    xray_of=xray.xray,
    generate=generator.generate,
    cover=examples.COVER,
    rule_pictures=examples.RULES,
    kit=kit.KIT,
    search=solver.search,
    checks=checks.checks,
    ops=(*ops.OPS, *study_ops.OPS, *own_ops.OPS),
    constants=lambda: records.constants() | study_ops.constants() | own_ops.constants(),
    records=(records.RESULT, records.LEARNER, study.STUDY, RIVAL),
    describe_match=records.describe_match,
    # A PGN tag, GGF, Othello Quest's JSON, a transcript's first two moves, or a position's middle.
    files=FileKind(
        "#/reversi/paste",
        (".pgn", ".ggf", ".wtb"),
        rb'^ *+\[\w++ +"|\(;\s*+[a-z]++\[|"moves"\s*+:\s*+\['
        rb"|^[ \t\d.]*+(c4|d3|e6|f5)[ \d.,-]*+[a-h][1-8]|[-.xo*]{2}(ox|xo|o\*|\*o)[-.xo*]{2}",
    ),
)
