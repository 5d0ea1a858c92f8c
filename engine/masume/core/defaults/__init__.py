"""What a `Game` does for each part that its author leaves out.

Each function takes the game first, and `Game` binds that argument. They read the board from the
game's `sketch` and `tiles`, so they work with any type of state.
"""
