"""What serves every game from above: links, the workshop, the daily puzzle and backups."""
