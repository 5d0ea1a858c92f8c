"""What serves every game: links, packs, the workshop and the daily puzzles."""
