"""Translate Python type annotations into TypeScript types."""

from array import array
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from json import dumps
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

FRAME = "frame"
_PLAIN = {
    int: "number",
    float: "number",
    str: "string",
    bool: "boolean",
    object: "unknown",
    None: "null",
    NoneType: "null",
    bytes: "Uint8Array",
    bytearray: "Uint8Array",
    array: "Int32Array",
}


def declared_events(play: Callable[..., object]) -> Any:
    """Return the `TypedDict`, or the union of them, that annotates the events of a game's `play`.

    Return None for a game that does not declare its events.
    """
    result = get_type_hints(play).get("return")
    if get_origin(result) is not tuple:
        return None
    [event, *_] = get_args(get_args(result)[-1]) or [None]
    return event if all(map(is_typeddict, get_args(event) or [event])) else None


class Declarations:
    """Collects a TypeScript type for each `TypedDict` met, in the file of the game that owns it."""

    def __init__(self) -> None:
        self.by_file: defaultdict[str, dict[str, str]] = defaultdict(dict)
        self._classes: dict[tuple[str, str], Any] = {}

    def spell(self, hint: Any, file: str) -> str:
        """Return the TypeScript for a type hint, as it must be written in the generated `file`.

        Raises `TypeError` for a hint that cannot be translated, such as a bare `dict`.
        """
        origin, parts = get_origin(hint), get_args(hint)
        if origin is Annotated:
            return self._name(FRAME, parts[1], file) if parts[1] == "Message" else str(parts[1])
        if origin is NotRequired:
            return self.spell(parts[0], file)
        if origin is Literal:
            return " | ".join(map(dumps, parts))
        if isinstance(hint, TypeVar):
            return hint.__name__
        if is_typeddict(origin or hint):
            # As a type argument, `Any` means any game's picture or marks, so it becomes `unknown`.
            given = ", ".join("unknown" if p is Any else self.spell(p, file) for p in parts)
            return self._declare(origin or hint, file) + (f"<{given}>" if parts else "")
        if origin is None and hint in _PLAIN:
            return _PLAIN[hint]
        spelt = [self.spell(part, file) for part in parts if part is not ...]
        if origin in (Union, UnionType):
            return " | ".join(dict.fromkeys(spelt))
        if origin in (list, Sequence) or ... in parts:
            return f"Array<{spelt[0]}>"
        if origin is tuple:
            return f"[{', '.join(spelt)}]"
        if origin in (dict, Mapping):
            return f"Record<{', '.join(spelt)}>"
        raise TypeError(f"The page cannot be given a type for {hint}. Use a TypedDict.")

    def fields(self, hints: Mapping[str, Any], optional: frozenset[str], file: str) -> list[str]:
        return [
            f"{name}{'?' * (name in optional)}: {self.spell(hint, file)};"
            for name, hint in hints.items()
        ]

    def _declare(self, kind: Any, user: str) -> str:
        path, name = kind.__module__.split("."), kind.__name__
        owner = path[2] if path[:2] == ["masume", "games"] else FRAME
        if self._classes.setdefault((owner, name), kind) is not kind:
            raise TypeError(f"Two types of {owner} are both called {name}.")
        if name not in self.by_file[owner]:
            # Reserve the name first, so that a self-referring type does not recurse for ever.
            self.by_file[owner][name] = ""
            hints = get_type_hints(kind, include_extras=True)
            body = "".join(
                f"  {line}\n" for line in self.fields(hints, kind.__optional_keys__, owner)
            )
            variables = [
                f"{each.__name__} = unknown" for each in getattr(kind, "__parameters__", ())
            ]
            head = f"{name}<{', '.join(variables)}>" if variables else name
            # Use a type alias, since unlike an interface it can be passed as a `Message`.
            self.by_file[owner][name] = f"export type {head} = {{\n{body}}};"
        return self._name(owner, name, user)

    @staticmethod
    def _name(owner: str, name: str, user: str) -> str:
        return name if owner == user else f'import("./{owner}").{name}'
