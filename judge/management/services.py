"""Checks of the database, Redis and the mail server, in the form that the sandbox's checks have."""

import shutil

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.mail import get_connection
from django.db import Error as DatabaseError
from django.db import connection

from judge.hosting.preparing import migrate
from sandbox.execution.health import Finding


def find_redis_server() -> str | None:
    return shutil.which("redis-server") or shutil.which("valkey-server")


def check_database() -> Finding:
    try:
        migrate()
    except DatabaseError as error:
        return Finding("database", False, str(error), "Check DATABASE_URL and its server.")
    place = connection.settings_dict["NAME"]
    return Finding("database", True, f"{connection.display_name}, {place}")


def check_mail() -> Finding:
    try:
        with get_connection():
            return Finding("mail", True, f"{settings.EMAIL_HOST} lets Ladder in.")
    except OSError as error:
        return Finding("mail", False, str(error), "Check EMAIL_URL and its server.")


def check_redis() -> Finding:
    if settings.PRIVATE_REDIS_SOCKET:
        if server := find_redis_server():
            return Finding("redis", True, f"`ladder up` starts its own, with {server}")
        remedy = "Install redis-server, or set REDIS_URL."
        return Finding("redis", False, "redis-server is not installed.", remedy, ("redis-server",))

    if error := _redis_error():
        return Finding("redis", False, str(error), "Check REDIS_URL and its server.")
    return Finding("redis", True, "The server at REDIS_URL takes Ladder's messages.")


def stop_if_redis_refuses() -> None:
    """One that is down is no reason to stop, as the machines may start in any order."""
    if settings.PRIVATE_REDIS_SOCKET is None:
        from redis import AuthenticationError, ResponseError

        if isinstance(error := _redis_error(), AuthenticationError | ResponseError):
            raise ImproperlyConfigured(f"The server at REDIS_URL refuses Ladder: {error}")


def _redis_error() -> Exception | None:
    # `up` has no other use for the clients, and they are slow to import.
    from kombu.exceptions import OperationalError
    from redis import RedisError

    from submissions.queue.broker import app
    from submissions.queue.events import CHANNEL, redis_client

    try:
        # An event about nothing. A user of Redis may be allowed to connect, but not to publish.
        redis_client().publish(CHANNEL, "")
        with app.connection_for_write() as broker:
            broker.connect()
    except (RedisError, OperationalError) as error:
        return error
    return None
