"""A draft's text is a level file that keeps its author's comments and the editor's own notes.

The notes are written as comments at the very top, so the text is a valid level file.
"""

import json
import re
from dataclasses import replace
from typing import Any, NamedTuple

from masume.core.data import FILE_LIBRARIES, NotFetched
from masume.core.editing.drafts import normalised
from masume.core.files.syntax import decode
from masume.core.game import Game, Puzzle
from masume.core.level import Level, write_level

_NOTE = re.compile(r'#~ (\w+) = ("[a-z0-9]+"|true)\n')


class DraftFile(NamedTuple):
    game: Game[Any]
    level: Level
    text: str
    """This is the file's text without the editor's notes at the top."""

    @classmethod
    def of(cls, puzzle: Puzzle, file: str | bytes) -> "DraftFile":
        """Return the draft for a level file, given the `puzzle` that the file was parsed into."""
        text = decode(file)
        notes, end = {}, 0
        while note := _NOTE.match(text, end):
            notes[note[1]], end = json.loads(note[2]), note.end()
        return cls(puzzle.game, replace(normalised(puzzle), notes=notes), text[end:])

    def written(self, edited: Level) -> str:
        """Return the text of the edited level, with this draft's comments carried over."""
        notes = "".join(f"#~ {key} = {json.dumps(note)}\n" for key, note in edited.notes.items())
        if "#" not in self.text or self.text == write_level(self.level):
            return notes + write_level(edited)
        # This is imported here so that tomlkit is loaded only for a file that may have comments.
        try:
            from masume.core.editing.comments import write_commented
        except ModuleNotFoundError as error:
            raise NotFetched(FILE_LIBRARIES) from error
        return notes + write_commented(self.text, self.level, edited)
