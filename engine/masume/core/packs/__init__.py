"""This package reads and writes packs of levels: folders, ZIP archives and their `pack.toml`."""
