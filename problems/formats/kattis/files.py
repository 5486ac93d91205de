"""A package's files by path, the same whether they lie in a folder or in an archive."""

import itertools
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath

from problems.decoding import decode_text
from problems.definition.package import PackageError
from problems.errors import InvalidInputError
from problems.formats.archive import open_archive
from problems.formats.tree import File, Folder, Link, check_count, check_depth, flatten, is_clutter
from sandbox.isolation.limits import MEBIBYTE
from sandbox.text import printable

LARGEST_TEXT = MEBIBYTE
_ALLOWED_NAME = re.compile(r"[A-Za-z0-9_][A-Za-z0-9_.-]{0,254}")


class PackageFiles:
    """`name` is the folder's. Each reader of a part adds to `warnings`."""

    def __init__(self, name: str, root: Folder, *, takes_any_name: bool = False) -> None:
        self.name = name
        self.warnings: list[str] = []
        self._files: dict[str, File] = {}
        for path, file in sorted(flatten(root).items()):
            if takes_any_name or all(map(is_allowed_name, path.split("/"))):
                if self._files.setdefault(tidy_extension(path), file) is not file:
                    raise PackageError(f"{path}: another file has this name but for its extension")
            elif path.startswith(("data/", "submissions/")):
                self.warn(path, "is ignored: a name may hold only A-Z, a-z, 0-9, _, . and -")

    def __contains__(self, path: str) -> bool:
        return path in self._files

    def __iter__(self) -> Iterator[str]:
        return iter(self._files)

    def below(self, folder: str) -> list[str]:
        return [path for path in self._files if path.startswith(f"{folder}/")]

    def size_of(self, path: str) -> int:
        return self._files[path].size

    def read_bytes(self, path: str) -> bytes:
        return self._files[path].read()

    def read_text(self, path: str) -> str:
        """For settings, prose and code, which have a lower limit than test data."""
        if self.size_of(path) > LARGEST_TEXT:
            raise PackageError(f"{path}: is larger than {LARGEST_TEXT // MEBIBYTE} MiB")
        try:
            text = decode_text(self.read_bytes(path))
        except InvalidInputError as error:
            raise PackageError(f"{path}: {error}") from None
        if "\0" in text:
            raise PackageError(f"{path}: is not a text file; save it as UTF-8")
        return text

    def warn(self, path: str, text: str) -> None:
        self.warnings.append(printable(f"{path}: {text}"))


def is_allowed_name(name: str) -> bool:
    return bool(_ALLOWED_NAME.fullmatch(name)) and not is_clutter(name)


def tidy_extension(path: str) -> str:
    """1.IN is 1.in and practice.yml is practice.yaml, but the C++ in a.C is not the C in a.c."""
    suffix = PurePosixPath(path).suffix
    tidy = {".C": ".C"}.get(suffix, suffix.lower())
    return path.removesuffix(suffix) + (".yaml" if tidy == ".yml" else tidy)


@contextmanager
def open_package(path: Path) -> Iterator[PackageFiles]:
    try:
        if path.is_dir():
            root = path.resolve()
            yield _package_in(root.name, _list_folder(root, root, itertools.count(1)))
        elif path.is_file():
            with path.open("rb") as stream, open_archive(path.name, stream) as folder:
                yield _package_in(path.stem, folder)
        else:
            raise PackageError(f"{path}: there is no such folder or archive")
    except OSError as error:
        raise PackageError(f"{error.filename or path}: {error.strerror}") from error


def _package_in(name: str, folder: Folder) -> PackageFiles:
    """Looks through enclosing folders, which may have a stray file or two beside them."""
    while not any(tidy_extension(each) == "problem.yaml" for each in folder):
        inner = [(each, node) for each, node in folder.items() if isinstance(node, dict)]
        if len(inner) != 1:
            several = sum("problem.yaml" in node for _, node in inner) > 1
            fault = "there are several packages here, not one" if several else "is missing"
            raise PackageError(f"problem.yaml: {fault}")
        name, folder = inner[0]
    return PackageFiles(name, folder)


def _list_folder(root: Path, folder: Path, counter: Iterator[int]) -> Folder:
    check_depth(folder.relative_to(root).parts)
    listing: Folder = {}
    for path in folder.iterdir():
        if is_clutter(path.name):
            continue
        check_count(next(counter))
        if path.is_symlink():
            target = path.readlink()
            if target.is_absolute():
                target = Path(os.path.relpath(os.path.realpath(target), folder))
            listing[path.name] = Link(str(target))
        elif path.is_dir():
            listing[path.name] = _list_folder(root, path, counter)
        elif path.is_file():
            listing[path.name] = File(path.stat().st_size, path.read_bytes)
        else:
            raise PackageError(f"{path.relative_to(root)}: is not an ordinary file")
    return listing
