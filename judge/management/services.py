"""Checks of the database and Redis, in the form that the sandbox's checks have."""

import shutil

from django.conf import settings
from django.db import Error as DatabaseError
from django.db import connection

from judge.management.preparing import migrate
from sandbox.health import Finding


def find_redis_server() -> str | None:
    return shutil.which("redis-server") or shutil.which("valkey-server")


def check_database() -> Finding:
    try:
        migrate()
    except DatabaseError as error:
        return Finding("database", False, str(error), "Check DATABASE_URL and its server.")
    place = connection.settings_dict["NAME"]
    return Finding("database", True, f"{connection.display_name}, {place}")


def check_redis() -> Finding:
    if settings.PRIVATE_REDIS_SOCKET:
        if server := find_redis_server():
            return Finding("redis", True, f"`ladder up` starts its own, with {server}")
        remedy = "Install redis-server, or set REDIS_URL."
        return Finding("redis", False, "redis-server is not installed.", remedy, ("redis-server",))

    # `up` has no other use for the client, and it is slow to import.
    from redis import RedisError

    from submissions.queue.events import redis_client

    try:
        redis_client().ping()
    except RedisError as error:
        return Finding("redis", False, str(error), "Check REDIS_URL and its server.")
    return Finding("redis", True, "The server at REDIS_URL answers.")
