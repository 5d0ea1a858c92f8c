import pytest
from hypothesis import HealthCheck, settings

pytest.register_assert_rewrite("tests.browser.wanderer")
pytest_plugins = ["tests.browser.warm"]

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=150,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption(
        "--exhaustive", action="store_true", help="also prove every level, and run longer trials"
    )
    parser.addoption("--wander", type=float, default=0, help="minutes to wander over the screens")
    parser.addoption("--wander-seed", type=int, default=1, help="the first seed of that wandering")


def pytest_configure(config):
    config.addinivalue_line("markers", "exhaustive: runs only with --exhaustive, as in CI")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--exhaustive"):
        left_out = [item for item in items if item.get_closest_marker("exhaustive")]
        items[:] = [item for item in items if not item.get_closest_marker("exhaustive")]
        config.hook.pytest_deselected(items=left_out)
