"""The Studio calls these functions in the sandbox. Each takes the text of the file, so a new
sandbox can take any call at once. Levels are counted from 0.
"""

from collections.abc import Generator, Sequence
from contextlib import suppress
from typing import TypedDict

from masume.core.digest import digest
from masume.core.drawing import Drawing
from masume.core.game import Offer, Scene, Status
from masume.core.level import Move
from masume.core.messages import Message, Refusal
from masume.core.ops import Context
from masume.studio import variations
from masume.studio.audit import Report, audit
from masume.studio.level_text import LevelText
from masume.studio.mistakes import Mistake
from masume.studio.pen import Overlay
from masume.studio.reader import GameFile
from masume.studio.scene import scene_of
from masume.studio.workbench.level_edits import LevelEdits
from masume.studio.workbench.opened import OpenedFile, OpenedFiles
from masume.studio.workbench.painting import brushes_of, painted, resized
from masume.studio.workbench.printing import printed_by
from masume.studio.workbench.verdict import Fault, Proof, fault_of, proof_of

SURVEY_SECONDS = 30
PROOF_SECONDS = 10


class LevelOutline(TypedDict):
    title: str
    teaches: list[str]
    key: str
    """This is the same for levels with the same rows and the same `teaches`."""
    proofKey: str
    """This also changes with the rules, so a proof holds for as long as it stays the same."""


class Brush(TypedDict):
    tile: str
    kinds: list[str]
    picture: Drawing
    """This draws the tile on a board of one cell."""


class Outline(TypedDict):
    """An outline is what the Studio shows of a file as a whole."""

    title: str
    levels: list[LevelOutline]
    kinds: list[str]
    notes: list[str]
    """These are the notes that the rules spell out in calls of `board.note`."""
    brushes: list[Brush]
    functions: list[str]


class Played(TypedDict):
    scene: Scene[Drawing]
    status: Status
    moves: int
    """This counts the moves that could be played, which may be fewer than were asked for."""
    events: Sequence[Message]
    offers: list[Offer]


class Showing(TypedDict):
    """This is one level of a file. A mistake leaves out whatever it has kept from being made."""

    outline: Outline | None
    level: int
    written: Scene[Drawing] | None
    """This is the level as its rows have it, before `start` and any move."""
    played: Played | None
    fault: Fault | None
    printed: str


class Variation(TypedDict):
    rows: list[str]
    par: int
    scene: Scene[Drawing]


def show(
    context: Context, source: str, level: int, moves: Sequence[Move], is_move: bool = False
) -> Showing:
    """Run the file, and play the moves on a level. If there is no such level, take the last. With
    `is_move`, leave out `outline` and `written`, which the page has already.
    """
    shown = Showing(outline=None, level=level, written=None, played=None, fault=None, printed="")
    try:
        opened = context.state(OpenedFiles).get(source)
    except Mistake as unread:
        return shown | {"fault": fault_of(unread), "printed": printed_by(source, level, [])}
    file, level = opened.file, min(level, len(opened.file.levels) - 1)
    shown["level"] = level
    if not is_move:
        shown |= {"outline": _outline(opened), "written": _written(file, file.levels[level].rows)}
    shown["played"], mistake = _played(opened, level, moves)
    failing = [mistake.move] if mistake and mistake.move else []
    shown["fault"] = fault_of(mistake) if mistake else None
    return shown | {"printed": printed_by(source, level, opened.moves + failing)}


def prove(
    context: Context, source: str, level: int, surveys: bool
) -> Generator[Proof, None, Proof]:
    """Audit a level, and yield what is known so far. Without `surveys`, stop as soon as its par and
    the notes that it needs are known.
    """
    file, report = _file(context, source), Report()
    text = file.levels[level]
    task = audit(file, text, SURVEY_SECONDS if surveys else PROOF_SECONDS)
    try:
        while surveys or not report.is_decided or report.survey.needed is None:
            report = next(task)
            yield proof_of(text, report)
    except StopIteration as end:
        report = end.value
    except Mistake as mistake:
        return proof_of(text, report, mistake)
    return proof_of(text, report)


def vary(
    context: Context, source: str, level: int, seed: int, locked: Sequence[str]
) -> Generator[list[Variation], None, list[Variation]]:
    """Return the last few variations that the search improved on, ending with the one that
    `masume generate` gives for this seed. As progress, yield those so far.
    """
    file, found = _file(context, source), list[Variation]()
    task = variations.vary(file, file.levels[level], seed, locked)
    try:
        while True:
            yield (found := _with_variation(found, file, next(task)))
    except StopIteration as end:
        return _with_variation(found, file, end.value)


