"""`Game` is the interface that every game implements: pure functions over a frozen state.

This module also exports the types that those functions return, so that a game needs one import.
"""

from collections.abc import Callable, Generator, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from inspect import signature
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from masume.core.defaults import board, editor, hints, moves
from masume.core.explanation import Reasoned
from masume.core.file_kinds import FileKind
from masume.core.kit import Kit
from masume.core.level import Level, Move, fingerprint
from masume.core.marking import Marking
from masume.core.messages import IllegalMove, Message, quote, say
from masume.core.records import Entries, RecordKind
from masume.core.scene import Clue, Hint, Moment, Offer, Scene, XrayStep
from masume.core.symbols import Symbol
from masume.core.tasks import Task, finish
from masume.core.tiles import Tile, hero_tiles, tile_table
from masume.core.verdicts import OUT_OF_TIME, UNSOLVABLE, Check, Measure, Search, Verdict
from masume.core.walking import Walk, Walking

__all__ = [
    "IMPARTIAL",
    "OUT_OF_TIME",
    "TIERS",
    "UNSOLVABLE",
    "Check",
    "Clue",
    "Event",
    "Example",
    "Game",
    "Hint",
    "MatchDescription",
    "Measure",
    "Mode",
    "Moment",
    "Offer",
    "Puzzle",
    "Scene",
    "Search",
    "State",
    "Status",
    "Tier",
    "Verdict",
    "Walk",
    "Walking",
    "XrayStep",
]

State = TypeVar("State", bound=Hashable)
Status = Literal["playing", "won", "lost", "drawn"]
Mode = Literal["puzzle", "versus", "two_players", "watched"]
"""A level in "puzzle" mode has a par and stars. The other modes are free games: against the
computer, between two people, or with the computer on both sides.
"""
IMPARTIAL: tuple[Mode, ...] = ("two_players", "watched")
"""These are the modes in which an ending is not announced as "you won" or "you lost"."""
Tier = Literal["easy", "medium", "hard"]
TIERS: tuple[Tier, ...] = ("easy", "medium", "hard")

Event = Message
"""An event is a message about something that a move did. Sound, animation and announcements all
read it. `core/events.py` has the values and the events that all games share.
"""

DEFAULT: Any = object()
"""This stands for a field that was left out. `Game` replaces it as soon as the game is made."""


class Example(NamedTuple):
    """An example is a position to be pictured: a level file without its `game` key, and moves to
    play on it.
    """

    level: str
    moves: tuple[Move, ...] = ()
    marked: tuple[Move, ...] = ()
    """These are the cells to mark after those moves, in a game that has `marking`."""

    @classmethod
    def of(cls, rows: str, keys: str = "", moves: str = "", marked: str = "") -> "Example":
        """Make an example from rows, moves and marked cells that are separated by spaces."""
        grid = "\n".join(rows.split())
        return cls(f"grid = '''{grid}'''\n{keys}", tuple(moves.split()), tuple(marked.split()))


