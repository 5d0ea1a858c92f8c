"""This lesson teaches how sound travels round walls, and a guard's state machine."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import Any

from masume.core.messages import say
from masume.core.rng import Rng
from masume.core.scene import Scene
from masume.games.stealth import guards
from masume.games.stealth.floorplan import Floorplan, Word
from masume.games.stealth.tiles import START as THIEF
from masume.grid.board import SOUTH
from masume.grid.reach import Point
from masume.learn import answers, boards
from masume.learn.case import Case, scattered
from masume.learn.lesson import Difference, GridLesson, Sketch

GIVEN = (
    boards.NEIGHBOURS
    + '''

def steps_to(rows, goal):
    """The wave: a dict from each cell that it reaches."""
    steps, queue = {goal: 0}, [goal]
    for cell in queue:
        for near in neighbours(rows, *cell):
            if near not in steps:
                steps[near] = steps[cell] + 1
                queue.append(near)
    return steps
'''
)
START = """
def guard_turns(rows, post, sound, hearing):
    turns = []
    # If he hears it: investigate, listen twice, return.
    turns.append(("listen", post))
    return turns
"""
SOLUTION = """
def guard_turns(rows, post, sound, hearing):
    to_sound, to_post = steps_to(rows, sound), steps_to(rows, post)
    if post not in to_sound:
        return []
    far = to_sound[post]
    if far > hearing:
        return []
    turns, cell, listening = [], post, 2
    while listening or cell != post:
        if listening and cell != sound:
            state = "investigate"
            cell = min(neighbours(rows, *cell), key=to_sound.get)
        elif listening:
            state = "listen"
            listening -= 1
        else:
            state = "return"
            cell = min(neighbours(rows, *cell), key=to_post.get)
        turns.append((state, cell))
    return turns
"""

Turns = list[tuple[str, Point]]
_STATES = ("investigate", "listen", "return")


class Hearing(GridLesson[Turns]):
    function = "guard_turns"
    given, start, solution = GIVEN, START, SOLUTION
    mistake = "far = to_sound[post]", "far = abs(post[0] - sound[0]) + abs(post[1] - sound[1])"
    example = Case.of("...#... ...#... .#.#.#. .#.#... .......", (4, 1), (2, 1), number=6)
    tiles = cycle = ".#"
    designed = (
        Case.of(".#. ...", (0, 0), (2, 0), number=3),
        Case.of(".#.", (0, 0), (2, 0), number=6),
    )

    def arguments(self, case: Case) -> list[object]:
        return [list(case.rows), *case.points, case.number]

    def random_case(self, rng: Rng, width: int, height: int) -> Case:
        return scattered(rng, width, height, "....#", points=2)._replace(number=2 + rng.below(5))

    def right(self, case: Case) -> Turns:
        post, sound = map(case.cell, case.points)
        route = (Word(SOUTH, post),)
        floorplan = Floorplan(case.grid.with_tile(sound, THIEF), (route,), {"hearing": case.number})
        guard = guards.after_sound(floorplan, guards.initial_guard(route), sound)
        turns: Turns = []
        while (state := guards.mode(route, guard)) != "patrol":
            guard = guards.act(floorplan, route, guard)
            turns.append((state, case.point(guard.cell)))
        return turns

    def read(self, case: Case, result: object) -> Turns:
        pairs = (answers.read_list(turn, 2) for turn in answers.read_list(result))
        return [(answers.read_word(s, _STATES), answers.read_point(case, at)) for s, at in pairs]

    def judge(self, case: Case, answer: Turns) -> Difference | None:
        if answer == (right := self.right(case)):
            return None
        if not (answer and right):
            steps = boards.costs_from(case, case.points[1], {".": 1})[case.points[0]]
            how = "cut_off" if steps < 0 else "deaf" if right else "too_far"
            told = say(f"lesson.hearing.{how}", steps=steps, hearing=case.number)
            return Difference(told, case.points[:1])
        pairs = enumerate(zip_longest(answer, right), 1)
        turn, (ours, true) = next((n, pair) for n, pair in pairs if pair[0] != pair[1])
        words = [str(each) if each else say("lesson.hearing.over") for each in (ours, true)]
        told = say("lesson.hearing.turn", turn=turn, yours=words[0], right=words[1])
        return Difference(told, [(ours or true)[1]])

    def sketch(self, case: Case, answer: Turns) -> Sketch:
        if not answer:
            return Sketch(summary=say("lesson.hearing.unheard", hearing=case.number))
        states = [state for state, _ in answer]
        counts = {f"{state}s": states.count(state) for state in _STATES}
        # Label each cell with the first turn on which the guard stands there.
        labels = {at: turn for turn, (_, at) in reversed([*enumerate(answer, 1)])}
        labels = {at: turn for at, turn in labels.items() if at not in case.points}
        trail = [case.points[0], *(at for _, at in answer)]
        return Sketch(labels, [trail], summary=say("lesson.hearing.summary", **counts))

    def scene(self, case: Case, answer: object, visited: Sequence[Point]) -> Scene[Any]:
        """Return a Stealth scene with the guard at its post and the player where the
        sound is made.
        """
        post, sound = case.points
        guard = f"guards = [{{at = '{case.grid.name(case.cell(post))}', route = 'face:s'}}]"
        drawn = boards.level_scene("stealth", case.with_tile(sound, THIEF).rows, guard)
        drawn["picture"] |= {"danger": [], "open": False, "exit": -case.size}
        return drawn


LESSON = Hearing()
