"""Importing and exporting a package, as a zip that the browser sends or fetches."""

import io
import tempfile
import zipfile
from pathlib import Path, PurePosixPath

from django.contrib.admin.models import ADDITION, CHANGE

from problems.definition.package import Package, PackageError
from problems.formats.kattis.file_names import slugify
from problems.formats.kattis.reader import read_package
from problems.formats.kattis.writer import write_package
from problems.formats.tree import is_clutter
from problems.models import Problem
from problems.store.drafts import locked
from problems.store.loading import load_package, newest_revision
from problems.store.storing import store_data_ahead, store_package
from submissions.models import Operation
from submissions.operations.history import history_of, record
from submissions.operations.slices import Ending, Finished, OperationError, counted, ending_with
from submissions.operations.target_revision import file_of, problem_of


def import_package(operation: Operation) -> Ending:
    name = operation.arguments["name"]
    package = _read(name, file_of(operation))
    store_data_ahead(package.cases)

    def store() -> Finished:
        exists = Problem.objects.filter(slug=package.slug).exists()
        if exists and not operation.arguments["may_replace"]:
            raise OperationError(
                f"There is a problem {package.slug} already. To put this package in the place "
                "of its draft, import it again and allow that."
            )
        _check_unchanged(package.slug, operation)
        problem = store_package(package, publish=False)
        Operation.objects.filter(id=operation.id).update(problem=problem)
        summary = f"Imported {name} as the draft, with {counted(len(package.cases), 'case')}."
        record(operation.user_id, problem, summary, CHANGE if exists else ADDITION)
        return Finished(summary, package.warnings)

    return store


def _check_unchanged(slug: str, operation: Operation) -> None:
    """The form could not know the problem, so it names the site's newest change instead."""
    for problem in Problem.objects.filter(slug=slug):
        with locked(problem):
            later = history_of(problem).filter(id__gt=operation.arguments.get("seen", 0))
            if entry := later.first():
                raise OperationError(
                    f"Not imported: {slug} has changed since you opened the form "
                    f"({entry.user}: {entry.change_message}) Look it over, and import again."
                )


def _read(name: str, content: bytes) -> Package:
    with tempfile.TemporaryDirectory() as folder:
        # The file's name gives the slug where the package does not.
        path = Path(folder, f"{slugify(PurePosixPath(name).stem) or 'package'}.zip")
        path.write_bytes(content)
        try:
            return read_package(path)
        except PackageError as error:
            raise PackageError(str(error).replace(str(path), name)) from None


def export_package(operation: Operation) -> Ending:
    revision = newest_revision(problem_of(operation))
    package, content = load_package(revision), io.BytesIO()
    with (
        tempfile.TemporaryDirectory() as folder,
        zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive,
    ):
        write_package(package, Path(folder, package.slug))
        for path in sorted(Path(folder).rglob("*")):
            if path.is_file() and not is_clutter(path.name):
                archive.write(path, path.relative_to(folder))
    subject = str(revision) if revision.number else "the draft"
    summary = f"Packed {subject}, with {counted(len(package.cases), 'case')}."
    return ending_with(Finished(summary, file=content.getvalue()))
