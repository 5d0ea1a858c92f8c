"""Ice

Come to rest on the flag. You slide until something stops you or the ice ends. Keep out of the
water. Step against a boulder to kick it: it slides as you do, and it fills any water that it meets.
"""

# Each character of a level stands for the kinds of thing in its cell.
TILES = {".": "ice", ",": "sand", "~": "water", "#": "wall",
         "@": "hero ice", "o": "boulder ice", "F": "flag ice"}
# LOOKS changes how a kind is drawn, and declares a kind that no level starts with.
LOOKS = {"wall": "rock", "ford": "gravel"}


def slide(board, kind, cell, way):
    """Slide a piece as far as it goes, and return the cell where it stops."""
    # Everything beyond the edge of the board counts as a wall.
    while not board.has(cell + way, "wall", "boulder"):
        board.move(kind, cell, cell + way)
        cell = cell + way
        if not board.has(cell, "ice"):
            break
    return cell


def step(board, way):
    """Make one move. `way` is north, east, south or west, and a cell plus a way is a cell."""
    hero = board.find("hero")
    if board.has(hero + way, "boulder"):
        kick(board, hero + way, way)
        return
    end = slide(board, "hero", hero, way)
    # A note names an idea. If a level `teaches` it, Masume checks that every win needs it.
    if end != hero and board.has(end, "sand"):
        board.note("stop on sand")
    elif board.has(end + way, "boulder"):
        board.note("stop against a boulder")


def kick(board, boulder, way):
    end = slide(board, "boulder", boulder, way)
    if end != boulder:
        board.note("kick a boulder")
    if board.has(end, "water"):
        board.remove("boulder", end)
        board.remove("water", end)
        board.add("ford", end)
        board.note("sink a boulder")


def lost(board):
    return board.has(board.find("hero"), "water")


def won(board):
    return board.has(board.find("hero"), "flag")


# A blank line separates levels. The first `;` line is the title, and any other is the caption.
LEVELS = """
; No Brakes
; Passing over the flag does not count.
..#...
......
@#.F..

; A Patch of Sand
; teaches: stop on sand
; Nothing slides on sand.
.F...#
,.#...
....#.
~.....
....@.

; Doorstop
; teaches: kick a boulder
; teaches: stop against a boulder
; A boulder is a rock that you can move.
.@...
Fo...
.....
.....
..#..

; Stepping Stone
; teaches: sink a boulder
; Filled water is firm ground.
..~...
.~....
~...F#
..@.o.
......

; Curling
; teaches: stop against a boulder
; Two boulders, and room for both to run.
.....
..o..
#....
.F.o.
...@.

; The Thaw
; teaches: stop on sand
; teaches: sink a boulder
; teaches: stop against a boulder
; A boulder that has sunk does not come back.
...#..
#.F.,.
......
.o.o@.
...~.~
"""
