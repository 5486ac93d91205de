"""A learner's work, and the queue that judges it."""

from submissions.models.diagnosis import Diagnosis, StoredProbeSet
from submissions.models.explanations import Explanation, GrowthMeasurement, LineSearch
from submissions.models.job import Job, Tally, Worker
from submissions.models.operation import Operation
from submissions.models.outcome import Outcome, Status
from submissions.models.progress import AcceptedTime, Note, Progress, Review
from submissions.models.run_trace import RunTrace
from submissions.models.submission import Judging, Run, Submission, VerdictChange

__all__ = [
    "AcceptedTime",
    "Diagnosis",
    "Explanation",
    "GrowthMeasurement",
    "Job",
    "Judging",
    "LineSearch",
    "Note",
    "Operation",
    "Outcome",
    "Progress",
    "Review",
    "Run",
    "RunTrace",
    "Status",
    "StoredProbeSet",
    "Submission",
    "Tally",
    "VerdictChange",
    "Worker",
]
