"""How a user's Python is run, traced and reported on."""
