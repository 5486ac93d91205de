"""Puts an export's files in a folder, in the place of an earlier export and of nothing else.

A record of what was written, kept in the folder, tells an export's files from anybody's own.
"""

import hashlib
import json
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from problems.definition.package import PackageError
from problems.formats.kattis.files import is_allowed_name
from problems.formats.tree import is_clutter
from sandbox.text import printable

_RECORD = ".ladder-export.json"


def replace_export(folder: Path, files: dict[str, bytes]) -> None:
    for path in files:
        if not all(map(is_allowed_name, path.split("/"))):
            raise PackageError(printable(f"{path}: is not a name that a package may hold"))
    try:
        if folder.exists() and not folder.is_dir():
            raise PackageError(printable(f"{folder}: is a file, not a folder"))
        folder.mkdir(parents=True, exist_ok=True)
        earlier = _earlier_export(folder)
        record = json.dumps({path: _digest(each) for path, each in files.items()}, indent=0)
        _swap(folder, earlier, files | {_RECORD: record.encode()})
    except OSError as error:
        raise PackageError(printable(f"{error.filename or folder}: {error.strerror}")) from error


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _files_in(folder: Path) -> Iterator[Path]:
    for path in sorted(folder.iterdir()):
        if not is_clutter(path.name):
            yield from _files_in(path) if path.is_dir() and not path.is_symlink() else [path]


def _earlier_export(folder: Path) -> list[Path]:
    try:
        record = dict(json.loads((folder / _RECORD).read_bytes()))
    except (FileNotFoundError, ValueError, TypeError):
        record = {}
    files = []
    for path in _files_in(folder):
        digest = record.get(path.relative_to(folder).as_posix())
        is_plain = path.is_file() and not path.is_symlink()
        if not (digest and is_plain and digest == _digest(path.read_bytes())):
            fault = "was edited since it was exported" if digest else "is not from an export"
            raise PackageError(printable(f"{path}: {fault}; export to an empty folder instead"))
        files.append(path)
    return files


def _swap(folder: Path, earlier: list[Path], files: dict[str, bytes]) -> None:
    """All is written before anything is removed, so a full disk loses nothing."""
    with tempfile.TemporaryDirectory(prefix=".export-", dir=folder) as staging:
        for number, content in enumerate(files.values()):
            Path(staging, str(number)).write_bytes(content)
        for path in earlier:
            path.unlink()
            with suppress(OSError):
                for above in path.relative_to(folder).parents[:-1]:
                    (folder / above).rmdir()
        for number, name in enumerate(files):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            Path(staging, str(number)).replace(folder / name)
