"""The starters are complete games to copy and change. They are read as text, and never imported."""

from importlib.resources import files

STARTERS = ("crates", "lanterns", "ice", "portals", "watchman")


def starter_source(name: str) -> str:
    return (files(__name__) / f"{name}.py").read_text("utf-8")
