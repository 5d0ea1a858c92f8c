"""The wave lab: maps, a crowd that reads one field, and A* to compare it with."""
