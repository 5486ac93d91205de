"""Adds offered cases to a package's folder, and changes no case that is there."""

import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import yaml

from problems.decoding import decode_text
from problems.definition.case import Case
from problems.definition.package import PackageError
from problems.formats.kattis.case_list import LIST_PATH, as_listed, list_with, settings_of
from problems.formats.kattis.documents import read_mapping
from problems.formats.kattis.files import open_package, tidy_extension
from problems.styles import Style


def check_writable(folder: Path) -> None:
    names = {tidy_extension(each.name) for each in folder.iterdir()} if folder.is_dir() else set()
    if "problem.yaml" not in names:
        raise PackageError(
            f"{folder}: cases can be added only to the folder that holds a package's problem.yaml. "
            "If it is an archive, unpack it first."
        )


def write_cases(folder: Path, cases: Sequence[Case], style: Style) -> None:
    """Writes all of them or none: to the package's list if they fit there, or else as files."""
    listing, written = folder / LIST_PATH, []
    cases = _with_own_flags(folder, cases)
    try:
        text, unlisted = _extended_list(listing, cases, style)
        files = {
            folder / "data" / f"{case.label}.{extension}": content
            for case in unlisted
            for extension, content in _as_files(case).items()
        }
        # The list is replaced last and in one step, so a full disk loses nothing.
        staged = listing.with_name(f".{listing.name}.{os.getpid()}")
        for path, content in (files | ({staged: text.encode()} if text else {})).items():
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("xb") as file:
                written.append(path)
                file.write(content)
        if text:
            staged.replace(listing.resolve())
    except OSError as error:
        for path in written:
            path.unlink()
        place = error.filename or folder
        raise PackageError(f"{place}: {error.strerror}. No case was added.") from error


def _with_own_flags(folder: Path, cases: Sequence[Case]) -> Sequence[Case]:
    """Without those that problem.yaml gives every case, which a validator would get twice."""
    if not any(case.validator_flags for case in cases):
        return cases
    with open_package(folder) as files:
        shared = str(read_mapping(files, "problem.yaml").get("validator_flags") or "").split()
    return [
        replace(case, validator_flags=case.validator_flags[len(shared) :])
        if list(case.validator_flags[: len(shared)]) == shared
        else case
        for case in cases
    ]


def _extended_list(
    listing: Path, cases: Sequence[Case], style: Style
) -> tuple[str | None, Sequence[Case]]:
    """Its new text, if any, and the cases that it does not take."""
    if not listing.is_file():
        return None, cases
    entries = {case: entry for case in cases if (entry := as_listed(case, style))}
    text = list_with(decode_text(listing.read_bytes()), list(entries.values()))
    return text, [case for case in cases if text is None or case not in entries]


def _as_files(case: Case) -> dict[str, bytes]:
    settings = yaml.safe_dump(settings_of(case), allow_unicode=True)
    return {"in": case.data.input, "ans": case.data.answer, "yaml": settings.encode()}
