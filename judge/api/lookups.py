"""What a route's address names. What the caller may not see does not exist."""

from ninja.errors import HttpError

from judge.api.authentication import Caller
from judge.users.models import User
from submissions.access import find_submission, visible_problems
from submissions.intake.refusals import UnknownProblemError
from submissions.models import Judging


def user_and_problem(request: Caller, slug: str) -> tuple[int, int]:
    """Their ids, by which progress, notes and drafts are kept."""
    for problem_id in visible_problems(request.auth.id).named(slug).values_list("id", flat=True):
        return request.auth.id, problem_id
    raise UnknownProblemError(slug)


def judging_of(user: User, submission_id: int) -> Judging:
    if judging := find_submission(user, submission_id):
        return judging
    raise HttpError(404, f"You have no submission {submission_id}.")
