"""The Celery app. Its one message carries nothing: it tells a worker to look in the database.

Each pool has a queue for each language, so that a message reaches a worker that can act on it.
"""

import logging
from typing import Any

from celery import Celery
from django.conf import settings
from kombu.exceptions import OperationalError
from kombu.transport import redis as redis_transport
from redis import RedisError
from redis.connection import Connection, parse_url

from submissions.models import Job
from submissions.queue.events import REDIS_TIMEOUT_SECONDS

WAKE_TASK = "ladder.wake"
_LEFT_TO_CELERY = {
    *("connection_class", "max_connections", "health_check_interval"),
    *("socket_timeout", "socket_connect_timeout"),
}

logger = logging.getLogger(__name__)


class _Channel(redis_transport.Channel):
    """Connects as Ladder's other clients do. Celery would read the URL in a way of its own."""

    _options: dict[str, Any] = parse_url(settings.REDIS_URL)  # type: ignore[no-untyped-call]
    connection_class = _options.pop("connection_class", Connection)

    def _connparams(self, asynchronous: bool = False) -> dict[str, Any]:
        celerys = super()._connparams(asynchronous)  # type: ignore[misc]
        kept = {name: value for name, value in celerys.items() if name in _LEFT_TO_CELERY}
        return kept | {"db": 0} | self._options


class Transport(redis_transport.Transport):
    Channel = _Channel


# Celery's fix-up for Django would close the database connection around every task.
app = Celery("ladder", fixups=[])
app.conf.update(
    # The channel has the real address. Celery warns if it is given none.
    broker_url="redis://unused.invalid",
    broker_transport=f"{__name__}:Transport",
    broker_transport_options={
        "max_retries": 0,
        "socket_timeout": REDIS_TIMEOUT_SECONDS,
        "socket_connect_timeout": REDIS_TIMEOUT_SECONDS,
        "priority_steps": [0],
        # The sweeper replaces a lost message.
        "ack_emulation": False,
    },
    broker_connection_max_retries=None,
    broker_connection_retry_on_startup=True,
    task_publish_retry=False,
    task_ignore_result=True,
    worker_prefetch_multiplier=1,
    worker_disable_prefetch=True,
    worker_enable_remote_control=False,
    # It cancels only tasks that are acknowledged late, so none; False makes Celery warn.
    worker_cancel_long_running_tasks_on_connection_loss=True,
    worker_redirect_stdouts=False,
    worker_proc_alive_timeout=60,
)


def queue_name(language: str, priority: int) -> str:
    if priority == Job.Priority.VERDICT:
        return f"ladder.{language}"
    return f"ladder.background.{language or 'any'}"


def wake_worker(language: str, priority: int) -> None:
    try:
        app.send_task(WAKE_TASK, queue=queue_name(language, priority), ignore_result=True)
    except (OperationalError, RedisError, OSError) as error:
        logger.warning("Redis cannot be reached; work waits in the database: %s", error)
