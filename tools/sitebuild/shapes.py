"""Describe the results of the ops that run in the sandbox, as data that the page checks them by.

`web/model/shapes.js` defines the forms that a shape can have, and does the checking.
"""

from collections.abc import Generator, Mapping, Sequence
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NotRequired,
    TypeVar,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from masume.bridge.registry import SANDBOX_MODULES, all_ops
from masume.core.drawing import Drawing, Marked

_NAMESPACES = ("task", "play", *SANDBOX_MODULES)
_PLAIN = {int: "integer", float: "number", str: "string", bool: "boolean", NoneType: "null"}
_IN_SHARED_VIEW = {"Picture": Drawing, "Marks": Marked}
"""A one-file game is drawn by the shared view, so these types stand for the type variables."""


def answer_shapes() -> dict[str, dict[str, object]]:
    """Return the shapes of each op's result, of each task's progress, and of each named type."""
    named: dict[str, object] = {}
    results, progress = {}, {}
    for name, op in all_ops().items():
        if name.partition(".")[0] in _NAMESPACES:
            result = get_type_hints(op, include_extras=True)["return"]
            if get_origin(result) is Generator:
                yielded, _, result = get_args(result)
                progress[name] = _shape(yielded, named)
            results[name] = _shape(result, named)
    return {"RESULTS": results, "PROGRESS": progress, "NAMED": named}


def _shape(hint: Any, named: dict[str, object]) -> object:
    """Return the shape for a type hint. Each `TypedDict` that it uses is added to `named`."""
    origin, parts = get_origin(hint), get_args(hint)
    if origin is Annotated:
        return "message" if parts[1] == "Message" else "any"
    if origin is NotRequired:
        return _shape(parts[0], named)
    if origin is Literal:
        return {"among": parts}
    if isinstance(hint, TypeVar):
        return _shape(_IN_SHARED_VIEW.get(hint.__name__, Any), named)
    if is_typeddict(kind := origin or hint):
        if kind.__name__ not in named:
            # Reserve the name first, so that a self-referring type does not recurse for ever.
            named[kind.__name__] = None
            hints = get_type_hints(kind, include_extras=True)
            fields = {name: _shape(each, named) for name, each in hints.items()}
            named[kind.__name__] = {"fields": fields, "optional": sorted(kind.__optional_keys__)}
        return {"named": kind.__name__}
    if origin is None:
        return _PLAIN.get(NoneType if hint is None else hint, "any")
    shapes = [_shape(part, named) for part in parts if part is not ...]
    if origin in (Union, UnionType):
        return {"either": shapes}
    if origin in (list, Sequence) or ... in parts:
        return {"list": shapes[0]}
    return {"table": shapes[1]} if origin in (dict, Mapping) else {"tuple": shapes}
