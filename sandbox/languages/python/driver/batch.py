"""Runs a solution on many inputs, in the process that was forked for the batch.

Every call gets new globals and new arguments. What it prints is dropped.
"""

import gc
import json
import os
import resource
import signal
import sys
import time
from collections import defaultdict
from collections.abc import Iterator
from types import FrameType

from . import channel
from .errors import describe_failure
from .solution import Solution

_TICK_SECONDS = 0.01
# How many times its CPU time a call may take by the clock.
_SLEEPING_GRACE = 10


class _OutOfPatienceError(BaseException):
    """Not an Exception, which the code under test might catch."""


class _Timer:
    """Ticks by the clock, which is precise, but judges by CPU time, which is fair."""

    def __init__(self) -> None:
        self.stop()
        signal.signal(signal.SIGALRM, self._tick)
        signal.setitimer(signal.ITIMER_REAL, _TICK_SECONDS, _TICK_SECONDS)

    def start(self, seconds: float) -> None:
        self._cpu_end = time.thread_time() + seconds
        self._clock_end = time.monotonic() + _SLEEPING_GRACE * seconds + 1

    def stop(self) -> None:
        self._cpu_end = self._clock_end = float("inf")

    def _tick(self, _: int, frame: FrameType | None) -> None:
        # A deep stack takes several ticks to unwind, and one of them must not interrupt `stop`.
        if frame and frame.f_globals is globals():
            return
        if time.thread_time() > self._cpu_end or time.monotonic() > self._clock_end:
            raise _OutOfPatienceError


def run_batch(batch: bytes) -> None:
    process = os.getpid()
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    os.dup2(sys.stdout.fileno(), sys.stderr.fileno())
    try:
        program, request = json.loads(batch.partition(b"\n")[2])
        kind, text = b"A", json.dumps(list(_run(Solution(**program), **request)))
    except BaseException as error:
        kind, text = describe_failure(error)
    signal.setitimer(signal.ITIMER_REAL, 0)
    channel.send_last(process, kind, text)


def _run(
    solution: Solution,
    inputs: list[str],
    patience: list[float],
    seconds: float,
    memory_mb: int,
    most_bytes: int,
) -> Iterator[tuple[str, str, float, dict[int, int]]]:
    """Stops after `seconds`, or after a call that was cut off."""
    # A thread's whole stack would count, however little of it is used.
    if "threading" not in solution.given_names:
        resource.setrlimit(resource.RLIMIT_DATA, (memory_mb << 20, memory_mb << 20))
    gc.freeze()
    timer, end = _Timer(), time.monotonic() + seconds
    for case_input, allowed in zip(inputs, patience, strict=True):
        names = solution.new_globals()
        hits: dict[int, int] = defaultdict(int)
        names["_block_hits"] = hits
        started = time.thread_time()
        try:
            try:
                timer.start(allowed)
                kind, text = b"A", solution.call(names, case_input.encode(), most_bytes)
            finally:
                timer.stop()
        except _OutOfPatienceError:
            kind, text = b"cut off", ""
        except BaseException as error:
            kind, text = solution.describe_failure(error, is_brief=True)
        yield kind.decode(), text, time.thread_time() - started, hits
        if kind == b"cut off" or time.monotonic() > end:
            return
