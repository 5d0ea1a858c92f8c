"""Reversi: eight rivals, and endgame puzzles."""

from masume.core.file_kinds import FileKind
from masume.core.game import Game
from masume.games.reversi import tiles
from masume.games.reversi.display import examples, scene, xray
from masume.games.reversi.matches import address
from masume.games.reversi.matches import ops as match_ops
from masume.games.reversi.own import ops as own_ops
from masume.games.reversi.own.record import RIVAL
from masume.games.reversi.puzzles import checks, generator, kit, solver
from masume.games.reversi.records import learning, results
from masume.games.reversi.rivals import roster
from masume.games.reversi.rules import gameplay
from masume.games.reversi.study import ops as study_ops
from masume.games.reversi.study.record import STUDY

GAME = Game(
    id="reversi",
    rules_version=1,
    finale_bits=14,
    tiles=tiles.TILES,
    symbols=tiles.SYMBOLS,
    keys=gameplay.KEYS,
    start=gameplay.start,
    moves=gameplay.moves,
    play=gameplay.play,
    status=gameplay.status,
    mode=gameplay.mode,
    reply=roster.reply,
    scene=scene.scene,
    offers=scene.offers,
    summary=scene.summary,
    sketch=scene.sketch,
    clues=scene.clues,
    xray=xray.xray,
    generate=generator.generate,
    cover=examples.COVER,
    rule_pictures=examples.RULES,
    kit=kit.KIT,
    search=solver.search,
    checks=checks.checks,
    ops=(*match_ops.OPS, *study_ops.OPS, *own_ops.OPS),
    constants=lambda: match_ops.constants() | study_ops.constants() | own_ops.constants(),
    records=(results.RESULT, learning.LEARNER, STUDY, RIVAL),
    describe_match=address.describe_match,
    # The pattern recognises a file of games by a PGN tag, the start of GGF, Othello Quest's JSON,
    # a transcript's first two moves, or the centre of a position.
    files=FileKind(
        "#/reversi/paste",
        (".pgn", ".ggf", ".wtb"),
        rb'^ *+\[\w++ +"|\(;\s*+[a-z]++\[|"moves"\s*+:\s*+\['
        rb"|^[ \t\d.]*+(c4|d3|e6|f5)[ \d.,-]*+[a-h][1-8]|[-.xo*]{2}(ox|xo|o\*|\*o)[-.xo*]{2}",
    ),
)
