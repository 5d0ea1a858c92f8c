"""Describes the starters and the stock looks, for the Studio to show before its sandbox is up."""

from masume.core.looks import FIGURES, MARKS, TERRAIN
from masume.studio.reader import read_game
from masume.studio.scene import scene_of
from masume.studio.starters import STARTERS, starter_source


def studio_facts() -> dict[str, object]:
    looks = {"terrain": list(TERRAIN), "marks": list(MARKS), "figures": list(FIGURES)}
    return {"starters": list(map(_starter, STARTERS)), "looks": looks}


def _starter(name: str) -> dict[str, object]:
    file = read_game(source := starter_source(name))
    scene = scene_of(file, file.start(file.levels[-1].rows), "playing") | {"labels": []}
    return {"name": name, "title": file.title, "source": source, "scene": scene}
