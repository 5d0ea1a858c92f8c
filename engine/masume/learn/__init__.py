"""This package holds Learn's programming lessons. Each is imported when it is first opened."""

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
    "crates": (),
}
"""This maps each lesson to the games whose X-ray links to it. The first game's view draws the
lesson's boards. A lesson with no game belongs to the Studio, and the shared view draws it.
"""
RIVAL_ADDRESS = "#/reversi/rival/new"
"""Under the list of lessons is a link to this screen, where the player programs a Reversi rival."""


def find_lesson(name: str) -> "Lesson[Any]":
    if name not in LESSON_GAMES:
        raise Refusal("learn.unknown", name=quote(name), known=", ".join(LESSON_GAMES))
    lesson: Lesson[Any] = import_module(f"{__name__}.lessons.{name}").LESSON
    return lesson
