"""Packs of levels, as a folder, a ZIP archive and a `pack.toml`."""
