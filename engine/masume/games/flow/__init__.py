"""Flow: a crowd puzzle, and the wave lab."""

from masume.core.file_kinds import FileKind
from masume.core.game import Game
from masume.games.flow import (
    checks,
    examples,
    generator,
    hints,
    kit,
    rules,
    scene,
    solver,
    tiles,
    xray,
)
from masume.games.flow.lab import ops, record

GAME = Game(
    id="flow",
    rules_version=1,
    finale_bits=18,
    any_order=True,
    tiles=tiles.TILES,
    symbols=tiles.SYMBOLS,
    keys=("fences", "quota"),
    start=rules.start,
    moves=rules.moves,
    play=rules.play,
    status=rules.status,
    scene=scene.scene,
    offers=scene.offers,
    summary=scene.summary,
    sketch=scene.sketch,
    clues=hints.clues,
    xray=xray.xray,
    cover=examples.COVER,
    rule_pictures=examples.RULES,
    kit=kit.KIT,
    search=solver.search,
    checks=checks.checks,
    generate=generator.generate,
    ops=ops.OPS,
    # A map's header, a scenario file's first line, nothing but tiles up to any goals or mud, or
    # nothing but numbers. The suffix `.csv` is not enough, since other games' records may have it.
    files=FileKind(
        "#/flow/lab",
        (".map", ".scen"),
        rb"^(height|version) +\d[\d.]* *$|\A\s*+[.gs@otw#~2-9][.gs@otw#~2-9\s]*+(\Z|(?<=go)al|mud)"
        rb'|\A(sep=.)?(?=\D*\d)(?:[-+\d\s.,;"]|inf(?:inity)?|(?<=\d)e(?=[-+]))++[a-z]*\Z',
    ),
    constants=ops.constants,
    records=(record.MAP,),
)
