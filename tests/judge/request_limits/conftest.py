"""The application that `ladder web` serves, called directly so that its reads can be counted."""

import asyncio
from dataclasses import dataclass
from functools import cache

import httpx
import pytest
from asgiref.sync import async_to_sync
from django.core.signals import request_finished, request_started
from django.db import close_old_connections

from judge.request_limits.bodies import DeferringHandler

PART = 64 * 1024

_handler = cache(DeferringHandler)


@dataclass
class Exchange:
    reply: httpx.Response
    bytes_read: int


async def exchange(client, path, body, method="POST", chunked=False, stalls=False, **headers):
    """With the cookies of `client`, a test client of Django's."""
    read, answer = 0, []
    cookies = "; ".join(f"{each.key}={each.value}" for each in client.cookies.values())
    framing = {"transfer-encoding": "chunked"} if chunked else {"content-length": str(len(body))}
    secret = "s" * 32
    headers = framing | {
        "host": "testserver",
        "content-type": "application/json",
        "cookie": f"{cookies}; csrftoken={secret}",
        "x-csrftoken": secret,
        **{name.replace("_", "-"): value for name, value in headers.items()},
    }
    scope = {
        "type": "http",
        "method": method,
        "path": path,
        "client": ("127.0.0.1", 1),
        "headers": [(name.encode(), value.encode()) for name, value in headers.items()],
    }

    async def receive():
        nonlocal read
        if read >= len(body) or (stalls and read):
            await asyncio.Event().wait()
        part = body[read : read + PART]
        read += len(part)
        return {"type": "http.request", "body": part, "more_body": read < len(body)}

    async def keep(message):
        answer.append(message)

    # As Django's test client does, it keeps the test's connection open.
    for signal in (request_started, request_finished):
        signal.disconnect(close_old_connections)
    await _handler()(scope, receive, keep)
    start, *parts = answer
    content = b"".join(part.get("body", b"") for part in parts)
    return Exchange(
        httpx.Response(start["status"], headers=start["headers"], content=content), read
    )


@pytest.fixture(name="send")
def sending(db):
    yield async_to_sync(exchange)
    for signal in (request_started, request_finished):
        signal.connect(close_old_connections)
