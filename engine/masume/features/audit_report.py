"""This is the report on a draft that the level editor shows: the audit's findings, and an overall
judgement of them.
"""

from collections.abc import Sequence
from typing import Literal, TypedDict

from masume.core.level import Move
from masume.core.messages import Message, say
from masume.grid.board import Cell

Tone = Literal["good", "flawed", "bad", "open"]
"""A draft is `bad` if it is unsolvable or won already, `flawed` if it fails a check, and `open`
while something is undecided or calls for the maker's attention."""
Standing = Literal["solvable", "unsolvable", "won", "unknown"]


class CheckLine(TypedDict):
    name: str
    ok: bool
    say: Message
    why: Message | None
    moves: Sequence[Move]
    tags: Sequence[tuple[Cell, Message]]
    mendable: bool
    """This is True if the failure is a wrong solution or par in the file, which the
    editor can fix.
    """


class Findings(TypedDict):
    """This is what the audit of a draft has found so far. `say` is its headline."""

    standing: Standing
    say: Message
    solution: Sequence[Move]
    optimal: bool
    difficulty: float | None
    bound: Message | None
    """This names the limit that stopped a search, such as memory. It is None if no limit but time
    was met.
    """
    checks: list[CheckLine] | None
    """These are the results of the quality checks, or None while they are still running."""
    finished: bool


class Report(Findings):
    tone: Tone
    detail: Message
    """The editor shows this sentence under the report's headline."""
    mayGoFurther: bool
    """This is True if only time kept the audit from a full answer, so that a longer search may
    help.
    """


def with_summary(found: Findings) -> Report:
    """Return the findings together with the editor's overall judgement of them."""
    tone, detail = _judgement(found)
    is_settled = found["finished"] and (found["optimal"] or not found["solution"])
    may_go_further = found["checks"] is not None and not found["bound"] and not is_settled
    return Report(**found, tone=tone, detail=detail, mayGoFurther=may_go_further)


def _judgement(found: Findings) -> tuple[Tone, Message]:
    standing, checks, bound = found["standing"], found["checks"], found["bound"]
    if standing != "solvable":
        return "open" if standing == "unknown" else "bad", say(f"verdict.{standing}.detail")
    if checks is None:
        return "open", say("verdict.checking")
    if failed := [check["say"] for check in checks if not check["ok"]]:
        return "flawed", say("verdict.fails", first=failed[0], count=len(failed))
    if remarks := [check["say"] for check in checks if check["tags"]]:
        return "open", remarks[0]
    if not found["finished"]:
        return "open", say("verdict.bound", bound=bound) if bound else say("verdict.unfinished")
    if found["optimal"]:
        return "good", say("verdict.passes")
    return "good", say("verdict.passes_unproved") if bound else say("verdict.passes_so_far")
