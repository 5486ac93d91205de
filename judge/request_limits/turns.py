"""One sender's large bodies take turns. All at once they would pass every count together."""

from asyncio import Semaphore
from contextlib import AbstractAsyncContextManager, nullcontext
from weakref import WeakValueDictionary

from django.http import HttpRequest

from judge.request_limits.senders import place_of, user_id_of

LARGE_BYTES = 64 * 1024
# The second is for a request that is sent again while the first has stalled.
AT_ONCE = 2

_turns: WeakValueDictionary[tuple[str, str, int | None], Semaphore] = WeakValueDictionary()


async def turn_of(request: HttpRequest, size: float) -> AbstractAsyncContextManager[None]:
    if size <= LARGE_BYTES:
        return nullcontext()
    return _turns.setdefault((*place_of(request), await user_id_of(request)), Semaphore(AT_ONCE))
