"""The names in a folder or an archive: links are followed and limits held, with nothing read."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from problems.definition.package import PackageError
from sandbox.isolation.limits import MEBIBYTE

# Room for the most cases that can be uploaded or generated, at three files each.
MOST_FILES = 40_000
LARGEST_FILE = 100 * MEBIBYTE
LARGEST_TOTAL = 1024 * MEBIBYTE
DEEPEST_PATH = 32
_MOST_LINK_STEPS = 16
_CLUTTER = frozenset({"__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini"})

Parts = tuple[str, ...]


@dataclass(frozen=True)
class File:
    size: int
    read: Callable[[], bytes]


@dataclass(frozen=True)
class Link:
    """`target` is relative to the folder that holds the link."""

    target: str


Folder = dict[str, "File | Link | Folder"]


def is_clutter(name: str) -> bool:
    """Whether a file or folder is one that tools leave behind, and no part of a package."""
    return name.startswith(".") or name in _CLUTTER


def check_count(count: int) -> None:
    if count > MOST_FILES:
        raise PackageError(f"there are more than {MOST_FILES:,} files and folders")


def check_depth(path: Parts) -> None:
    if len(path) > DEEPEST_PATH:
        raise PackageError(f"{path[0]}: folders are nested more than {DEEPEST_PATH} deep")


def flatten(root: Folder) -> dict[str, File]:
    """Every file by its path. What a link leads to counts against the limits once more."""
    files = {}
    total = 0
    for count, (path, node) in enumerate(_walk(root, (), ((),)), start=1):
        check_count(count)
        if isinstance(node, File):
            if node.size > LARGEST_FILE:
                raise PackageError(f"{path}: is larger than {LARGEST_FILE // MEBIBYTE} MiB")
            total += node.size
            files[path] = node
    if total > LARGEST_TOTAL:
        raise PackageError("the files come to more than 1 GiB")
    return files


def _walk(
    root: Folder, shown: Parts, open_folders: tuple[Parts, ...]
) -> Iterator[tuple[str, File | Link | Folder]]:
    """`open_folders` holds the real places of the folders that lead here, this one last."""
    check_depth(shown)
    here = open_folders[-1]
    folder = _find(root, here)
    assert isinstance(folder, dict)
    for name in folder:
        path = "/".join((*shown, name))
        place = _follow(root, here, name, path)
        if place in open_folders:
            raise PackageError(f"{path}: is a link to a folder that holds it")
        node = _find(root, place)
        assert node is not None
        yield path, node
        if isinstance(node, dict):
            yield from _walk(root, (*shown, name), (*open_folders, place))


def _follow(root: Folder, place: Parts, name: str, path: str) -> Parts:
    pending = [name]
    steps = 0
    while pending:
        part = pending.pop()
        if part == "..":
            if not place:
                raise PackageError(f"{path}: is a link that leaves the package")
            place = place[:-1]
        elif part not in ("", "."):
            node = _find(root, (*place, part))
            if node is None:
                raise PackageError(f"{path}: is a link to nothing in the package")
            if not isinstance(node, Link):
                place = (*place, part)
                continue
            if node.target.startswith("/"):
                raise PackageError(f"{path}: is a link that leaves the package")
            pending.extend(reversed(node.target.split("/")))
            steps += 1
            if steps > _MOST_LINK_STEPS or len(pending) > 2 * DEEPEST_PATH:
                raise PackageError(f"{path}: is a link that goes in a circle, or too far")
    return place


def _find(root: Folder, place: Parts) -> File | Link | Folder | None:
    node: File | Link | Folder | None = root
    for part in place:
        node = node.get(part) if isinstance(node, dict) else None
    return node
