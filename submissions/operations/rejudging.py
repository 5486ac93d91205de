"""Judging a problem's submissions again on its published revision, a few at a time.

Each keeps its verdict until the new one is stored, and the old judging stays as history.
"""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from django.db import transaction
from django.db.models import Max, QuerySet

from problems.analysis.slicing import Deadline, WorkStatus
from problems.definition.solution import Solution
from problems.grading.grader import grade
from problems.grading.results import Grade, Verdict
from problems.models import Problem, Revision
from problems.store.revision_changes import explain_changes
from problems.store.stored_cases import cases_of
from problems.wording import counted
from submissions.explanations.starting import follow_rejudge
from submissions.intake.availability import language_availability
from submissions.judging.grading_work import finished_columns
from submissions.judging.verdict_changes import note_change
from submissions.models import Job, Judging, Submission
from submissions.operations.base import (
    SLICE_SECONDS,
    Finished,
    OperationError,
    OperationKind,
    Unfinished,
    pack,
)
from submissions.operations.history import record
from submissions.progress.verdicts import recompute_progress
from submissions.queue.events import FINISHED, announce, submission_topic
from submissions.queue.log_topics import logging_about

# They are stored in one transaction, for which verdicts wait on SQLite.
_MOST_A_SLICE = 10


@dataclass(frozen=True)
class Change:
    submission_id: int
    before: Verdict
    after: Verdict


@dataclass
class Rejudge:
    """It is finished once no `languages` are left. It takes them in turn, each in order of id."""

    revision_id: int
    revision_number: int
    last_id: int
    total: int
    languages: list[str]
    # How many are in languages that are switched off.
    left_out: int
    reached_id: int = 0
    judged: int = 0
    # How many kept their verdict because the judge failed on them.
    failed: int = 0
    # How many kept it because they were written for another signature.
    unfit: int = 0
    changes: list[Change] = field(default_factory=list)

    @property
    def progress(self) -> WorkStatus:
        text = f"Judged {self.judged:,} of {self.total:,}; {len(self.changes):,} changed"
        return WorkStatus(self.judged / max(self.total, 1), text)

    @property
    def summary(self) -> str:
        return (
            f"Rejudged {counted(self.judged, 'submission')} on revision {self.revision_number}; "
            f"{counted(len(self.changes), 'verdict')} changed."
        )

    @property
    def kept(self) -> int:
        return self.left_out + self.failed + self.unfit

    @property
    def notes(self) -> tuple[str, ...]:
        reasons = {
            "their language is switched off": self.left_out,
            "the judge failed on them": self.failed,
            "they were written for another signature": self.unfit,
        }
        return tuple(
            f"Verdicts kept as {why}: {count:,}" for why, count in reasons.items() if count
        )


class RejudgeSubmissions(OperationKind[Rejudge, Rejudge]):
    """Each slice goes to a worker that has its language."""

    name, label = "rejudge", "Rejudge"
    state_type = report_type = Rejudge

    @classmethod
    def confirm(cls, problem: Problem, seen: str | None) -> dict[str, Any]:
        if seen != str(problem.published_revision_id):
            raise OperationError("Another revision has been published since. Look it over.")
        return {}

    def do_slice(self) -> None:
        if state := self.saved_state():
            self._state, self._results = state, judge_some(state, SLICE_SECONDS)
        else:
            working = [name for name, each in language_availability().items() if each.is_available]
            self._state, self._results = start_rejudge(self.problem, working), {}

    def store(self) -> Unfinished | Finished:
        state = self._state
        store_verdicts(state, self._results)
        if state.languages:
            return Unfinished(pack(state), state.progress, state.languages[0])
        record(self.operation.user_id, self.problem, state.summary)
        return Finished(state.summary, state.notes, pack(state))


def count_outdated(problem: Problem) -> int:
    """The submissions whose verdict comes from an older revision with the same signature."""
    if (published := problem.published_revision) is None:
        return 0
    others = problem.revisions.exclude(id=published.id)
    older = [each for each in others if each.style.is_called_like(published.style)]
    return Judging.objects.filter(revision__in=older, is_current=True).count()


