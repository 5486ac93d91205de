"""Which Work does each kind of job. A new kind of background work is added here."""

from django.core.exceptions import ObjectDoesNotExist

from submissions.explanations.diagnosing import DiagnosisWork
from submissions.explanations.work import GrowthWork, LineWork
from submissions.judging.grading_work import JudgingWork, RunWork
from submissions.models import Job
from submissions.operations.slice_work import OperationWork
from submissions.preparation import PreparationWork
from submissions.probe_sets.probes_work import ProbesWork
from submissions.queue import leases
from submissions.queue.work import Work

_KINDS: dict[str, type[Work]] = {
    Job.Kind.JUDGING: JudgingWork,
    Job.Kind.RUN: RunWork,
    Job.Kind.OPERATION: OperationWork,
    Job.Kind.PREPARATION: PreparationWork,
    Job.Kind.PROBES: ProbesWork,
    Job.Kind.DIAGNOSIS: DiagnosisWork,
    Job.Kind.LINE: LineWork,
    Job.Kind.GROWTH: GrowthWork,
}


def open_work(job: Job) -> Work | None:
    """None, and the job is dropped, if its target has been deleted."""
    try:
        return _KINDS[job.kind](job)
    except ObjectDoesNotExist:
        leases.finish(job)
        return None
