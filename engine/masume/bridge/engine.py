"""The engine receives the page's calls as JSON, and answers them in JSON.

A request is `{"op": name, "args": {...}}`. The answer is `{"result": ...}`, or for bad input
`{"refused": message}`, after which nothing has changed. A task is run to its end, unless the
request says `"sliced": true`: the result is then its id, for `task.step` and `task.cancel`.
"""

import json
from collections.abc import Generator, Sequence
from typing import Any

from masume.bridge.registry import find_op, takes_context
from masume.bridge.tasks import Tasks
from masume.core.data import NotFetched
from masume.core.messages import Refusal, say
from masume.core.ops import Context
from masume.core.tasks import finish


class Engine:
    """An engine answers the page's calls. It owns all their mutable state, so two engines never
    affect each other.
    """

    def __init__(self) -> None:
        self._context = Context()

    def call(self, op: str, args: dict[str, Any], sliced: bool = False) -> Any:
        function = find_op(op)
        result = function(self._context, **args) if takes_context(function) else function(**args)
        if not isinstance(result, Generator):
            return result
        return self._context.state(Tasks).add(result) if sliced else finish(result)

    def exchange(self, request: str, sent: Sequence[bytes] = ()) -> tuple[str, list[object]]:
        """Answer a JSON request, and return the JSON answer with its binary buffers.

        In both directions binary arrays travel separately, and the JSON has `{"$buffer": index}` in
        the place of each.
        """

        def with_buffer(table: dict[str, Any]) -> object:
            index = table.get("$buffer")
            return sent[index] if type(index) is int and 0 <= index < len(sent) else table

        asked = json.loads(request, object_hook=with_buffer if sent else None)
        try:
            answer = {"result": self.call(**asked)}
        except Refusal as refusal:
            answer = {"refused": refusal.message}
        except NotFetched as missing:
            answer = {"refused": say("file.no_decoder", needs=str(missing))}
        buffers: list[object] = []

        def reference(array: Any) -> dict[str, int]:
            buffers.append(memoryview(array).obj)
            return {"$buffer": len(buffers) - 1}

        text = json.dumps(answer, separators=(",", ":"), check_circular=False, default=reference)
        return text, buffers
