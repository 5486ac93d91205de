"""Grading with no site, queue or database: what the cores themselves allow."""

import os
from collections.abc import Callable
from functools import cache
from pathlib import Path

from problems.definition.solution import Solution
from problems.formats.kattis.reader import read_package
from problems.grading.grader import grade
from sandbox.isolation import pool
from sandbox.languages import keep_warm


@cache
def grader(folder: Path) -> Callable[[str], str]:
    """It gives a Python source's verdict. As in a worker, `pool.refill` readies the next."""
    package = read_package(folder)
    cases = package.cases
    keep_warm(["python"])
    return lambda source: grade(package.task, cases, Solution("python", source)).verdict


def grade_all(folder: Path, sources: list[str]) -> None:
    for source in sources:
        expect("accepted", grader(folder)(source))
        pool.refill()


def keep_to_core(core: int) -> None:
    os.sched_setaffinity(0, [core])


def expect(expected: str, verdict: str) -> None:
    if verdict != expected:
        raise RuntimeError(f"The verdict is {verdict}, not {expected}.")
