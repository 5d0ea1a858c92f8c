"""Builds the static site. It needs only tomli, charset-normalizer, pip and Node."""
