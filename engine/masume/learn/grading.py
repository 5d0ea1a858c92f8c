"""The grader tests a learner's function on a lesson's boards. It runs in the same sandbox or child
process as the learner's code.
"""

from collections.abc import Callable, Iterator
from time import perf_counter
from types import FrameType
from typing import Any, NamedTuple, TypedDict

from masume.core.messages import Refusal
from masume.core.programs.running import FLOOD_SHOWN, Outcome, Program, Trouble
from masume.core.programs.tracing import CodeStep, Tracer, brief
from masume.learn import answers
from masume.learn.case import Case
from masume.learn.lesson import Lesson

MOST_STEPS = 1000
SUSPECT_LINES = 60_000
"""Code that runs this many lines on one small board is suspected of looping forever."""
_TRACED_LINES = 150_000
"""Tracing is slow, so the grader stops looking for endless loops after this many lines in all."""
_SHRINK_SECONDS = 0.8


class Report(TypedDict):
    passed: int
    """This is the number of boards that passed before the first failure."""
    case: Case | None
    """This is the board that the report is about, or None if the learner's file failed to load."""
    result: object
    shown: str
    """This is a shortened `repr` of what the learner's function returned."""
    trouble: Trouble | None
    output: str
    steps: list[CodeStep]
    needsEarlierCalls: bool
    """This is True if the code fails on this board only after earlier calls, which means that it
    keeps state between calls.
    """


class Trial(NamedTuple):
    case: Case
    outcome: Outcome
    fault: str
    """This names how the trial failed, and is empty for a pass. It is compared to check that a
    smaller board fails in the same way.
    """


