"""Taking help: hints, being shown the line, and giving up. In a review, each counts for it."""

from django.utils import timezone

from problems.models import Problem
from problems.store.study_material import study_of
from submissions.intake.refusals import RefusedError
from submissions.models import LineSearch, Progress, Submission
from submissions.progress.records import changing


def open_hint(user_id: int, problem_id: int, number: int, hint_count: int) -> Progress:
    """Opens hint `number`, counted from 1, only if it is the next: a double click opens one."""
    with changing(user_id, problem_id) as progress:
        if number == progress.hints_opened + 1 and number <= hint_count:
            if progress.review_started_at:
                progress.review_hints = number
            else:
                progress.hint_times.append(timezone.now().isoformat())
    return progress


def count_line(submission: Submission) -> None:
    """A search that found no line gave no help, and is not counted. Nor is the same file twice."""
    with changing(submission.user_id, submission.problem_id) as progress:
        same = Submission.objects.filter(
            user=submission.user_id, problem=submission.problem_id, source=submission.source
        )
        if since := progress.review_started_at:
            same = same.filter(created_at__gte=since)
        found = LineSearch.objects.filter(
            judging__submission__in=same, report__mend__has_key="line"
        )
        # One of them is this one.
        if found.count() <= 1:
            progress.line_times.append(timezone.now().isoformat())


def give_up(user_id: int, problem_id: int) -> Progress:
    with changing(user_id, problem_id) as progress:
        if progress.review_started_at:
            progress.review_gave_up = True
        elif not progress.gave_up_at:
            progress.gave_up_at = timezone.now()
    return progress


def take_hint(user_id: int, problem: Problem, number: int) -> Progress:
    """Asking again for an open hint changes nothing. Raises RefusedError."""
    count = len(study_of(problem).hints)
    if not 1 <= number <= count:
        raise RefusedError(f"There is no such hint: this problem has {count}.")
    progress = open_hint(user_id, problem.pk, number, count)
    if progress.hints_opened < number:
        raise RefusedError(f"Hints open in order: hint {progress.hints_opened + 1} is next.")
    return progress
