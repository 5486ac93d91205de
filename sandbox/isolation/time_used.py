"""A clock of the time that a thread and its sandboxes have used, which load does not move."""

import threading
import time


class _Charged(threading.local):
    seconds = 0.0


_charged = _Charged()


def charge(seconds: float) -> None:
    """For what a sandbox used on this thread's behalf."""
    _charged.seconds += seconds


def seconds_used() -> float:
    """CPU time, and the time that programs slept. Only a difference of two readings has meaning."""
    return time.thread_time() + _charged.seconds
