"""Builds the static site. It needs only tomli, pip and Node."""
