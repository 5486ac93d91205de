"""What an explanation may know of a stored revision."""

from problems.analysis.visible_problem import VisibleProblem
from problems.models import Revision
from problems.store.stored_cases import cases_of


def visible_problem_of(revision: Revision) -> VisibleProblem:
    cases = cases_of(revision)
    task, shown = revision.task.with_flags(cases.flags), cases.where(lambda case: case.is_open)
    return VisibleProblem.gather(task, shown, revision.load_solutions(), revision.load_traps())
