"""Lets a caller call off its work in the middle of a case or of a compilation."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_check: ContextVar[Callable[[], None]] = ContextVar("interruption", default=lambda: None)


@contextmanager
def interruptible(check: Callable[[], None]) -> Iterator[None]:
    """While this thread waits for a sandbox, `check` is called every few ms, and may raise."""
    token = _check.set(check)
    try:
        yield
    finally:
        _check.reset(token)


def allow_interruption() -> None:
    _check.get()()
