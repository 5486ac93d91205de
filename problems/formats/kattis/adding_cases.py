"""Adds offered cases to a package's folder, and touches nothing that is there."""

from collections.abc import Sequence
from pathlib import Path

import yaml

from problems.definition.case import Case
from problems.definition.package import PackageError
from problems.formats.kattis.files import tidy_extension


def check_writable(folder: Path) -> None:
    names = {tidy_extension(each.name) for each in folder.iterdir()} if folder.is_dir() else set()
    if "problem.yaml" not in names:
        raise PackageError(
            f"{folder}: cases can be added only to the folder that holds a package's problem.yaml. "
            "If it is an archive, unpack it first."
        )


def write_cases(folder: Path, cases: Sequence[Case]) -> None:
    """Writes all of them below data/secret, or none."""
    written: list[Path] = []
    try:
        for case in cases:
            settings = yaml.safe_dump({"description": case.description}, allow_unicode=True)
            files = {"in": case.data.input, "ans": case.data.answer, "yaml": settings.encode()}
            for extension, content in files.items():
                path = folder / "data" / "secret" / f"{case.name}.{extension}"
                path.parent.mkdir(parents=True, exist_ok=True)
                with path.open("xb") as file:
                    written.append(path)
                    file.write(content)
    except OSError as error:
        for path in written:
            path.unlink()
        place = error.filename or folder
        raise PackageError(f"{place}: {error.strerror}. No case was added.") from error
