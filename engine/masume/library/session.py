"""A `Session` plays a level move by move."""

from typing import Any

from masume.core.files.text_input import to_ascii
from masume.core.game import Status
from masume.core.play import session as core
from masume.core.tasks import finish
from masume.features.link import write_link
from masume.library.arguments import instance
from masume.library.levels import Level, portable, puzzle_of
from masume.library.svg import board_svg
from masume.library.text import board_text
from masume.locales import sentence


class Session:
    """A session is one level in play, with undo and redo. In a game with an opponent, the computer
    answers each move, as it does in the page.
    """

    def __init__(self, level: Level) -> None:
        self.level = level
        self._session = core.Session(puzzle_of(level), most_moves=None)
        finish(self._session.follow([]))

    @property
    def status(self) -> Status:
        return self._session.status

    @property
    def moves(self) -> list[str]:
        """Return the legal moves. There are none once the game is over."""
        return list(self._session.game.moves(self._session.state))

    @property
    def state(self) -> dict[str, Any]:
        """Return the position as plain data. Each game's page of the manual lists its keys."""
        return self._session.game.summary(self._session.state)

    @property
    def played(self) -> list[str]:
        """Return the player's moves since the start or the last restart."""
        return [self._session.attempt.moves[turn] for turn in self._session.own_turns]

    @property
    def link(self) -> str:
        """Return the part of a URL, from `#` on, that opens this position in the page."""
        return write_link(portable(self.level), self._session.line)

    def play(self, move: str) -> None:
        """Play a move. An illegal move raises `Error` and changes nothing."""
        typed = to_ascii(instance("move", move, str, 'a string such as "c6"'))
        finish(self._session.follow([typed]))

    def undo(self) -> None:
        """Take back the player's last move, or a restart. At the start it does nothing."""
        self._session.undo()

    def redo(self) -> None:
        self._session.redo()

    def restart(self) -> None:
        self._session.restart()
        finish(self._session.follow([]))

    def __repr__(self) -> str:
        return f"<Session of {self.level!r}, move {len(self.played)}: {self.status}>"

    def __str__(self) -> str:
        puzzle, state = self._session.puzzle, self._session.state
        scene = puzzle.game.scene(state)
        note = [sentence(scene["note"])] if "note" in scene else []
        stats = ", ".join([*map(sentence, scene["stats"]), f"Moves {len(self.played)}"])
        return "\n".join([board_text(puzzle, state), *note, f"{stats}: {self.status}"])

    def _repr_svg_(self) -> str:
        return board_svg(self._session.puzzle, self._session.state)


def state_of(session: Session) -> Any:
    return session._session.state
