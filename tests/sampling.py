import pytest


def sampled(values, *quick):
    """Return parameters of which only the `quick` ones run without `--exhaustive`."""
    return [
        pytest.param(each, marks=() if each in quick else pytest.mark.exhaustive) for each in values
    ]
