"""The lab's preset maps, and the values that its sliders can take."""

from typing import TypedDict

from masume.core.limits import LAB_WALKERS


class Recipe(TypedDict):
    """What the sliders show: how to generate a map, and the size of its crowd."""

    layout: str
    side: int
    walls: int
    walkers: int


OPENING = Recipe(layout="scatter", side=16, walls=20, walkers=120)
OPENING_SEED = 2

PRESETS = {
    "open": Recipe(layout="scatter", side=36, walls=0, walkers=0),
    "walls": Recipe(layout="scatter", side=36, walls=22, walkers=0),
    "crowd": Recipe(layout="scatter", side=30, walls=16, walkers=240),
    "rooms": Recipe(layout="rooms", side=41, walls=0, walkers=500),
    "maze": Recipe(layout="maze", side=31, walls=0, walkers=120),
}

STOPS = {
    "side": [8, 12, 16, 20, 24, 30, 36, 48, 64, 96, 128, 192, 256, 384, 512],
    "walls": list(range(0, 41, 2)),
    "walkers": [0, 1, 10, 30, 60, 120, 240, 500, 1000, 2500, 5000, LAB_WALKERS],
}
