"""Hands what a verdict compiled to the jobs that explain it, which may run on another machine.

Redis keeps each user's latest program for a few minutes. No verdict ever comes from one of these,
and a job that finds none compiles for itself.
"""

import hashlib
import platform
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import cast

from redis import RedisError

from sandbox.execution.program import Program, watching_compiler
from sandbox.languages import Language
from sandbox.languages.signature import Signature
from submissions.queue.events import redis_client

_KEPT_SECONDS = 300
_LARGEST_BYTES = 256 * 1024


@contextmanager
def handing_over(user_id: int | None) -> Iterator[None]:
    """The first program that the block compiles is stored when the block ends."""
    compiled: list[Program] = []
    with watching_compiler(after=compiled.append):
        yield
    if compiled and len((program := compiled[0]).image) <= _LARGEST_BYTES:
        stamp = _stamp(program.language, program.source, program.signature)
        with suppress(RedisError):
            redis_client().set(_key(user_id), stamp + program.image, ex=_KEPT_SECONDS)


@contextmanager
def taking_over(user_id: int | None) -> Iterator[None]:
    """Redis is asked once, when the block first needs a compiler."""
    stored: bytes | None = None

    def find(language: Language, source: str, signature: Signature | None) -> bytes | None:
        nonlocal stored
        if stored is None:
            stored = b""
            with suppress(RedisError):
                stored = cast(bytes | None, redis_client().get(_key(user_id))) or b""
        stamp = _stamp(language, source, signature)
        return stored.removeprefix(stamp) if stored.startswith(stamp) else None

    with watching_compiler(instead=find):
        yield


def _key(user_id: int | None) -> str:
    return f"ladder.compiled.{user_id}"


def _stamp(language: Language, source: str, signature: Signature | None) -> bytes:
    """The name of the driver's folder differs with the toolchain, and with the driver's code."""
    built_by = language.driver_folder.name, platform.machine(), platform.libc_ver()
    return hashlib.sha256(ascii((built_by, source, signature)).encode()).digest()
