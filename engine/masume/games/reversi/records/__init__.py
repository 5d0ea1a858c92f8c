"""What is stored of the matches that are played here, and what their players are called."""
