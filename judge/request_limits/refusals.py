"""A rate limit on refused requests, which store nothing and so escape every other limit.

It is counted in this process's memory: a refusal must not cost a write.
"""

import math
import time
from dataclasses import dataclass

from cachetools import TTLCache
from django.conf import settings
from django.http import HttpRequest

from judge.request_limits.senders import place_of, user_id_of
from submissions.intake.rate_limit import parse_rates

MOST_A_MINUTE = 30
# A classroom shares one address, and one stranger there must not stop the others' logins.
SMALL_BYTES = 16 * 1024
_SECONDS = 60
_MOST_TALLIES = 20_000


@dataclass
class _Tally:
    ends_at: float
    count: int = 0


# By route, address and user.
_tallies: TTLCache[tuple[str, str, int | None], _Tally] = TTLCache(_MOST_TALLIES, _SECONDS)
# Where someone is past the limit. Elsewhere no request needs the query for its sender.
_watched: TTLCache[tuple[str, str], bool] = TTLCache(_MOST_TALLIES, _SECONDS)


async def count_refusal(request: HttpRequest) -> None:
    if not parse_rates(settings.SUBMIT_RATE):
        return
    place, user_id = place_of(request), await user_id_of(request)
    tally = _tallies.setdefault((*place, user_id), _Tally(time.monotonic() + _SECONDS))
    tally.count += 1
    if tally.count >= MOST_A_MINUTE:
        _watched[place] = True


async def seconds_to_wait(request: HttpRequest, size: float) -> int:
    if not _watched or (place := place_of(request)) not in _watched:
        return 0
    user_id = await user_id_of(request)
    tally = _tallies.get((*place, user_id))
    if not tally or tally.count < MOST_A_MINUTE or (user_id is None and size <= SMALL_BYTES):
        return 0
    return max(math.ceil(tally.ends_at - time.monotonic()), 0)
