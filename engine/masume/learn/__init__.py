"""The lessons, in order. Each is imported when it is first opened."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from masume.core.messages import Refusal, quote

if TYPE_CHECKING:
    from masume.learn.lesson import Lesson

LESSON_GAMES = {
    "wave": ("flow",),
    "beam": ("light", "nightfall"),
    "field": ("flow",),
    "hearing": ("stealth", "nightfall"),
    "range": ("tactics",),
    "refunds": ("tactics",),
    "astar": ("flow",),
    "score": ("reversi",),
    "minimax": ("reversi",),
    "unique": ("light",),
}
"""The games whose X-rays link to each lesson. The first of them draws its boards."""
RIVAL_ADDRESS = "#/reversi/rival/new"
"""Where the list of lessons leads on to."""


def find_lesson(name: str) -> "Lesson[Any]":
    if name not in LESSON_GAMES:
        raise Refusal("learn.unknown", name=quote(name), known=", ".join(LESSON_GAMES))
    lesson: Lesson[Any] = import_module(f"{__name__}.lessons.{name}").LESSON
    return lesson
