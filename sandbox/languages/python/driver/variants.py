"""Runs metered variants of a solution, as sandbox/execution/variants.py asks."""

import gc
import json
import os
import resource
import signal
import sys
import time
from binascii import a2b_base64, b2a_base64
from collections.abc import Iterator
from functools import cache
from itertools import repeat
from operator import length_hint
from types import CodeType, FrameType
from typing import Any

from . import channel
from .errors import FILE_NAME, TooLargeError
from .solution import Solution
from .streams import Streams, run_script

_SECONDS, _REPLY_BYTES = 0.5, 4 << 20
# What is built in takes no fuel, so a run is also cut off by its CPU time.
_LEAST_SECONDS, _SECONDS_A_TICK, _MOST_SECONDS = 0.05, 5e-6, 1.0
_SPARE_MEMORY_MB = 48

_Run = tuple[str, str, int, list[int]]


class _OutOfTimeError(BaseException):
    """Not an Exception, which the code under test might catch."""


def _cut_off(_: int, frame: FrameType | None) -> None:
    if frame and frame.f_globals is not globals():
        raise _OutOfTimeError


def run_variants(request: bytes) -> None:
    process, progress = os.getpid(), os.dup(2)
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    os.dup2(1, 2)
    most_bytes, head, *lines = request.split(b"\n")
    memory_mb, count = map(int, head.split())
    inputs = [(int(a), a2b_base64(b)) for a, b in (each.split(b" ") for each in lines[:count])]
    signal.signal(signal.SIGPROF, _cut_off)
    gc.freeze()
    loader, end, replies, size = _Loader(memory_mb), time.monotonic() + _SECONDS, [], 0
    for image, *positions in map(bytes.split, lines[count:]):
        os.write(progress, b"\x01")
        if image != b"=":
            solution = loader.load(**json.loads(a2b_base64(image)))
        runs = _runs(solution, [inputs[int(each)] for each in positions], int(most_bytes))
        replies.append(json.dumps(list(runs)))
        size += len(replies[-1])
        if size > _REPLY_BYTES or time.monotonic() > end:
            break
    channel.send_last(process, b"A", f"[{','.join(replies)}]")


class _Loader:
    """To find the names that a source needs costs more than to compile it, so that is shared."""

    def __init__(self, memory_mb: int) -> None:
        self._most_memory = (memory_mb - _SPARE_MEMORY_MB) << 20
        self._by_names: dict[frozenset[str], Solution] = {}

    def load(self, source: str, signature: dict[str, object] | None) -> Solution | None:
        try:
            code = compile(source, FILE_NAME, "exec", dont_inherit=True)
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            return None
        if (names := _names_in(code)) not in self._by_names:
            # A thread's whole stack would count, however little of it is used.
            if not self._by_names and "threading" not in source:
                resource.setrlimit(resource.RLIMIT_DATA, (self._most_memory, self._most_memory))
            self._by_names[names] = Solution(source, signature)
        solution = self._by_names[names]
        solution.source, solution.code = source, code
        return solution


def _names_in(code: CodeType) -> frozenset[str]:
    inner = (_names_in(each) for each in code.co_consts if isinstance(each, CodeType))
    return frozenset(code.co_names).union(*inner)


def _runs(
    solution: Solution | None, inputs: list[tuple[int, bytes]], most_bytes: int
) -> Iterator[_Run]:
    for fuel, case_input in inputs:
        run = _run(solution, fuel, case_input, most_bytes) if solution else ("E", "", 0, [])
        yield run
        if run[0] != "A":
            return


def _run(solution: Solution, fuel: int, case_input: bytes, most_bytes: int) -> _Run:
    marks: dict[int, None] = {}

    def mark(number: int) -> None:
        marks[number] = marks.pop(number, None)

    # A tick is as cheap as a call can be. With no fuel left, each one raises StopIteration.
    tank = repeat(True, fuel)
    names = solution.new_globals()
    names.update(_ladder_tick=tank.__next__, _ladder_mark=mark)
    seconds = min(_LEAST_SECONDS + _SECONDS_A_TICK * fuel, _MOST_SECONDS)
    kind, answer = "A", b""
    try:
        try:
            signal.setitimer(signal.ITIMER_PROF, seconds, _LEAST_SECONDS)
            answer = _answer(solution, names, case_input, most_bytes)
        finally:
            signal.setitimer(signal.ITIMER_PROF, 0)
    except _OutOfTimeError:
        return "F", "", fuel, list(marks)
    except BaseException as error:
        kind = solution.describe_failure(error, is_brief=True)[0].decode()
    left = length_hint(tank)
    return kind if left else "F", b2a_base64(answer).decode(), fuel - left, list(marks)


_streams = cache(Streams)


def _answer(solution: Solution, names: dict[str, Any], case_input: bytes, most_bytes: int) -> bytes:
    if solution.signature:
        return solution.call(names, case_input, most_bytes).encode(errors="replace")
    streams = _streams(most_bytes)
    with streams.connected(names, case_input):
        run_script(solution.code, names)
        # Some programs do their work in a thread, for its larger stack.
        if threading := sys.modules.get("threading"):
            for thread in threading.enumerate():
                if thread is not threading.main_thread() and not thread.daemon:
                    thread.join()
    if streams.has_overflowed:
        raise TooLargeError
    return streams.output
