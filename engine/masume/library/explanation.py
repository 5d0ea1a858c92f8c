"""How a person could solve a level, a step at a time."""

from dataclasses import dataclass

from masume.core.messages import Refusal
from masume.core.tasks import finish, within
from masume.library.arguments import duration
from masume.library.levels import Level, puzzle_of
from masume.locales import sentence


@dataclass(frozen=True)
class Step:
    cell: str
    tile: str
    """How that mirror must stand."""
    rule: str
    """`glance` or `suppose`."""
    linked: list[str]
    """The other mirrors that it settles."""
    chain: int
    """How many glances lie between the supposition and the break."""
    why: list[str]

    def __str__(self) -> str:
        return f"{self.cell} {self.tile} ({self.rule}): " + "\n      ".join(self.why)


@dataclass(frozen=True)
class Explanation:
    needs: str
    """The hardest rule that it takes, or `guess`."""
    difficulty: float
    steps: list[Step]
    unsettled: list[str]
    """The mirrors that are left to a guess."""
    summary: str

    def __str__(self) -> str:
        lines = (f"{number:>2}. {step}" for number, step in enumerate(self.steps, 1))
        return "\n".join([*lines, self.summary])


def explain(level: Level, seconds: float = 30) -> Explanation:
    """Each step is the easiest kind that is open, given those before it."""
    game, _, start = puzzle_of(level)
    if game.explain is None:
        raise Refusal("explain.other_game", game=game.id)
    if (found := finish(within(duration(seconds), game.explain(start)))) is None:
        raise Refusal("explain.out_of_time", seconds=seconds)
    steps = [
        Step(cell, tile, rule, linked, chain, [" ".join(map(sentence, each)) for each in why])
        for cell, tile, rule, linked, chain, why in found.steps
    ]
    needs, difficulty, _, unsettled, summary = found
    return Explanation(needs, difficulty, steps, unsettled, sentence(summary))
