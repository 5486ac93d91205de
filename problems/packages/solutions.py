"""The solutions in submissions/, right and wrong, in the languages that Ladder runs."""

import re
from collections import defaultdict

from problems.grading.task import Solution
from problems.packages.documents import read_mapping
from problems.packages.files import PackageFiles
from problems.packages.package import PackageSolution
from problems.packages.unsupported import refuse
from sandbox.languages import language_for_file

_FOLDERS = (
    "accepted",
    "rejected",
    "wrong_answer",
    "time_limit_exceeded",
    "run_time_error",
    "brute_force",
)
_SETTINGS_PATH = "submissions/submissions.yaml"
_DESCRIPTIVE_KEYS = ("authors", "model_solution")
_PYTHON_2 = re.compile(r"#!.*python2")


def read_solutions(files: PackageFiles) -> tuple[PackageSolution, ...]:
    _check_settings(files)
    programs: dict[tuple[str, str], list[str]] = defaultdict(list)
    for path in files.below("submissions"):
        _, folder, *rest = path.split("/")
        if rest:
            programs[folder, rest[0]].append(path)
        elif language_for_file(path):
            files.warn(path, "is ignored: it belongs in a folder such as submissions/accepted/")
    solutions = []
    for (folder, name), paths in sorted(programs.items()):
        place = f"submissions/{folder}/{name}"
        if folder not in _FOLDERS:
            files.warn(place, f"is ignored: its folder is not one of {', '.join(_FOLDERS)}")
        elif solution := _read_program(files, place, paths):
            solutions.append(PackageSolution(f"{folder}/{name}", solution))
    return tuple(solutions)


def _read_program(files: PackageFiles, place: str, paths: list[str]) -> Solution | None:
    if len(paths) > 1:
        files.warn(place, "is ignored: solutions of several files are not run")
        return None
    if language := language_for_file(paths[0]):
        source = files.read_text(paths[0])
        if not _PYTHON_2.match(source):
            return Solution(language.name, source)
    files.warn(place, "is ignored: it is not in a language that Ladder runs")
    return None


def _check_settings(files: PackageFiles) -> None:
    for pattern, settings in read_mapping(files, _SETTINGS_PATH).items():
        for key in settings if isinstance(settings, dict) else ():
            if key not in _DESCRIPTIVE_KEYS:
                feature = f"keys other than {' and '.join(_DESCRIPTIVE_KEYS)}"
                refuse(f"{_SETTINGS_PATH}: {pattern}.{key}", feature)
