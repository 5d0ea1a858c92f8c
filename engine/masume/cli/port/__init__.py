"""This package gives levels and games as plain JSON, for testing a port to another language."""
