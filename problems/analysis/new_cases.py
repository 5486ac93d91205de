"""Makes new cases whole, at once or in slices: validated, and answered by the reference."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

from problems.analysis.slicing import Deadline, WorkStatus
from problems.definition.case import Case, CaseData, NewCase
from problems.definition.package import BadCasesError
from problems.definition.solution import Solution
from problems.definition.task import Task
from problems.errors import InvalidInputError, ProblemError
from problems.grading.reference import compute_answers
from problems.grading.rules import find_invalid

_CASES_A_STEP = 50
_MOST_FAULTS_SHOWN = 10


@dataclass
class Intake:
    waiting: list[NewCase]
    ready: list[Case] = field(default_factory=list)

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
    task: Task,
    reference: Solution | None,
    cases: Sequence[NewCase],
    *,
    validator_place: str = "",
    reference_place: str = "",
) -> list[Case]:
    """Raises BadCasesError, naming each case by its place, and code that fails by its own."""
    cases = [_with_fitted_answer(task, each) for each in cases]
    with blaming(validator_place, cases):
        invalid = find_invalid(task, [each.case.data.input for each in cases])
    if faults := [f"{cases[index].place}: {rule}" for index, rule in sorted(invalid.items())]:
        if len(faults) > _MOST_FAULTS_SHOWN:
            faults[_MOST_FAULTS_SHOWN:] = ["and more"]
        raise BadCasesError("\n".join(faults))
    unanswered = [each for each in cases if "answer" not in each.stated]
    with blaming(reference_place, unanswered):
        answered = iter(_answered(task, reference, unanswered))
    return [each.case if "answer" in each.stated else next(answered) for each in cases]


def _with_fitted_answer(task: Task, new: NewCase) -> NewCase:
    if "answer" not in new.stated:
        return new
    data = new.case.data
    try:
        data = CaseData(data.input, task.style.fit_answer(data.input, data.answer))
    except InvalidInputError as error:
        raise BadCasesError(f"{new.place}: {error}") from None
    return replace(new, case=replace(new.case, data=data))


def _answered(task: Task, reference: Solution | None, cases: list[NewCase]) -> list[Case]:
    if not cases:
        return []
    if reference is None:
        raise BadCasesError(
            f"{cases[0].place}: has no answer, and there is no accepted solution to compute it"
        )
    inputs = [each.case.data.input for each in cases]
    data = map(CaseData, inputs, compute_answers(task, reference, inputs))
    return [replace(each.case, data=whole) for each, whole in zip(cases, data, strict=True)]


@contextmanager
def blaming(code_place: str, cases: Sequence[NewCase] = ()) -> Iterator[None]:
    """Names the problem's code that failed, and the case on which it did."""
    try:
        yield
    except ProblemError as error:
        case_place = "" if error.index is None else cases[error.index].place
        place = ", on ".join(filter(None, [code_place, case_place]))
        raise BadCasesError(f"{place}: {error}" if place else error) from None
