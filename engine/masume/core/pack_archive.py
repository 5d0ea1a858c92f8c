"""A pack as one file: a ZIP of its folder."""

import posixpath
import zlib
from contextlib import suppress
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from masume.core.limits import ARCHIVE_BYTES, LEVEL_BYTES, PACK_MEGABYTES
from masume.core.messages import Refusal, quote
from masume.core.pack import Files, Folder, is_toml

_UNREADABLE = (BadZipFile, zlib.error, EOFError, ValueError, RuntimeError, OSError)
_UTF8_FLAG = 0x800


def is_archive(content: bytes) -> bool:
    return content.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def write_archive(files: Files) -> bytes:
    """It holds no dates, so one pack always gives the same file."""
    with ZipFile(content := BytesIO(), "w") as archive:
        for path, text in files.items():
            entry = ZipInfo(path)
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, text, ZIP_DEFLATED)
    return content.getvalue()


def _name_of(entry: ZipInfo) -> str:
    """macOS writes names in UTF-8 without saying so, and `zipfile` then reads them as cp437."""
    if not entry.flag_bits & _UTF8_FLAG:
        with suppress(UnicodeError):
            return entry.filename.encode("cp437").decode()
    return entry.filename


def open_archive(content: bytes, name: str) -> Folder:
    if len(content) > ARCHIVE_BYTES:
        raise Refusal("pack.too_large", limit=PACK_MEGABYTES)
    try:
        archive = ZipFile(BytesIO(content))
    except _UNREADABLE:
        raise Refusal("pack.bad_archive") from None
    entries: dict[str, ZipInfo] = {}
    for entry in archive.infolist():
        path = _name_of(entry).replace("\\", "/").removeprefix("./")
        if path.startswith("/") or ".." in path.split("/"):
            raise Refusal("pack.outside", name=quote(path))
        if is_toml(path) and entries.setdefault(path, entry) is not entry:
            raise Refusal("pack.repeated", name=quote(path))
    # Zipping a folder puts its name before every path.
    top = posixpath.commonpath([posixpath.dirname(path) for path in entries] or [""])
    entries = {path[len(top) :].lstrip("/"): entry for path, entry in entries.items()}

    def read(path: str) -> bytes:
        try:
            # The other methods inflate without limit, and the page has none of them.
            if entries[path].compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                raise BadZipFile
            with archive.open(entries[path]) as file:
                return file.read(LEVEL_BYTES + 1)
        except _UNREADABLE:
            raise Refusal("pack.bad_archive") from None

    return Folder(entries, read, posixpath.splitext(name)[0])
