"""File names that the format allows, for cases and solutions that may be named anything."""

import re
import unicodedata
from collections.abc import Sequence
from pathlib import PurePosixPath

from problems.definition.case import Case
from problems.definition.solution import Solution
from problems.formats.kattis.case_settings import GROUP_FILES
from problems.formats.kattis.files import is_allowed_name, tidy_extension
from sandbox.languages import LANGUAGES, language_for_file

_LONGEST_STEM = 80
_DEEPEST_CASE = 8


def slugify(text: str) -> str:
    letters = "".join(
        each for each in unicodedata.normalize("NFKD", text) if not unicodedata.combining(each)
    )
    words = re.findall(r"[a-z0-9]+(?:_[a-z0-9]+)*", letters.lower())
    return "-".join(words)[:_LONGEST_STEM].rstrip("-_")


def case_stems(cases: Sequence[Case]) -> list[str]:
    """Paths below data/, with no extension. Names are numbered if they would lose their order."""
    stems = {}
    for folder, is_sample in (("sample", True), ("secret", False)):
        names = {
            index: case.name for index, case in enumerate(cases) if case.is_sample == is_sample
        }
        is_kept = _are_fit(list(names.values()))
        for number, (index, name) in enumerate(names.items(), start=1):
            numbered = f"{number:0{len(str(len(names)))}}-{slugify(name)}".rstrip("-")
            stems[index] = f"{folder}/{name if is_kept else numbered}"
    return [stems[index] for index in range(len(cases))]


def _are_fit(names: list[str]) -> bool:
    paths = [name.split("/") for name in names]
    # Some file systems cannot tell letter cases apart.
    folded = {name.lower() for name in names}
    return (
        paths == sorted(paths)
        and len(folded) == len(names)
        and all(len(path) <= _DEEPEST_CASE and all(map(_is_fit_part, path)) for path in paths)
        and not any(
            str(above) in folded for name in folded for above in PurePosixPath(name).parents
        )
    )


def _is_fit_part(part: str) -> bool:
    return (
        is_allowed_name(part)
        and len(part) <= _LONGEST_STEM
        and f"{part}.yaml" not in GROUP_FILES
        and not part.endswith((".files", ".in", ".ans", ".yaml"))
    )


def solution_files(solutions: Sequence[Solution]) -> dict[str, str]:
    """By each solution's path, its file below submissions/, whose extension gives its language."""
    places: dict[str, str] = {}
    taken: set[str] = set()
    for each in solutions:
        folder, name = each.role, each.name
        language = LANGUAGES[each.language]
        if not is_allowed_name(name):
            name = (slugify(PurePosixPath(name).stem) or "solution") + language.extensions[0]
        while f"{folder}/{name}".lower() in taken:
            name = f"_{name}"
        taken.add(f"{folder}/{name}".lower())
        is_file = language_for_file(name) is language and tidy_extension(name) == name
        inner = "" if is_file else f"/solution{language.extensions[0]}"
        places[each.path] = f"{folder}/{name}{inner}"
    return places
