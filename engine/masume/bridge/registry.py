"""This is the registry of ops, the functions that the page may call. Each is named
`<namespace>.<function's name>`, and the build generates the page's types from them.
"""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from typing import Any

from masume.games import GAME_IDS, find_game

Op = Callable[..., Any]

SANDBOX_MODULES = {
    "game_file": "masume.bridge.game_file",
    "studio": "masume.studio.workbench.ops",
}
"""These namespaces run a game's own code, so only an engine in the sandbox has their modules."""
_MODULES = {
    **SANDBOX_MODULES,
    "task": "masume.bridge.tasks",
    "catalogue": "masume.bridge.catalogue",
    "level": "masume.bridge.levels",
    "play": "masume.bridge.play",
    "endless": "masume.bridge.endless",
    "records": "masume.bridge.records",
    "daily": "masume.features.daily",
    "files": "masume.features.files",
    "game": "masume.features.game_files",
    "link": "masume.features.link",
    "learn": "masume.learn.ops",
    "pack": "masume.bridge.packs",
    "pack_draft": "masume.features.pack_drafts",
    "workshop": "masume.features.workshop",
}
"""This maps each namespace to a module that lists its ops in `OPS`. The id of a built-in game is a
namespace too, for its `Game.ops`.
"""


@cache
def _ops_in(namespace: str) -> dict[str, Op]:
    """Return a namespace's ops by name. Its module is imported only now, to keep the start fast."""
    is_game = namespace in GAME_IDS
    ops = find_game(namespace).ops if is_game else import_module(_MODULES[namespace]).OPS
    return {f"{namespace}.{op.__name__}": op for op in ops}


def find_op(name: str) -> Op:
    return _ops_in(name.partition(".")[0])[name]


def all_ops() -> dict[str, Op]:
    return {name: op for each in (*_MODULES, *GAME_IDS) for name, op in _ops_in(each).items()}


def takes_context(op: Op) -> bool:
    return op.__code__.co_varnames[:1] == ("context",)
