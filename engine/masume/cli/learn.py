"""The command `masume learn` prints the lessons and tests a learner's file."""

from pathlib import Path
from textwrap import fill

import click

from masume.cli.child import Child, Stopped, read_code, source_line, traceback_text
from masume.cli.terminal import BadInput, bad_input, echo_json, json_option, spinner
from masume.core.limits import RUN_SECONDS
from masume.core.messages import Message, say
from masume.learn import LESSON_GAMES, find_lesson, ops, results
from masume.learn.results import CaseDrawing, Comparison, RunResult
from masume.library.text import printable, table_text
from masume.locales import sentence

_PARAGRAPHS = ("1", "2", "3", "task")
_HINTS = ("hint1", "hint2", "hint3")


@click.command()
@click.argument("lesson", metavar="[ID]", required=False)
@click.argument("file", required=False, type=click.Path(path_type=Path, readable=False))
@click.option("--hint", type=click.IntRange(1, len(_HINTS)), help="Print the first so many hints.")
@click.option("--solution", is_flag=True, help="Print a solution.")
@click.option("--steps", is_flag=True, help="After a failure, list each line and its variables.")
@json_option
def learn(
    lesson: str | None,
    file: Path | None,
    hint: int | None,
    solution: bool,
    steps: bool,
    as_json: bool,
) -> None:
    """List the lessons, print the starting code of one, or try FILE against it.

    FILE runs with your own rights, as it would under `python`.
    """
    if lesson is None:
        return _list(as_json)
    with bad_input():
        find_lesson(lesson := lesson.lower())
    if file and (hint or solution):
        raise BadInput("--hint and --solution take no file.")
    if file:
        return _grade(lesson, file, steps, as_json)
    if hint:
        text = "\n\n".join(fill(_words(f"lesson.{lesson}.{part}"), 79) for part in _HINTS[:hint])
    else:
        about = [
            _words(f"learn.{lesson}.title"),
            *(_words(f"lesson.{lesson}.{p}") for p in _PARAGRAPHS),
        ]
        comment = "\n#\n".join(
            fill(p, 79, initial_indent="# ", subsequent_indent="# ") for p in about
        )
        text = f"{comment}\n\n{ops.exercise(lesson)['solution' if solution else 'start'].rstrip()}"
    return echo_json({"hints" if hint else "code": text}) if as_json else click.echo(text)


def _words(key: str) -> str:
    return sentence(say(key))


def _list(as_json: bool) -> None:
    lessons = [
        {"id": name} | {part: _words(f"learn.{name}.{part}") for part in ("title", "algorithm")}
        for name in LESSON_GAMES
    ]
    if as_json:
        return echo_json({"lessons": lessons})
    for each in lessons:
        click.echo(f"{each['id']:<8} {each['title']:<28} {each['algorithm']}")
    return click.echo("\nTo begin: masume learn wave > wave.py")


def _grade(lesson: str, file: Path, shows_steps: bool, as_json: bool) -> None:
    source, stop = read_code(file), None
    with spinner(f"Trying {file}"), Child(lesson) as child:
        try:
            report = child.ask(RUN_SECONDS, job="grade", lesson=lesson, source=source)
        except Stopped as stopped:
            report, stop = child.early or "", stopped.message
    with bad_input(f"{file}: "):
        result = results.explain(lesson, report) if report else None
    problem, board = (result["problem"], result["board"]) if result else (None, None)
    causes = [stop, problem and problem["say"], result and result["difference"]]
    why = " ".join(sentence(cause) for cause in causes if cause)
    if as_json:
        echo_json(
            {
                "passed": not why,
                "rows": board["rows"] if why and board else None,
                "call": board["call"] if why and board else None,
                "why": why or None,
                "about": sentence(result["aboutBoard"]) if why and result and board else None,
                "line": problem["frames"][-1][0] if problem and problem["frames"] else None,
                "boards": len(find_lesson(lesson).cases),
                "output": result["output"] if result else "",
            }
        )
    else:
        _echo_result(result, why, file, source, shows_steps)
    if why:
        raise SystemExit(1)


def _echo_result(result: RunResult | None, why: str, file: Path, source: str, steps: bool) -> None:
    if result and result["output"]:
        click.echo(result["output"].rstrip("\n"))
    if result and not why:
        return click.echo(sentence(say("learn.passed", count=result["total"])))
    if result and result["problem"]:
        click.echo(traceback_text(result["problem"], file, source), nl=False)
    click.echo(printable(why))
    if result and (board := result["board"]):
        click.echo(f"\n{sentence(result['aboutBoard'])}\n{board['call']}\n\n{_side_by_side(board)}")
    lines = source.split("\n")
    for step in result["steps"] if result and steps else ():
        values = ", ".join(f"{name} = {value}" for name, value in step["variables"])
        click.echo(
            printable(f"{step['line']:>4}  {source_line(lines, step['line']):<50}  # {values}")
        )
    return None


def _side_by_side(board: Comparison) -> str:
    def drawn(title: Message, drawing: CaseDrawing) -> list[str]:
        width, tiles = drawing["scene"]["width"], "".join(board["rows"])
        walked = [cell for trail in drawing["trails"] for cell in trail]
        marks = {
            **dict.fromkeys(drawing["tinted"], "o"),
            **dict.fromkeys(walked, "x"),
            **dict.fromkeys(drawing["starts"], "S"),
            **dict.fromkeys(drawing["goals"], "G"),
            **dict(drawing["labels"]),
        }
        cells = [marks.get(cell, tile) for cell, tile in enumerate(tiles)]
        rows = [cells[top : top + width] for top in range(0, len(cells), width)]
        summary = sentence(drawing["summary"]) if drawing["summary"] else ""
        return [sentence(title), *table_text(rows).split("\n"), summary]

    yours, right = (
        drawn(say("learn.yours"), board["yours"]),
        drawn(say("learn.right"), board["right"]),
    )
    column = max(map(len, yours)) + 4
    return "\n".join(
        f"{a:<{column}}{b}".rstrip() for a, b in zip(yours, right, strict=True)
    ).rstrip()
