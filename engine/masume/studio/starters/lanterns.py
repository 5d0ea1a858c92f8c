"""Lanterns

Light every lantern. Tap a paper lantern to switch it and the lanterns beside it, on or off.
A stone lantern cannot be tapped, but it switches with its neighbours.
"""

# Each character of a level stands for the kinds of thing in its cell. Masume has a look for each
# of these names, so there is nothing to draw.
TILES = {".": "", "o": "lantern", "O": "lit_lantern",
         "s": "stone_lantern", "S": "lit_stone_lantern"}
# This gives the kind that each dark lantern becomes when it is lit.
LIT = {"lantern": "lit_lantern", "stone_lantern": "lit_stone_lantern"}


def switch(board, cell):
    """Switch the lantern on a cell. Return 1 if it came on, -1 if it went out, and 0 for none."""
    for dark, lit in LIT.items():
        if board.has(cell, dark):
            board.remove(dark, cell)
            board.add(lit, cell)
            return 1
        if board.has(cell, lit):
            board.remove(lit, cell)
            board.add(dark, cell)
            # A note names an idea. If a level `teaches` it, Masume checks that every win needs it.
            board.note("put out a lantern" if dark == "lantern" else "put out a stone lantern")
            return -1
    return 0


def tap(board, cell):
    """Make one move. A tap that changes nothing is not a move."""
    if not board.has(cell, "lantern", "lit_lantern"):
        return
    gained = switch(board, cell)
    for way in board.ways:
        # Try `cell + way + way.right` here, which switches the diagonals.
        gained += switch(board, cell + way)
    if gained < 0:
        board.note("make the night darker")


def won(board):
    return not board.all("lantern") and not board.all("stone_lantern")


def draw(board, pen):
    pen.stat("Dark", len(board.all("lantern")) + len(board.all("stone_lantern")))


# A blank line separates levels. The first `;` line is the title, and any other is the caption.
LEVELS = """
; Dusk
; One tap can light several lanterns.
.o...
ooooo
.o...

; Flicker
; teaches: put out a lantern
; The middle one is lit, for now.
.o.
oOo
.o.

; Loose Ends
; teaches: make the night darker
; Only two are dark.
oOOo

; The Stone Garden
; teaches: put out a stone lantern
; A stone lantern follows its neighbours.
.oo.
osso
.oo.

; Darkest Before Dawn
; teaches: make the night darker
; It looks nearly done.
.OO.
OOOO
oOOo

; Festival Night
; teaches: put out a stone lantern
; teaches: make the night darker
; The order of your taps makes no difference.
soos
O..O
OOOO
sosO
"""
