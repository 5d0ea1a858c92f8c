"""Lists the ops that the lab's screen may call, and the constants that it imports."""

from masume.core.limits import MAP_BYTES
from masume.games.flow.lab import history, map_ops, presets, record_ops
from masume.games.flow.lab.examples import EXAMPLES
from masume.games.flow.lab.lab_map import PAINTS
from masume.games.flow.lab.record import KEY
from masume.games.flow.lab.searches import FIGURE_PARTS
from masume.grid.paths import METHODS
from masume.grid.terrain import FLOOR

OPS = (*map_ops.OPS, *record_ops.OPS, *history.OPS)


def constants() -> dict[str, object]:
    return {
        "MAP_KEY": KEY,
        "MAP_BYTES": MAP_BYTES,
        "METHODS": METHODS,
        "EXAMPLES": list(EXAMPLES),
        "FIGURE_PARTS": FIGURE_PARTS,
        "MUDS": {paint: cost for paint, cost in PAINTS.items() if cost > FLOOR},
        "OPENING": presets.OPENING,
        "OPENING_SEED": presets.OPENING_SEED,
        "PRESETS": presets.PRESETS,
        "STOPS": presets.STOPS,
    }
