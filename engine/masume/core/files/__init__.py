"""This package reads and writes the text of level files, links and stored entries."""
