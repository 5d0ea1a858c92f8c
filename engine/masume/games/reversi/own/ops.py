"""What the screens of a player's own rival ask of the engine. A position travels as its text."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from json import dumps
from typing import NotRequired, TypedDict

from masume.core.game import XrayStep
from masume.core.link_format import decode_link, encode_link
from masume.core.messages import BadSave, NewerSave, Refusal
from masume.core.ops import Context
from masume.core.program_report import Problem, check_size
from masume.core.records import Entry
from masume.core.scene import Scene
from masume.core.stored import read_fields, write_fields
from masume.core.tasks import Task, with_progress
from masume.games.reversi import contest, notation, ops, rivals, rules, scene, xray
from masume.games.reversi.bitboard import NAMES, final_margin
from masume.games.reversi.own import record, sliders
from masume.games.reversi.own.player import Player, read_reply
from masume.games.reversi.own.record import OwnRival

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
    """Of a stored rival that is just the same."""
    entry: str


def own_rival(entry: Entry) -> OwnRival:
    return record.new_rival() if entry is None else record.read(entry)


def slider_code(set_to: Mapping[str, int]) -> str:
    return sliders.code_of(set_to)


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
    taught = ops.read_learner(learner) if opponent == "learner" else None
    while now.to_move not in (side, None):
        thinking = rivals.choose(opponent, now, own_number, TOP_SECONDS, taught)
        now = now.after((yield from with_progress(None, thinking)))
    drawn = scene.scene(rules.State(now, rules.HUMAN, rules.HUMAN)) | {"labels": []}
    turn = Turn(opponent=opponent, position=notation.write_position(now), scene=drawn)
    return turn if now.to_move else turn | {"margin": final_margin(*now.seen_by(side))}


def _pairing(number: int) -> tuple[str, int]:
    """A game's opponent, and its number among the games against that one."""
    lap, place = divmod(number // 2, len(rules.RIVALS))
    return rules.RIVALS[place], 2 * lap + number % 2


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
    entry = record.write(OwnRival(**design, mayRun=design["code"] is None, margins=[], edited=now))
    for name, other in stored.items():
        with suppress(BadSave, NewerSave):
            if record.design_of(record.read(other)) == design:
                return LinkedRival(id=name, entry=entry)
    return LinkedRival(id=None, entry=entry)


def constants() -> dict[str, object]:
    return {
        "OWN_PATTERN": rules.OWN,
        "OWN_PREFIX": record.PREFIX,
        "OWN_VERSION": record.VERSION,
        "LONGEST_NAME": record.LONGEST_NAME,
        "LOOKS": record.LOOKS,
        "COLOURS": record.COLOURS,
        "SLIDERS": {name: slider._asdict() for name, slider in sliders.SLIDERS.items()},
        "TABLE_GAMES": GAMES_EACH * len(rules.RIVALS),
        "TOP_SECONDS": TOP_SECONDS,
    }


OPS = (
    *(own_rival, slider_code, slider_reply, own_reply, open_position),
    *(roster_turn, roster_table, link_to_rival, linked_rival),
)
