"""A mistake is a fault in an author's file, with the line, board and move that show it."""

from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from traceback import walk_tb

from masume.core.level import Move
from masume.core.messages import BadRules, Message, Refusal, quote, say
from masume.core.programs.tracing import FILE
from masume.locales import sentence

LONGEST_ERROR = 300


class Mistake(BadRules):
    """This is raised for any fault in a game's file. Its `message` is one sentence with the line,
    and it prints with the board and the move as well.
    """

    def __init__(self, cause: Message, line: int | None = None) -> None:
        super().__init__(say("studio.at_line", line=str(line), cause=cause) if line else cause)
        self.cause, self.line = cause, line
        self.rows: Sequence[str] = ()
        """This is the board that the failing function was given, if the fault showed in play."""
        self.legend: Sequence[Message] = ()
        """These sentences explain the characters in `rows` that are not tiles."""
        self.move: Move | None = None
        """This is the move that was being played on that board, if any was."""
        self.moves: Sequence[Move] = ()
        """These moves led to that board, from where a search began."""

    @property
    def where(self) -> list[Message]:
        """Return the sentences that introduce `rows`."""
        if not self.rows:
            return []
        board = say("studio.on_move", move=self.move) if self.move else say("studio.on_board")
        before = [say("studio.after_moves", moves=list(self.moves))] if self.moves else []
        return [*before, *self.legend, board]

    def __str__(self) -> str:
        words = sentence(self.message)
        if self.rows:
            words = " ".join(
                [words.removesuffix(".") + "." * (words[-1] != "?"), *map(sentence, self.where)]
            )
        return "\n    ".join([words, *self.rows])


class Impure(Mistake):
    """This is raised when the rules depend on something other than the board and the move."""


class Interrupted(BaseException):
    """This carries a mistake out through the author's code. It is not an `Exception`, so that
    `except Exception` there does not catch it.
    """

    def __init__(self, mistake: Mistake) -> None:
        self.mistake = mistake


def mistake_from(error: BaseException, line: int | None, names: Iterable[str]) -> Mistake:
    """Return the mistake for an exception from the author's code. `line` is used if the traceback
    has none of theirs, and `names` are the file's globals, one of which may have been misspelt.
    """
    if isinstance(error, Interrupted):
        return error.mistake
    own = [step for step in walk_tb(error.__traceback__) if step[0].f_code.co_filename == FILE]
    line = own[-1][1] if own else line
    if isinstance(error, Refusal):
        return Mistake(error.message, line)
    text = f"{type(error).__name__}: {error}".removesuffix(": ")[:LONGEST_ERROR]
    if isinstance(error, AttributeError | NameError) and error.name:
        local = own[-1][0].f_code.co_varnames if own else ()
        known = dir(error.obj) if isinstance(error, AttributeError) else [*names, *local]
        public = [name for name in known if name[0] != "_" and name != error.name]
        if close := get_close_matches(error.name, public, 1):
            return Mistake(say("studio.raised_near", error=text, nearest=quote(close[0])), line)
    return Mistake(say("studio.raised", error=text), line)
