"""This package runs a user's Python code, traces it, and reports what happened."""
