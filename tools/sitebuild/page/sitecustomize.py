"""The first thing that the page's Python runs. `masume_boot` turns the collector on again."""

import gc

# A start makes little but modules, which are kept for good.
gc.disable()
