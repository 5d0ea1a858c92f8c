"""Moving AI `.scen` files: starts and goals on a map, each with its published length."""

import re
from typing import TypedDict

from masume.core.messages import Refusal, quote
from masume.games.flow.lab.maps import decode
from masume.games.flow.lab.tiles import TileMap
from masume.grid.board import Cell

LENGTH = r"[0-9]{1,9}(?:\.[0-9]{1,20})?"
_VERSION = re.compile(r"\s*version\s*[0-9.]+[\s,;]*", re.IGNORECASE)
_WHOLE = re.compile("[0-9]{1,9}")


class Scenario(TypedDict):
    number: int
    """The scenario's place in its file, counted from 1."""
    start: Cell
    goal: Cell
    length: str
    """The published length of the shortest path with diagonal steps, as the file writes it."""


def read_scenarios(data: bytes, grid: TileMap) -> list[Scenario]:
    """Return the scenarios of a `.scen` file, or refuse one that does not fit the map.

    Each line has a group and a map's name, which are ignored, and then the map's size, the start,
    the goal and the length.

    >>> read_scenarios(b"version 1\\n0 my map.map 3 2 0 1 2 0 2.41421", TileMap(3, b"......"))
    [{'number': 1, 'start': 3, 'goal': 2, 'length': '2.41421'}]
    """
    found: list[Scenario] = []
    for line, text in enumerate(decode(data).splitlines(), 1):
        if not (words := text.split()) or _VERSION.fullmatch(text):
            continue
        *numbers, length = words[-7:]
        if not (
            len(numbers) == 6
            and all(map(_WHOLE.fullmatch, numbers))
            and re.fullmatch(LENGTH, length)
        ):
            raise Refusal("flow.scen.line", line=line, text=quote(" ".join(words)))
        width, height, x, y, goal_x, goal_y = map(int, numbers)
        if (width, height) != (grid.width, grid.height):
            sizes = {"wanted": f"{width} x {height}", "found": f"{grid.width} x {grid.height}"}
            raise Refusal("flow.scen.other_map", line=line, **sizes)
        if max(x, goal_x) >= width or max(y, goal_y) >= height:
            raise Refusal("flow.scen.off_map", line=line)
        start, goal = y * width + x, goal_y * width + goal_x
        found.append(Scenario(number=len(found) + 1, start=start, goal=goal, length=length))
    if not found:
        raise Refusal("flow.scen.empty")
    return found


def matches(published: str, length: float | None) -> bool:
    """Return whether a path's length equals a published one, allowing for how files round it.

    Most files give six significant figures or more, and the oldest give two decimal places.
    """
    slack = 0.006 if len(published.partition(".")[2]) == 2 else 0
    return length is not None and abs(length - float(published)) <= max(slack, 1e-5 * length)
