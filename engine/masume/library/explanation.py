"""`explain` shows how a person could solve a level by reasoning, one step at a time."""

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
    """This is the way that the mirror on `cell` must stand: a slash or a backslash."""
    rule: str
    """This is `glance` if the other way fails at once, or `suppose` if that takes more
    reasoning.
    """
    linked: list[str]
    """These are the cells of the mirrors that are linked to this one, and so are settled
    with it.
    """
    chain: int
    """This is how many simple deductions (glances) lead from the supposition to its
    contradiction.
    """
    why: list[str]

    def __str__(self) -> str:
        return f"{self.cell} {self.tile} ({self.rule}): " + "\n      ".join(self.why)


@dataclass(frozen=True)
class Explanation:
    needs: str
    """This is the hardest rule that the level needs, `glance` or `suppose`. It is `guess` if
    reasoning alone does not solve it.
    """
    difficulty: float
    steps: list[Step]
    unsettled: list[str]
    """These are the cells of the mirrors that reasoning could not settle, which are left to a
    guess.
    """
    summary: str

    def __str__(self) -> str:
        lines = (f"{number:>2}. {step}" for number, step in enumerate(self.steps, 1))
        return "\n".join([*lines, self.summary])


def explain(level: Level, seconds: float = 30) -> Explanation:
    """Solve a Light level by reasoning, and return the steps with the reason for each.

    Each step is of the easiest kind that is available, given the steps before it.
    """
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
