"""The samples that a released commit stored. Their folder's README says what each one is."""

import json

from tests.support import HERE

FOLDER = HERE / "samples" / "f9ca41e"


def sample(name):
    return json.loads((FOLDER / f"{name}.json").read_bytes())


ENTRIES = sample("export")["entries"]
LINKS = sample("links")
