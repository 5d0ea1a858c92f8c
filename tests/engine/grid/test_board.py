from masume.grid.board import OUTSIDE, Grid

GRID = Grid.of(["abc", "def"])


def test_cells_are_named_from_the_top_left():
    assert [GRID.name(cell) for cell in range(6)] == ["a1", "b1", "c1", "a2", "b2", "c2"]
    assert [GRID.cell(name) for name in ("c2", "d1", "a3", "2c")] == [5, OUTSIDE, OUTSIDE, None]


def test_neighbours_do_not_wrap_round_the_edge():
    assert GRID.neighbours[2] == (OUTSIDE, OUTSIDE, 5, 1)
    assert GRID.neighbours[3] == (0, 4, OUTSIDE, OUTSIDE)
