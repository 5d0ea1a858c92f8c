"""This module keeps a level file's comments when the editor rewrites the file. Each comment stays
with its key or table.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import tomlkit
from tomlkit.container import Container
from tomlkit.items import AoT, Array, Comment, InlineTable, Item, Null, Table, Whitespace

from masume.core.level import KeyPath, Level, is_tables, level_lines

_TOP: KeyPath = ("format",)
_END: KeyPath = ()
# A placeholder line such as `#~ par = ?` stands in for a key that an edit has removed, so that the
# key's comments stay in place until it returns.
_PLACEHOLDER = re.compile(r"#~ (\w+) = \?(?: (#.*))?")
_NEWLINE = "\n"

Token = KeyPath | str
"""A token of the TOML file is a key's path, the text of a comment, or a line end."""


class FileComment(NamedTuple):
    about: KeyPath
    text: str
    """This is the comment's text, or an empty string for a blank line among comments."""
    beside: bool = False


def write_commented(file: str, before: Level, after: Level) -> str:
    lines = level_lines(after)
    above: dict[KeyPath, list[str]] = defaultdict(list)
    beside: dict[KeyPath, str] = {}
    for comment in _comments(file):
        path = _nearest(_followed(comment.about, before, after), lines)
        if comment.beside and 0 < len(path) <= len(comment.about) and path not in beside:
            beside[path] = comment.text
        else:
            above[path].append(comment.text)
    written = []
    for path, line in lines.items():
        if line or path in above or path in beside:
            written += [""] * line.startswith("[[") + above[path]
            written.append(f"{line or f'#~ {path[0]} = ?'} {beside.get(path, '')}".rstrip(" "))
    return "\n".join([*written, "", *above[_END]]).rstrip("\n") + "\n"


def _followed(path: KeyPath, before: Level, after: Level) -> KeyPath:
    """Return the path in the edited level of what was at `path` before the edit. A table's index
    changes if earlier tables were erased, and an erased table maps to the end of the file.
    """
    match path:
        case (str(key), int(index), *rest) if key in before.options:
            old, new = before.options[key], after.options.get(key, [])
            if is_tables(old) and len(new) < len(old):
                kept = old[index] in new
                return (key, new.index(old[index]), *rest) if kept else _END
    return path


def _nearest(path: KeyPath, lines: dict[KeyPath, str]) -> KeyPath:
    """Return the path of the line that a comment about `path` should go with: the key's own line,
    or else the closest related line, or else the end of the file.
    """
    candidates = (path, path[:2], path[:1], (*path, 0))
    return next((each for each in candidates if each in lines), _END)


# This is cached because a drag in the editor makes one edit for each cell, all from the same file.
@lru_cache(maxsize=2)
def _comments(file: str) -> list[FileComment]:
    comments: list[FileComment] = []
    waiting: list[str] = []
    on_line: Token | None = None
    target: KeyPath | None = _TOP
    for token in _body_tokens(tomlkit.parse(file), ()):
        if isinstance(token, tuple):
            comments += [FileComment(target or token, text) for text in waiting]
            waiting, target = [], None
        elif token == _NEWLINE:
            if on_line is None and waiting and waiting[-1]:
                waiting.append("")
        elif isinstance(on_line, tuple):
            comments.append(FileComment(on_line, token, beside=True))
        else:
            waiting.append(token)
        on_line = None if token == _NEWLINE else token
    return comments + [FileComment(_END, text) for text in waiting]


def _body_tokens(container: Container, path: KeyPath, inline: bool = False) -> Iterator[Token]:
    for key, item in container.body:
        yield from _tokens(item, path if key is None else (*path, key.key.lower()), inline)


def _tokens(item: Item, path: KeyPath, inline: bool) -> Iterator[Token]:
    """Yield the keys, comments and line ends of a TOML item in order. `inline` is true inside
    brackets or braces, where a value does not end its line.
    """
    if isinstance(item, Whitespace | Null):
        yield from _line_ends(item.as_string())
    elif isinstance(item, AoT):
        for index, table in enumerate(item.body):
            yield from _tokens(table, (*path, index), inline)
    elif isinstance(item, Comment):
        placeholder = _PLACEHOLDER.fullmatch(item.trivia.comment)
        yield from filter(
            None, [(placeholder[1],), placeholder[2]] if placeholder else [item.trivia.comment]
        )
        yield from _line_ends(item.trivia.trail)
    else:
        yield path
        yield from _inner_tokens(item, path)
        yield from filter(None, [path, item.trivia.comment])
        yield from () if inline else _line_ends(item.trivia.trail)
        if isinstance(item, Table):
            yield from _body_tokens(item.value, path, inline)


def _inner_tokens(item: Item, path: KeyPath) -> Iterator[Token]:
    if isinstance(item, InlineTable):
        yield from _body_tokens(item.value, path, inline=True)
    elif isinstance(item, Array):
        index = 0
        # tomlkit has no public API for the comments inside an array.
        for each in item._iter_items():
            yield from _tokens(each, (*path, index), inline=True)
            index += not isinstance(each, Whitespace | Comment | Null)


def _line_ends(space: str) -> list[Token]:
    return [_NEWLINE] * space.count(_NEWLINE)
