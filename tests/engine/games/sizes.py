"""Runs one test at two sizes: a quick one always, and the full one with `--exhaustive`."""

import pytest


def quick_and_full(name, quick, full):
    full = pytest.param(full, marks=pytest.mark.exhaustive, id="full")
    return pytest.mark.parametrize(name, [pytest.param(quick, id="quick"), full])
