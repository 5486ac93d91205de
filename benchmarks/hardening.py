"""Does hardening, from the samples alone, catch mistakes that it was never shown?

Each problem loses its hidden cases and its wrong solutions, and is hardened. The wrong solutions
are then graded on the samples and the offered cases. Exits with 1 if too few are rejected.
"""

import argparse
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import problems
from problems.analysis.hardening.engine import harden, start_hardening
from problems.definition.package import Package
from problems.formats.kattis.reader import find_packages, read_package
from problems.grading.grader import grade
from problems.grading.results import Verdict

TARGET = 0.9
_FLAGSHIP = Path(problems.__file__).with_name("catalogue") / "snakes-and-ladders"
# The other packages there have no wrong solutions to hold back.
_WITH_MISTAKES = [
    each
    for each in find_packages(Path(__file__).with_name("problems"))
    if (each / "submissions/wrong_answer").is_dir()
]
_PATHS = {each.name: each for each in [_FLAGSHIP, *_WITH_MISTAKES]}
_UNIFORM = "snakes-and-ladders-uniform"
# The flagship's own generator varies its habits. This one is what an author writes first.
_UNIFORM_GENERATOR = """
def generate(rng, size):
    n = 2 + round(18 * size)
    board = [[-1] * n for _ in range(n)]
    for square in range(2, n * n):
        if rng.random() < 0.2:
            row, column = cell_of(square, n)
            board[row][column] = rng.randint(1, n * n)
    return (board,)
"""


def read_problem(name: str) -> Package:
    if name != _UNIFORM:
        return read_package(_PATHS[name])
    package = read_package(_FLAGSHIP)
    rules = package.task.rules + _UNIFORM_GENERATOR
    return replace(package, task=replace(package.task, rules=rules))


def find_passing(package: Package, wrong: Package, workers: int) -> list[str]:
    cases = package.cases
    with ThreadPoolExecutor(workers) as threads:
        grades = threads.map(lambda each: grade(package.task, cases, each), wrong.solutions)
        verdicts = [each.verdict for each in grades]
    if {Verdict.COMPILE_ERROR, Verdict.JUDGE_ERROR} & set(verdicts):
        raise SystemExit(f"A wrong solution of {package.slug} could not be judged.")
    pairs = zip(wrong.solutions, verdicts, strict=True)
    return [each.path for each, verdict in pairs if verdict is Verdict.ACCEPTED]


def measure(name: str, seconds: float, seed: int, workers: int) -> bool:
    whole = read_problem(name)
    accepted = tuple(each for each in whole.solutions if each.is_accepted)
    wrong = replace(whole, solutions=tuple(e for e in whole.solutions if e not in accepted))
    samples = tuple(case for case in whole.cases if case.is_sample)
    bare = replace(whole, cases=samples, solutions=accepted, traps=(), generated=None)

    started = time.monotonic()
    report = harden(bare, start_hardening(bare, seconds, seed), workers)
    elapsed = time.monotonic() - started

    total = len(wrong.solutions)
    before = total - len(find_passing(bare, wrong, workers))
    missed = find_passing(replace(bare, cases=samples + report.cases), wrong, workers)
    print(
        f"{name}, seed {seed}: "
        f"wrong solutions rejected {before} -> {total - len(missed)} of {total}; "
        f"mutants killed {report.killed_before} -> {report.killed_after} of {report.mutants}; "
        f"{len(report.cases)} cases from {report.inputs_tried} inputs in {elapsed:.0f} s"
    )
    for line in (*(f"missed {path}" for path in missed), *report.warnings):
        print(f"    {line}")
    return total - len(missed) >= TARGET * total


def main() -> None:
    names = [*_PATHS, _UNIFORM]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--problem", action="append", choices=names, help="default: all")
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--seed", action="append", type=int, help="default: 0")
    parser.add_argument("--workers", type=int, default=2)
    options = parser.parse_args()
    results = [
        measure(name, options.seconds, seed, options.workers)
        for name in options.problem or names
        for seed in options.seed or [0]
    ]
    sys.exit(0 if all(results) else 1)


if __name__ == "__main__":
    main()
