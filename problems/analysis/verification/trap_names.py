"""Submits each trap's own solutions, to see that a learner would be told that trap's name.

What it finds are warnings: such a problem still judges rightly, and growth is told from times.
"""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field

from problems.analysis.diagnosis.engine import diagnose
from problems.analysis.diagnosis.findings import needs_diagnosis
from problems.analysis.diagnosis.probe_set import ProbeSet
from problems.analysis.growth.engine import measure_growth
from problems.analysis.growth.findings import Growth
from problems.analysis.slicing import Deadline
from problems.analysis.verification import unnamed_traps
from problems.analysis.verification.matrix import Row
from problems.analysis.visible_problem import VisibleProblem
from problems.definition.package import Package
from problems.definition.solution import Solution
from problems.errors import ProblemError
from problems.grading.results import Verdict
from sandbox.errors import CompileError, SandboxError

ProbeSetFor = Callable[[VisibleProblem], ProbeSet]
_WITH_GROWTH = (Verdict.TIME_LIMIT_EXCEEDED, Verdict.ACCEPTED)
_MOST_MEASUREMENTS = 3


@dataclass
class TrapCheck:
    """One solution of one trap. `named` is None until it is checked, and empty for no name."""

    trap: str
    path: str
    verdict: Verdict
    named: str | None = None
    # Why it is not named as its own trap, and what the author can do.
    cause: str = ""


@dataclass
class TrapChecks:
    """Kept between slices. `checks` follow the problem's wrong solutions."""

    checks: list[TrapCheck] = field(default_factory=list)
    has_probes: bool = False
    # Why the rest cannot be checked.
    obstacle: str = ""

    @property
    def waiting(self) -> list[int]:
        unchecked = (index for index, each in enumerate(self.checks) if each.named is None)
        return [] if self.obstacle else list(unchecked)


def plan_checks(package: Package, rows: Sequence[Row]) -> TrapChecks:
    """`rows` are the finished matrix, which has the verdict that each solution would get."""
    problem, row_of = VisibleProblem.of_package(package), {row.path: row for row in rows}
    state = TrapChecks()
    for each in problem.wrong_solutions:
        row = row_of[each.solution.path]
        cells = sorted(
            zip(package.cases, row.cells, strict=False), key=lambda x: not x[0].is_sample
        )
        failures = (cell.verdict for _, cell in cells if cell.verdict is not Verdict.ACCEPTED)
        state.checks.append(TrapCheck(each.trap, row.path, next(failures, Verdict.ACCEPTED)))
    if problem.reference is None:
        state.obstacle = "there is no accepted solution to compare with."
    else:
        needed = [problem.reference.path, *(each.path for each in state.checks)]
        if off := [path for path in needed if row_of[path].is_language_off]:
            state.obstacle = f"the language of {off[0]} is switched off here."
    return state


def advance_checks(
    package: Package, state: TrapChecks, probe_set_for: ProbeSetFor, end: Deadline, workers: int = 1
) -> None:
    """Makes the probe set, or else checks at least one solution and goes on until `end`."""
    problem, waiting = VisibleProblem.of_package(package), state.waiting

    def check(wrong: int) -> None:
        if wrong == waiting[0] or not end.has_passed:
            _check(problem, probe_set, wrong, state.checks[wrong])

    try:
        is_diagnosed = needs_diagnosis(problem.task, Verdict.WRONG_ANSWER)
        probe_set = probe_set_for(problem) if is_diagnosed else None
        if state.has_probes:
            with ThreadPoolExecutor(workers) as threads:
                list(threads.map(check, waiting))
        state.has_probes = True
    except (ProblemError, CompileError, SandboxError) as error:
        state.obstacle = str(error)


def _check(
    problem: VisibleProblem, probe_set: ProbeSet | None, wrong: int, check: TrapCheck
) -> None:
    solution, verdict = problem.wrong_solutions[wrong].solution, check.verdict
    may_be_slow, named = verdict in _WITH_GROWTH, ""
    # A diagnosis names a trap by its failures on the probes, and a slow one has none.
    is_only_slow = may_be_slow and not (probe_set and unnamed_traps.failures_of(probe_set, wrong))
    if probe_set and not is_only_slow and needs_diagnosis(problem.task, verdict):
        named = diagnose(problem, solution, verdict, lambda _: probe_set).trap
    growth = _measure(problem, solution, verdict) if may_be_slow and not named else None
    check.named = growth.trap if growth else named
    if check.named == check.trap:
        return
    if check.named:
        check.cause = unnamed_traps.named_as_another(check.named)
    elif growth and (is_only_slow or verdict is Verdict.ACCEPTED):
        check.cause = unnamed_traps.why_not_by_growth(problem, growth)
    else:
        check.cause = unnamed_traps.why_not_by_diagnosis(problem, probe_set, wrong, verdict)


def _measure(problem: VisibleProblem, solution: Solution, verdict: Verdict) -> Growth:
    """Timings that name nothing may be the machine's doing, so they are taken again."""
    for _ in range(_MOST_MEASUREMENTS):
        growth = measure_growth(problem, solution, verdict)
        if growth.trap:
            break
    return growth


def describe_unnamed(package: Package, state: TrapChecks) -> Iterator[str]:
    """Solutions that are unnamed for the same cause share a warning."""
    for trap in package.traps:
        if not any(each.trap == trap.name for each in state.checks):
            yield f"Trap {trap.name} is never named, since it has no solution. Give it one."
    by_cause: dict[str, list[str]] = {}
    for each in state.checks:
        if each.cause:
            by_cause.setdefault(each.cause, []).append(f"{each.trap} ({each.path})")
    for cause, (first, *others) in by_cause.items():
        nor = f", nor {'are' if others[1:] else 'is'} {', '.join(others)}" if others else ""
        yield f"Trap {first} is not named when that solution is submitted{nor}. {cause}"
    if state.obstacle and state.checks:
        yield f"Whether the traps are named could not be checked: {state.obstacle}"
