"""Where the engine's large data files are."""

import os
from pathlib import Path


def data_path(name: str) -> Path:
    """`name` begins with `masume/`. The page runs the engine from a zip that leaves these out,
    and fetches each into the folder `MASUME_DATA` when a refusal says that it `needs` it.
    """
    return Path(os.environ.get("MASUME_DATA") or Path(__file__).parents[2]) / name


class NotFetched(Exception):
    """The page has yet to fetch the named file. The bridge answers that the op `needs` it.

    This is no `Refusal`, so that code which rewords or skips a refusal lets it through.
    """
