"""Makes new cases whole, at once or in slices: validated, and answered by the reference."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from problems.analysis.slicing import Deadline, WorkStatus
from problems.definition.package import BadCasesError, PackageCase
from problems.definition.task import CaseData, Solution, Task
from problems.errors import ProblemError
from problems.formats.cases import UploadedCase
from problems.grading.reference import compute_answers
from problems.grading.rules import find_invalid

_CASES_A_STEP = 50
_MOST_FAULTS_SHOWN = 10


@dataclass
class Intake:
    waiting: list[UploadedCase]
    ready: list[PackageCase] = field(default_factory=list)

    @property
    def progress(self) -> WorkStatus:
        done, total = len(self.ready), len(self.ready) + len(self.waiting)
        return WorkStatus(done / max(total, 1), f"Checking cases: {done} of {total}")


def advance_intake(task: Task, reference: Solution | None, state: Intake, seconds: float) -> None:
    """Works for about `seconds`, and always gets further. Raises BadCasesError."""
    deadline = Deadline(seconds)
    while step := state.waiting[:_CASES_A_STEP]:
        state.ready += complete_cases(task, reference, step)
        del state.waiting[:_CASES_A_STEP]
        if deadline.has_passed:
            break


def complete_cases(
    task: Task, reference: Solution | None, cases: Sequence[UploadedCase]
) -> list[PackageCase]:
    """Raises BadCasesError, naming each case by its place."""
    try:
        invalid = find_invalid(task, [case.input for case in cases])
    except ProblemError as error:
        raise _blame(error, cases) from None
    if faults := [f"{cases[index].place}: {rule}" for index, rule in sorted(invalid.items())]:
        more = ["and more"] if len(faults) > _MOST_FAULTS_SHOWN else []
        raise BadCasesError("\n".join(faults[:_MOST_FAULTS_SHOWN] + more))
    answers = iter(_answers(task, reference, [case for case in cases if case.answer is None]))
    return [
        PackageCase(
            name=case.name,
            data=CaseData(case.input, next(answers) if case.answer is None else case.answer),
            is_sample=bool(case.is_sample),
            is_generated=bool(case.is_generated),
            description=case.description or "",
            hint=case.hint or "",
            full_feedback=bool(
                case.is_sample if case.full_feedback is None else case.full_feedback
            ),
            validator_flags=case.validator_flags or (),
        )
        for case in cases
    ]


def _answers(task: Task, reference: Solution | None, cases: list[UploadedCase]) -> list[bytes]:
    if not cases:
        return []
    if reference is None:
        raise BadCasesError(
            f"{cases[0].place}: has no answer, and there is no accepted solution to compute it"
        )
    try:
        return compute_answers(task, reference, [case.input for case in cases])
    except ProblemError as error:
        raise _blame(error, cases) from None


def _blame(error: ProblemError, cases: Sequence[UploadedCase]) -> BadCasesError:
    return BadCasesError(error if error.index is None else f"{cases[error.index].place}: {error}")
