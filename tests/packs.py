"""A small pack with levels of three games, shared by the engine's tests and the browser tests."""

import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode

from tests.support import shipped

PATHS = {
    "b.toml": shipped("light")[0],
    "a.toml": shipped("flow")[0],
    "c.toml": shipped("reversi")[0],
}
LEVELS = {name: path.read_text("utf-8") for name, path in PATHS.items()}
MANIFEST = """title = "Ten for my friends"
author = "Aoi"

[[chapters]]
title = "Warm-up"
levels = ["b.toml", "a.toml"]

[[chapters]]
title = { en = "Finale", ja = "最後" }
levels = ["c.toml"]
"""
FILES = {"pack.toml": MANIFEST, **LEVELS}


def write_folder(folder, files=FILES):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def link_of(files):
    """Return the link to a pack's files, built from the manual's format and not by the engine."""
    content = "pack\n" + "\0".join(f"{name}\0{text}" for name, text in files.items())
    return "#/link/2/" + urlsafe_b64encode(zlib.compress(content.encode())).decode().rstrip("=")


def files_in(link):
    content = zlib.decompress(urlsafe_b64decode(link.partition("#/link/2/")[2] + "=="))
    kind, _, rest = content.decode().partition("\n")
    assert kind == "pack"
    parts = rest.split("\0")
    return dict(zip(parts[::2], parts[1::2], strict=True))
