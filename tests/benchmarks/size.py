"""Choose the benchmarks' size. With `--tiny`, each runs just enough to show that it works."""

import sys

IS_TINY = "--tiny" in sys.argv


def sized(full, tiny):
    """Return `tiny` if the benchmarks were started with `--tiny`, and otherwise `full`."""
    return tiny if IS_TINY else full


def few(items):
    """Return all of a list's items, or in a tiny run only the first."""
    return sized(items, items[:1])
