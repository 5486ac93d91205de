"""Starting and stopping operations. Nothing here does their work."""

from typing import Any

from django.db import transaction
from django.utils import timezone

from problems.models import Blob, Problem
from problems.store.loading import newest_revision
from problems.store.publishing import content_digest
from submissions.models import Job, Operation
from submissions.operations.target_revision import answering_digest
from submissions.queue.leases import enqueue


def start_operation(
    kind: Operation.Kind,
    user_id: int,
    problem: Problem | None,
    file: bytes | None = None,
    **arguments: Any,
) -> Operation:
    """If the same is under way already, as after a double click, returns that."""
    digest = ""
    if problem:
        revision = newest_revision(problem)
        digest, arguments["answering"] = content_digest(revision), answering_digest(revision)
    is_prompt = kind == Operation.Kind.CHECK
    with transaction.atomic():
        file_id = None if file is None else Blob.objects.keep([file])[0]
        same = {"kind": kind, "problem": problem, "content_digest": digest, "file_id": file_id}
        for other in Operation.objects.filter(**same, finished_at=None).defer("state"):
            if other.arguments == arguments and not is_prompt:
                return other
        operation = Operation.objects.create(**same, user_id=user_id, arguments=arguments)
        priority = Job.Priority.PROMPT if is_prompt else Job.Priority.LONG
        enqueue(Job.Kind.OPERATION, operation.id, user_id, "", priority)
    return operation


@transaction.atomic
def stop_operation(operation: Operation) -> None:
    """Without its job, the worker that has it can store nothing."""
    Job.objects.filter(kind=Job.Kind.OPERATION, target_id=operation.id).delete()
    Operation.objects.filter(id=operation.id, finished_at=None).update(
        stage=Operation.Stage.STOPPED,
        finished_at=timezone.now(),
        summary="It was stopped.",
        state=b"",
        file=None,
    )
