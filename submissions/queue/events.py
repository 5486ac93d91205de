"""Announcing that a result has changed. An event names the row and carries none of its data."""

from contextlib import suppress
from functools import cache

import redis
from django.conf import settings
from redis.backoff import NoBackoff
from redis.retry import Retry

CHANNEL = "ladder.events"
PROGRESSED, FINISHED = "progressed", "finished"
REDIS_TIMEOUT_SECONDS = 1


@cache
def redis_client() -> redis.Redis:
    return redis.Redis.from_url(
        settings.REDIS_URL,
        socket_timeout=REDIS_TIMEOUT_SECONDS,
        socket_connect_timeout=REDIS_TIMEOUT_SECONDS,
        # One more try gets past a connection that a restart of Redis left dead.
        retry=Retry(NoBackoff(), 1, supported_errors=(redis.ConnectionError,)),
    )


def submission_topic(submission_id: int) -> str:
    return f"submission:{submission_id}"


def run_topic(run_id: int) -> str:
    return f"run:{run_id}"


def announce(topic: str, change: str) -> None:
    """Call it after the commit. Without Redis, watchers find the change by polling."""
    with suppress(redis.RedisError):
        redis_client().publish(CHANNEL, f"{topic} {change}")
