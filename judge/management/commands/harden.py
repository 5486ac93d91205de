"""`ladder harden`: finds the holes in a problem's cases, and offers cases that fill them."""

from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from textwrap import indent
from typing import Any

from django.core.management.base import CommandParser

from judge.management.base import LadderCommand, UsageError, add_count, add_json_option
from judge.management.problem_argument import open_whole
from judge.management.progress_bar import progress_bar
from judge.management.toolchains import default_workers, prepare_to_run
from problems.analysis.hardening.engine import harden, start_hardening
from problems.analysis.hardening.report import HardeningError, HardenReport
from problems.definition.package import PackageError
from problems.formats.kattis.adding_cases import check_writable, write_cases
from problems.store.cases import add_cases
from problems.styles import Style
from sandbox.errors import SandboxError
from sandbox.text import printable

_MOST_SECONDS = 3600
_SHOWN_CHARACTERS = 70
_NO_DIFFERENCE = "no difference found"


class Command(LadderCommand):
    help = "Find the holes in a problem's cases, and offer cases that fill them."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("problem", metavar="PROBLEM", help="a slug, or the path of a package")
        parser.add_argument(
            "--write", action="store_true", help="add the cases to the package or the draft"
        )
        add_count(parser, "--seconds", 60, _MOST_SECONDS, "how long to work")
        add_json_option(parser)

    def handle(self, *, problem: str, write: bool, seconds: int, json: bool, **_: Any) -> None:
        prepare_to_run()
        try:
            report, style = _harden(problem, seconds, write)
        except (HardeningError, PackageError, SandboxError) as error:
            raise UsageError(error) from error
        if json:
            self.write_json(_as_json(report) | {"written": write})
        else:
            self.stdout.write("\n".join(_describe(report, style, write)))


def _harden(problem: str, seconds: int, write: bool) -> tuple[HardenReport, Style]:
    package, revision = open_whole(problem)
    state = start_hardening(package, seconds)
    if write and revision is None:
        check_writable(Path(problem))
    with progress_bar() as show:
        report = harden(package, state, default_workers(), show)
    if write and report.cases:
        if revision is None:
            write_cases(Path(problem), report.cases, package.task.style)
        else:
            add_cases(revision.problem, report.cases)
    return report, package.task.style


def _as_json(report: HardenReport) -> dict[str, Any]:
    cases = [
        {
            "name": case.name,
            "description": case.description,
            "input": case.data.input.decode(),
            "answer": case.data.answer.decode(),
        }
        for case in report.cases
    ]
    return {
        **{name: getattr(report, name) for name in ("mutants", "killed_before", "killed_after")},
        "new_cases": len(cases),
        "survivors": [asdict(each) | {"status": _NO_DIFFERENCE} for each in report.survivors],
        "wrong_solutions": [asdict(each) for each in report.suspects],
        "cases": cases,
        "warnings": report.warnings,
    }


def _describe(report: HardenReport, style: Style, is_written: bool) -> Iterator[str]:
    for survivor in report.survivors:
        yield f"Mutant at {survivor.description}: {_NO_DIFFERENCE}"
        yield indent(survivor.diff.split("\n", 2)[2], "    ") + "\n"
    for case in report.cases:
        shown = printable(style.input_on_one_line(case.data.input_text), _SHOWN_CHARACTERS)
        yield f"{case.name}  {shown}\n    {case.description}"
    yield ""
    for each in report.suspects:
        outcome = f"{each.verdict.label} on {each.case}" if each.verdict else _NO_DIFFERENCE
        yield f"{each.name} passed every case: {outcome}"
    yield from (f"Warning: {text}" for text in report.warnings)
    yield (
        f"Mutants killed: {report.killed_before} of {report.mutants} before, "
        f"{report.killed_after} after, from {report.inputs_tried:,} inputs tried."
    )
    if not report.cases:
        yield "No case was found that is worth adding."
    elif is_written:
        yield f"Cases added: {len(report.cases)}."
    else:
        yield f"Cases offered: {len(report.cases)}. Run with --write to add such cases."