class MatchDescription(NamedTuple):
    """This is what the list of the player's records says about a saved game against an opponent."""

    name: Message
    about: list[Message]
    source: str | None
    """This is the match's level file, if that can be worked out from its address."""


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Game(Generic[State]):
    """A game is its rules and how it is shown. Only `id`, `tiles`, `play` and `status` are
    required.

    `masume.core.defaults` has the functions that stand in for the fields that are left out.
    """

    id: str
    tiles: Mapping[str, Tile[Any] | Any]
    """This maps each character of a grid to a `Tile`, or just to the names of its looks, such as
    "crate mark". The first is the bare floor. Once the game is made, every value is a `Tile`.
    """
    play: Callable[[State, Move], tuple[State, Sequence[Event]]]
    """This returns the state after a move, and the events that report it. There may be no
    events.
    """
    status: Callable[[State], Status]

    # These are the game's own words, as plain text. A sentence in the locale files overrides them.
    name: str = DEFAULT
    tagline: str = ""
    goal: str = ""

    # The following fields define the rules.
    moved_by: Literal["taps", "arrows"] = DEFAULT
    """This says whether the default moves are cells or headings. It is "arrows" if a tile shows the
    hero.
    """
    start: Callable[[Level], State] = DEFAULT
    """This returns a level's first state, or raises `BadLevel`. By default the state is
    its `Grid`.
    """
    moves: Callable[[State], Sequence[Move]] = DEFAULT
    """This returns the legal moves in a fixed order, and none once the game is over. By default
    they are the moves that change the state. If a game gives this, its `play` must refuse all
    others.
    """
    keys: tuple[str, ...] = ()
    """These are the keys that the game accepts in a level file, besides those that all
    games have.
    """
    rules_version: int = 1
    """Raise this number when a change of rules would replay old saves differently."""
    keeps_win: bool = False
    """If this is True a save keeps the moves of its best win, to be checked against later rules."""
    reply: Callable[[State], Task[Move] | None] = lambda _: None
    """This returns a task that chooses the computer's move, or None on the player's turn."""
    mode: Callable[[State], Mode] = lambda _: "puzzle"
    """This returns a level's mode, given its first state."""
    measure: Measure = field(default_factory=Measure)

    # The following fields say what is shown, and how moves are entered.
    sketch: Callable[[State], list[str]] = DEFAULT
    """This returns the board as rows of characters. A terminal prints them, and the defaults read
    them as tiles. By default they are the rows of the state, or of its attribute `grid`.
    """
    legend: Callable[[State], list[str]] = lambda _: []
    """This returns lines to print under a `sketch`, for what one character a cell cannot show."""
    symbols: Mapping[str, Symbol] = field(default_factory=dict)
    """This is how a notebook draws each character of a `sketch`."""
    summary: Callable[[State], dict[str, Any]] = DEFAULT
    """This returns the `state` that `masume play --json` prints."""
    scene: Callable[[State], Scene[Any]] = DEFAULT
    offers: Callable[[State], list[Offer]] = DEFAULT
    """This returns the presses that make each legal move."""
    walking: Walking[State] | None = None
    marking: Marking[State] | None = None
    look_ahead: Callable[[State, Move | None], list[Moment[Any]]] | None = None
    """This returns the coming turns without the player, from now or after a move that is being
    aimed.
    """
    cover: Example | None = None
    """This is the picture on the game's card. By default it is the first level."""
    rule_pictures: Mapping[str, Example] = field(default_factory=dict)
    """This is the rules sheet: a picture for each rule, which is a sentence's key or plain text."""

    # The following fields give hints and other help.
    search: Callable[[State], Search] | None = None
    """This optional search for a win replaces the slower breadth-first one in
    `core.play.search`.
    """
    hint_seconds: float = 10.0
    clues: Callable[[State, Sequence[Move]], list[Clue]] = DEFAULT
    """This returns the clues of a hint, given a winning plan: where to look, then its
    first move.
    """
    xray: Callable[..., list[XrayStep[Any]]] = DEFAULT
    """This returns the steps of the game's algorithm on a state, for the X-ray button. If it has a
    second parameter, that gets the presses made so far and then the view's switches that are on.
    """
    explain: Callable[[State], Task[Reasoned]] | None = None
    """This solves a level by reasoning, for `masume explain`."""

    # The following fields serve the making of levels.
    kit: Kit | None = DEFAULT
    """These are the blank level, tools and settings of the level editor. With None there is no
    editor.
    """
    checks: Callable[[Level, State], Iterator[object]] | None = None
    """This yields a `Check` for each of the game's own checks of a level. While it works, it may
    yield anything else.
    """
    generate: Callable[[int, Tier], Generator[int, None, Level]] | None = None
    """This makes a level from a seed. It yields how many boards it has tried."""
    any_order: bool = False
    """This is True if the moves of a win may be made in any order, which lowers a level's
    difficulty figure.
    """
    finale_bits: float | None = 10.0
    """This scales the difficulty figure: a level that takes this many bits of choice to solve, as
    the campaign's last levels do, is rated 10. With None, one of the game's checks gives the
    difficulty.
    """

    # The following fields are for a game that has screens of its own in the page.
    ops: Sequence[Callable[..., Any]] = ()
    """The game's own screens may call these functions, as `<id>.<function's name>`. See
    `core/ops.py`.
    """
    constants: Callable[[], Mapping[str, object]] | None = None
    """This returns the values that the game's own screens need before Python has started. The build
    puts them in the page.
    """
    records: Sequence[RecordKind[Any]] = ()
    """These are the kinds of record that the game's own screens store, besides the saves
    of levels.
    """
    files: FileKind | None = None
    """This recognises the files, other than levels, that one of the game's own screens opens."""
    describe_match: Callable[[str, Entries], MatchDescription | None] = lambda *_: None
    """This describes the saved match at an address within the game, or returns None if it
    is none.
    """

    def __post_init__(self) -> None:
        put = partial(object.__setattr__, self)
        put("tiles", tiles := tile_table(self.tiles))
        if self.moves is DEFAULT:
            put("play", moves.guarded(self, self.play))
        if self.kit is DEFAULT:
            put("kit", editor.paint_kit(tiles))
        if self.name is DEFAULT:
            put("name", self.id.replace("_", " ").capitalize())
        if self.moved_by is DEFAULT:
            put("moved_by", "arrows" if hero_tiles(tiles) else "taps")
        for default in _DEFAULT_FUNCTIONS:
            if getattr(self, default.__name__) is DEFAULT:
                put(default.__name__, partial(default, self))

    def advance(self, state: State, move: str) -> tuple[State, Sequence[Event]]:
        """Play a move as it was typed. Play, previews and replays all call this."""
        if (status := self.status(state)) != "playing":
            raise IllegalMove("move.over", move=quote(move), status=say(f"status.{status}"))
        move = move.strip().lower()
        following, events = self.play(state, move)
        return following, moves.completed_events(self, state, move, following, events)

    def answered(self, state: State) -> State:
        """Return the state after the computer has moved until it is the player's turn."""
        while thinking := self.reply(state):
            state, _ = self.advance(state, finish(thinking))
        return state

    def after(self, state: State, moves: Iterable[str]) -> State:
        """Return the state after these moves of the player's, with the computer answering each."""
        state = self.answered(state)
        for move in moves:
            state = self.answered(self.advance(state, move)[0])
        return state

    def xray_steps(self, state: State, chosen: Sequence[str]) -> list[XrayStep[Any]]:
        """Call `xray`, and pass it what the player has chosen if it takes that."""
        takes_chosen = len(signature(self.xray).parameters) > 1
        return self.xray(state, chosen) if takes_chosen else self.xray(state)


_DEFAULT_FUNCTIONS: tuple[Callable[..., Any], ...] = (
    *(board.start, board.sketch, board.summary, board.scene),
    *(moves.moves, moves.offers, hints.clues, hints.xray),
)
"""These functions are the defaults for fields of `Game`. Each has the same name as its field."""


class Puzzle(NamedTuple):
    """A puzzle is a level that has been parsed and validated, with its game and its
    starting state.
    """

    game: Game[Any]
    level: Level
    start: Any

    @property
    def board(self) -> str:
        """Return a hash of all that affects play. Saves are kept under it."""
        return fingerprint(self.level, self.game.rules_version)
