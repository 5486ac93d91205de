"""Leaves a request's body with the web server until it is asked for.

Django's own handler stores all of it, whatever its size, before any middleware runs.
"""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from tempfile import SpooledTemporaryFile
from typing import IO, Any

from django.conf import settings
from django.core.exceptions import RequestAborted, RequestDataTooBig
from django.core.handlers.asgi import ASGIHandler
from django.http import HttpRequest

LONGEST_SILENCE_SECONDS = 60
_IN_SCOPE = "ladder.body"

_Receive = Callable[[], Awaitable[Mapping[str, Any]]]


class _Body:
    """It stands in for ASGI's `receive`, which Django then uses only to hear of a disconnect."""

    def __init__(self, receive: _Receive, file: IO[bytes]) -> None:
        self.file = file
        self._receive = receive
        self._is_read = asyncio.Event()

    async def __call__(self) -> Mapping[str, Any]:
        await self._is_read.wait()
        return await self._receive()

    async def read(self, most: int) -> int:
        size, has_more = 0, True
        while has_more:
            async with asyncio.timeout(LONGEST_SILENCE_SECONDS):
                message = await self._receive()
            if message["type"] == "http.disconnect":
                raise RequestAborted
            part, has_more = message.get("body", b""), message.get("more_body", False)
            size += len(part)
            if size > most:
                raise RequestDataTooBig
            self.file.write(part)
        self.file.seek(0)
        self._is_read.set()
        return size


class DeferringHandler(ASGIHandler):
    async def handle(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        with SpooledTemporaryFile(settings.FILE_UPLOAD_MAX_MEMORY_SIZE) as file:
            body = _Body(receive, file)
            await super().handle(scope | {_IN_SCOPE: body}, body, send)

    async def read_body(self, receive: Any) -> Any:
        return receive.file


async def read_body(request: HttpRequest, most: int) -> None:
    """Raises RequestDataTooBig, RequestAborted, or TimeoutError if the sender falls silent."""
    if int(request.META.get("CONTENT_LENGTH") or 0) > most:
        raise RequestDataTooBig
    # Under WSGI, as in Django's test client, that length bounds the stream.
    if (body := getattr(request, "scope", {}).get(_IN_SCOPE)) and (size := await body.read(most)):
        # Without it Django takes a form that came in chunks for an empty one.
        request.META["CONTENT_LENGTH"] = str(size)
