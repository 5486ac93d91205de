"""Waiting for events in the web server: one subscription, shared by every waiting request."""

import asyncio
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from django.conf import settings
from redis import RedisError
from redis.asyncio import Redis

from submissions.queue.events import CHANNEL, FINISHED, REDIS_TIMEOUT_SECONDS

_POLL_SECONDS_WITHOUT_REDIS = 0.25
# An event can be lost even while the subscription seems well.
_POLL_SECONDS_WITH_REDIS = 5.0
# A crowd that polls must leave the server time to take submissions.
_MOST_POLLS_A_SECOND = 50
_RECONNECT_SECONDS = 0.5
_HEALTH_CHECK_SECONDS = 15


class Watch:
    """Open it, then read the row, then wait: so no change falls in between."""

    def __init__(self, with_progress: bool) -> None:
        self.with_progress = with_progress
        self.changed = asyncio.Event()

    async def wait(self, seconds: float) -> None:
        """Returns when the row may have changed, and after `seconds` at the latest."""
        poll = _POLL_SECONDS_WITH_REDIS if _listener.is_subscribed else _POLL_SECONDS_WITHOUT_REDIS
        poll = max(poll, len(_listener.watches) / _MOST_POLLS_A_SECOND)
        with suppress(TimeoutError):
            async with asyncio.timeout(min(seconds, poll)):
                await self.changed.wait()
        self.changed.clear()


class _Listener:
    def __init__(self) -> None:
        self.watches: defaultdict[str, set[Watch]] = defaultdict(set)
        self.is_subscribed = False
        self._task: asyncio.Task[None] | None = None

    def start(self) -> None:
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._keep_listening())

    async def _keep_listening(self) -> None:
        while True:
            try:
                await self._listen()
            except (RedisError, OSError):
                pass
            finally:
                self._set_subscribed(False)
            await asyncio.sleep(_RECONNECT_SECONDS)

    async def _listen(self) -> None:
        client = Redis.from_url(
            settings.REDIS_URL,
            decode_responses=True,
            socket_connect_timeout=REDIS_TIMEOUT_SECONDS,
            health_check_interval=_HEALTH_CHECK_SECONDS,
        )
        async with client, client.pubsub() as subscription:
            await subscription.subscribe(CHANNEL)
            while True:
                message = await subscription.get_message(timeout=_HEALTH_CHECK_SECONDS)
                if message and message["type"] == "subscribe":
                    self._set_subscribed(True)
                elif message and message["type"] == "message":
                    topic, _, change = message["data"].partition(" ")
                    for watch in self.watches.get(topic, ()):
                        if watch.with_progress or change == FINISHED:
                            watch.changed.set()

    def _set_subscribed(self, is_subscribed: bool) -> None:
        if is_subscribed != self.is_subscribed:
            self.is_subscribed = is_subscribed
            # Events may have passed unseen.
            for watch in set().union(*self.watches.values()):
                watch.changed.set()


_listener = _Listener()


@contextmanager
def watching(topic: str, *, with_progress: bool) -> Iterator[Watch]:
    _listener.start()
    watch = Watch(with_progress)
    _listener.watches[topic].add(watch)
    try:
        yield watch
    finally:
        _listener.watches[topic].discard(watch)
        if not _listener.watches[topic]:
            del _listener.watches[topic]
