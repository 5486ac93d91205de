"""What verdicts do to progress: attempts, the first solve, reviews and the time compared."""

from datetime import datetime
from typing import NamedTuple

from django.db.models import F, Q

from problems.grading.results import Verdict
from submissions.models import AcceptedTime, Judging, Progress, Review, Status, Submission
from submissions.progress.records import changing
from submissions.progress.schedule import next_review, rate


class Attempt(NamedTuple):
    made_at: datetime
    verdict: str
    revision_id: int
    language: str
    time_ms: int


def count_attempt(judging: Judging, verdict: Verdict, time_ms: int) -> None:
    """Call it once, in the transaction that has stored a submission's first verdict."""
    if verdict is Verdict.JUDGE_ERROR:
        return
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
    if not own.update(attempts=F("attempts") + 1):
        with changing(submission.user_id, submission.problem_id) as progress:
            settle(progress, attempts_of(progress))
    if is_accepted:
        _keep_times(submission.user_id, {(judging.revision_id, submission.language): time_ms})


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
    rows = judgings.order_by("submission__created_at", "submission_id").values_list(
        "submission__created_at", "verdict", "revision_id", "submission__language", "time_ms"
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
    progress.solved_at = solved_at = attempts[progress.attempts_to_solve - 1].made_at
    progress.hints_to_solve = sum(
        datetime.fromisoformat(each) <= solved_at for each in progress.hint_times
    )
    if started_at := progress.review_started_at:
        since = [each for each in attempts if each.made_at >= started_at]
        if count := _count_to_accepted(since):
            rating = rate(count, progress.review_hints, gave_up=progress.review_gave_up)
            finish_review(progress, since[count - 1].made_at, count, rating)
    gave_up = progress.gave_up_at is not None and progress.gave_up_at <= solved_at
    first = rate(progress.attempts_to_solve, progress.hints_to_solve, gave_up=gave_up)
    reviews = progress.reviews.values_list("finished_at", "rating")
    progress.review_due_at = next_review([(solved_at, first), *reviews])


def finish_review(progress: Progress, moment: datetime, attempts: int, rating: int) -> None:
    assert progress.review_started_at is not None
    Review.objects.create(
        progress=progress,
        started_at=progress.review_started_at,
        finished_at=moment,
        attempts=attempts,
        hints=progress.review_hints,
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
