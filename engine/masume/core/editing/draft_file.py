"""A draft's text: a level file that keeps its maker's comments, and the workshop's notes.

The notes are comments too, at the very top, so the text is a level file like any other.
"""

import json
import re
from dataclasses import replace
from typing import Any, NamedTuple

from masume.core.editing.drafts import normalised
from masume.core.files.syntax import decode
from masume.core.game import Game, Puzzle
from masume.core.level import Level, write_level

_NOTE = re.compile(r'#~ (\w+) = ("[a-z0-9]+"|true)\n')


class DraftFile(NamedTuple):
    game: Game[Any]
    level: Level
    text: str
    """The file, after its notes."""

    @classmethod
    def of(cls, puzzle: Puzzle, file: str | bytes) -> "DraftFile":
        """Given what the file has been read as."""
        text = decode(file)
        notes, end = {}, 0
        while note := _NOTE.match(text, end):
            notes[note[1]], end = json.loads(note[2]), note.end()
        return cls(puzzle.game, replace(normalised(puzzle), notes=notes), text[end:])

    def written(self, edited: Level) -> str:
        """The text of this draft after an edit."""
        notes = "".join(f"#~ {key} = {json.dumps(note)}\n" for key, note in edited.notes.items())
        if "#" not in self.text or self.text == write_level(self.level):
            return notes + write_level(edited)
        # Only a file that may have comments pays for importing tomlkit.
        from masume.core.editing.comments import write_commented

        return notes + write_commented(self.text, self.level, edited)
