from random import Random

from masume.games.flow.lab.maps import read_map, write_map
from masume.games.flow.lab.tiles import TileMap
from tests.engine.games.flow.test_lab import ask

COSTS = {"wall": 0, "erase": 1, "mud": 3}
PAINTED = {"wall": "@", "erase": ".", "mud": "S"}
TILE_COSTS = dict(zip(".GS@OTW#~", [1, 1, 1, 0, 0, 0, 0, 0, 3], strict=True))


def opened(text):
    return ask("read", file=text.encode(), walkers=0)


def test_the_work_comes_back_whole_and_cells_not_edited_keep_their_characters():
    rng = Random(5)
    for _ in range(60):
        tiles = [".", *rng.choices(list(TILE_COSTS), k=34)]
        costs = [TILE_COSTS[tile] for tile in tiles]
        header = f"type {rng.choice(['octile', 'Tile 2'])}\nheight 5\nwidth 7\nmap\n"
        text = header + "".join("".join(tiles[at : at + 7]) + "\n" for at in range(0, 35, 7))
        goals = opened(text)["goals"]
        assert ask("write") == text
        for _ in range(rng.randrange(20)):
            cell, paint = rng.randrange(35), rng.choice([*COSTS, None])
            if not paint:
                goals = ask("drag_goal", goal=rng.randrange(len(goals) + 1), trail=[cell])["goals"]
            elif cell not in goals:
                ask("paint", paint=paint, trail=[cell])
                if costs[cell] != COSTS[paint]:
                    costs[cell], tiles[cell] = COSTS[paint], PAINTED[paint]
        saved = ask("write")
        # As a Moving AI reader takes it: four lines of header, and as many rows as they say.
        assert saved.startswith(header)
        assert "".join(saved.splitlines()[4:9]) == "".join(tiles)
        state = opened(saved)
        assert (list(state["costs"]), state["goals"], ask("write")) == (costs, goals, saved)


def test_a_map_with_too_much_mud_to_list_can_still_be_opened():
    grid = TileMap(2048, b".s" * 1024 * 500, (0,))
    again = read_map(write_map(grid).encode())
    assert (again.terrain().costs, again.goals) == (b"\1\3" * 1024 * 500, (0,))
