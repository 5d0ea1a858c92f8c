"""The ideas that a level may claim in `teaches`, each found by comparing its start and its win."""

from masume.games.flow.bit_flood import BitFlood, singles
from masume.games.flow.rules import State, catchments, status
from masume.games.flow.tiles import CURRENTS, MUD

DEVICES = (
    *("tie", "detour", "shut", "relay", "swap", "upheaval"),
    *("ambush", "quiet", "setback", "mud", "wade"),
    *("current", "ride", "dam"),
)


def devices(won: State) -> list[str]:
    board, fences = won
    grid, homes = board.grid, board.homes
    before, after = catchments(State(board, frozenset())), catchments(won)
    movers = [home for home in homes if before.nearest[home] != after.nearest[home]]
    turns = {(before.nearest[home], after.nearest[home]) for home in movers}
    flood = BitFlood(board)
    first = flood.run(0)
    alone = [flood.run(fence) for fence in singles(flood.bits(fences))]
    outlets = {grid.neighbours[c][CURRENTS.index(grid.tiles[c])] for c in grid.find(CURRENTS)}

    def rides(cells: list[int]) -> bool:
        return any(grid.tiles[cell] in CURRENTS for cell in cells)

    def wades(cells: list[int]) -> bool:
        return any(grid.tiles[cell] == MUD for cell in cells)

    shown = {
        "tie": bool(before.undecided),
        "detour": any(
            after.field.distance[home] > before.field.distance[home]
            for home in homes
            if home not in movers
        ),
        "shut": any(was and not now for was, now in zip(before.counts, after.counts, strict=True)),
        "relay": bool({old for old, _ in turns} & {new for _, new in turns}),
        "swap": any((new, old) in turns for old, new in turns),
        "upheaval": len(movers) == len(homes),
        "ambush": any(not any(fence in before.stream(home) for home in homes) for fence in fences),
        "quiet": all(outcome.won == first.won for outcome in alone),
        "setback": all(flood.error(outcome) > flood.error(first) for outcome in alone),
        "mud": status(State(board.without(MUD), fences)) != "won",
        "wade": any(wades(after.stream(home)) and not wades(before.stream(home)) for home in homes),
        "current": status(State(board.without(CURRENTS), fences)) != "won",
        "ride": any(rides(after.stream(home)) and not rides(before.stream(home)) for home in homes),
        "dam": bool(outlets & fences),
    }
    return [device for device in DEVICES if shown[device]]
