"""A match: one whole game between two players, either of whom may be a person or a rival."""
