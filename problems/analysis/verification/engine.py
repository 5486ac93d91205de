"""The checks that a problem must pass before it is published, whole or in slices."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace

from problems.analysis.slicing import Deadline, WorkStatus
from problems.analysis.verification.matrix import Row, fill_row
from problems.analysis.verification.stated_answers import (
    StatedAnswer,
    editorial_digest,
    find_editorial_faults,
    find_wrong_answers,
)
from problems.analysis.verification.trap_names import (
    ProbeSetFor,
    TrapCheck,
    TrapChecks,
    advance_checks,
    describe_unnamed,
    plan_checks,
)
from problems.analysis.verification.unmet_expectations import find_unmet_expectations
from problems.definition.case import Case
from problems.definition.package import Package
from problems.errors import ProblemError
from problems.grading.reference import describe_oversize
from problems.grading.results import Verdict
from problems.grading.rules import Rules, find_invalid
from sandbox.isolation.limits import MEBIBYTE

_CASES_A_STEP = 200
_ANSWERS_A_STEP = 50
_MOST_ANSWERS_NAMED = 20
_SLICE_SECONDS = 5
_TRAPS_SHARE = 0.5


@dataclass(frozen=True)
class VerifyReport:
    """`cases` names the columns of the matrix, and `rows` holds a row for each solution."""

    errors: tuple[str, ...]
    warnings: tuple[str, ...]
    cases: tuple[str, ...]
    rows: tuple[Row, ...]
    # Of the editorial that was checked, which is wording and so in no revision's digest.
    editorial_digest: str = ""
    # Empty where the traps were not looked at.
    traps: tuple[TrapCheck, ...] = ()

    @property
    def ok(self) -> bool:
        return not self.errors


@dataclass
class Verification:
    """All that is kept between slices. It is finished once it has a `report`."""

    progress: WorkStatus = field(default_factory=WorkStatus)
    report: VerifyReport | None = None
    has_begun: bool = False
    # Assumed until rules.py has been loaded, since that costs only time.
    has_checker: bool = True
    validated: int = 0
    errors: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    rows: list[Row] = field(default_factory=list)
    compared: int = 0
    wrong_answers: list[str] = field(default_factory=list)
    # The report but for the traps, which come last.
    so_far: VerifyReport | None = None
    traps: TrapChecks = field(default_factory=TrapChecks)


def verify(
    package: Package,
    workers: int = 1,
    on_progress: Callable[[WorkStatus], None] | None = None,
    probe_set_for: ProbeSetFor | None = None,
) -> VerifyReport:
    state = Verification()
    while state.report is None:
        advance_verification(package, state, _SLICE_SECONDS, workers, probe_set_for)
        if on_progress:
            on_progress(state.progress)
    return state.report


def advance_verification(
    package: Package,
    state: Verification,
    seconds: float,
    workers: int = 1,
    probe_set_for: ProbeSetFor | None = None,
) -> None:
    """Works for about `seconds`, and always gets further. Raises SandboxError.

    Given `probe_set_for`, which must keep the set between calls, it also checks that the traps are
    named. That takes longer than all the rest and finds no errors, so publishing leaves it out.
    """
    deadline, checks_traps = Deadline(seconds), probe_set_for and package.traps
    while state.report is None:
        if not state.has_begun:
            _begin(package, state)
        elif state.validated < len(package.cases):
            _validate_more(package, state)
        elif not all(row.is_finished for row in state.rows):
            _run_more(package, state, deadline, workers)
        elif state.compared < len(package.cases):
            _compare_more(package, state)
        elif state.so_far is None:
            report = _conclude(package, state)
            if checks_traps and report.ok:
                state.so_far, state.traps = report, plan_checks(package, report.rows)
            else:
                state.report = report
            # The next step may be long, so its progress is shown first.
            break
        elif probe_set_for and state.traps.waiting:
            advance_checks(package, state.traps, probe_set_for, deadline, workers)
        else:
            warnings = (*state.so_far.warnings, *describe_unnamed(package, state.traps))
            state.report = replace(state.so_far, warnings=warnings, traps=tuple(state.traps.checks))
        if deadline.has_passed:
            break
    state.progress = _measure(package, state, _TRAPS_SHARE if checks_traps else 0)


def _begin(package: Package, state: Verification) -> None:
    state.has_begun = True
    state.warnings += package.warnings
    if not package.cases:
        state.errors.append("There are no cases.")
        return
    state.rows = [Row(each.path, each.language) for each in package.solutions]
    first_with: dict[bytes, Case] = {}
    for case in package.cases:
        if (first := first_with.setdefault(case.data.input, case)) is not case:
            state.warnings.append(f"{case.label}: has the same input as {first.label}")
    try:
        with Rules(package.task) as rules:
            rules.load()
            has_validator, state.has_checker = rules.has_validator, rules.has_checker
        if not has_validator:
            state.warnings.append("There is no input validator, so the inputs were not checked.")
    except ProblemError as error:
        state.errors.append(str(error))
        state.validated = len(package.cases)


def _validate_more(package: Package, state: Verification) -> None:
    cases = package.cases[state.validated : state.validated + _CASES_A_STEP]
    try:
        invalid = find_invalid(package.task, [case.data.input for case in cases])
    except ProblemError as error:
        place = "" if error.index is None else f"{cases[error.index].label}: "
        state.errors.append(f"{place}{error}")
        state.validated = len(package.cases)
    else:
        state.errors += [f"{cases[index].label}: {rule}" for index, rule in invalid.items()]
        state.validated += len(cases)


def _run_more(package: Package, state: Verification, deadline: Deadline, workers: int) -> None:
    cases = package.cases
    waiting = [index for index, row in enumerate(state.rows) if not row.is_finished]

    def run(index: int) -> None:
        if index == waiting[0] or not deadline.has_passed:
            solution = package.solutions[index]
            fill_row(state.rows[index], package.task, cases, solution, deadline)

    with ThreadPoolExecutor(workers) as threads:
        list(threads.map(run, waiting))


def _reference_row(package: Package, state: Verification) -> Row | None:
    """None unless the reference can run."""
    reference = package.reference
    rows = (row for row in state.rows if reference and row.path == reference.path)
    return next((row for row in rows if row.can_run), None)


def _compare_more(package: Package, state: Verification) -> None:
    """A checker may pass the reference without a look at the stated answer, so that is judged."""
    step = slice(state.compared, state.compared + _ANSWERS_A_STEP)
    state.compared += _ANSWERS_A_STEP
    task, row = package.task, _reference_row(package, state)
    if row is None or package.reference is None:
        state.compared = len(package.cases)
        return

    doubtful = {Verdict.WRONG_ANSWER}
    if state.has_checker:
        doubtful.add(Verdict.ACCEPTED)
    oversized = _oversized(package, state)
    stated = [
        StatedAnswer(case.label, case.data, case.validator_flags)
        for case, cell in zip(package.cases[step], row.cells[step], strict=False)
        if cell.verdict in doubtful and case.label not in oversized
    ]
    state.wrong_answers += find_wrong_answers(task, package.reference, stated)


def _first_few(faults: list[str]) -> list[str]:
    rest = len(faults) - _MOST_ANSWERS_NAMED
    return faults[:_MOST_ANSWERS_NAMED] + [f"The same goes for {rest:,} more."] * (rest > 0)


def _oversized(package: Package, state: Verification) -> dict[str, str]:
    """The cases whose answers no solution could give within the output limit, each with why."""
    task, cells = package.task, [row.cells for row in state.rows]
    return {
        case.label: describe_oversize(len(case.data.answer), task)
        for index, case in enumerate(package.cases)
        if len(case.data.answer) > task.limits.output_mb * MEBIBYTE
        and not any(
            x.verdict is Verdict.ACCEPTED for each in cells for x in each[index : index + 1]
        )
    }


def _conclude(package: Package, state: Verification) -> VerifyReport:
    names = tuple(case.label for case in package.cases)
    errors, warnings = list(state.errors), list(state.warnings)
    oversized = _oversized(package, state)
    fitting = [name for name in names if name not in oversized]
    errors += _first_few([f"{name}: {why}" for name, why in oversized.items()])
    # To an output validator, the format lets the answer file be something other than an output.
    (warnings if package.task.output_validators else errors).extend(_first_few(state.wrong_answers))
    if package.reference and _reference_row(package, state):
        errors += find_editorial_faults(package, package.reference)
    if names and not any(row.role == "accepted" and not row.is_language_off for row in state.rows):
        warnings.append("No accepted solution could be run, so the answers were not checked.")
    for row, solution in zip(state.rows, package.solutions, strict=False):
        if row.is_language_off:
            warnings.append(f"{row.path}: {row.note}")
        elif fitting:
            # No solution is to blame for an answer that does not fit.
            cells = zip(names, row.cells, strict=False)
            judged = replace(row, cells=[cell for name, cell in cells if name not in oversized])
            unmet = list(
                find_unmet_expectations(judged, solution.expectations, package.task, fitting)
            )
            row.is_as_expected = not unmet
            errors += [f"{row.path}: {each}" for each in unmet]
    digest = editorial_digest(package.study)
    return VerifyReport(tuple(errors), tuple(warnings), names, tuple(state.rows), digest)


def _measure(package: Package, state: Verification, traps_share: float) -> WorkStatus:
    if state.report:
        return WorkStatus(1.0, "Finished")
    if state.so_far:
        count, left = len(state.traps.checks), len(state.traps.waiting)
        naming = f"Checking that traps are named: {count - left} of {count} done"
        text = naming if state.traps.has_probes else "Making small inputs for the traps"
        return WorkStatus(1 - traps_share * (left + 1) / (count + 1), text)
    count = len(package.cases)
    done = state.validated + sum(count if row.is_finished else len(row.cells) for row in state.rows)
    finished = sum(row.is_finished for row in state.rows)
    running = f"Running solutions: {finished} of {len(state.rows)} done"
    text = "Validating inputs" if state.validated < count else running
    return WorkStatus((1 - traps_share) * done / max(1, count * (1 + len(state.rows))), text)
