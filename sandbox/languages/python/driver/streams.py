"""Runs a program that reads standard input again and again, in one process.

Its input and output are real files, so it may read and write them in any way.
"""

import atexit
import builtins
import gc
import os
import resource
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from types import CodeType
from typing import Any

from .errors import UsageError

# Half of the scratch folder, which holds the input too.
_MOST_OUTPUT_BYTES = 8 << 20


class Streams:
    """Takes over the process's standard streams."""

    def __init__(self, most_bytes: int) -> None:
        self._most_bytes = min(most_bytes, _MOST_OUTPUT_BYTES)
        self._input, self._output = scratch_file(), scratch_file()
        self._nowhere = os.open(os.devnull, os.O_WRONLY)
        self._builtins, self._recursion_limit = dict(vars(builtins)), sys.getrecursionlimit()
        self._largest_file = resource.getrlimit(resource.RLIMIT_FSIZE)[1]

    @contextmanager
    def connected(self, names: dict[str, Any], case_input: bytes) -> Iterator[None]:
        """For one run, whose globals are `names`. They are empty afterwards."""
        self._limit_files(self._largest_file)
        fill(self._input, case_input)
        fill(self._output, b"")
        self._limit_files(self._most_bytes + 1)
        for number, file in enumerate((self._input, self._output, self._nowhere)):
            os.dup2(file, number)
        streams = {
            name: os.fdopen(
                number, "w" if number else "r", -1, "utf-8", "surrogateescape", "\n", False
            )
            for number, name in enumerate(("stdin", "stdout", "stderr"))
        }
        vars(sys).update(streams, **{f"__{name}__": each for name, each in streams.items()})
        names.update({name: each for name, each in streams.items() if name in names})
        names["__builtins__"] = builtins  # In any other module it is a dictionary.
        try:
            yield
        finally:
            vars(builtins).update(self._builtins)
            sys.setrecursionlimit(self._recursion_limit)
            with suppress(Exception):
                sys.stdout.flush()
            # A file that the program opened is flushed and closed now, not during the next run.
            vars(sys).update(streams)
            names.clear()
            gc.collect()
            with suppress(Exception):
                streams["stdout"].close()

    @property
    def has_overflowed(self) -> bool:
        return os.fstat(self._output).st_size > self._most_bytes

    @property
    def output(self) -> bytes:
        return contents(self._output)

    def _limit_files(self, size: int) -> None:
        resource.setrlimit(resource.RLIMIT_FSIZE, (size, self._largest_file))


def run_script(code: CodeType, names: dict[str, Any]) -> None:
    """Raises what the program does, but returns if it exits with status 0."""
    try:
        exec(code, names)
    except SystemExit as error:
        if error.code not in (None, 0):
            raise UsageError(
                describe_exit(error.code if isinstance(error.code, int) else 1)
            ) from None


def describe_exit(status: int) -> str:
    return f"The program exited with status {status}."


def finish_as_python_does() -> None:
    """Waits for threads and calls exit handlers. A process can do so only once."""
    if threading := sys.modules.get("threading"):
        threading._shutdown()
    atexit._run_exitfuncs()


def scratch_file() -> int:
    descriptor = os.open("stream", os.O_RDWR | os.O_CREAT | os.O_EXCL)
    os.unlink("stream")  # noqa: PTH108 Importing pathlib would make every fork larger.
    return descriptor


def fill(descriptor: int, data: bytes) -> None:
    os.ftruncate(descriptor, 0)
    os.pwrite(descriptor, data, 0)
    os.lseek(descriptor, 0, os.SEEK_SET)


def contents(descriptor: int) -> bytes:
    return os.pread(descriptor, os.fstat(descriptor).st_size, 0)
