"""Load the sample data that a past release stored. The samples' README describes each one."""

import json

from tests.support import HERE

FOLDER = HERE / "samples" / "f9ca41e"


def sample(name):
    return json.loads((FOLDER / f"{name}.json").read_bytes())


ENTRIES = sample("export")["entries"]
LINKS = sample("links")
