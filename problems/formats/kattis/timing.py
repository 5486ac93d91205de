"""Infers a time limit, for a package that gives none, from how long its solutions take here."""

import math
from collections.abc import Sequence
from dataclasses import replace

from problems.definition.case import Case
from problems.definition.package import PackageError
from problems.definition.solution import Solution
from problems.definition.task import Task
from problems.formats.kattis.files import PackageFiles
from problems.formats.kattis.metadata import LONGEST_TIME_LIMIT, Metadata
from sandbox.errors import CompileError, SandboxError
from sandbox.execution.outcome import Ending
from sandbox.execution.program import compile_program
from sandbox.execution.session import Session
from sandbox.languages import LANGUAGES


def with_inferred_limit(
    files: PackageFiles,
    metadata: Metadata,
    task: Task,
    cases: Sequence[Case],
    solutions: Sequence[Solution],
) -> Task:
    """`solutions` must not be too slow. The limit in `task` bounds the measurement."""
    times = {}
    unavailable = None
    for each in solutions:
        try:
            times[each.path] = _slowest_case(task, cases, each)
        except CompileError:
            files.warn(f"submissions/{each.path}", "does not compile, so it was not timed")
        except SandboxError as error:
            files.warn(f"submissions/{each.path}", f"was not timed: {error}")
            unavailable = error
    if unavailable and not times:
        raise unavailable
    multiplier, resolution = metadata.timing
    slowest = max(times, key=times.__getitem__, default=None)
    steps = math.ceil(times[slowest] * multiplier / resolution) if slowest else 0
    seconds = min(round(max(1, steps) * resolution, 6), LONGEST_TIME_LIMIT)
    basis = f"{slowest} takes {times[slowest]:.2f} s" if slowest else "no solution could be timed"
    files.warn("problem.yaml", f"limits.time_limit is not given, so {seconds:g} s is used: {basis}")
    return replace(task, limits=replace(task.limits, time_seconds=seconds))


def _slowest_case(task: Task, cases: Sequence[Case], timed: Solution) -> float:
    """In the limit's own terms, which leave out the language's allowance."""
    language = LANGUAGES[timed.language]
    program = compile_program(language, timed.source, task.signature)
    slowest = 0.0
    with Session(program, task.limits) as session:
        for case in cases:
            outcome = session.run(case.data.input)
            if outcome.ending is Ending.OUT_OF_TIME:
                raise PackageError(
                    f"submissions/{timed.path}: takes more than {task.limits.time_seconds:g} s on "
                    f"{case.name}, so no limit can be inferred; give limits.time_limit"
                )
            slowest = max(slowest, outcome.cpu_seconds)
    return slowest / language.time_factor
