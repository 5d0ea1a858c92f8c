"""This module validates the report from a run of a learner's code. Nothing in it is trusted, since
that code can forge any of it.
"""

from typing import Any, TypedDict

from masume.core import limits
from masume.core.files.stored import read_json
from masume.core.messages import BadSave, Message, Refusal, say
from masume.core.programs.mending import WIDE_SPACE, plain_form
from masume.core.programs.running import MOST_FRAMES


class Problem(TypedDict):
    say: Message
    frames: list[tuple[int, str]]
    """This is the traceback within the learner's code, as (line, function), with the innermost
    last.
    """
    isStop: bool
    """This is True if the code was stopped for looping, or for using too much memory or output."""
    canMend: bool
    """This is True if the error is a lookalike character, which `mending.mended` can replace."""


def check_size(source: str) -> None:
    if len(source.encode(errors="replace")) > limits.CODE_BYTES:
        raise Refusal("code.too_long", limit=limits.CODE_KILOBYTES)


def garbled() -> Refusal:
    return Refusal("code.garbled")


def read_report(text: str) -> dict[str, Any]:
    """Parse a report's JSON, and make sure that its `output` is text of a limited length. The
    caller must validate the other fields.
    """
    try:
        report = read_json(text) if len(text) <= limits.REPORT_CHARACTERS else None
    except BadSave:
        raise garbled() from None
    if not isinstance(report, dict) or not isinstance(report.get("output"), str):
        raise garbled()
    return report | {"output": clean(report["output"], 2 * limits.OUTPUT_BYTES)}


def clean(text: str, longest: int) -> str:
    """Return the text cut to this length, with any lone surrogate replaced so that it can be
    printed.
    """
    return text[:longest].encode(errors="replace").decode()


def read_problem(trouble: object) -> Problem | None:
    match trouble:
        case None:
            return None
        case {"kind": str(kind), "text": str(text), "frames": list(frames)}:
            own = [_read_frame(frame) for frame in frames[-MOST_FRAMES:]]
            words = {
                "error": say("code.error", text=clean(text, 1000)),
                "lookalike": _what_to_type(text),
                "missing": say("code.missing", name=clean(text, 100)),
                "output": say("code.output", limit=limits.OUTPUT_MEGABYTES),
                "memory": say("code.memory", limit=limits.CODE_MEMORY_MEGABYTES),
                "endless": say("code.endless"),
            }.get(kind)
            if words:
                told = say("code.at_line", line=own[-1][0], cause=words) if own else words
                is_stop = kind in ("output", "memory", "endless")
                return Problem(say=told, frames=own, isStop=is_stop, canMend=kind == "lookalike")
    raise garbled()


def _what_to_type(character: str) -> Message | None:
    match plain_form(character):
        case None:
            return None
        case "":
            return say("code.lookalike.unseen")
        case " ":
            return say(f"code.lookalike.{'wide_space' if character == WIDE_SPACE else 'space'}")
        case plain:
            return say("code.lookalike", typed=character, plain=plain)


def _read_frame(frame: object) -> tuple[int, str]:
    match frame:
        case [int(line), str(function)] if 0 <= line <= limits.CODE_BYTES:
            return line, clean(function, 100)
    raise garbled()
