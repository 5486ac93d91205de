"""A learner's work, and the queue that judges it."""

from submissions.models.job import Job, Worker
from submissions.models.outcome import Outcome, Status
from submissions.models.progress import Progress
from submissions.models.work import Judging, Run, Submission

__all__ = ["Job", "Judging", "Outcome", "Progress", "Run", "Status", "Submission", "Worker"]
