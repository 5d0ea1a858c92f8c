"""How any game is played and judged: sessions, saves, search, hints and the audit."""
