"""Features of the format that would change a verdict are refused by name, never passed over."""

from typing import NoReturn

from problems.definition.package import PackageError
from problems.formats.kattis.files import PackageFiles

_REFUSED_FOLDERS = {
    "static_validator": "static validators",
    "graders": "custom graders",
    "include": "included files",
}
_UNUSED_FOLDERS = {
    "solution": "the solution's description is not imported",
    "output_visualizer": "visualizers are not run",
    **{
        f"data/{folder}": "tests of the validators are not run"
        for folder in ("invalid_input", "invalid_output", "valid_output")
    },
}


def refuse(place: str, feature: str) -> NoReturn:
    raise PackageError(f"{place}: {feature} are not supported")


def check_folders(files: PackageFiles) -> None:
    for folder, feature in _REFUSED_FOLDERS.items():
        if files.below(folder):
            refuse(f"{folder}/", feature)
    for folder, warning in _UNUSED_FOLDERS.items():
        if files.below(folder):
            files.warn(f"{folder}/", warning)
