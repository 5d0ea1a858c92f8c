"""This package has the default for each field of `Game` that a game's author may leave out.

Each function takes the game first, and `Game` binds that argument. They read the board from the
game's `sketch` and `tiles`, so they work with any type of state.
"""
