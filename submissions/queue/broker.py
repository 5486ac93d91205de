"""The Celery app. Its one message carries nothing: it tells a worker to look in the database.

Each pool has a queue for each language, so that a message reaches a worker that can act on it.
"""

import logging
import ssl
from urllib.parse import parse_qs, unquote, urlsplit

from celery import Celery
from django.conf import settings
from kombu.exceptions import OperationalError
from redis import RedisError

from submissions.models import Job
from submissions.queue.events import REDIS_TIMEOUT_SECONDS

WAKE_TASK = "ladder.wake"

logger = logging.getLogger(__name__)


def _broker_url(redis_url: str) -> str:
    """Celery has a spelling of its own for unix sockets."""
    url = urlsplit(redis_url)
    if url.scheme != "unix":
        return redis_url
    database = parse_qs(url.query).get("db", ["0"])[0]
    return f"redis+socket://{url.netloc}{unquote(url.path)}?virtual_host={database}"


# Celery's fix-up for Django would close the database connection around every task.
app = Celery("ladder", fixups=[])
app.conf.update(
    broker_url=_broker_url(settings.REDIS_URL),
    broker_use_ssl=settings.REDIS_URL.startswith("rediss:")
    and {"ssl_cert_reqs": ssl.CERT_REQUIRED},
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