class Grader:
    def __init__(self, lesson: Lesson[Any], source: str, tell: Callable[[Report], None]) -> None:
        """Prepare to grade `source`. The callback `tell` receives provisional reports, which are
        shown if the learner's code never returns.
        """
        self._lesson, self._tell = lesson, tell
        self._program = Program(source, lesson.function)
        self._loaded = Outcome(None, "", None)
        self._traced = self._most_steps = 0
        self._loads_quickly = True
        self._passed = 0
        self._case: Case | None = None
        """This is the board on which the learner's function is now running."""
        self._suspect: Report | None = None
        """This is the provisional report of a suspected endless loop, kept while that board is
        tried again with the rest of the time limit.
        """

    def watch(self, frame: FrameType) -> None:
        """Report the loop in which the learner's code is stuck. A signal handler calls this when
        the time is up.
        """
        if self._suspect:
            return self._tell(self._suspect)

        def tell(outcome: Outcome) -> None:
            printed = outcome._replace(output=self._loaded.output + outcome.output)
            self._tell(_report(self._passed, self._case, printed if self._case else outcome))

        return self._program.watch(frame, tell)

    def grade(self, only: Case | None = None, most_steps: int = MOST_STEPS) -> Report:
        """Test the code on each board until one fails, and return the report. With `only`, test
        just that board and record its steps, for the Step button.
        """
        # Record one step more than is shown, so that the report's reader can tell that some were
        # cut.
        self._most_steps = most_steps and most_steps + 1
        self._loaded = self._program.load(Tracer(SUSPECT_LINES))
        if _is_endless(self._loaded):
            self._loads_quickly = False
            self._tell(_report(0, None, self._loaded))
            self._loaded = self._program.load()
        if self._loaded.trouble:
            return _report(0, None, self._loaded)

        def shown(passed: int, trial: Trial) -> Report:
            return self._stepped(passed, trial if only else self._shrink(trial))

        # The example is run again at the end, since the report of a pass shows what was printed on
        # it.
        cases = [only] if only else [*self._lesson.cases, self._lesson.example]
        for passed, case in enumerate(cases):
            self._passed = passed
            trial = self._try(case, Tracer(SUSPECT_LINES) if self._traced < _TRACED_LINES else None)
            if _is_endless(trial.outcome):
                self._tell(suspect := shown(passed, trial))
                # The code may only be slow, so run it again untraced for the rest of the time
                # limit.
                self._traced, self._suspect = _TRACED_LINES, suspect
                trial = self._try(case, None)
                self._suspect = None
                limit, loop = trial.outcome.trouble, suspect["trouble"]
                if limit and loop and limit["kind"] in ("memory", "output"):
                    # Keep the report of the loop: its small board, line and steps are more useful
                    # than the place where the limit was hit.
                    loop["kind"] = limit["kind"]
                    return suspect | {"output": suspect["output"][:FLOOD_SHOWN]}
            if not trial.fault:
                continue
            if passed and trial.fault != "memory":
                alone = self._try_afresh(case, Tracer(SUSPECT_LINES))
                if not alone.fault:
                    return self._report_of(passed, trial) | {"needsEarlierCalls": True}
                trial = trial if _is_endless(alone.outcome) else alone
            return shown(passed, trial)
        return shown(1, trial) if only else self._report_of(passed, trial)

    def _try(self, case: Case, tracer: Tracer | None) -> Trial:
        self._case = case
        outcome = self._program.call(
            *self._lesson.arguments(case),
            convert=_shown_and_plain,
            tracer=tracer,
        )
        self._traced += tracer.lines if tracer else 0
        if trouble := outcome.trouble:
            return Trial(case, outcome, trouble["text"].partition(":")[0] or trouble["kind"])
        try:
            answer = self._lesson.read(case, outcome.value[1])
        except (answers.WrongShape, Refusal):
            return Trial(case, outcome, "shape")
        return Trial(case, outcome, "wrong" if self._lesson.judge(case, answer) else "")

    def _try_afresh(self, case: Case, tracer: Tracer | None) -> Trial:
        """Reload the learner's file and then test one board. No state is left from earlier calls,
        so the learner can reproduce the result.
        """
        if self._loads_quickly:
            self._program.load()
        return self._try(case, tracer)

    def _shrink(self, trial: Trial) -> Trial:
        """Return a trial that fails in the same way on as small a board as can be found. It keeps
        taking the first smaller board that fails, until none does or the time is up.
        """
        deadline = perf_counter() + _SHRINK_SECONDS
        tried: set[Case] = set()
        while trial.fault != "memory":
            for case in self._lesson.smaller(trial.case):
                if perf_counter() > deadline:
                    return trial
                if case not in tried and self._lesson.is_valid(case):
                    tried.add(case)
                    smaller = self._try_afresh(case, Tracer(SUSPECT_LINES))
                    if smaller.fault == trial.fault:
                        trial = smaller
                        break
            else:
                break
        return trial

    def _stepped(self, passed: int, trial: Trial) -> Report:
        """Run the trial's board again, and return its report with the steps that the code took."""
        tracer = Tracer(SUSPECT_LINES, self._most_steps, self._lesson.helpers)
        if trial.fault != "memory":
            again = self._try_afresh(trial.case, tracer)
            trial = again if again.fault == trial.fault else trial
        return self._report_of(passed, trial) | {"steps": tracer.steps}

    def _report_of(self, passed: int, trial: Trial) -> Report:
        outcome = trial.outcome._replace(output=self._loaded.output + trial.outcome.output)
        return _report(passed, trial.case, outcome)


def _shown_and_plain(result: object) -> tuple[str, object]:
    plain = answers.plain(result)
    return brief(plain if isinstance(result, Iterator) else result), plain


def _is_endless(outcome: Outcome) -> bool:
    return outcome.trouble is not None and outcome.trouble["kind"] == "endless"


def _report(passed: int, case: Case | None, outcome: Outcome) -> Report:
    shown, result = outcome.value or ("", None)
    return Report(
        passed=passed,
        case=case,
        result=result,
        shown=shown,
        trouble=outcome.trouble,
        output=outcome.output,
        steps=[],
        needsEarlierCalls=False,
    )
