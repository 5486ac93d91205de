"""A learner's history for tests of progress: verdicts are stored as a worker stores them."""

from django.utils import timezone

from problems.grading.results import Verdict
from submissions.models import Judging, Status, Submission
from submissions.progress.records import progress_of
from submissions.progress.verdicts import count_attempt


class Practice:
    """One learner at one problem."""

    def __init__(self, user, problem):
        self.user, self.problem = user, problem
        self.ids = (user.id, problem.id)

    @property
    def progress(self):
        return progress_of(*self.ids)

    def hand_in(self, at=None, language="python", source="pass"):
        submission = Submission.objects.create(
            user=self.user, problem=self.problem, language=language, source=source
        )
        submission.created_at = at or timezone.now()
        submission.save()
        return Judging.objects.create(
            submission=submission, revision=self.problem.published_revision, total=4
        )

    def finish(self, judging, verdict, time_ms=1):
        judging.status, judging.verdict, judging.time_ms = Status.FINISHED, verdict, time_ms
        judging.save()
        count_attempt(judging, Verdict(verdict), time_ms)
        return judging

    def solve(self, time_ms=1, **submission):
        return self.finish(self.hand_in(**submission), "accepted", time_ms)

    def fail(self, **submission):
        return self.finish(self.hand_in(**submission), "wrong_answer")
