"""These checks judge the quality of a Light level. A tutorial must have one solution and no
unneeded piece, but is spared the checks against winning without thought.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain

from masume.core.game import Check
from masume.core.level import Level, Move
from masume.core.limits import SEARCH_NODES
from masume.core.messages import say
from masume.core.play.audit import Inconclusive, check_taught
from masume.core.tasks import Task, within_work
from masume.games.light import rules
from masume.games.light.board import Board
from masume.games.light.pictures import BeamPicture, Goal, MirrorGraph, build_graph
from masume.games.light.reasoner import Reasoner
from masume.games.light.shortcuts import chance_by_luck, uphill_steps, uphill_turns, winning_sweep
from masume.games.light.solver import in_beam_order, with_turns
from masume.games.light.tiles import EMPTY, FILTERS, SLEEPER, SPLITTER
from masume.grid.bits import members
from masume.grid.board import Cell

MOST_LUCK = 0.11
DEVICES = ("splitter", "crossing", "loop", "revisit")
REASONING_WORK = 4_000_000
"""This limits the work of grading a level's difficulty to a second or two. It is divided by the
size of the mirror graph to give the number of steps that the reasoner may take.
"""


def checks(level: Level, board: Board) -> Iterator[object]:
    graph, goal = (yield from build_graph(board)), Goal.of(board)
    if (pictures := (yield from graph.gather(SEARCH_NODES))) is None:
        raise Inconclusive
    wins, settings, near_misses = yield from _count_wins(pictures, goal, len(graph.switches))
    solution = in_beam_order(board, wins[0].turned)
    won = with_turns(board, wins[0].turned)

    yield (unique := (yield from _unique(board, wins, settings)))
    yield (yield from _splitters(won, solution))
    if unique.ok and _without_each_piece(won):
        yield (yield from _pieces(won, solution))
    if level.teaches:
        yield check_taught(level.teaches, devices(won), DEVICES, solution)
    if not level.tutorial:
        sweep = yield from winning_sweep(graph.switches, board.grid.width, wins)
        yield _no_shortcut("sweep", _names(board, sweep or []))
        towards = yield from uphill_steps(pictures, goal)
        uphill = uphill_turns(pictures, towards) if 0 in towards else []
        yield _no_shortcut("sacrifice", _names(board, uphill))
        if unique.ok:
            yield _luck(len(graph.switches), len(solution))
    yield Check("pictures", True, len(pictures))
    yield Check("near_misses", True, near_misses)
    yield (yield from _reasoning(board, graph, goal))


def _count_wins(
    pictures: list[BeamPicture], goal: Goal, switches: int
) -> Task[tuple[list[BeamPicture], int, int]]:
    """Return the winning beam pictures with the fewest turns first, the number of mirror settings
    that win, and the number of pictures that leave just one beacon dark.
    """
    by_turns: list[list[BeamPicture]] = [[] for _ in range(switches + 1)]
    settings = near_misses = 0
    for picture in pictures:
        if goal.is_met(picture.glow):
            by_turns[picture.turned.bit_count()].append(picture)
            settings += 1 << switches - picture.touched.bit_count()
        else:
            near_misses += goal.lit(picture.glow) == len(goal.beacons) - 1
        yield
    return list(chain(*by_turns)), settings, near_misses


def devices(board: Board) -> list[str]:
    """Return the names of the mechanics ("devices") that this board's beam shows: a splitter, a
    crossing, a loop, or a splitter that is entered from two sides.
    """
    light, grid = rules.lighting(board).light, board.grid
    axes = {(cell, heading % 2) for cell, heading in light.arrivals}
    entries = Counter(cell for cell, _ in light.arrivals if grid.tiles[cell] == SPLITTER)
    shown = {
        "splitter": bool(entries),
        "crossing": any({(cell, 0), (cell, 1)} <= axes for cell in grid.find(EMPTY)),
        "loop": any(fate == "repeats" for *_, fate, _ in light.steps),
        "revisit": any(count > 1 for count in entries.values()),
    }
    return [device for device in DEVICES if shown[device]]


def _names(board: Board, numbers: Iterable[int]) -> tuple[Move, ...]:
    switches = board.switches
    return tuple(board.grid.name(switches[number][0]) for number in numbers)


def _unique(board: Board, wins: list[BeamPicture], settings: int) -> Task[Check]:
    if settings == 1:
        return Check("unique", True, 1)
    first = in_beam_order(board, wins[0].turned)
    if idle := _names(board, members(2 ** len(board.switches) - 1 & ~wins[0].touched)):
        second = (idle[0], *first)
        why = say("light.audit.idle_mirror", cells=idle, first=first, moves=second)
    else:
        second = in_beam_order(board, wins[1].turned)
        why = say("light.audit.second_solution", first=first, moves=second)
    return Check("unique", False, settings, why, (yield from _until_won(board, second)))


def _until_won(board: Board, moves: tuple[Move, ...]) -> Task[tuple[Move, ...]]:
    """Return these turns as a playable sequence. A won board accepts no more moves, so a turn that
    would win early is put off, and any turns left after a win are dropped.
    """
    played: list[Move] = []
    waiting = list(moves)
    while waiting and rules.status(board) == "playing":
        move = waiting[0]
        for turn in waiting:
            yield
            if rules.status(rules.play(board, turn)[0]) != "won":
                move = turn
                break
        board, _ = rules.play(board, move)
        waiting.remove(move)
        played.append(move)
    return tuple(played)


def _splitters(won: Board, solution: tuple[Move, ...]) -> Task[Check]:
    idle = []
    for cell in won.grid.find(SPLITTER):
        if rules.status(won.with_tile(cell, EMPTY)) == "won":
            idle.append(won.grid.name(cell))
        yield
    splitters = len(won.grid.find(SPLITTER))
    figure = f"{splitters - len(idle)}/{splitters}"
    if idle:
        why = say("light.audit.idle_splitter", cells=idle, count=len(idle))
        return Check("splitters", False, figure, why, solution)
    return Check("splitters", True, figure)


def _without_each_piece(board: Board) -> list[tuple[Cell, Board]]:
    """Return one copy of the board for each sleeper, filter, colour and link, with that piece
    removed. Each copy is paired with the cell of the piece.
    """
    grid, colours, linked = board
    return [
        *((cell, board.with_tile(cell, EMPTY)) for cell in grid.find(SLEEPER + FILTERS)),
        *(
            (c[0], Board(grid, tuple(each for each in colours if each != c), linked))
            for c in colours
        ),
        *(
            (g[0], Board(grid, colours, tuple(each for each in linked if each != g)))
            for g in linked
        ),
    ]


def idle_pieces(won: Board) -> Task[list[Cell]]:
    """Return the cells of the pieces that are not needed: without any one of them, the mirrors as
    they stand on `won` would still be the only solution.
    """
    idle = []
    for cell, without in _without_each_piece(won):
        if (yield from is_only_win(without)):
            idle.append(cell)
    return idle


def is_only_win(board: Board) -> Task[bool]:
    """Return whether the mirrors win as they stand, and in no other setting."""
    graph, goal = (yield from build_graph(board)), Goal.of(board)
    pictures = graph.pictures()
    first = next(pictures)
    if not goal.is_met(first.glow) or first.touched.bit_count() < len(graph.switches):
        return False
    for picture in pictures:
        if goal.is_met(picture.glow):
            return False
        yield
    return True


def _pieces(won: Board, solution: tuple[Move, ...]) -> Task[Check]:
    idle, pieces = (yield from idle_pieces(won)), len(_without_each_piece(won))
    figure = f"{pieces - len(idle)}/{pieces}"
    if idle:
        why = say("light.audit.idle_piece", cells=list(map(won.grid.name, idle)), count=len(idle))
        return Check("pieces", False, figure, why, solution)
    return Check("pieces", True, figure)


def _reasoning(board: Board, graph: MirrorGraph, goal: Goal) -> Task[Check]:
    """Report the level's difficulty and the kind of reasoning that it needs. This check never
    fails: if grading takes too much work, its figure is "unknown".
    """
    work = REASONING_WORK // len(graph.onward)
    found = yield from within_work(work, Reasoner(graph, goal).solve())
    if found is None:
        return Check("reasoning", True, "unknown", title=say("check.reasoning.unknown"))
    needs, difficulty = found.needs, found.difficulty
    cells = [cell for number in found.unsettled for cell in graph.switches[number]]
    return Check(
        "reasoning",
        True,
        f"{needs} {difficulty}",
        say("light.audit.guess", cells=list(map(board.grid.name, cells))) if cells else None,
        title=say(f"check.reasoning.{needs}", difficulty=difficulty),
        tags=[(cell, say("light.tag.guess")) for cell in cells],
        difficulty=difficulty,
    )


def _no_shortcut(name: str, moves: tuple[Move, ...]) -> Check:
    if moves:
        return Check(name, False, len(moves), say(f"light.audit.{name}", moves=moves), moves)
    return Check(name, True)


def _luck(switches: int, par: int) -> Check:
    chance = chance_by_luck(switches, par)
    percent = round(100 * chance, 2)
    if chance > MOST_LUCK:
        why = say("light.audit.luck", percent=percent, limit=round(100 * MOST_LUCK))
        return Check("luck", False, percent, why)
    return Check("luck", True, percent)
