"""Runs many metered variants of one program in one exchange, as each costs far less than that.

They share a process, and the driver counts their work itself. So what it says is a lead for a
search, and never a verdict.

After the usual first line, a request has a line with the memory limit and the number of inputs, a
line for each input (its fuel, and its text), and a line for each job (its program, or `=` for the
last one again, and the positions of its inputs). Texts and programs are in Base64. The reply is
JSON: for each of the first jobs a list of runs, each `[kind of frame, answer in Base64, ticks,
marks]`. A job ends at its first run that gives no answer.
"""

import json
from base64 import b64decode, b64encode
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Self

from sandbox.errors import SandboxError
from sandbox.execution.driver import REPORTED_FAILURES
from sandbox.execution.outcome import Ending
from sandbox.isolation import pool
from sandbox.isolation.exchange import Reply, exchange
from sandbox.isolation.frames import Frame, Kind
from sandbox.isolation.limits import MEBIBYTE, Limits
from sandbox.isolation.sandbox import Sandbox
from sandbox.languages.language import COMPILE_LIMITS, Language
from sandbox.text import printable

# Loaded in place of a program, it has the driver take programs with each request.
_VARIANTS = b'"variants"\n'
# A driver writes it to stderr as it starts a job, so the job that ends a sandbox is known.
_JOB_STARTS = b"\x01"
# A driver starts no job after half a second, or once its reply is large.
_EXCHANGE_SECONDS, _REPLY_MB = 2, 32
_REQUEST_BYTES = 2 * MEBIBYTE
_ENDINGS = {kind.value.decode(): ending for kind, ending in REPORTED_FAILURES.items()}
_ENDINGS |= {"A": Ending.ANSWERED, "F": Ending.OUT_OF_TIME}


@dataclass(frozen=True)
class FuelledInput:
    text: bytes
    fuel: int


@dataclass(frozen=True)
class Job:
    image: bytes
    inputs: Sequence[FuelledInput]


@dataclass(frozen=True)
class Run:
    """`marks` are the numbers of the statements reached, in the order of their last visits."""

    ending: Ending
    answer: bytes = b""
    ticks: int = 0
    marks: tuple[int, ...] = ()
    ended_sandbox: bool = False


class VariantSession:
    """A context manager, for a language that has `metering`."""

    def __init__(self, language: Language, limits: Limits) -> None:
        self._language = language
        memory_mb = language.with_allowances(limits).memory_mb
        self._limits = Limits(_EXCHANGE_SECONDS, memory_mb, _REPLY_MB)
        self._sandbox: Sandbox | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._discard()

    def run(self, jobs: Sequence[Job], most_bytes: int) -> list[list[Run]]:
        """The runs of the first jobs: of one at least. An answer may have `most_bytes`."""
        jobs = _first_request(jobs)
        request = b"%d\n%d %s" % (most_bytes, self._limits.memory_mb, _written(jobs))
        reply = exchange(self._loaded(), Frame(Kind.INPUT, request), self._limits)
        if done := _read(reply, jobs):
            return done
        self._discard()
        culprit = min(reply.stderr.count(_JOB_STARTS), len(jobs)) - 1
        # The work of those before it went with the sandbox.
        earlier = self.run(jobs[:culprit], most_bytes) if culprit > 0 else []
        if len(earlier) < culprit:
            return earlier
        ending = Ending.OUT_OF_TIME if reply.breach else Ending.CRASHED
        return [*earlier, [Run(ending, ended_sandbox=True)]]

    def _loaded(self) -> Sandbox:
        if self._sandbox is None:
            self._sandbox = pool.take(self._language.runner(self._limits.memory_mb))
            limits = replace(self._limits, time_seconds=COMPILE_LIMITS.time_seconds)
            reply = exchange(self._sandbox, Frame(Kind.LOAD, _VARIANTS), limits)
            if reply.frame is None or reply.frame.kind is not Kind.READY:
                raise SandboxError(f"the driver failed: {printable(reply.stderr[-2000:]).strip()}")
        return self._sandbox

    def _discard(self) -> None:
        if self._sandbox:
            pool.discard(self._sandbox)
            self._sandbox = None


def _first_request(jobs: Sequence[Job]) -> Sequence[Job]:
    total, sent = 0, set[FuelledInput]()
    for count, job in enumerate(jobs):
        total += len(job.image) + sum(len(each.text) for each in job.inputs if each not in sent)
        sent.update(job.inputs)
        if count and total > _REQUEST_BYTES:
            return jobs[:count]
    return jobs


def _written(jobs: Sequence[Job]) -> bytes:
    positions: dict[FuelledInput, int] = {}
    job_lines, last = [], None
    for job in jobs:
        numbers = (b"%d" % positions.setdefault(each, len(positions)) for each in job.inputs)
        job_lines.append(b" ".join([b"=" if job.image == last else b64encode(job.image), *numbers]))
        last = job.image
    input_lines = (b"%d %s" % (each.fuel, b64encode(each.text)) for each in positions)
    return b"\n".join([b"%d" % len(positions), *input_lines, *job_lines])


def _read(reply: Reply, jobs: Sequence[Job]) -> list[list[Run]]:
    """The variants share a process with the driver, so they may have written any of this."""
    if reply.frame is None or reply.frame.kind is not Kind.ANSWER:
        return []
    with suppress(TypeError, ValueError, KeyError, OverflowError, RecursionError):
        done = [
            [_run(given, *fields) for given, fields in zip(job.inputs, runs, strict=False)]
            for job, runs in zip(jobs, json.loads(reply.frame.payload), strict=False)
        ]
        if all(done):
            return done
    return []


def _run(given: FuelledInput, kind: str, answer: str, ticks: int, marks: list[int]) -> Run:
    ticks = min(max(int(ticks), 0), given.fuel)
    return Run(_ENDINGS[kind], b64decode(answer), ticks, tuple(map(int, marks)))