def start_rejudge(problem: Problem, languages: Collection[str]) -> Rejudge:
    """Runs nothing. `languages` are those that can be judged. Raises OperationError."""
    revision = problem.published_revision
    if revision is None or revision.number is None:
        raise OperationError(f"{problem.slug} has not been published, so it has no submissions.")
    last_id = problem.submissions.aggregate(last=Max("id", default=0))["last"]
    submissions = problem.submissions.filter(id__lte=last_id)
    able = submissions.filter(language__in=languages)
    used, total = sorted(set(able.values_list("language", flat=True).distinct())), able.count()
    return Rejudge(revision.id, revision.number, last_id, total, used, submissions.count() - total)


def judge_some(state: Rejudge, seconds: float) -> dict[Submission, Grade]:
    """Judges at least one, if any is left, and stores nothing."""
    deadline, results = Deadline(seconds), {}
    revision = Revision.objects.get(id=state.revision_id)
    task, cases = revision.task, cases_of(revision)
    for submission in _waiting(state)[:_MOST_A_SLICE]:
        solution = Solution(submission.language, submission.source)
        with logging_about(submission_topic(submission.id)):
            results[submission] = grade(task, cases, solution)
        if deadline.has_passed:
            break
    return results


@transaction.atomic
def store_verdicts(state: Rejudge, results: dict[Submission, Grade]) -> None:
    """Raises OperationError, as old cases must not overrule a newer revision."""
    if not Problem.objects.filter(published_revision=state.revision_id).exists():
        raise OperationError(
            f"A newer revision was published, so this stopped. {state.summary} Rejudge again."
        )
    revision, explain = Revision.objects.get(id=state.revision_id), cache(explain_changes)
    for submission, result in results.items():
        if _is_unfit(submission, result, revision):
            state.unfit += 1
        else:
            _store(state, submission, result, lambda old: explain(old, revision))
        state.judged += 1
        state.reached_id = submission.id
    for user_id, problem_id in sorted({(each.user_id, each.problem_id) for each in results}):
        recompute_progress(user_id, problem_id)
    if state.languages and not _waiting(state).exists():
        del state.languages[0]
        state.reached_id = 0


def _waiting(state: Rejudge) -> QuerySet[Submission]:
    return Submission.objects.filter(
        problem__revisions=state.revision_id,
        language=state.languages[0],
        id__range=(state.reached_id + 1, state.last_id),
    ).order_by("id")


def _is_unfit(submission: Submission, result: Grade, revision: Revision) -> bool:
    """Under a new signature, right code can fail in any way. Only passing shows that it fits."""
    if result.verdict is Verdict.ACCEPTED:
        return False
    current = submission.judgings.filter(is_current=True).select_related("revision")
    return any(not each.revision.style.is_called_like(revision.style) for each in current)


def _store(
    state: Rejudge, submission: Submission, result: Grade, reason_since: Callable[[Revision], str]
) -> None:
    current = submission.judgings.filter(is_current=True)
    is_sound = result.verdict is not Verdict.JUDGE_ERROR
    if is_sound:
        # If it is still waiting for its first verdict, this is that verdict.
        Job.objects.filter(kind=Job.Kind.JUDGING, target_id__in=current.values("id")).delete()
    if not Submission.objects.select_for_update(no_key=True).filter(id=submission.id).exists():
        return
    old = current.select_related("revision").get()
    if not is_sound:
        state.failed += 1
    elif old.is_finished:
        current.update(is_current=False)
        if old.verdict != result.verdict:
            state.changes.append(Change(submission.id, Verdict(old.verdict), result.verdict))
            note_change(submission, old.verdict, result.verdict, reason_since(old.revision))
    else:
        old.delete()
        transaction.on_commit(lambda: announce(submission_topic(submission.id), FINISHED))
    new = Judging.objects.create(
        submission=submission,
        revision_id=state.revision_id,
        is_current=is_sound,
        total=result.total,
        **finished_columns(result),
    )
    if is_sound:
        follow_rejudge(old, new)
