"""Loads the solution without running it, then forks a process for each case or batch."""

import gc
import json
import os
import select
import signal
from typing import Any

from . import channel, prelude
from .batch import run_batch
from .case import Case
from .errors import describe_syntax_error
from .solution import Solution

if hasattr(os, "pidfd_open"):
    _open_process = os.pidfd_open
else:  # A Python built against an old kernel's headers, as conda-forge's is.
    from ctypes import CDLL

    _PIDFD_OPEN = 434
    _system_call = CDLL(None).syscall

    def _open_process(pid: int, flags: int = 0) -> int:
        return int(_system_call(_PIDFD_OPEN, pid, flags))


def main(index_of_names: str) -> None:
    channel.connect()
    prelude.read_index(index_of_names)
    gc.freeze()
    channel.send(b"R")
    program = json.loads(channel.receive())
    if program == "variants":
        from .variants import run_variants  # Each module makes every fork larger.

        channel.send(b"R")
        run_variants(_fork_for_each_input(None))
    try:
        # With no program loaded, each input is a batch that brings its own.
        solution = _load(program) if program else None
        run = Case(solution).run if solution else run_batch
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        channel.send(b"C", describe_syntax_error(error, program["source"]))
        return
    gc.freeze()
    channel.send(b"R")
    run(_fork_for_each_input(solution))


def _load(program: dict[str, Any]) -> Solution:
    if "tracing" not in program:
        return Solution(**program)
    from .tracing.solution import TracedSolution  # Each module makes every fork larger.

    return TracedSolution(**program)


def _fork_for_each_input(solution: Solution | None) -> bytes:
    """Returns in each child, with its input. The next child is forked while this one works."""
    running = ended = 0
    while True:
        has_input, tell_parent = os.pipe()
        child = os.fork()
        if child == 0:
            os.setpgid(0, 0)
            case_input = channel.receive()
            os.write(tell_parent, b"!")
            return case_input
        os.close(tell_parent)
        if running and has_input not in select.select([has_input, ended], [], [])[0]:
            _report_exit(running, solution.call_number[0] if solution else 0)
        if not os.read(has_input, 1):
            os._exit(0)
        os.close(has_input)
        # The judge has measured the last case, since it has sent another.
        if running:
            os.killpg(running, signal.SIGKILL)
            os.waitpid(running, 0)
            os.close(ended)
        running, ended = child, _open_process(child)


def _report_exit(child: int, call_number: int) -> None:
    result = os.waitid(os.P_PID, child, os.WEXITED | os.WNOWAIT)
    assert result is not None
    status = result.si_status + (0 if result.si_code == os.CLD_EXITED else 128)
    channel.send(b"X", f"{status} {call_number}" if call_number else str(status))
