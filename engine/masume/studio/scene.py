"""This module draws a position of a game's file, and says what a move did to it."""

from masume.core.defaults.moves import MOST_CHANGES_SPOKEN
from masume.core.drawing import Drawing, Motion
from masume.core.game import Event, Scene, Status
from masume.core.level import Move
from masume.core.messages import WAYS, Message, plain, say
from masume.core.tiles import HERO
from masume.studio.board import Record
from masume.studio.pen import Overlay
from masume.studio.position import Position
from masume.studio.reader import GameFile
from masume.studio.rules import STEPS, WAIT

_MOST_STATS = 6
_MOST_NOTES_SPOKEN = 8


def scene_of(
    file: GameFile, position: Position, status: Status, overlay: Overlay | None = None
) -> Scene[Drawing]:
    """Return a position's scene. If `overlay` is given, the author's `draw` is not called."""
    overlay, contents = overlay or file.rules.draw(position), position.contents()
    labels = [[_label(kinds)] for kinds in contents]
    for cell, look in overlay.looks:
        if look not in contents[cell]:
            contents[cell].append(look)
            labels[cell].append(_label([look]))
    for cell in sorted({cell for beam in overlay.beams for cell in beam["cells"]}):
        labels[cell].append(say("studio.lit"))
    for cell in overlay.danger:
        labels[cell].append(say("studio.danger"))
    for cell, text in overlay.texts.items():
        labels[cell].append(plain(text))
    picture = Drawing(
        looks=list(map(file.looks_of, contents)),
        floor=file.floor,
        beams=overlay.beams,
        danger=sorted(overlay.danger),
        texts=sorted(overlay.texts.items()),
    )
    stats = [
        say("studio.stat", name={"en": name}, value={"en": value})
        for name, value in list(overlay.stats.items())[:_MOST_STATS]
    ]
    area = position.area
    scene = Scene(width=area.width, height=area.height, picture=picture, labels=labels, stats=stats)
    if "step" in file.rules.functions:
        scene["cursor"] = cursor_of(position)
    if status == "lost":
        scene["note"] = say("event.lost")
    return scene


def hero_of(position: Position) -> int | None:
    """Return the index of the hero's cell, or None if there is no hero."""
    layer = position.layers[position.kinds.index(HERO)] if HERO in position.kinds else 0
    return (layer & -layer).bit_length() - 1 if layer else None


def cursor_of(position: Position) -> int:
    """Return the index of the hero's cell, or of the middle of the board if there is no hero."""
    area, hero = position.area, hero_of(position)
    return area.height // 2 * area.width + area.width // 2 if hero is None else hero


def changed_cells(before: Position, after: Position) -> list[int]:
    """Return the indexes of the cells in which anything but the hero has come or gone."""
    changed = 0
    for kind, old, new in zip(before.kinds, before.layers, after.layers, strict=True):
        changed |= 0 if kind == HERO else old ^ new
    return list(map(before.area.index, before.area.cells_in(changed)))


def events_of(file: GameFile, before: Position, move: Move, record: Record) -> list[Event]:
    """Return the events of a move: what moved, the author's notes, and the cells that changed."""
    after, motions = record.position, _motions(file, record)
    cells, hero = after.area.cells, hero_of(after)
    if move not in STEPS:
        first = say("studio.waited") if move == WAIT else say("move.made", move=move)
    elif hero is None or hero == hero_of(before):
        first = say("move.stepped", way=WAYS[STEPS[move].key])
    else:
        first = say("move.arrived", way=WAYS[STEPS[move].key], cell=str(cells[hero]))
    notes = list(dict.fromkeys(record.notes))[:_MOST_NOTES_SPOKEN]
    changed, contents = changed_cells(before, after), after.contents()
    changes = [say("move.changed", cell=str(cells[x]), now=_label(contents[x])) for x in changed]
    if len(changes) > MOST_CHANGES_SPOKEN:
        changes = [say("move.many_changed", count=len(changes))]
    return [
        {**first, "motions": motions},
        *(say("studio.noted", note={"en": note}) for note in notes),
        *({**change, "aside": True} for change in changes),
    ]


def _label(kinds: list[str]) -> Message:
    return plain(", ".join(kinds).replace("_", " ")) if kinds else say("game.floor")


def _motions(file: GameFile, record: Record) -> list[Motion]:
    """Return the calls of `board.move` as motions. Successive moves of one piece make one path."""
    motions: list[Motion] = []
    arrived: dict[tuple[str, int], Motion] = {}
    for kind, a, b in record.motions:
        origin, end = record.area.index(a), record.area.index(b)
        if origin == end:
            continue
        if not (motion := arrived.pop((kind, origin), None)):
            motions.append(motion := Motion(look=file.looks.get(kind, kind), path=[origin]))
        motion["path"].append(end)
        arrived[kind, end] = motion
    return motions
