"""Builds the static site. It needs only the standard library, pip and Node."""
