"""What the screens of a player's own rival ask of the engine. A position travels as its text."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from json import dumps
from typing import NotRequired, TypedDict

from masume.core.files.link_format import decode_link, encode_link
from masume.core.files.stored import read_fields, write_fields
from masume.core.game import XrayStep
from masume.core.messages import BadSave, Message, NewerSave, Refusal
from masume.core.ops import Context
from masume.core.programs.report import Problem, check_size
from masume.core.records import Entry
from masume.core.scene import Scene
from masume.core.tasks import Task, with_progress
from masume.games.reversi.display import scene, xray
from masume.games.reversi.own import edits, record, sliders
from masume.games.reversi.own.player import Player, read_last_reply, read_reply
from masume.games.reversi.own.record import OwnRival
from masume.games.reversi.rivals import contest, learner_save, roster
from masume.games.reversi.rules import gameplay, notation
from masume.games.reversi.rules.bitboard import NAMES, final_margin

GAMES_EACH = 20
TOP_SECONDS = 0.1
"""Master 5's time for a move in the table. With its usual time, a table would take half an hour."""


class OwnReply(TypedDict):
    output: str
    problem: Problem | None
    move: str | None
    steps: list[XrayStep[xray.Marks]]


class Turn(TypedDict):
    """A game against the roster, when it is the own rival's turn or the game is over."""

    opponent: str
    position: str
    scene: Scene[scene.Picture]
    margin: NotRequired[int]


class TableRow(contest.Standing):
    rival: str


class LinkedRival(TypedDict):
    id: str | None
    """The id under which the same design is stored already, if it is."""
    entry: str


class EarlierRow(TypedDict):
    byCode: bool
    games: int
    score: float


class ShownRival(TypedDict):
    rival: OwnRival
    entry: str
    source: str
    """The code that it plays by, whether its own or the sliders'."""
    table: list[TableRow]
    earlier: list[EarlierRow]
    replacesCode: bool
    """The edit put other code in place of the player's, which is then to be kept aside."""


def own_rival(entry: Entry) -> ShownRival:
    """Return a stored rival, or with no entry a new one."""
    return _shown(_rival_in(entry))


def edit_rival(entry: Entry, setting: str, text: str, was_from_link: bool, now: int) -> ShownRival:
    """Make one of the changes that `edits.change` lists.

    `was_from_link` says that the editor has held a link's code, which its Undo can bring back.
    """
    before = _rival_in(entry)
    after = edits.change(before | {"fromLink": before["fromLink"] or was_from_link}, setting, text)
    code = record.own_code(before)
    replaces = setting != "code" and code is not None and after["code"] != code
    is_same = after == before and before["edited"]
    return _shown(after if is_same else after | {"edited": now}, replaces)


def add_game(entry: Entry, source: str, number: int, margin: int, now: int) -> ShownRival:
    """Add a game to the table, unless the rival has changed since `source` began to play it."""
    rival = _rival_in(entry)
    if (record.source_of(record.table_of(rival)), len(rival["margins"])) == (source, number):
        rival = rival | {"margins": [*rival["margins"], margin], "edited": now}
    return _shown(rival)


def _rival_in(entry: Entry) -> OwnRival:
    return record.new_rival() if entry is None else record.read(entry)


def _shown(rival: OwnRival, replaces_code: bool = False) -> ShownRival:
    rival = record.with_leave(rival)
    earlier = [
        EarlierRow(
            byCode=table["code"] is not None,
            games=len(table["margins"]),
            score=contest.standing(table["margins"])["score"],
        )
        for table in rival["earlier"]
    ]
    return ShownRival(
        rival=rival,
        entry=record.write(rival),
        source=record.source_of(record.table_of(rival)),
        table=roster_table(rival["margins"]),
        earlier=earlier,
        replacesCode=replaces_code,
    )


@lru_cache(maxsize=2)
def _slider_player(source: str) -> Player:
    (player := Player(source)).load()
    return player


def slider_reply(set_to: Mapping[str, int], position: str, seed: str) -> OwnReply:
    player = _slider_player(sliders.code_of(set_to))
    report = player.move(notation.read_one_position(position), seed)
    return own_reply(dumps(report), position)


