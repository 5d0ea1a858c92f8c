WEIGHTS = {
    "corner": 50,
    "x_square": -30,
    "early_flips": 7,
    "inside": 2,
    "late_flips": 5,
}
DEPTH = 1
RECKLESS = 0  # percent
GREEDY = 0  # percent
SLOW_START = 0  # moves


def value(board, cell, depth):
    """A move's points, less those of the best reply."""
    terms = board.terms(cell)
    points = sum(WEIGHTS[t] * terms[t] for t in WEIGHTS)
    if depth == 1 or not (after := board.after(cell)).moves:
        return points
    best = max(value(after, m, depth - 1) for m in after.moves)
    # After a pass, the next move is ours too.
    return points + (best if after.side == board.side else -best)


def choose(board):
    dice = board.random
    is_waking = board.empties > 60 - 2 * SLOW_START
    is_careless = board.lead >= 6 and dice.random() < RECKLESS / 100
    if is_waking or is_careless:
        cell = dice.choice(board.moves)
        board.note(cell, "?")
        return cell

    most = max(board.moves, key=lambda m: len(board.flips(m)))
    if len(board.flips(most)) >= 3 and dice.random() < GREEDY / 100:
        board.note(most, "!")
        return most

    values = {m: value(board, m, DEPTH) for m in board.moves}
    for cell, points in values.items():
        board.note(cell, points)
    return max(values, key=values.get)
