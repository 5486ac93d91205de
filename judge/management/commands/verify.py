"""`ladder verify`: the checks that a problem must pass to be published."""

import math
import sys
from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from django.core.management.base import CommandParser

from judge.management.base import FAILED, LadderCommand, UsageError, add_json_option
from judge.management.problem_argument import open_whole
from judge.management.progress_bar import progress_bar
from judge.management.toolchains import default_workers, prepare_to_run
from problems.analysis.verification.engine import VerifyReport, verify
from problems.analysis.verification.matrix import Row
from problems.definition.package import BadCasesError
from problems.grading.results import Verdict
from sandbox.errors import SandboxError
from submissions.probe_sets.cache import cached_probe_set

_MOST_COLUMNS = 120
_PASSED, _NOT_RUN = ".", "-"
_LEGEND = ". passed, W wrong answer, T time, M memory, O output, R runtime error, - not run"


class Command(LadderCommand):
    help = "Check that a problem is fit to publish."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("problem", metavar="PROBLEM", help="a slug, or the path of a package")
        add_json_option(parser)

    def handle(self, *, problem: str, json: bool, **_: Any) -> None:
        prepare_to_run()
        try:
            package, _revision = open_whole(problem)
            with progress_bar() as show:
                report = verify(package, default_workers(), show, cached_probe_set)
        except BadCasesError as error:
            report = VerifyReport((str(error),), (), (), ())
        except SandboxError as error:
            raise UsageError(f"{problem} cannot be verified here: {error}") from error
        if json:
            shown = {key: getattr(report, key) for key in ("ok", "errors", "warnings", "cases")}
            self.write_json(shown | {"rows": _rows(report), "traps": [*map(asdict, report.traps)]})
        else:
            self.stdout.write("\n".join(_describe(report)))
        if not report.ok:
            sys.exit(FAILED)


def _rows(report: VerifyReport) -> list[dict[str, Any]]:
    shown = ("path", "language", "cells", "note", "is_as_expected")
    return [{key: each[key] for key in shown} for each in map(asdict, report.rows)]


def _describe(report: VerifyReport) -> Iterator[str]:
    if report.rows:
        width = max(len(row.path) for row in report.rows)
        step = math.ceil(len(report.cases) / _MOST_COLUMNS)
        for row in report.rows:
            slowest = max((cell.time_ms for cell in row.cells), default=0)
            yield f"{row.path:<{width}} {slowest:>6} ms  {_marks(row, len(report.cases), step)}"
        yield f"Each column is {f'{step} cases' if step > 1 else 'a case'}: {_LEGEND}.\n"
    if report.traps:
        named = sum(each.named == each.trap for each in report.traps)
        yield f"Solutions of traps that are named when submitted: {named} of {len(report.traps)}."
    yield from (f"Warning: {text}" for text in report.warnings)
    yield from (f"Error: {text}" for text in report.errors)
    yield "Fit to publish." if report.ok else "Not fit to publish."


def _marks(row: Row, count: int, step: int) -> str:
    marks = []
    for start in range(0, count, step):
        verdicts = [cell.verdict for cell in row.cells[start : start + step]]
        failures = [each.label[0] for each in verdicts if each is not Verdict.ACCEPTED]
        marks.append(failures[0] if failures else _PASSED if verdicts else _NOT_RUN)
    return "".join(marks)
