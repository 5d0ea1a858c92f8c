"""The one interface of a game: pure functions over a frozen, hashable state."""

from collections.abc import Callable, Generator, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, Literal, NamedTuple, NotRequired, TypedDict, TypeVar

from masume.core.kit import Kit
from masume.core.level import Level, Move, fingerprint
from masume.core.messages import IllegalMove, Message, quote, say
from masume.core.records import RecordKind
from masume.core.tasks import Task, finish
from masume.grid.board import Cell

State = TypeVar("State", bound=Hashable)
Status = Literal["playing", "won", "lost", "drawn"]
Tier = Literal["easy", "medium", "hard"]
TIERS: tuple[Tier, ...] = ("easy", "medium", "hard")

Event = Message
"""Something that a move did. Sound, animation and announcements all read it.
One marked `aside` is plain from the board, so a preview's caption leaves it out."""


class Scene(TypedDict):
    width: int
    height: int
    picture: dict[str, Any]
    """What the game's view draws."""
    labels: list[list[Message]]
    """What to say of each cell."""
    stats: list[Message]
    cursor: NotRequired[Cell]
    """The player's own cell, in a game where arrow keys and swipes are moves."""
    impartial: NotRequired[bool]
    """Two people play, or none, so the ending is nobody's "you won" or "you lost"."""
    note: NotRequired[Message]
    """What has just happened, where that needs saying: a catch, a pass, the score."""
    hex: NotRequired[bool]
    """The cells are hexagons, with every second row half a cell to the right."""
    prompts: NotRequired[dict[str, Message]]
    """The cells that a press selects, even where no move begins, and what to say of each."""


class Offer(TypedDict):
    """How the player makes a legal move."""

    move: Move
    taps: list[str]
    """The cells and buttons to press, in order."""
    shortcut: NotRequired[str]
    """One press that makes it too: another cell, or a heading for swipes and arrow keys.
    In a move of several presses, it stands for all but the first."""
    confirm: bool
    """It spends something or loses, so on touch the first tap only previews it."""


class Clue(TypedDict):
    """One rung of a hint."""

    say: Message
    cells: list[Cell]


class XrayStep(TypedDict):
    say: Message
    marks: dict[str, Any]
    """What this step adds to the picture of the steps before it."""


class Example(NamedTuple):
    """A position to make a picture of: a level file without its `game` key, and moves on it."""

    level: str
    moves: tuple[Move, ...] = ()

    @classmethod
    def of(cls, rows: str, keys: str = "", moves: str = "") -> "Example":
        """Rows and moves are separated by spaces."""
        grid = "\n".join(rows.split())
        return cls(f"grid = '''{grid}'''\n{keys}", tuple(moves.split()))


class Measure(NamedTuple):
    """What par, stars and hints count, and what a search makes least."""

    unit: Literal["moves", "rounds"] = "moves"
    closer: Move | None = None
    """The move that closes a round. With none, every move counts as one."""
    always_proved: bool = True
    """If not, a par that no search can prove may stand as the best known."""

    def closes(self, move: Move) -> bool:
        return self.closer in (None, move)

    def length(self, moves: Sequence[Move]) -> int:
        """The count of the player's moves. A round that has been begun is a round."""
        return sum(map(self.closes, moves[:-1])) + bool(moves)

    def key(self, key: str) -> str:
        """The key of a sentence that counts, in this unit."""
        return key if self.unit == "moves" else f"{key}.{self.unit}"


@dataclass(frozen=True)
class Verdict:
    """What a search knows. `solvable` is None when it ran out of time or met a `bound`."""

    solvable: bool | None
    solution: tuple[Move, ...] = ()
    optimal: bool = False
    bound: Literal["memory", "effort", "depth"] | None = None
    """What ended the search short of a proof, where more time would not have helped."""

    def __iter__(self) -> Iterator[Any]:
        return iter((self.solvable, self.solution, self.optimal))

    def or_known(self, win: tuple[Move, ...], measure: Measure) -> "Verdict":
        """Fall back on a win that is known already, unless this is a proof or a shorter win."""
        shorter = self.solvable and measure.length(self.solution) < measure.length(win)
        return self if self.optimal or shorter or not win else Verdict(True, win, bound=self.bound)


