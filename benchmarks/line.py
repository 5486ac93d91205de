"""How often, and how soon, "Show me the line" mends a program that has a bug on one line.

The programs are one_line_bugs/PROBLEM/NAME.EXT, and each folder's lines.yaml gives the number of
each one's faulty line. Only the search is timed. The verdict, the diagnosis and the problem's
probes come first, as they do on the site.
"""

import argparse
import statistics
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import yaml

import problems
from problems.analysis.changes.listing import LANGUAGES as CHANGED_LANGUAGES
from problems.analysis.diagnosis.engine import diagnose
from problems.analysis.diagnosis.findings import needs_diagnosis
from problems.analysis.diagnosis.probe_set import ProbeSet, make_probe_set
from problems.analysis.line.engine import find_line
from problems.analysis.line.findings import LineFindings
from problems.analysis.visible_problem import VisibleProblem
from problems.definition.solution import Solution
from problems.formats.kattis.reader import read_package
from problems.grading.grader import grade
from problems.grading.results import Verdict
from sandbox.isolation import pool
from sandbox.isolation.time_used import seconds_used
from sandbox.languages import LANGUAGES, keep_warm, language_for_file

BUGS = Path(__file__).with_name("one_line_bugs")
_HOMES = Path(problems.__file__).with_name("catalogue"), Path(__file__).with_name("problems")
_NOT_FAILURES = (Verdict.ACCEPTED, Verdict.COMPILE_ERROR, Verdict.JUDGE_ERROR)


@dataclass(frozen=True)
class Measurement:
    path: Path
    language: str
    labelled_line: int
    is_diagnosed: bool
    findings: LineFindings
    seconds: float
    cpu_seconds: float

    @property
    def is_on_the_label(self) -> bool:
        return self.findings.mend is not None and self.findings.mend.line == self.labelled_line

    def __str__(self) -> str:
        mend = self.findings.mend
        found = f"line {mend.line}: {mend.description}" if mend else "no line"
        return (
            f"{self.path.parent.name + '/' + self.path.name:55} {self.seconds:4.1f} s "
            f"({self.cpu_seconds:4.1f} s of CPU), {self.findings.tried:4} tried, "
            f"labelled {self.labelled_line}, {found}"
        )


def measure(folder: Path, languages: Sequence[str]) -> Iterator[Measurement]:
    """The programs of one problem. One that does not fail is reported, and left out."""
    paths = {
        path: language.name
        for path in sorted(folder.iterdir())
        if (language := language_for_file(path.name)) and language.name in languages
    }
    if not paths:
        return
    labels = yaml.safe_load((folder / "lines.yaml").read_text())
    if unlabelled := [path.name for path in paths if path.name not in labels]:
        raise SystemExit(f"{folder / 'lines.yaml'} has no line for {', '.join(unlabelled)}")
    homes = [each / folder.name for each in _HOMES if (each / folder.name).is_dir()]
    if not homes:
        raise SystemExit(f"There is no problem {folder.name}")
    package = read_package(homes[0])
    problem, probe_sets = VisibleProblem.of_package(package), list[ProbeSet]()

    def probe_set_for(_: VisibleProblem) -> ProbeSet:
        if not probe_sets:
            probe_sets.append(make_probe_set(problem))
        return probe_sets[0]

    for path, name in paths.items():
        solution = Solution(name, path.read_text())
        verdict = grade(package.task, package.cases, solution).verdict
        if verdict in _NOT_FAILURES:
            print(f"{folder.name}/{path.name} is left out: {verdict.label}")
            continue
        failing = []
        if needs_diagnosis(package.task, verdict):
            found = diagnose(problem, solution, verdict, probe_set_for).counterexample
            failing = [package.task.style.read_input(found.input)] if found else []
        pool.refill()
        started, cpu_started = time.perf_counter(), seconds_used()
        findings = find_line(problem, package.cases, solution, verdict, failing, probe_set_for)
        seconds, cpu_seconds = time.perf_counter() - started, seconds_used() - cpu_started
        yield Measurement(
            path, name, labels[path.name], bool(failing), findings, seconds, cpu_seconds
        )


def _row(title: str, group: Sequence[Measurement]) -> str:
    mended = sum(each.findings.mend is not None for each in group)
    seconds = [each.seconds for each in group]
    return (
        f"| {title} | {mended} of {len(group)} ({mended / len(group):.0%}) "
        f"| {sum(each.is_on_the_label for each in group)} "
        f"| {statistics.median(seconds):.1f} s | {max(seconds):.1f} s |"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--language", action="append", choices=CHANGED_LANGUAGES)
    parser.add_argument("--problem", action="append", metavar="SLUG")
    parser.add_argument("--each", action="store_true", help="list each program")
    parser.add_argument("--folder", type=Path, default=BUGS, help="take the programs from here")
    options = parser.parse_args()
    languages = options.language or CHANGED_LANGUAGES
    keep_warm({"python", *languages})
    measurements = []
    for folder in sorted(each.parent for each in options.folder.glob("*/lines.yaml")):
        if not options.problem or folder.name in options.problem:
            for each in measure(folder, languages):
                measurements.append(each)
                if options.each:
                    print(each, flush=True)
    if not measurements:
        raise SystemExit(f"No such programs are in {options.folder}")
    print("\n| | Mended | On the labelled line | Median | Longest |\n" + "| --- " * 5 + "|")
    for name in languages:
        if group := [each for each in measurements if each.language == name]:
            print(_row(LANGUAGES[name].title, group))
    print(_row("All", measurements))
    diagnosed = sum(each.is_diagnosed for each in measurements)
    print(f"\nDiagnosis found a failing input for {diagnosed} of {len(measurements)}.")


if __name__ == "__main__":
    main()
