"""Routes that take submissions and runs, and give their results."""

from functools import partial

from django.http import HttpResponse, HttpResponseBase
from ninja import Header, Query, Router
from ninja.responses import Status as Reply

from judge.api.authentication import Caller
from judge.api.schemas import REPEAT_HEADER, Error, Paging, with_errors
from judge.results import schemas
from judge.results.following import stream_results, wait_for, wait_for_result
from judge.results.serialising import run_result, run_traces, submission_result, submission_summary
from submissions.access import submissions_of
from submissions.intake.submitting import start_run, submit
from submissions.models import Run, Status, Submission
from submissions.queue.events import run_topic, submission_topic

_RECEIPT = with_errors(schemas.Receipt, status=202) | {frozenset({422, 507}): Error}
_RESULT = with_errors(schemas.Result)
_STREAM: dict[str, object] = {"responses": {200: {"content": {"text/event-stream": {}}}}}
_KEY = Header(  # type: ignore[type-arg]
    None,
    alias="Idempotency-Key",
    description="A repeat with the same key and body stores nothing, and gets the same answer.",
)

router = Router()


@router.post("/submissions", response=_RECEIPT)
def create_submission(
    request: Caller, response: HttpResponse, body: schemas.NewSubmission, key: str | None = _KEY
) -> Reply[schemas.Receipt]:
    submission = submit(request.auth.id, body.problem, body.language, body.source, key)
    return _receipt(submission, response)


@router.get("/submissions", response=with_errors(schemas.SubmissionPage))
def list_submissions(
    request: Caller, paging: Query[Paging], problem: str | None = None
) -> schemas.SubmissionPage:
    judgings = submissions_of(request.auth.id, problem)
    items = [submission_summary(judging) for judging in judgings[paging.window]]
    return schemas.SubmissionPage(items=items, count=judgings.count())


@router.get("/submissions/{int:submission_id}", response=_RESULT)
async def get_submission(
    request: Caller, submission_id: int, waiting: Query[schemas.SubmissionWaiting]
) -> HttpResponseBase:
    reader = partial(submission_result, request.auth, submission_id)
    topic, with_diagnosis = submission_topic(submission_id), waiting.until == "diagnosis"
    return await wait_for_result(topic, reader, waiting.wait, with_diagnosis)


@router.get("/submissions/{int:submission_id}/events", openapi_extra=_STREAM)
async def follow_submission(request: Caller, submission_id: int) -> HttpResponseBase:
    """Each event's data is the result. The stream ends after the finished one."""
    reader = partial(submission_result, request.auth, submission_id)
    return await stream_results(submission_topic(submission_id), reader)


@router.post("/runs", response=_RECEIPT)
def create_run(
    request: Caller, response: HttpResponse, body: schemas.NewRun, key: str | None = _KEY
) -> Reply[schemas.Receipt]:
    inputs = body.inputs or ()
    run = start_run(
        request.auth.id, body.problem, body.language, body.source, inputs, key, body.trace
    )
    return _receipt(run, response)


@router.get("/runs/{int:run_id}", response=with_errors(schemas.RunResult))
async def get_run(
    request: Caller, run_id: int, waiting: Query[schemas.Waiting]
) -> HttpResponseBase:
    reader = partial(run_result, request.auth, run_id)
    return await wait_for_result(run_topic(run_id), reader, waiting.wait)


@router.get("/runs/{int:run_id}/trace", response=with_errors(schemas.Traces))
async def get_run_trace(
    request: Caller, run_id: int, waiting: Query[schemas.Waiting]
) -> HttpResponseBase:
    """The steps are recorded first, so they are here before the run has its verdict."""
    reader = partial(run_traces, request.auth, run_id)
    return await wait_for(
        run_topic(run_id),
        reader,
        lambda x: x.status == "finished",
        waiting.wait,
        with_progress=True,
    )


@router.get("/runs/{int:run_id}/events", openapi_extra=_STREAM)
async def follow_run(request: Caller, run_id: int) -> HttpResponseBase:
    """Each event's data is the result. The stream ends after the finished one."""
    return await stream_results(run_topic(run_id), partial(run_result, request.auth, run_id))


def _receipt(work: Submission | Run, response: HttpResponse) -> Reply[schemas.Receipt]:
    if work.is_repeat:
        response[REPEAT_HEADER] = "true"
    return Reply(202, schemas.Receipt(id=work.id, status=Status.QUEUED))
