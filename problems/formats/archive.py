"""Lists a zip archive as a tree. Nothing is ever unpacked to the disk."""

import re
import stat
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import BinaryIO

from problems.definition.package import PackageError
from problems.formats.tree import File, Folder, Link, check_count, check_depth, is_clutter
from sandbox.isolation.limits import MEBIBYTE

_OTHER_FORMATS = {
    b"Rar!": "a RAR archive",
    b"7z\xbc\xaf": "a 7-Zip archive",
    b"\x1f\x8b": "a gzip file",
    b"\xfd7zXZ": "an xz file",
    b"PK\x05\x06": "a damaged or unfinished archive",
    b"BZh": "a bzip2 file",
    b"PK\x03\x04": "a damaged or unfinished archive",
}
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError)
_ABSOLUTE = re.compile(r"/|[A-Za-z]:")
_ENCRYPTED = 0x1
# Each entry of an archive's listing starts with this.
_LISTED = b"PK\x01\x02"
_LONGEST_LINK = 4096


def looks_packed(content: bytes) -> bool:
    return content.startswith(tuple(_OTHER_FORMATS))


@contextmanager
def open_archive(name: str, stream: BinaryIO) -> Iterator[Folder]:
    # zipfile builds its whole listing at once, whatever number of entries the archive declares.
    check_count(sum(each.count(_LISTED) for each in iter(partial(stream.read, MEBIBYTE), b"")))
    try:
        archive = zipfile.ZipFile(stream)
    except _DAMAGE:
        raise PackageError(_not_a_zip(name, stream)) from None
    with archive:
        root: Folder = {}
        for member in archive.infolist():
            _add(root, archive, member)
        yield root


def _not_a_zip(name: str, stream: BinaryIO) -> str:
    stream.seek(0)
    start = stream.read(8)
    for magic, description in _OTHER_FORMATS.items():
        if start.startswith(magic):
            return f"{name}: is {description}; pack it again as a zip"
    return f"{name}: is neither a folder nor a zip archive"


def _add(root: Folder, archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> None:
    name = member.filename.replace("\\", "/")
    parts = tuple(part for part in name.split("/") if part not in ("", "."))
    if _ABSOLUTE.match(name) or ".." in parts:
        raise PackageError(f"{name}: is a path that leaves the archive")
    if not parts or any(map(is_clutter, parts)):
        return
    check_depth(parts)
    is_folder = name.endswith("/")
    folder = root
    for part in parts if is_folder else parts[:-1]:
        child = folder.setdefault(part, {})
        if not isinstance(child, dict):
            raise PackageError(f"{name}: {part} is both a file and a folder")
        folder = child
    if not is_folder:
        if parts[-1] in folder:
            raise PackageError(f"{name}: is in the archive twice")
        folder[parts[-1]] = _entry(archive, member)


def _entry(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> File | Link:
    if member.flag_bits & _ENCRYPTED:
        raise PackageError(f"{member.filename}: is encrypted; pack it again with no password")
    # zipfile bounds what it inflates only for these two; bzip2 and LZMA could fill the memory.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise PackageError(f"{member.filename}: has an unusual compression; pack it with Deflate")
    if stat.S_ISLNK(member.external_attr >> 16):
        return Link(_read(archive, member, _LONGEST_LINK).decode(errors="replace"))
    return File(member.file_size, partial(_read, archive, member, member.file_size + 1))


def _read(archive: zipfile.ZipFile, member: zipfile.ZipInfo, limit: int) -> bytes:
    """A size that the archive understates shows as a bad checksum, with no more than it read."""
    try:
        with archive.open(member) as stream:
            return stream.read(limit)
    except _DAMAGE:
        raise PackageError(f"{member.filename}: is damaged in the archive") from None
