"""What the page calls: the registry of ops, and the engine object that holds all their state."""
