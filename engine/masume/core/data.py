"""This module locates the engine's large data files, which the page downloads only on demand."""

import os
from pathlib import Path

FILE_LIBRARIES = "masume/core/file_libraries.bin"
"""This data file holds the libraries that only users' files need: charset-normalizer, the codecs
and tomlkit. The page downloads it when a file is first opened, or a commented draft is edited.
"""


def data_path(name: str) -> Path:
    """Return the path of a data file, given a `name` that begins with `masume/`.

    The page runs the engine from a ZIP that leaves these files out. When a refusal says that it
    `needs` one, the page downloads it into the folder named by `MASUME_DATA`.
    """
    return Path(os.environ.get("MASUME_DATA") or Path(__file__).parents[2]) / name


class NotFetched(Exception):
    """This is raised when the page has not yet downloaded a data file. The bridge then tells the
    page to fetch the file and repeat the call.

    It is deliberately not a `Refusal`, so that code which catches refusals lets it through.
    """
