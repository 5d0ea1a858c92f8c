"""What makes a Light level good. A tutorial needs only one solution and no idle device."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain

from masume.core.audit import Inconclusive, check_taught
from masume.core.game import Check
from masume.core.level import Level, Move
from masume.core.limits import SEARCH_NODES
from masume.core.messages import say
from masume.core.tasks import Task
from masume.games.light import rules
from masume.games.light.pictures import BeamPicture, MirrorGraph, build_graph
from masume.games.light.shortcuts import chance_by_luck, uphill_steps, uphill_turns, winning_sweep
from masume.games.light.solver import in_beam_order, with_turns
from masume.games.light.tiles import BEACON, EMPTY, SPLITTER
from masume.grid.bits import Bits, bits_of, members
from masume.grid.board import Grid

MOST_LUCK = 0.11
DEVICES = ("splitter", "crossing", "loop", "revisit")


def checks(level: Level, board: Grid) -> Iterator[object]:
    graph = yield from build_graph(board)
    if (pictures := (yield from graph.gather(SEARCH_NODES))) is None:
        raise Inconclusive
    beacons = bits_of(board.find(BEACON))
    wins, settings, near_misses = yield from _count_wins(pictures, beacons, len(graph.mirrors))
    solution = in_beam_order(board, graph, wins[0].turned)
    won = with_turns(board, graph, wins[0].turned)

    yield (unique := (yield from _unique(board, graph, wins, settings)))
    yield (yield from _splitters(won, solution))
    if level.teaches:
        yield check_taught(level.teaches, devices(won), DEVICES, solution)
    if not level.tutorial:
        sweep = yield from winning_sweep(graph.mirrors, board.width, wins)
        yield _no_shortcut("sweep", _names(board, graph, sweep or []))
        towards = yield from uphill_steps(pictures, beacons)
        uphill = uphill_turns(pictures, towards) if 0 in towards else []
        yield _no_shortcut("sacrifice", _names(board, graph, uphill))
        if unique.ok:
            yield _luck(len(graph.mirrors), len(solution))
    yield Check("pictures", True, len(pictures))
    yield Check("near_misses", True, near_misses)


def _count_wins(
    pictures: list[BeamPicture], beacons: Bits, mirrors: int
) -> Task[tuple[list[BeamPicture], int, int]]:
    """The wins with the fewest turns first, the settings that give them, and the near misses."""
    by_turns: list[list[BeamPicture]] = [[] for _ in range(mirrors + 1)]
    settings = near_misses = 0
    for picture in pictures:
        if dark := (beacons & ~picture.cells).bit_count():
            near_misses += dark == 1
        else:
            by_turns[picture.turned.bit_count()].append(picture)
            settings += 1 << mirrors - picture.touched.bit_count()
        yield
    return list(chain(*by_turns)), settings, near_misses


def devices(board: Grid) -> list[str]:
    """The devices that are in this board's light."""
    light = rules.light(board)
    axes = {(cell, heading % 2) for cell, heading in light.arrivals}
    entries = Counter(cell for cell, _ in light.arrivals if board.tiles[cell] == SPLITTER)
    shown = {
        "splitter": bool(entries),
        "crossing": any({(cell, 0), (cell, 1)} <= axes for cell in board.find(EMPTY)),
        "loop": any(fate == "repeats" for *_, fate in light.steps),
        "revisit": any(count > 1 for count in entries.values()),
    }
    return [device for device in DEVICES if shown[device]]


def _names(board: Grid, graph: MirrorGraph, mirrors: Iterable[int]) -> tuple[Move, ...]:
    return tuple(board.name(graph.mirrors[mirror]) for mirror in mirrors)


def _unique(board: Grid, graph: MirrorGraph, wins: list[BeamPicture], settings: int) -> Task[Check]:
    mirrors = len(graph.mirrors)
    if settings == 1:
        return Check("unique", True, 1)
    first = in_beam_order(board, graph, wins[0].turned)
    if idle := _names(board, graph, members(2**mirrors - 1 & ~wins[0].touched)):
        second = (idle[0], *first)
        why = say("light.audit.idle_mirror", cells=idle, first=first, moves=second)
    else:
        second = in_beam_order(board, graph, wins[1].turned)
        why = say("light.audit.second_solution", first=first, moves=second)
    return Check("unique", False, settings, why, (yield from _until_won(board, second)))


def _until_won(board: Grid, moves: tuple[Move, ...]) -> Task[tuple[Move, ...]]:
    """Order turns so that they can be played: a won board would refuse the rest."""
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


def _splitters(won: Grid, solution: tuple[Move, ...]) -> Task[Check]:
    idle = []
    for cell in won.find(SPLITTER):
        if rules.status(won.with_tile(cell, EMPTY)) == "won":
            idle.append(won.name(cell))
        yield
    splitters = len(won.find(SPLITTER))
    figure = f"{splitters - len(idle)}/{splitters}"
    if idle:
        why = say("light.audit.idle_splitter", cells=idle)
        return Check("splitters", False, figure, why, solution)
    return Check("splitters", True, figure)


def _no_shortcut(name: str, moves: tuple[Move, ...]) -> Check:
    if moves:
        return Check(name, False, len(moves), say(f"light.audit.{name}", moves=moves), moves)
    return Check(name, True)


def _luck(mirrors: int, par: int) -> Check:
    chance = chance_by_luck(mirrors, par)
    percent = round(100 * chance, 2)
    if chance > MOST_LUCK:
        why = say("light.audit.luck", percent=percent, limit=round(100 * MOST_LUCK))
        return Check("luck", False, percent, why)
    return Check("luck", True, percent)