def preview_stroke(
    context: Context, source: str, level: int, tile: str, cells: Sequence[str]
) -> Scene[Drawing]:
    file = _file(context, source)
    return _written(file, painted(file, file.levels[level].rows, tile, cells))


def paint(context: Context, source: str, level: int, tile: str, cells: Sequence[str]) -> str:
    file = _file(context, source)
    return _edits(file).with_rows(level, painted(file, file.levels[level].rows, tile, cells))


def resize(context: Context, source: str, level: int, columns: int, rows: int) -> str:
    """Add this many columns at the right and rows at the bottom. A negative number removes some."""
    file = _file(context, source)
    old = file.levels[level].rows
    width, height = max(1, max(map(len, old)) + columns), max(1, len(old) + rows)
    return _edits(file).with_rows(level, resized(file.tiles, old, width, height))


def name_level(context: Context, source: str, level: int, title: str) -> str:
    return _edits(_file(context, source)).with_title(level, title)


def teach(context: Context, source: str, level: int, note: str, taught: bool) -> str:
    return _edits(_file(context, source)).with_teaching(level, note, taught)


def add_level(
    context: Context, source: str, level: int, title: str, rows: Sequence[str] | None = None
) -> str:
    """Add a level after this one. It is a copy of the board, or with `rows` a variation, which
    teaches the same notes.
    """
    file = _file(context, source)
    old = file.levels[level]
    new = LevelText(list(rows or old.rows), title, teaches=old.teaches if rows else ())
    return _edits(file).with_level_after(level, new)


def remove_level(context: Context, source: str, level: int) -> str:
    return _edits(_file(context, source)).without(level)


def move_level(context: Context, source: str, level: int, by: int) -> str:
    """Exchange a level with the next one, or if `by` is -1 with the one before."""
    file, first = _file(context, source), min(level, level + by)
    if not 0 <= first < len(file.levels) - 1:
        raise Refusal("studio_page.no_further")
    return _edits(file).swapped_with_next(first)


def _played(
    opened: OpenedFile, level: int, moves: Sequence[Move]
) -> tuple[Played | None, Mistake | None]:
    """Return the board after as many of the moves as can be played, and any mistake on the way."""
    game, found = opened.game, None
    try:
        opened.replay(level, moves)
        # This tries every move, so that a mistake in one shows before it is played.
        game.moves(opened.line[-1][0])
    except Mistake as mistake:
        found = mistake
    if not opened.line:
        return None, found
    state, events = opened.line[-1]
    try:
        scene, offers = game.scene(state), list(game.offers(state))
    except Mistake as mistake:
        return None, found or mistake
    count = len(opened.moves)
    return Played(
        scene=scene, status=state.status, moves=count, events=events, offers=offers
    ), found


def _file(context: Context, source: str) -> GameFile:
    return context.state(OpenedFiles).get(source).file


def _edits(file: GameFile) -> LevelEdits:
    edits = LevelEdits(file.rules.program, file.tiles)
    if edits.levels != file.levels:
        raise Refusal("studio_page.computed")
    return edits


def _with_variation(
    found: list[Variation], file: GameFile, best: variations.Variation | None
) -> list[Variation]:
    if not best or (found and found[-1]["rows"] == best.level.rows):
        return found
    rows = best.level.rows
    return [*found[-2:], Variation(rows=rows, par=len(best.solution), scene=_written(file, rows))]


def _written(file: GameFile, rows: Sequence[str]) -> Scene[Drawing]:
    """Draw some rows, with what `draw` adds once the level has started. That is left out if the
    author's code fails, as it may on a half-painted board.
    """
    overlay = Overlay()
    with suppress(Mistake):
        overlay = file.rules.draw(file.start(rows))
    return scene_of(file, file.written(rows), "playing", overlay)


def _outline(opened: OpenedFile) -> Outline:
    file = opened.file

    def brush(tile: str) -> Brush:
        kinds = list(file.tiles[tile])
        picture = Drawing(looks=[file.looks_of(kinds)], floor=file.floor)
        return Brush(tile=tile, kinds=kinds, picture=picture)

    def outline(level: LevelText) -> LevelOutline:
        key, taught = digest(ascii([level.rows, level.teaches])), list(level.teaches)
        proof_key = f"{opened.rules_key}/{key}"
        return LevelOutline(title=level.title, teaches=taught, key=key, proofKey=proof_key)

    return Outline(
        title=file.title,
        levels=list(map(outline, file.levels)),
        kinds=list(file.kinds),
        notes=opened.notes,
        brushes=list(map(brush, brushes_of(file.tiles))),
        functions=list(file.rules.functions),
    )


OPS = (
    *(show, prove, vary, preview_stroke, paint, resize),
    *(name_level, teach, add_level, remove_level, move_level),
)
