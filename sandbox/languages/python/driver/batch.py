"""Runs a solution on many inputs, in the process that was forked for the batch.

Every call gets new globals and new arguments. What it prints is dropped, unless that is its answer.
"""

import gc
import json
import os
import re
import resource
import signal
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from types import FrameType
from typing import Any

from . import channel
from .errors import FILE_NAME, describe_failure
from .solution import Solution
from .streams import (
    Streams,
    contents,
    describe_exit,
    fill,
    finish_as_python_does,
    run_script,
    scratch_file,
)

_TICK_SECONDS = 0.01
# How many times its CPU time a call may take by the clock.
_SLEEPING_GRACE = 10
_REPLY_BYTES = 2 << 20
_CUT_OFF = "cut off"
_SIGNS_OF_OWN_PROCESS = (
    r"\b(_thread|threading|multiprocessing|concurrent|asyncio|subprocess|atexit|signal|resource"
    r"|ctypes|gc|decimal|getcontext|fork|_exit|abort|exec[lv]\w*)\b"
)

# The kind of ending, the answer or the error, the CPU time, and how often each block ran.
_Result = tuple[str, str, float, dict[int, int]]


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
) -> Iterator[_Result]:
    """Stops after `seconds`, or after a call that was cut off."""
    # A thread's whole stack would count, however little of it is used.
    if "threading" not in solution.given_names:
        resource.setrlimit(resource.RLIMIT_DATA, (memory_mb << 20, memory_mb << 20))
    gc.freeze()
    timer, end = _Timer(), time.monotonic() + seconds
    runner = (_Calls if solution.signature else _Scripts)(solution, timer, most_bytes)
    size = 0
    for case_input, allowed in zip(inputs, patience, strict=True):
        result = runner.run(case_input.encode(errors="surrogateescape"), allowed)
        yield result
        size += len(result[1])
        if result[0] == _CUT_OFF or time.monotonic() > end or size > _REPLY_BYTES:
            return


class _Calls:
    def __init__(self, solution: Solution, timer: _Timer, most_bytes: int) -> None:
        self._solution, self._timer, self._most_bytes = solution, timer, most_bytes

    def run(self, case_input: bytes, allowed: float) -> _Result:
        names = self._solution.new_globals()
        return self._timed(
            names, allowed, partial(self._solution.call, names, case_input, self._most_bytes)
        )

    def _timed(
        self, names: dict[str, Any], allowed: float, call: Callable[[], str | None]
    ) -> _Result:
        hits: dict[int, int] = defaultdict(int)
        names["_block_hits"], names["_patience"] = hits, allowed
        started = time.process_time()
        try:
            try:
                self._timer.start(allowed)
                kind, text = b"A", call() or ""
            finally:
                self._timer.stop()
        except _OutOfPatienceError:
            kind, text = _CUT_OFF.encode(), ""
        except BaseException as error:
            kind, text = self._solution.describe_failure(error, is_brief=True)
        return kind.decode(), text, time.process_time() - started, hits


class _Scripts(_Calls):
    """A program that might end, outlive or alter its process gets a fork for each input."""

    def __init__(self, solution: Solution, timer: _Timer, most_bytes: int) -> None:
        super().__init__(solution, timer, most_bytes)
        self._streams, self._report = Streams(most_bytes), scratch_file()
        self._needs_forks = bool(re.search(_SIGNS_OF_OWN_PROCESS, solution.source))

    def run(self, case_input: bytes, allowed: float) -> _Result:
        run = self._run_in_a_fork if self._needs_forks else self._run_here
        kind, text, seconds, hits = run(case_input, allowed)
        if self._streams.has_overflowed:
            return "too much output", "", seconds, hits
        if kind == "A":
            text = self._streams.output.decode(errors="surrogateescape")
        return kind, text, seconds, hits

    def _run_here(self, case_input: bytes, allowed: float) -> _Result:
        def call() -> None:
            run_script(self._solution.code, names)
            if self._needs_forks:
                finish_as_python_does()

        names = self._solution.new_globals()
        with self._streams.connected(names, case_input):
            return self._timed(names, allowed, call)

    def _run_in_a_fork(self, case_input: bytes, allowed: float) -> _Result:
        fill(self._report, b"")
        # A program may start itself anew, with a larger stack.
        with open(FILE_NAME, "w") as file:  # noqa: PTH123
            file.write(self._solution.source)
        if (child := os.fork()) == 0:
            try:
                signal.signal(signal.SIGALRM, signal.SIG_DFL)
                signal.setitimer(signal.ITIMER_PROF, allowed + _TICK_SECONDS)
                signal.setitimer(signal.ITIMER_REAL, _SLEEPING_GRACE * allowed + 1)
                process, result = os.getpid(), self._run_here(case_input, allowed)
                if os.getpid() == process:
                    fill(self._report, json.dumps(result).encode())
            finally:
                os._exit(0)
        _, ending, usage = os.wait4(child, 0)
        os.unlink(FILE_NAME)  # noqa: PTH108
        status, seconds = os.waitstatus_to_exitcode(ending), usage.ru_utime + usage.ru_stime
        if -status in (signal.SIGPROF, signal.SIGALRM):
            return _CUT_OFF, "", seconds, {}
        if status:
            return "E", describe_exit(status), seconds, {}
        report = contents(self._report)
        return tuple(json.loads(report)) if report else ("A", "", seconds, {})
