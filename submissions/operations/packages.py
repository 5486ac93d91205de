"""Importing and exporting a package, as a zip that the browser sends or fetches."""

import io
import tempfile
import zipfile
from datetime import timedelta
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
from problems.wording import counted
from submissions.models import Operation
from submissions.operations.base import Finished, OperationError, OperationKind
from submissions.operations.history import history_of, record


class ImportPackage(OperationKind[None, None]):
    name, label = "import", "Import a package"
    brings_a_problem = True

    def do_slice(self) -> None:
        self._package = _read(self.arguments["name"], self.file)
        store_data_ahead(self._package.cases)

    def store(self) -> Finished:
        package, name = self._package, self.arguments["name"]
        if existing := Problem.objects.filter(slug=package.slug).first():
            self._check_replaceable(existing)
        problem = store_package(package, publish=False)
        Operation.objects.filter(id=self.operation.id).update(problem=problem)
        summary = f"Imported {name} as the draft, with {counted(len(package.cases), 'case')}."
        record(self.operation.user_id, problem, summary, CHANGE if existing else ADDITION)
        return Finished(summary, package.warnings)

    def _check_replaceable(self, problem: Problem) -> None:
        if not self.arguments["may_replace"]:
            raise OperationError(
                f"There is a problem {problem.slug} already. To put this package in the place "
                "of its draft, import it again and allow that."
            )
        with locked(problem):
            # The form could not know the problem, so it names the site's newest change instead.
            seen = self.arguments.get("seen")
            if seen is not None and (entry := history_of(problem).filter(id__gt=seen).first()):
                raise OperationError(
                    f"Not imported: {problem.slug} has changed since you opened the form "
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


class ExportPackage(OperationKind[None, None]):
    name, label = "export", "Export a package"
    kept_for = timedelta(days=1)

    def do_slice(self) -> None:
        revision = newest_revision(self.problem)
        package, content = load_package(revision), io.BytesIO()
        with (
            tempfile.TemporaryDirectory() as folder,
            zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive,
        ):
            write_package(package, Path(folder, package.slug))
            for path in sorted(Path(folder).rglob("*")):
                if path.is_file() and not is_clutter(path.name):
                    archive.write(path, path.relative_to(folder))
        packed = str(revision) if revision.number else "the draft"
        summary = f"Packed {packed}, with {counted(len(package.cases), 'case')}."
        self.outcome = Finished(summary, file=content.getvalue())
