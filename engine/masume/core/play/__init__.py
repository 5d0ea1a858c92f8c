"""This package plays and judges any game. It holds sessions, saves, search, hints and the audit."""
