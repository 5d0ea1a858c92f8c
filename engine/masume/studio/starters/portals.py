"""Portals

Tap the mirrors to turn them until every beacon is lit. Light that enters one portal leaves the
other. A splitter lets light through, and also sends it to its right. Never wake a bird.
"""

# Each character of a level stands for the kinds of thing in its cell. A lamp shines east.
TILES = {".": "", "#": "wall", ">": "lamp", "*": "beacon", "b": "bird",
         "/": "slash", "\\": "backslash", "O": "portal", "+": "splitter"}


def beams(board):
    """Return every beam of light, each as a list of the cells on its way."""
    east = board.ways[1]
    waiting = [(lamp, east) for lamp in board.all("lamp")]
    found, seen = [], set()
    while waiting:
        cell, way = waiting.pop()
        beam = [cell]
        # Light can run in a ring, so a beam ends where light has already gone the same way.
        while (cell, way) not in seen and not board.has(cell + way, "wall", "lamp"):
            seen.add((cell, way))
            cell = cell + way
            beam.append(cell)
            if board.has(cell, "slash"):
                way = way.left if way.dx else way.right
            elif board.has(cell, "backslash"):
                way = way.right if way.dx else way.left
            elif board.has(cell, "splitter"):
                waiting.append((cell, way.right))
            elif board.has(cell, "portal"):
                portals = board.all("portal")
                cell = portals[portals.index(cell) - 1]  # Index -1 is the last portal.
                beam.append(cell)
        found.append(beam)
    return found


def lit_cells(board):
    return {cell for beam in beams(board) for cell in beam}


def tap(board, cell):
    """Make one move. A tap that changes nothing is not a move."""
    if not board.has(cell, "slash", "backslash"):
        return
    old, new = ("slash", "backslash") if board.has(cell, "slash") else ("backslash", "slash")
    before = lit_cells(board)
    board.remove(old, cell)
    board.add(new, cell)
    after = lit_cells(board)
    # A note names an idea. If a level `teaches` it, Masume checks that every win needs it.
    if cell not in after:
        board.note("turn a mirror in the dark")
    if any(beacon in before - after for beacon in board.all("beacon")):
        board.note("let a beacon go out")
    if any(portal in after for portal in board.all("portal")):
        board.note("shine through a portal")


def lost(board):
    return not lit_cells(board).isdisjoint(board.all("bird"))


def won(board):
    return lit_cells(board).issuperset(board.all("beacon"))


def draw(board, pen):
    for beam in beams(board):
        pen.beam(beam)


# The `r` lets a level hold backslashes. The first `;` line is the title, and any other the caption.
LEVELS = r"""
; Dog-leg
; Tap a mirror to turn it.
>./..
.....
../.*

; Over the Wall
; teaches: shine through a portal
; Light keeps its heading through a portal.
>./#.O.
...#...
..O#./*

; Step Back
; teaches: let a beacon go out
; One beacon is lit already.
./.\.
>..\.
.*.\*
././.

; Let Them Sleep
; teaches: turn a mirror in the dark
; Even a flash of light wakes a bird.
>/...
.....
b....
..*/.
b/.\.

; Two for One
; A splitter makes two beams of one.
..*/..
>..*/.
......
.*..+.
.\./\.

; The Night Crossing
; teaches: shine through a portal
; teaches: turn a mirror in the dark
; teaches: let a beacon go out
; Three beacons, two birds and one lamp.
b\...O
......
b+...\
>\*...
.O*./*
..../\
"""
