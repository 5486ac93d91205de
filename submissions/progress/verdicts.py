"""What verdicts do to progress: attempts, the first solve, reviews and the time compared."""

from datetime import datetime
from typing import NamedTuple

from django.db.models import Case, F, Q, When

from problems.grading.results import Verdict
from submissions.models import AcceptedTime, Judging, Progress, Review, Status, Submission
from submissions.progress.records import changing
from submissions.progress.schedule import BEST_IF_SLOW, next_review, rate


class Attempt(NamedTuple):
    made_at: datetime
    verdict: str
    revision_id: int
    language: str
    time_ms: int
    # Whether its time was found to grow faster than the best solution's.
    is_slow: bool


def count_attempt(judging: Judging, verdict: Verdict, time_ms: int) -> bool:
    """Call it once, in the transaction that has stored a submission's first verdict.

    Returns whether it is a solve: the first accepted one of the problem, or of a review.
    """
    if verdict is Verdict.JUDGE_ERROR:
        return False
    submission = judging.submission
    is_accepted = verdict is Verdict.ACCEPTED
    # Most verdicts only add an attempt, and that takes one statement.
    only_counts = Q(solved_at__lt=submission.created_at)
    if is_accepted:
        only_counts &= Q(review_started_at=None)
    else:
        only_counts |= Q(solved_at=None)
    own = Progress.objects.filter(
        only_counts, user=submission.user_id, problem=submission.problem_id
    )
    changes_more = not own.update(attempts=F("attempts") + 1)
    if changes_more:
        with changing(submission.user_id, submission.problem_id) as progress:
            settle(progress, attempts_of(progress))
    if is_accepted:
        _keep_times(submission.user_id, {(judging.revision_id, submission.language): time_ms})
    return is_accepted and changes_more


def count_slowness(submission: Submission) -> None:
    """Growth is measured after the verdict, so it lowers a rating that has been given."""
    with changing(submission.user_id, submission.problem_id) as progress:
        ended = progress.reviews.filter(finished_at=submission.created_at)
        ended.filter(rating__gt=BEST_IF_SLOW).update(rating=BEST_IF_SLOW)
        settle(progress, attempts_of(progress))


def recompute_progress(user_id: int, problem_id: int) -> None:
    """Makes progress agree with the current judgings, whatever they were before."""
    # The account may have been deleted since its submission was read.
    if not Submission.objects.filter(user=user_id, problem=problem_id).exists():
        return
    with changing(user_id, problem_id) as progress:
        attempts = attempts_of(progress)
        settle(progress, attempts)
        AcceptedTime.objects.filter(user=user_id, revision__problem=problem_id).delete()
        accepted = (each for each in attempts if each.verdict == Verdict.ACCEPTED)
        _keep_times(user_id, {(each.revision_id, each.language): each.time_ms for each in accepted})


def attempts_of(progress: Progress) -> list[Attempt]:
    """In the order that they were made. The judge's own fault is no attempt."""
    judgings = Judging.objects.filter(
        submission__user=progress.user_id,
        submission__problem=progress.problem_id,
        is_current=True,
        status=Status.FINISHED,
    ).exclude(verdict=Verdict.JUDGE_ERROR)
    rated = judgings.annotate(
        is_slow=Case(When(growth__report__slower=True, then=True), default=False)
    )
    rows = rated.order_by("submission__created_at", "submission_id").values_list(
        "submission__created_at",
        "verdict",
        "revision_id",
        "submission__language",
        "time_ms",
        "is_slow",
    )
    return [Attempt(*row) for row in rows]


def settle(progress: Progress, attempts: list[Attempt]) -> None:
    """Sets all that follows from the attempts. The caller holds the lock, and saves."""
    progress.attempts = len(attempts)
    progress.attempts_to_solve = _count_to_accepted(attempts)
    if not progress.attempts_to_solve:
        progress.solved_at = progress.review_due_at = None
        progress.hints_to_solve = 0
        clear_review(progress)
        return
    solve = attempts[progress.attempts_to_solve - 1]
    progress.solved_at = solved_at = solve.made_at
    progress.hints_to_solve = sum(
        datetime.fromisoformat(each) <= solved_at
        for each in progress.hint_times + progress.line_times
    )
    if started_at := progress.review_started_at:
        since = [each for each in attempts if each.made_at >= started_at]
        if count := _count_to_accepted(since):
            last, gave_up = since[count - 1], progress.review_gave_up
            hints = progress.review_help(last.made_at)
            rating = rate(count, hints, gave_up=gave_up, is_slow=last.is_slow)
            finish_review(progress, last.made_at, count, rating)
    gave_up = progress.gave_up_at is not None and progress.gave_up_at <= solved_at
    first = rate(
        progress.attempts_to_solve, progress.hints_to_solve, gave_up=gave_up, is_slow=solve.is_slow
    )
    reviews = progress.reviews.values_list("finished_at", "rating")
    progress.review_due_at = next_review([(solved_at, first), *reviews])


def finish_review(progress: Progress, moment: datetime, attempts: int, rating: int) -> None:
    assert progress.review_started_at is not None
    Review.objects.create(
        progress=progress,
        started_at=progress.review_started_at,
        finished_at=moment,
        attempts=attempts,
        hints=progress.review_help(moment),
        rating=rating,
    )
    clear_review(progress)


def clear_review(progress: Progress) -> None:
    progress.review_started_at = None
    progress.review_hints = 0
    progress.review_gave_up = False


def _count_to_accepted(attempts: list[Attempt]) -> int:
    return next((n for n, each in enumerate(attempts, 1) if each.verdict == Verdict.ACCEPTED), 0)


def _keep_times(user_id: int, times: dict[tuple[int, str], int]) -> None:
    AcceptedTime.objects.bulk_create(
        [
            AcceptedTime(user_id=user_id, revision_id=revision_id, language=language, time_ms=time)
            for (revision_id, language), time in times.items()
        ],
        update_conflicts=True,
        unique_fields=["revision", "language", "user"],
        update_fields=["time_ms"],
    )
