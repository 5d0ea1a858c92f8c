"""This module reads and writes a pack as a ZIP of its folder."""

import posixpath
import struct
import zlib
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from masume.core.files.decoding import decode_names
from masume.core.limits import ARCHIVE_BYTES, ARCHIVE_MEGABYTES, LEVEL_BYTES
from masume.core.messages import Refusal, quote
from masume.core.packs.pack import Files, Folder, is_toml, pack_within

_UNREADABLE = (BadZipFile, zlib.error, EOFError, ValueError, RuntimeError, OSError)
_UTF8_FLAG = 0x800
_UNICODE_PATH = 0x7075


def is_archive(content: bytes) -> bool:
    return content.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def write_archive(files: Files) -> bytes:
    """Return a ZIP of the files. It has no timestamps, so the same pack always gives the same
    bytes.
    """
    with ZipFile(content := BytesIO(), "w") as archive:
        for path, text in files.items():
            entry = ZipInfo(path)
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, text, ZIP_DEFLATED)
    return content.getvalue()


def _unicode_name(entry: ZipInfo) -> str | None:
    """Return the entry's name if the archive says that it is in UTF-8.

    Archivers say so by a flag, or in an extra field, which `zipfile` reads only from Python 3.12.
    """
    if entry.flag_bits & _UTF8_FLAG:
        return entry.filename
    # The extra field starts with a checksum of the plain name. It is ignored if that does not
    # match, as when an older tool has renamed the file.
    opening = struct.pack("<BI", 1, zlib.crc32(entry.orig_filename.encode("cp437")))
    at = 0
    while at + 4 <= len(entry.extra):
        field, size = struct.unpack_from("<HH", entry.extra, at)
        value, at = entry.extra[at + 4 : at + 4 + size], at + 4 + size
        if field == _UNICODE_PATH and value.startswith(opening) and value != opening:
            return value.removeprefix(opening).decode()
    return None


def _names(entries: list[ZipInfo]) -> list[str]:
    """Return each entry's name, detecting the encoding of those that state none."""
    stated = list(map(_unicode_name, entries))
    raw = [entry.orig_filename for entry, name in zip(entries, stated, strict=True) if not name]
    decoded = iter(decode_names([name.encode("cp437") for name in raw]))
    return [name or next(decoded) for name in stated]


def _as_path(name: str) -> str:
    return posixpath.normpath(name.partition("\0")[0].replace("\\", "/"))


def open_archive(content: bytes, name: str) -> Folder:
    if len(content) > ARCHIVE_BYTES:
        raise Refusal("file.archive_too_large", limit=ARCHIVE_MEGABYTES)
    try:
        archive = ZipFile(BytesIO(content))
        names = _names(archive.infolist())
    except _UNREADABLE:
        raise Refusal("pack.bad_archive") from None
    entries: dict[str, ZipInfo] = {}
    for entry, written in zip(archive.infolist(), names, strict=True):
        path = _as_path(written)
        if path.startswith("/") or ".." in written.replace("\\", "/").split("/"):
            raise Refusal("pack.outside", name=quote(written))
        if is_toml(path) and not entry.is_dir() and entries.setdefault(path, entry) is not entry:
            raise Refusal("pack.repeated", name=quote(path))

    def read(path: str) -> bytes:
        try:
            # Refuse other compression methods: they can expand without limit, and the page's Python
            # does not have them.
            if entries[path].compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                raise BadZipFile
            with archive.open(entries[path]) as file:
                return file.read(LEVEL_BYTES + 1)
        except _UNREADABLE:
            raise Refusal("pack.bad_archive") from None

    # The ZIP standard reads a name with no stated encoding as cp437, so accept that spelling too in
    # a `pack.toml`.
    aliases = {path: _as_path(entry.orig_filename) for path, entry in entries.items()}
    # Zipping a folder puts its name before every path, so strip the folder that all paths share.
    top = posixpath.commonpath([posixpath.dirname(path) for path in entries] or [""])
    return pack_within(Folder(entries, read, posixpath.splitext(name)[0], aliases).inside(top))
