"""Pairs the files in data/sample and data/secret into cases, in the format's order."""

import re
from collections import defaultdict
from dataclasses import dataclass
from pathlib import PurePosixPath

from problems.definition.package import PackageError
from problems.formats.kattis.case_settings import GROUP_FILES
from problems.formats.kattis.files import PackageFiles
from problems.formats.kattis.unsupported import refuse

_JUDGED_FOLDERS = ("sample", "secret")
_VALIDATOR_TEST_FOLDERS = ("invalid_input", "invalid_output", "valid_output")
_ROLES = (".in", ".ans", ".out", ".yaml", ".desc", ".hint")
_PICTURES = (".png", ".jpg", ".jpeg", ".svg")
_DISPLAY_FILES = (".statement", ".download", ".interaction")
_NUMBERED = re.compile(r"(in|out)put[_-]?(\w+)\.txt", re.IGNORECASE)


@dataclass(frozen=True)
class CaseFiles:
    """`stem` is the path that the case's files share, such as data/secret/large/01."""

    stem: str
    input: str
    answer: str | None


def find_case_files(files: PackageFiles) -> list[CaseFiles]:
    """Samples come first. A folder's cases stay together, at the place of its name."""
    by_stem: dict[str, dict[str, str]] = defaultdict(dict)
    for path in files.below("data"):
        if found := _classify(files, path):
            stem, role = found
            if (other := by_stem[stem].setdefault(role, path)) != path:
                raise PackageError(f"{path}: belongs to the same case as {other}")
    cases = []
    for stem in sorted(by_stem, key=lambda stem: stem.split("/")):
        roles = by_stem[stem]
        answer = roles.get(".ans") or roles.get(".out")
        if ".ans" in roles and ".out" in roles:
            files.warn(roles[".out"], "is ignored: a case is shown as it is judged")
        if ".in" in roles:
            cases.append(CaseFiles(stem, roles[".in"], answer))
        elif answer:
            raise PackageError(f"{answer}: is an answer with no input; {stem}.in is missing")
        else:
            files.warn(min(roles.values()), f"is ignored: there is no {stem}.in")
    return cases


def _classify(files: PackageFiles, path: str) -> tuple[str, str] | None:
    """The stem of the case that a file belongs to, and the usual extension for its part in it."""
    file = PurePosixPath(path)
    if file.parts[1] not in _JUDGED_FOLDERS or len(file.parts) < 3:
        if file.suffix == ".in" and file.parts[1] not in _VALIDATOR_TEST_FOLDERS:
            files.warn(path, "is ignored: cases go in data/sample/ or data/secret/")
        return None
    if any(folder.endswith(".files") for folder in file.parts[:-1]):
        refuse(path, ".files folders")
    if file.name in GROUP_FILES or file.suffix in _PICTURES:
        return None
    if file.suffix in _ROLES:
        return path.removesuffix(file.suffix), file.suffix
    if numbered := _NUMBERED.fullmatch(file.name):
        return f"{file.parent}/{numbered[2]}", f".{numbered[1].lower()}"
    if file.suffix in _DISPLAY_FILES:
        files.warn(path, "is ignored: a case is shown as it is judged")
    else:
        files.warn(path, "is ignored: a case's files end in .in, .ans or .yaml")
    return None
