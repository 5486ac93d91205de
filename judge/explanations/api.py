"""Routes that start a submission's line or growth, and give what was found."""

from collections.abc import Callable
from functools import partial

from django.http import HttpResponseBase
from ninja import Query, Router
from ninja.errors import HttpError
from ninja.responses import Status as Reply

from judge.api.authentication import Caller
from judge.api.lookups import judging_of
from judge.api.schemas import with_errors
from judge.explanations.schemas import Awaited, Growth, Line
from judge.results.following import wait_for
from judge.results.schemas import Waiting
from judge.users.models import User
from submissions.access import growth_of, line_of, may_ask_to_explain
from submissions.explanations.starting import ask_for
from submissions.models import GrowthMeasurement, LineSearch
from submissions.queue.events import submission_topic

router = Router()


@router.post("/submissions/{int:submission_id}/line", response=with_errors(Line) | {202: Line})
def start_line(request: Caller, submission_id: int) -> Reply[Line]:
    """A line that is found counts as a hint."""
    status = _start(LineSearch, request.auth, submission_id)
    return Reply(status, _line(request.auth, submission_id))


@router.get("/submissions/{int:submission_id}/line", response=with_errors(Line))
async def get_line(
    request: Caller, submission_id: int, waiting: Query[Waiting]
) -> HttpResponseBase:
    return await _wait(partial(_line, request.auth, submission_id), submission_id, waiting)


@router.post(
    "/submissions/{int:submission_id}/growth", response=with_errors(Growth) | {202: Growth}
)
def start_growth(request: Caller, submission_id: int) -> Reply[Growth]:
    status = _start(GrowthMeasurement, request.auth, submission_id)
    return Reply(status, _growth(request.auth, submission_id))


@router.get("/submissions/{int:submission_id}/growth", response=with_errors(Growth))
async def get_growth(
    request: Caller, submission_id: int, waiting: Query[Waiting]
) -> HttpResponseBase:
    return await _wait(partial(_growth, request.auth, submission_id), submission_id, waiting)


def _start(model: type[LineSearch | GrowthMeasurement], user: User, submission_id: int) -> int:
    judging = judging_of(user, submission_id)
    if not may_ask_to_explain(user, judging):
        raise HttpError(403, "Only the person who submitted it can ask for this.")
    return 202 if ask_for(model, judging) else 200


async def _wait(
    reader: Callable[[], Awaited], submission_id: int, waiting: Waiting
) -> HttpResponseBase:
    topic = submission_topic(submission_id)
    return await wait_for(topic, reader, lambda found: found.status == "finished", waiting.wait)


def _line(user: User, submission_id: int) -> Line:
    if search := line_of(judging_of(user, submission_id)):
        return Line.of(search)
    raise _not_started()


def _growth(user: User, submission_id: int) -> Growth:
    if measurement := growth_of(judging_of(user, submission_id)):
        return Growth.of(measurement)
    raise _not_started()


def _not_started() -> HttpError:
    return HttpError(404, "This has not been asked for. POST to this address to start it.")
