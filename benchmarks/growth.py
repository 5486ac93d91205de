"""How many slower solutions are told so, whether any optimal one is, and what that costs.

The programs are growing/PROBLEM/{optimal,slower}/NAME.EXT, where PROBLEM is bundled or in
problems/. Each is graded first. Exits with 1 if too few are told, or an optimal one is accused.
"""

import argparse
import statistics
import subprocess
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import problems
from problems.analysis.growth.engine import measure_growth
from problems.analysis.growth.findings import Growth
from problems.analysis.visible_problem import VisibleProblem
from problems.definition.package import Package
from problems.definition.solution import Solution
from problems.formats.kattis.reader import read_package
from problems.grading.grader import grade
from problems.grading.results import Verdict
from sandbox.isolation.time_used import seconds_used
from sandbox.languages import LANGUAGES, language_for_file

TARGET = 0.9
PROGRAMS = Path(__file__).with_name("growing")
CATALOGUE = Path(problems.__file__).with_name("catalogue")
_PACKAGES = CATALOGUE, Path(__file__).with_name("problems")
_VERDICTS = {
    "optimal": (Verdict.ACCEPTED,),
    "slower": (Verdict.ACCEPTED, Verdict.TIME_LIMIT_EXCEEDED, Verdict.MEMORY_LIMIT_EXCEEDED),
}
_MOST_SPINNERS = 16
# It ends with the benchmark, however that ends, and after an hour at the latest.
_SPINNER = """import os, time
parent, end = os.getppid(), time.monotonic() + 3600
while os.getppid() == parent and time.monotonic() < end:
    sum(range(100_000))
"""


@dataclass(frozen=True)
class Measurement:
    """`seconds` are the CPU time of the engine and of all that it ran, compilers included."""

    path: Path
    verdict: Verdict
    growth: Growth
    seconds: float

    @property
    def is_slower(self) -> bool:
        return self.path.parent.name == "slower"

    def __str__(self) -> str:
        growth, name = self.growth, "/".join(self.path.parts[-3:])
        told = {True: "slower", False: "not slower", None: "untold"}[growth.slower]
        mark = " " if growth.slower is self.is_slower else "!"
        rates = f"{growth.rate or '?'} against {growth.best_rate or '?'}"
        return (
            f"{mark} {name:60} {self.verdict:20} {told:10} {rates:24} {self.seconds:4.1f} s "
            f"{growth.trap} {growth.reason}"
        ).rstrip()


@cache
def _package(name: str) -> Package:
    for folder in _PACKAGES:
        if (folder / name).is_dir():
            return read_package(folder / name)
    sys.exit(f"There is no problem {name}.")


def measure(path: Path) -> Measurement:
    package = _package(path.parents[1].name)
    solution = Solution(language_for_file(path.name).name, path.read_text())
    graded = grade(package.task, package.cases, solution)
    if graded.verdict not in _VERDICTS[path.parent.name]:
        sys.exit(f"{path} does not do what its folder says: {graded.message}")
    problem, before = VisibleProblem.of_package(package), seconds_used()
    growth = measure_growth(problem, solution, graded.verdict)
    return Measurement(path, graded.verdict, growth, seconds_used() - before)


@contextmanager
def spinning(count: int) -> Iterator[None]:
    with ExitStack() as stack:
        for _ in range(count):
            process = stack.enter_context(subprocess.Popen([sys.executable, "-c", _SPINNER]))
            stack.callback(process.kill)
        yield


def _row(title: str, group: list[Measurement]) -> str:
    slower = [each.growth.slower for each in group if each.is_slower]
    optimal = [each.growth.slower for each in group if not each.is_slower]
    seconds = [each.seconds for each in group]
    return (
        f"| {title} | {slower.count(True)} of {len(slower)} "
        f"| {optimal.count(True)} of {len(optimal)} | {optimal.count(None)} "
        f"| {statistics.median(seconds):.1f} s | {max(seconds):.1f} s |"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--problem", action="append", help="only this one; may be repeated")
    parser.add_argument(
        "--busy",
        type=int,
        nargs="?",
        default=0,
        const=4,
        choices=range(_MOST_SPINNERS + 1),
        metavar="COUNT",
        help=f"keep so many processes spinning: 4 unless given, and at most {_MOST_SPINNERS}",
    )
    parser.add_argument("--list", action="store_true", help="print a line for each program")
    parser.add_argument("--programs", type=Path, default=PROGRAMS, help="in place of growing/")
    options = parser.parse_args()
    paths = sorted(path for kind in _VERDICTS for path in options.programs.glob(f"*/{kind}/*.*"))
    paths = [x for x in paths if not options.problem or x.parents[1].name in options.problem]
    if not paths:
        sys.exit(f"There are no such programs in {options.programs}.")
    measured = []
    with spinning(options.busy):
        for path in paths:
            measured.append(measure(path))
            if options.list:
                print(measured[-1], flush=True)
    print("\n| | Slower ones told | Optimal accused | Optimal untold | Median CPU | Greatest |")
    print("| --- " * 6 + "|")
    for language in LANGUAGES.values():
        if group := [x for x in measured if language_for_file(x.path.name) is language]:
            print(_row(language.title, group))
    print(_row("All", measured))
    told = [each.growth.slower is True for each in measured if each.is_slower]
    is_any_accused = any(each.growth.slower for each in measured if not each.is_slower)
    sys.exit(is_any_accused or sum(told) < TARGET * len(told))


if __name__ == "__main__":
    main()
