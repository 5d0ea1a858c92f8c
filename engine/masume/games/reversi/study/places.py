"""What the analysis board shows at one place in a study: the board, and the ways on from it."""

from collections.abc import Sequence
from typing import TypedDict

from masume.core.game import Scene
from masume.core.level import Move
from masume.core.messages import Message
from masume.games.reversi.display.scene import Picture, scene
from masume.games.reversi.records.players import Players
from masume.games.reversi.rules import notation
from masume.games.reversi.rules.gameplay import HUMAN, State
from masume.games.reversi.rules.openings import opening_of
from masume.games.reversi.rules.position import OPENING, WHITE, Side
from masume.games.reversi.search.tree import MOST_EMPTIES
from masume.games.reversi.study import record
from masume.games.reversi.study.game import Study, shared_moves, split

PLAY_ON_RIVAL = "master3"


class Place(TypedDict):
    """The position after the first `index` moves of a line."""

    line: list[Move]
    index: int
    isInGame: bool
    """Whether the first `index` moves of the line are those of the game itself."""
    movesInGame: int
    """How many moves of the line are the game's own, which is the index at which they part."""
    isVariation: bool
    """Whether the whole line is a variation, and so can be deleted."""
    branches: list[Move]
    """Every stored move from here, the game's own first. It is empty unless a variation branches
    off here.
    """
    forks: list[int]
    """Each index on the line at which a variation branches off."""
    scene: Scene[Picture]
    opening: Message | None
    start: str
    """The transcript or position from which a new match would go on from here."""
    playOn: Players
    """The players of a new match that goes on from here."""
    hasTree: bool
    """Whether the game tree from here is small enough to show."""
    comments: list[tuple[Move, str]]
    """The comments on the whole line in order, each after its move, or after "" at the start."""


def visit(saved: str, line: Sequence[Move], index: int) -> Place:
    """Return the place after `index` moves of a line. The line is cut back to the moves that are
    kept, since another tab may have deleted some, and is then followed to its end.
    """
    kept = record.read(saved)
    known = kept.moves_kept("".join(line))
    wanted = "".join(line[:known])
    whole = next((each for each in kept.lines if each.startswith(wanted)), "")
    index = max(0, min(index, known if known < len(line) else len(whole) // 2))
    made = whole[: 2 * index]
    positions = kept.positions(made)
    here = positions[-1]
    forks = _forks(kept, whole)
    onward = (each[2 * index :][:2] for each in kept.lines if each.startswith(made))
    return Place(
        line=split(whole),
        index=index,
        isInGame=kept.moves.startswith(made),
        movesInGame=shared_moves(whole, kept.moves),
        isVariation=whole in kept.variations,
        branches=list(dict.fromkeys(filter(None, onward))) if index in forks else [],
        forks=forks,
        scene=scene(State(here, HUMAN, HUMAN)),
        opening=opening_of(positions),
        start=made if positions[0] == OPENING else notation.write_position(here),
        playOn=_players_to_play_on(kept, here.to_move),
        hasTree=bool(here.to_move) and here.empties <= MOST_EMPTIES,
        comments=[(on[-2:], text) for on, text in kept.comments if whole.startswith(on)],
    )


def _players_to_play_on(kept: Study, to_move: Side | None) -> Players:
    """Return the game's own players, or Master for each side of a game from a file.

    If neither of them is a person, the player takes over the side to move.
    """
    black, white = (kept.black, kept.white) if kept.is_played_here else (PLAY_ON_RIVAL,) * 2
    if HUMAN not in (black, white):
        black, white = (black, HUMAN) if to_move == WHITE else (HUMAN, white)
    return Players(black=black, white=white)


def _forks(kept: Study, line: str) -> list[int]:
    others = {kept.moves, *kept.variations} - {line}
    return sorted({shared_moves(line, each) for each in others})
