"""Reads the cases in an uploaded zip, workbook, CSV or JSON file: all of them, or none."""

from collections.abc import Iterator
from pathlib import Path, PurePath

from problems.definition.case import NewCase
from problems.definition.package import PackageError, storable_errors
from problems.definition.task import Task
from problems.formats.archive import looks_packed
from problems.formats.cases.case import at, check_case_count
from problems.formats.cases.from_json import looks_like_json, read_json
from problems.formats.cases.from_table import read_table
from problems.formats.cases.from_zip import read_zip
from problems.formats.tables import read_source
from problems.formats.tables.workbook import is_workbook
from problems.formats.tree import LARGEST_FILE, LARGEST_TOTAL
from sandbox.isolation.limits import MEBIBYTE

__all__ = ["read_case_file", "read_cases"]


def read_case_file(path: Path, task: Task) -> list[NewCase]:
    """Raises PackageError or OSError."""
    with path.open("rb") as stream:
        content = stream.read(LARGEST_FILE + 1)
        if looks_packed(content):
            if path.stat().st_size > LARGEST_TOTAL:
                raise PackageError(f"{path.name}: is larger than 1 GiB")
            content += stream.read(LARGEST_TOTAL)
    return read_cases(path.name, content, task)


def read_cases(file_name: str, content: bytes, task: Task) -> list[NewCase]:
    """Raises PackageError, naming the row or the file. Nothing runs, so no rule is checked."""
    with storable_errors():
        cases = []
        for case in _read(file_name, content, task):
            cases.append(case)
            check_case_count(file_name, len(cases))
        if not cases:
            raise PackageError(f"{file_name}: holds no cases")
        return cases


def _read(file_name: str, content: bytes, task: Task) -> Iterator[NewCase]:
    """The content decides, since files are often misnamed."""
    extension = PurePath(file_name).suffix.lower()
    if (looks_packed(content) or extension in (".zip", ".kpp")) and not is_workbook(content):
        return read_zip(file_name, content, task)
    if len(content) > LARGEST_FILE:
        raise PackageError(f"{file_name}: is larger than {LARGEST_FILE // MEBIBYTE} MiB")
    with at(file_name):
        source = read_source(content, LARGEST_FILE)
    if isinstance(source, str):
        if "\0" in source:
            fault = "holds a NUL, so it is not a zip, or CSV or JSON in UTF-8"
            raise PackageError(f"{file_name}: {fault}")
        if extension in (".json", ".jsonl", ".ndjson") or looks_like_json(source):
            return read_json(file_name, source, task)
    return read_table(file_name, source, task)
