"""Generate the page's TypeScript types and constants from the engine, in `web/generated/`.

Run `python -m tools.sitebuild.generate`. `ops.ts` declares every function that the page can call,
`frame.ts` the types that all games share, and `<game>.ts` one game's own types.
`shapes.ts` lets the page check the answers of an engine in the sandbox.
"""

from collections.abc import Generator, Mapping
from inspect import Parameter, isfunction, signature
from json import dumps
from pathlib import Path
from typing import Any, get_args, get_origin, get_type_hints

from masume.bridge.constants import constants
from masume.bridge.levels import Level
from masume.bridge.registry import Op, all_ops, takes_context
from masume.core.drawing import Drawing, Marked, Motion
from masume.core.events import SharedEvent
from masume.core.game import Game
from masume.core.messages import Message
from masume.games import GAME_IDS, find_game
from tools.paths import WEB
from tools.sitebuild.catalogue import BuiltGame
from tools.sitebuild.shapes import answer_shapes
from tools.sitebuild.typescript import FRAME, Declarations, declared_events

HEADER = "// Generated from the engine by tools/sitebuild/generate.py. Do not edit."
MESSAGE = "export interface Message {\n  key: string;\n  [value: string]: unknown;\n}"
OPS = "ops"


def generate(folder: Path = WEB / "generated") -> None:
    types = Declarations()
    parts = {OPS: _ops(types), FRAME: [MESSAGE, *_constants(constants())]}
    for entry in (BuiltGame, Level, Drawing, Marked, Motion):
        types.spell(entry, FRAME)
    for game in map(find_game, GAME_IDS):
        # Spelling these declares the game's `Picture` and `Marks`. The defaults need neither.
        for function in filter(isfunction, (game.scene, game.xray)):
            types.spell(get_type_hints(function).get("return"), game.id)
        events = _events(types, game)
        names = {character: tile.name for character, tile in game.tiles.items()}
        parts[game.id] = [
            f"export type GameEvent = {events};",
            f"export const TILE_NAMES = {dumps(names)} as const;",
            *_constants(game.constants() if game.constants else {}),
        ]
    parts["shapes"] = [
        f"export const {name}: Record<string, any> = {dumps(shapes)};"
        for name, shapes in answer_shapes().items()
    ]
    folder.mkdir(exist_ok=True)
    for file, own in parts.items():
        text = "\n".join([HEADER, *own, *types.by_file[file].values(), ""])
        path = folder / f"{file}.ts"
        # Leave an unchanged file alone, since a parallel test's build may be reading it.
        if not (path.exists() and path.read_text("utf-8") == text):
            path.write_text(text, "utf-8")


def _events(types: Declarations, game: Game[Any]) -> str:
    """Return the type of the events that a game's view is given, from the annotation of `play`."""
    own = declared_events(game.play)
    if own and game.marking:
        own |= declared_events(game.marking.toggle) or own
    return types.spell(own | SharedEvent if own else Message, game.id)


def _constants(values: Mapping[str, object]) -> list[str]:
    return [f"export const {name} = {dumps(value)};" for name, value in values.items()]


def _ops(types: Declarations) -> list[str]:
    lines: dict[str, list[str]] = {"Calls": [], "Tasks": []}
    for name, op in all_ops().items():
        try:
            group, shape = _op(types, op)
        except (KeyError, TypeError) as error:
            raise SystemExit(f"The op {name} is not fully typed: {error}") from None
        lines[group].append(f'  "{name}": {{ {shape} }};\n')
    return [f"export interface {group} {{\n{''.join(each)}}}" for group, each in lines.items()]


def _op(types: Declarations, op: Op) -> tuple[str, str]:
    hints = get_type_hints(op, include_extras=True)
    parameters = list(signature(op).parameters.values())[takes_context(op) :]
    optional = frozenset(each.name for each in parameters if each.default is not Parameter.empty)
    fields = types.fields({each.name: hints[each.name] for each in parameters}, optional, OPS)
    args = f"args: {{ {' '.join(fields)} }}" if fields else "args: Record<string, never>"
    if get_origin(result := hints["return"]) is not Generator:
        return "Calls", f"{args}; result: {types.spell(result, OPS)}"
    progress, _, result = get_args(result)
    shown = "unknown" if progress is Any else types.spell(progress, OPS)
    return "Tasks", f"{args}; progress: {shown}; result: {types.spell(result, OPS)}"


if __name__ == "__main__":
    generate()