def own_reply(report: str, position: str | None) -> OwnReply:
    """Check what the sandbox answered to a position, or to the loading of the code."""
    asked = notation.read_one_position(position) if position else None
    output, problem, cell, notes = read_reply(report, asked)
    if cell is None:
        return OwnReply(output=output, problem=problem, move=None, steps=[])
    steps = xray.noted_steps(notes, cell, output)
    return OwnReply(output=output, problem=None, move=NAMES[cell], steps=steps)


def last_reply(report: str, stop: Message) -> OwnReply:
    """Check what the sandbox told of code whose time was up."""
    output, problem, *_ = read_last_reply(report, stop)
    return OwnReply(output=output, problem=problem, move=None, steps=[])


def open_position(context: Context) -> str:
    return notation.write_position(context.session.state.position)


def roster_turn(
    number: int, position: str | None, move: str | None, learner: str | None
) -> Task[Turn]:
    """Begin a game of the table, or go on after the own rival's move. Games come in pairs, round
    the roster, so every row fills at the same rate.
    """
    opponent, own_number = _pairing(number)
    now, side = contest.opening(own_number, seed=0)
    if position and move:
        now = notation.read_one_position(position)
        now = now.after(now.cell_of(move))
    taught = learner_save.read_or_new(learner) if opponent == "learner" else None
    while now.to_move not in (side, None):
        thinking = roster.choose(opponent, now, own_number, TOP_SECONDS, taught)
        now = now.after((yield from with_progress(None, thinking)))
    drawn = scene.scene(gameplay.State(now, gameplay.HUMAN, gameplay.HUMAN)) | {"labels": []}
    turn = Turn(opponent=opponent, position=notation.write_position(now), scene=drawn)
    return turn if now.to_move else turn | {"margin": final_margin(*now.seen_by(side))}


def _pairing(number: int) -> tuple[str, int]:
    """A game's opponent, and its number among the games against that one."""
    lap, place = divmod(number // 2, len(gameplay.RIVALS))
    return gameplay.RIVALS[place], 2 * lap + number % 2


def roster_table(margins: Sequence[int]) -> list[TableRow]:
    against: dict[str, list[int]] = {}
    for number, margin in enumerate(margins):
        against.setdefault(_pairing(number)[0], []).append(margin)
    return [TableRow(rival=rival, **contest.standing(each)) for rival, each in against.items()]


def link_to_rival(entry: str) -> str:
    """Code that is not in use is left out."""
    design = record.design_of(record.read(entry))
    design["code"] = design["code"] if design["usesCode"] else None
    check_size(design["code"] or "")
    return encode_link("reversi", write_fields(record.VERSION, design))


def linked_rival(link: str, stored: Mapping[str, Entry], now: int) -> LinkedRival:
    try:
        text = decode_link(link)[1].decode(errors="replace")
        design = record.design_of(read_fields(text, record.VERSION))
    except (BadSave, NewerSave) as refusal:
        raise Refusal("link.newer" if isinstance(refusal, NewerSave) else "link.damaged") from None
    check_size(design["code"] or "")
    rival = record.new_rival(design) | {"fromLink": record.own_code(design) is not None}
    entry = record.write(record.with_leave(rival | {"edited": now}))
    for name, other in stored.items():
        with suppress(BadSave, NewerSave):
            if record.design_of(record.read(other)) == design:
                return LinkedRival(id=name, entry=entry)
    return LinkedRival(id=None, entry=entry)


def constants() -> dict[str, object]:
    return {
        "OWN_PATTERN": gameplay.OWN,
        "OWN_PREFIX": record.PREFIX,
        "LONGEST_NAME": record.LONGEST_NAME,
        "LOOKS": record.LOOKS,
        "COLOURS": record.COLOURS,
        "SLIDERS": {name: slider._asdict() for name, slider in sliders.SLIDERS.items()},
        "TABLE_GAMES": GAMES_EACH * len(gameplay.RIVALS),
        "TOP_SECONDS": TOP_SECONDS,
    }


OPS = (
    *(own_rival, edit_rival, add_game, link_to_rival, linked_rival),
    *(slider_reply, own_reply, last_reply, open_position, roster_turn),
)
