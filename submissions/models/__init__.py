"""A learner's work, and the queue that judges it."""

from submissions.models.diagnosis import Diagnosis, StoredProbeSet
from submissions.models.job import Job, Worker
from submissions.models.operation import Operation
from submissions.models.outcome import Outcome, Status
from submissions.models.progress import AcceptedTime, Note, Progress, Review
from submissions.models.tally import Tally
from submissions.models.verdict_change import VerdictChange
from submissions.models.work import Judging, Run, Submission

__all__ = [
    "AcceptedTime",
    "Diagnosis",
    "Job",
    "Judging",
    "Note",
    "Operation",
    "Outcome",
    "Progress",
    "Review",
    "Run",
    "Status",
    "StoredProbeSet",
    "Submission",
    "Tally",
    "VerdictChange",
    "Worker",
]
