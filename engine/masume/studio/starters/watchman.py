"""Watchman

Take the scroll and reach the exit unseen. The watchman takes a step after each of your turns, and
turns back at walls and trees. Trees hide you. Gravel crunches: if he is near, he comes to look.
"""

# Each character of a level stands for the kinds of thing in its cell.
TILES = {".": "", "#": "wall", "@": "hero", "g": "guard",
         "s": "scroll", "E": "exit", "T": "forest", ":": "gravel"}
SIGHT = 3  # He sees this many cells ahead. Change it, and see which levels can still be won.
HEARING = 6  # He hears gravel that is this many steps away.
BLOCKS = ("wall", "forest")  # He can neither walk nor see into these.


def start(board):
    """Face him along the first open way. `board["facing"]` is a counter, which Undo restores."""
    guard = board.find("guard")
    board["facing"] = min(board.ways, key=lambda way: board.has(guard + way, *BLOCKS))


def watched(board):
    """Return his own cell and the cells that he can see."""
    cells, way = [board.find("guard")], board["facing"]
    while len(cells) <= SIGHT and not board.has(ahead := cells[-1] + way, *BLOCKS):
        cells.append(ahead)
    return cells


def step(board, way):
    hero = board.find("hero") + way
    if board.has(hero, "wall"):
        return
    board.move("hero", hero - way, hero)
    board.remove("scroll", hero)
    steps = board.distances(hero, *BLOCKS) if board.has(hero, "gravel") else {}
    if steps.get(board.find("guard"), 999) <= HEARING:
        board["noise"] = hero
        board.note("make a noise")  # If a level `teaches` a note, every win must make it.
    if not lost(board) and not won(board):
        patrol(board)


def wait(board):
    board.note("stand still")
    patrol(board)


def patrol(board):
    """Take the watchman's turn: a step towards a noise, or else a step along his beat."""
    guard, way = board.find("guard"), board["facing"]
    if board["noise"]:
        steps = board.distances(board["noise"], *BLOCKS)
        way = min(board.ways, key=lambda each: steps.get(guard + each, 999))
    if board.has(guard + way, *BLOCKS):
        way = -way
    else:
        board.move("guard", guard, guard + way)
    board["facing"] = way
    if board.find("guard") == board["noise"]:
        board["noise"] = 0
    cells = watched(board)
    if len(cells) <= SIGHT and board.has(cells[-1] + way, "hero"):
        board.note("hide in the trees")


def lost(board):
    return board.find("hero") in watched(board)


def won(board):
    return not board.all("scroll") and board.has(board.find("hero"), "exit")


def draw(board, pen):
    pen.danger(watched(board)[1:])
    if board["noise"]:
        pen.put("decoy", board["noise"])


LEVELS = """
; Behind His Back
; He sees only the hatched cells.
g.E..
s#@..
.....

; Hold Your Breath
; teaches: stand still
; He moves only when you take a turn.
..E.@
s#..#
...g.
..#..

; The Cedar
; teaches: hide in the trees
; He can neither see nor walk into the trees.
#g..T.
.s..#E
...#@.
....#.

; Who Goes There?
; teaches: make a noise
; He never strays from the scroll of his own accord.
..#sg
...#.
#..E.
:@...

; A New Beat
; teaches: make a noise
; After a noise, he walks on the way that he faces.
@..#s
...#.
E#...
:...g

; The Last Round
; teaches: make a noise
; teaches: hide in the trees
; The lanes are too narrow for two.
E.#.#s
.#g...
.#.#.#
@T.:.#
"""
