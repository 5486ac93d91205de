"""Reads a request's body, if it is within its limits. Until then the body seems empty."""

import math

from asgiref.sync import sync_to_async
from django.core.exceptions import RequestAborted, RequestDataTooBig
from django.http import HttpRequest, HttpResponseBadRequest, HttpResponseBase
from django.utils.decorators import async_only_middleware

from judge.api.schemas import REPEAT_HEADER
from judge.config.database import release_connection
from judge.config.proxies import Handler
from judge.request_limits import answers
from judge.request_limits.allowances import ORDINARY, Allowance, allowance_of
from judge.request_limits.bodies import LONGEST_SILENCE_SECONDS, read_body
from judge.request_limits.refusals import MOST_A_MINUTE, SMALL_BYTES, count_refusal, seconds_to_wait
from judge.request_limits.senders import remember_admin
from judge.request_limits.turns import turn_of

_refusal = sync_to_async(answers.refusal)


@async_only_middleware
def read_within_limits(get_response: Handler) -> Handler:
    async def answer(request: HttpRequest, size: float) -> HttpResponseBase:
        if size and (seconds := await seconds_to_wait(request, size)):
            return await _too_frequent(request, seconds)
        response = await _read(request, size) or await get_response(request)
        # A repeat stores nothing either, and is read as closely as the first.
        is_large_repeat = size > SMALL_BYTES and REPEAT_HEADER in response
        if is_large_repeat or (size and 400 <= response.status_code < 500):
            await count_refusal(request)
        return response

    async def middleware(request: HttpRequest) -> HttpResponseBase:
        size = _announced_size(request)
        async with await turn_of(request, size):
            response = await answer(request, size)
        if request.path.startswith("/admin/") and response.status_code == 200:
            await sync_to_async(remember_admin)(request, response)
        return response

    return middleware


def _announced_size(request: HttpRequest) -> float:
    if "HTTP_TRANSFER_ENCODING" in request.META:
        return math.inf
    return int(request.META.get("CONTENT_LENGTH") or 0)


async def _read(request: HttpRequest, size: float) -> HttpResponseBase | None:
    """Returns the refusal, if there is one."""
    allowance = ORDINARY if size <= ORDINARY.size else await _allowance(request)
    try:
        await read_body(request, allowance.size)
    except RequestDataTooBig:
        return await _refusal(request, 413, allowance.refusal)
    except TimeoutError:
        reason = f"No more of the request arrived for {LONGEST_SILENCE_SECONDS} s."
        return await _refusal(request, 408, reason)
    except RequestAborted:
        return HttpResponseBadRequest()
    return None


@sync_to_async
def _allowance(request: HttpRequest) -> Allowance:
    allowance = allowance_of(request)
    release_connection()
    return allowance


async def _too_frequent(request: HttpRequest, seconds: int) -> HttpResponseBase:
    reason = (
        f"{MOST_A_MINUTE} of your requests here were refused within a minute, which is the limit. "
        f"Try again in {seconds} s."
    )
    response = await _refusal(request, 429, reason)
    response["Retry-After"] = seconds
    return response
