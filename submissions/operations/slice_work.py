"""The job that does one slice of an operation, and stores how it went."""

from collections.abc import Callable
from typing import Any

from django.db import transaction
from django.utils import timezone

from problems.analysis.hardening.report import HardeningError
from problems.definition.package import PackageError
from problems.errors import ProblemError
from problems.models import Blob
from problems.store.drafts import EditingError
from problems.store.publishing import PublishingError
from sandbox.text import printable
from submissions.models import Job, Operation
from submissions.operations.base import Finished, OperationError, Unfinished
from submissions.queue.work import Work

Stage = Operation.Stage

_FOR_THE_ADMIN = (
    *(OperationError, EditingError, HardeningError),
    *(PackageError, ProblemError, PublishingError),
)
_LONGEST_TEXT = 4000


class OperationWork(Work):
    # Only storing tells whether there is more, so the job is first requeued.
    has_more = True
    _refusal: Finished | None = None

    def __init__(self, job: Job) -> None:
        super().__init__(job)
        self._operation = Operation.objects.defer("state").get(id=job.target_id)
        self.topic = f"operation:{self._operation.id}"

    def perform(self, on_progress: Callable[[int], None]) -> None:
        # Processes that only give verdicts are spared the engines' code, which is 5 MB.
        from submissions.operations.registry import kind_of

        self._kind = kind_of(self._operation)
        try:
            self._kind.do_slice()
        except _FOR_THE_ADMIN as error:
            self._refusal = Finished(str(error), has_passed=False)

    def store_result(self) -> None:
        try:
            with transaction.atomic():
                outcome = self._refusal or self._kind.store()
        except _FOR_THE_ADMIN as error:
            outcome = Finished(str(error), has_passed=False)
        job = Job.objects.filter(id=self.job.id)
        if isinstance(outcome, Unfinished):
            job.update(language=outcome.language)
            self._store(
                stage=Stage.RUNNING,
                state=outcome.state,
                fraction=outcome.progress.fraction,
                summary=outcome.progress.text,
            )
        else:
            job.delete()
            self._store_end(outcome)

    def store_progress(self, done: int | None) -> None:
        if done is not None and self._operation.stage == Stage.WAITING:
            self._store(stage=Stage.RUNNING)

    def store_abandonment(self, message: str) -> None:
        summary = "The workers could not do this. Their log says why."
        self._store_end(Finished(summary, has_passed=False))

    def _store_end(self, end: Finished) -> None:
        self._store(
            stage=Stage.DONE if end.has_passed else Stage.FAILED,
            finished_at=timezone.now(),
            fraction=1,
            summary=printable(end.summary, _LONGEST_TEXT),
            notes=[printable(note, _LONGEST_TEXT) for note in end.notes],
            state=end.report,
            file=None if end.file is None else Blob.objects.keep([end.file])[0],
        )

    def _store(self, **columns: Any) -> None:
        Operation.objects.filter(id=self._operation.id).update(**columns)
