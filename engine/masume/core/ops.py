"""An op is a typed function that the page may call. `masume.bridge` finds and calls them.

One that is a generator is a task, which the page can run in slices. One whose first parameter is
named `context` is given the engine's `Context`.
"""

from collections.abc import Callable
from typing import Any, TypeVar

from masume.core.messages import Refusal
from masume.core.play.save import Save
from masume.core.play.session import Session

State = TypeVar("State")


class Context:
    """A context holds all the state that one engine keeps between calls from the page."""

    def __init__(self) -> None:
        self.open_save: Save | None = None
        self._states: dict[object, Any] = {}

    @property
    def save(self) -> Save:
        if self.open_save is None:
            raise Refusal("level.none_open")
        return self.open_save

    @property
    def session(self) -> Session:
        return self.save.session

    def state(self, kind: Callable[[], State]) -> State:
        """Return this engine's single instance of the class `kind`, creating it on first use."""
        if kind not in self._states:
            self._states[kind] = kind()
        state: State = self._states[kind]
        return state
