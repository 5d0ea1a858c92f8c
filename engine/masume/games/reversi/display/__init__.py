"""What the page draws and says of a Reversi board."""