UNSOLVABLE = Verdict(False)
OUT_OF_TIME = Verdict(None)

Search = Generator[Verdict, None, Verdict]
"""Yields the best answer so far, which is the one given if time runs out."""


class Check(NamedTuple):
    """One line of an audit. A failure says `why`, and gives the `moves` that show it."""

    name: str
    ok: bool
    figure: float | str | None = None
    why: Message | None = None
    moves: tuple[Move, ...] = ()


class MatchDescription(NamedTuple):
    """What a list says of an open game against an opponent."""

    name: Message
    about: list[Message]
    source: str | None
    """Its level file, if that follows from its address."""


@dataclass(frozen=True, kw_only=True)
class Game(Generic[State]):
    id: str
    rules_version: int
    """Raise it when a change of rules would replay old saves differently."""
    tiles: str
    keys: tuple[str, ...] = ()
    """The game's own keys in a level file."""

    start: Callable[[Level], State]
    moves: Callable[[State], Sequence[Move]]
    """The legal moves in a fixed order; none once the game is over."""
    play: Callable[[State, Move], tuple[State, list[Event]]]
    status: Callable[[State], Status]

    scene: Callable[[State], Scene]
    offers: Callable[[State], list[Offer]]
    summary: Callable[[State], dict[str, Any]]
    """The `state` of `masume play --json`."""
    sketch: Callable[[State], list[str]]
    """The board in characters, for a terminal."""
    clues: Callable[[State, Sequence[Move]], list[Clue]]
    """The rungs of a hint, given a winning plan: where to look, then its first move."""
    xray: Callable[[State], list[XrayStep]]
    cover: Example
    """The picture on the game's card."""
    rule_pictures: Mapping[str, Example]
    """The rules sheet: a picture for each sentence's key."""

    measure: Measure = field(default_factory=Measure)
    hint_seconds: float = 10.0
    xray_of: Callable[[State, Sequence[str]], list[XrayStep]] | None = None
    """The X-ray of what is selected, given the presses made so far."""
    search: Callable[[State], Search] | None = None
    """A faster search than the plain one in `core.search`."""
    checks: Callable[[Level, State], Iterator[object]] | None = None
    """Yields a `Check` for each of the game's own checks, and anything else while it works."""
    generate: Callable[[int, Tier], Generator[int, None, Level]] | None = None
    """A level from a seed. It yields how many boards it has tried."""
    generates_in_page: bool = True
    """False for a generator too slow to keep a player waiting."""
    reply: Callable[[State], Task[Move] | None] = lambda _: None
    """The computer's thinking when the move is the computer's; None on the player's turn."""
    kit: Kit | None = None
    """Its part of the workshop."""
    ops: Mapping[str, Callable[..., Task[Any]]] = field(default_factory=dict)
    """Tasks for the game's own screens. Each takes the open session, if any, and JSON values."""
    records: Sequence[RecordKind[Any]] = ()
    """What it stores, beyond the saves of its levels."""
    describe_match: Callable[[str], MatchDescription | None] = lambda _: None
    """Given an address within the game."""

    def advance(self, state: State, move: str) -> tuple[State, list[Event]]:
        """Play a move as typed. Play, preview and replay all come through here."""
        if (status := self.status(state)) != "playing":
            raise IllegalMove("move.over", move=quote(move), status=say(f"status.{status}"))
        return self.play(state, move.strip().lower())

    def answered(self, state: State) -> State:
        """Let the computer move until it is the player's turn."""
        while thinking := self.reply(state):
            state, _ = self.advance(state, finish(thinking))
        return state

    def after(self, state: State, moves: Iterable[str]) -> State:
        """Play the player's moves, with the computer answering each."""
        state = self.answered(state)
        for move in moves:
            state = self.answered(self.advance(state, move)[0])
        return state


class Puzzle(NamedTuple):
    """A level that has been read and can be played."""

    game: Game[Any]
    level: Level
    start: Any

    @property
    def board(self) -> str:
        return fingerprint(self.level, self.game.rules_version)
