"""This module reads and writes `pack.toml`, which gives a pack's title, author and order
of levels.
"""

from collections.abc import Mapping
from typing import Any, NamedTuple

from masume.core.digest import digest
from masume.core.files.reader import (
    lower_keys,
    refuse_misplaced,
    refuse_unknown,
    required_string,
    strings_in,
    text_in,
    whole_number,
)
from masume.core.files.syntax import parse
from masume.core.level import Text, assignment
from masume.core.messages import BadLevel

MANIFEST = "pack.toml"
FORMAT = 1
_NO_WORDS: Text = {}
_KEYS = ("format", "title", "author", "id", "ending", "chapters")


class Chapter(NamedTuple):
    title: Text
    levels: tuple[str, ...]


class Manifest(NamedTuple):
    title: Text = _NO_WORDS
    author: Text = _NO_WORDS
    id: str = ""
    ending: Text = _NO_WORDS
    """The player is shown this text after winning the last level."""
    chapters: tuple[Chapter, ...] = ()

    @property
    def levels(self) -> list[str]:
        return [name for chapter in self.chapters for name in chapter.levels]

    @property
    def encore(self) -> tuple[str, ...]:
        """Return the bonus levels that follow the pack's ending. They are those of the last
        chapter, if it is titled "Encore".
        """
        has_one = len(self.chapters) > 1 and self.chapters[-1].title.get("en") == "Encore"
        return self.chapters[-1].levels if has_one else ()

    @property
    def identity(self) -> str:
        """Return the pack's id, or if it has none, a hash of its title and author."""
        first_words = (next(iter(words.values()), "") for words in (self.title, self.author))
        return self.id or digest("\n".join(first_words))

    def renamed(self, names: Mapping[str, str]) -> "Manifest":
        """Return the manifest with each level listed under the name that `names` gives it."""
        chapters = (
            Chapter(title, tuple(names[level] for level in levels))
            for title, levels in self.chapters
        )
        return self._replace(chapters=tuple(chapters))


def read_manifest(text: str) -> Manifest:
    keys = lower_keys(parse(text))
    if (version := whole_number(keys, "format")) not in (None, FORMAT):
        raise BadLevel("level.format", found=version, known=FORMAT)
    refuse_unknown(keys, _KEYS)
    chapters = keys.get("chapters", [])
    refuse_misplaced({"chapters": chapters}, ("format", "author", "id", "ending"))
    if not isinstance(chapters, list) or not all(isinstance(each, dict) for each in chapters):
        raise BadLevel("pack.wants_chapters")
    return Manifest(
        title=text_in(keys, "title"),
        author=text_in(keys, "author"),
        id=required_string(keys, "id") if "id" in keys else "",
        ending=text_in(keys, "ending"),
        chapters=tuple(_chapter(lower_keys(each)) for each in chapters),
    )


def _chapter(keys: dict[str, Any]) -> Chapter:
    refuse_unknown(keys, ("title", "levels"))
    if "levels" not in keys:
        raise BadLevel("level.missing_key", name="levels")
    return Chapter(text_in(keys, "title"), tuple(strings_in(keys, "levels")))


def write_manifest(manifest: Manifest) -> str:
    title, author, pack_id, ending, chapters = manifest
    lines = [
        assignment("format", FORMAT),
        _words("title", title),
        _words("author", author),
        assignment("id", pack_id or None),
        _words("ending", ending),
    ]
    for chapter in chapters:
        lines += ["\n[[chapters]]", _words("title", chapter.title)]
        lines.append(assignment("levels", chapter.levels))
    return "".join(f"{line}\n" for line in lines if line)


def _words(key: str, words: Text) -> str:
    return assignment(key, words["en"] if list(words) == ["en"] else words or None)
