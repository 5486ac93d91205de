"""Which problems people are at work on. It only orders spare work, so Redis may lose it."""

import time
from contextlib import suppress
from functools import lru_cache
from typing import cast

from django.conf import settings
from redis import RedisError

from submissions.queue.events import redis_client

_KEY = "ladder.interest"
_LASTS_SECONDS = 3600


def note_interest(slug: str) -> None:
    if settings.PROBES_AHEAD:
        _note_once(slug, int(time.time()) // 60 * 60)


@lru_cache(maxsize=256)
def _note_once(slug: str, minute: int) -> None:
    with suppress(RedisError):
        pipeline = redis_client().pipeline(transaction=False)
        pipeline.zadd(_KEY, {slug: time.time()})
        pipeline.zremrangebyscore(_KEY, 0, minute - _LASTS_SECONDS)
        pipeline.execute()


def slugs_of_interest() -> list[str]:
    """The latest first."""
    since = time.time() - _LASTS_SECONDS
    slugs = cast(list[bytes], redis_client().zrevrangebyscore(_KEY, "+inf", since))
    return [slug.decode() for slug in slugs]
