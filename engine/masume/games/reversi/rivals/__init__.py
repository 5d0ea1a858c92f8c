"""The built-in computer players."""
