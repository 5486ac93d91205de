"""Following a result until it is finished: by a long poll, or as server-sent events."""

import time
from collections.abc import AsyncIterator, Callable
from typing import TypeVar

from asgiref.sync import sync_to_async
from django.http import HttpResponse, StreamingHttpResponse
from pydantic import BaseModel

from judge.config.database import release_connection
from judge.results.schemas import Result
from submissions.models import Status
from submissions.queue.watching import watching

LONGEST_WAIT_SECONDS = 120
_KEEP_ALIVE_SECONDS = 15

Reader = Callable[[], Result]
_Reply = TypeVar("_Reply", bound=BaseModel)


async def wait_for_result(
    topic: str, reader: Reader, seconds: float, with_diagnosis: bool = False
) -> HttpResponse:
    def is_complete(result: Result) -> bool:
        is_diagnosing = result.diagnosis is not None and result.diagnosis.status == "pending"
        return result.status == Status.FINISHED and not (with_diagnosis and is_diagnosing)

    return await wait_for(topic, reader, is_complete, seconds)


async def wait_for(
    topic: str,
    reader: Callable[[], _Reply],
    is_complete: Callable[[_Reply], bool],
    seconds: float,
    with_progress: bool = False,
) -> HttpResponse:
    deadline = time.monotonic() + min(seconds, LONGEST_WAIT_SECONDS)
    with watching(topic, with_progress=with_progress) as watch:
        result = await _read(reader)
        while not is_complete(result) and (left := deadline - time.monotonic()) > 0:
            await watch.wait(left)
            result = await _read(reader)
    return HttpResponse(result.model_dump_json(), content_type="application/json")


async def stream_results(topic: str, reader: Reader) -> StreamingHttpResponse:
    # A refusal must come before the stream's 200.
    await _read(reader)
    return StreamingHttpResponse(
        _events(topic, reader),
        content_type="text/event-stream",
        headers={"Cache-Control": "no-store", "X-Accel-Buffering": "no"},
    )


async def _events(topic: str, reader: Reader) -> AsyncIterator[str]:
    sent, sent_at = None, time.monotonic()
    with watching(topic, with_progress=True) as watch:
        while True:
            result = await _read(reader)
            if result != sent or time.monotonic() - sent_at > _KEEP_ALIVE_SECONDS:
                yield f"data: {result.model_dump_json()}\n\n"
                sent, sent_at = result, time.monotonic()
            if result.status == Status.FINISHED:
                return
            await watch.wait(_KEEP_ALIVE_SECONDS)


@sync_to_async
def _read(reader: Callable[[], _Reply]) -> _Reply:
    try:
        return reader()
    finally:
        release_connection()
