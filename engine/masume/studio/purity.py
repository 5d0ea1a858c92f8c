"""This module notices rules that depend on chance, a clock or a variable outside the board.

The search caches calls of the rules, so it would not see an effect that shows only now and then.
It does make every different call at least once, and these checks look for the cause in that call.
"""

import ast
import random
from collections import deque
from collections.abc import Mapping
from itertools import count
from types import BuiltinFunctionType, FrameType, FunctionType, ModuleType
from typing import Any

from masume.core.messages import say
from masume.core.programs.tracing import own_frames
from masume.studio.geometry import Cell, Way
from masume.studio.mistakes import Impure, Interrupted

MODULE = "your_game"
"""A game's file runs as a module of this name."""
_SOURCES = {"random", "secrets", "uuid", "os", "time", "datetime"}
_SHARED_GENERATOR = getattr(random.random, "__self__", None)
_CLOCKS = {"datetime.now", "datetime.utcnow", "datetime.today", "date.today"}
_PLAIN = (int, float, str, bytes, type(None), Cell, Way, range)
_CODE = (FunctionType, BuiltinFunctionType, ModuleType, type)
_DEEPEST = 12


def imports_chance_or_clock(tree: ast.Module) -> bool:
    modules = [
        node.module or "" if isinstance(node, ast.ImportFrom) else alias.name
        for node in ast.walk(tree)
        if isinstance(node, ast.Import | ast.ImportFrom)
        for alias in node.names
    ]
    is_indirect = any(getattr(node, "id", "") == "__import__" for node in ast.walk(tree))
    return is_indirect or any(module.split(".")[0] in _SOURCES for module in modules)


def refuse_chance_and_clocks(frame: FrameType, event: str, function: Any) -> None:
    """Raise if the author's code draws a random number or reads a clock. This is a callback for
    `sys.setprofile`. A `random.Random` with a seed from the board is pure, and is allowed.
    """
    if event != "c_call" or frame.f_globals.get("__name__", "").startswith("masume."):
        return
    is_unseeded = function.__name__ == "seed" and frame.f_locals.get("a", 0) is None
    if function.__self__ is _SHARED_GENERATOR or function.__name__ == "urandom" or is_unseeded:
        cause = say("studio.uses_chance")
    elif function.__module__ == "time" or function.__qualname__ in _CLOCKS:
        cause = say("studio.uses_clock")
    else:
        return
    if frames := own_frames(frame):
        raise Interrupted(Impure(cause, frames[-1].f_lineno))


def snapshot(namespace: Mapping[str, object]) -> dict[str, object]:
    """Return a deep copy of a file's globals as plain values, to compare with a later one."""
    return {name: _copy(value, ()) for name, value in namespace.items() if name[:2] != "__"}


def _copy(value: Any, holders: tuple[int, ...]) -> object:
    """Copy one value. `holders` are the ids of the values that it is inside, to stop at a cycle.
    The copy is a list only if the value could change.
    """
    if isinstance(value, _PLAIN):
        return value if value == value else "nan"
    if id(value) in holders or len(holders) > _DEEPEST:
        return None
    inside = (*holders, id(value))
    if isinstance(value, set | frozenset):
        return sorted(repr(_copy(each, inside)) for each in value)
    parts = [_copy(part, inside) for part in _parts(value)]
    is_fixed = isinstance(value, tuple) or (not parts and isinstance(value, _CODE))
    if is_fixed and not any(isinstance(part, list) for part in parts):
        return type(value).__name__, getattr(value, "__name__", ""), *parts
    return parts


def _parts(value: Any) -> list[Any]:
    """Return what a value holds. Nothing is seen inside a module or a `functools.cache`."""
    if isinstance(value, dict):
        return [*value, *value.values()]
    if isinstance(value, list | tuple | deque | bytearray):
        return list(value)
    if type(value) is random.Random:
        return [hash(value.getstate()[1])]
    if isinstance(value, count):
        return [repr(value)]
    if isinstance(value, FunctionType):
        if value.__module__ != MODULE:
            return []
        closure = [cell.cell_contents for cell in value.__closure__ or ()]
        return [*(value.__defaults__ or ()), *closure, *_attributes(value)]
    owner = value if isinstance(value, type) else type(value)
    if owner.__module__ == MODULE or owner.__name__ == "SimpleNamespace":
        slots = () if value is owner else getattr(owner, "__slots__", ())
        return [*_attributes(value), *(getattr(value, name, None) for name in slots)]
    return []


def _attributes(value: object) -> list[Any]:
    return [each for name, each in getattr(value, "__dict__", {}).items() if name[:2] != "__"]


def uses_in_functions(tree: ast.Module) -> dict[str, int]:
    """Return a line for each name that the file's functions use: the first that assigns to it, or
    else the first that mentions it.
    """
    functions = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef | ast.Lambda)]
    names = [node for each in functions for node in ast.walk(each) if isinstance(node, ast.Name)]
    names.sort(key=lambda node: (isinstance(node.ctx, ast.Store), -node.lineno))
    return {node.id: node.lineno for node in names}


def may_keep_state(tree: ast.Module, copies: Mapping[str, object], used: Mapping[str, int]) -> bool:
    """Return whether a file has anywhere to keep state, so that each call is worth checking.
    `copies` is its snapshot, and `used` has the names that its functions use.
    """
    return any(
        isinstance(node, ast.Global | ast.Nonlocal)
        or (isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store))
        or (isinstance(node, ast.arguments) and bool(node.defaults))
        for node in ast.walk(tree)
    ) or any(isinstance(copy, list) and name in used for name, copy in copies.items())
