"""Keeps the parts of `ladder up` running, and ends them together. It imports no Django."""

import ctypes
import json
import os
import signal
import subprocess
import sys
import time
import urllib.request
from contextlib import suppress
from dataclasses import dataclass

_GRACE_SECONDS = 5
_LONGEST_DELAY_SECONDS = 8
_STEADY_SECONDS = 10
_LATEST_SECONDS = 5
_PR_SET_PDEATHSIG = 1


@dataclass(frozen=True)
class Plan:
    """Commands by name. `services` start before the `parts` that use them, and end after.

    `late_parts` wait for the site to answer, so that their start does not slow it.
    """

    services: dict[str, list[str]]
    parts: dict[str, list[str]]
    late_parts: dict[str, list[str]]
    health_url: str
    greeting: str


class _Child:
    def __init__(self, name: str, command: list[str]) -> None:
        self.name = name
        self._command = command
        self._delay = 0.0
        self._start()

    def _start(self) -> None:
        # In a session of its own, Ctrl-C reaches it only through us, and in order.
        self.process = subprocess.Popen(
            self._command,
            stdin=subprocess.DEVNULL,
            start_new_session=True,
            preexec_fn=_end_with_parent,
        )
        self._started_at = time.monotonic()
        self._restart_at: float | None = None

    def keep_running(self) -> None:
        now = time.monotonic()
        if self._restart_at is None and (status := self.process.poll()) is not None:
            self.send(signal.SIGKILL, whole_group=True)
            was_steady = now - self._started_at > _STEADY_SECONDS
            self._delay = 0 if was_steady else min(2 * self._delay + 0.25, _LONGEST_DELAY_SECONDS)
            self._restart_at = now + self._delay
            _say(f"The {self.name} process ended with status {status}; starting it again.")
        if self._restart_at is not None and now >= self._restart_at:
            self._start()

    def send(self, number: signal.Signals, whole_group: bool = False) -> None:
        if self._restart_at is None:
            with suppress(ProcessLookupError):
                (os.killpg if whole_group else os.kill)(self.process.pid, number)


def supervise(plan: Plan) -> None:
    received: list[int] = []
    for number in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
        # Under nohup, a hang-up stays ignored.
        if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, lambda number, _: received.append(number))

    services = [_Child(*entry) for entry in plan.services.items()]
    parts = [_Child(*entry) for entry in plan.parts.items()]
    late_parts, latest = dict(plan.late_parts), time.monotonic() + _LATEST_SECONDS
    is_ready = False
    try:
        while not received:
            for child in services + parts:
                child.keep_running()
            if not is_ready and (is_ready := _answers(plan.health_url)):
                _say(plan.greeting)
            while late_parts and (is_ready or time.monotonic() > latest):
                parts.append(_Child(*late_parts.popitem()))
            time.sleep(0.2 if is_ready else 0.05)
    finally:
        _stop(parts)
        _stop(services)
        _remove_cgroups()
    _say("Ladder has stopped.")


def _stop(children: list[_Child]) -> None:
    for child in children:
        child.send(signal.SIGTERM)
    deadline = time.monotonic() + _GRACE_SECONDS
    for child in children:
        with suppress(subprocess.TimeoutExpired):
            child.process.wait(max(deadline - time.monotonic(), 0))
        child.send(signal.SIGKILL, whole_group=True)
        child.process.wait()


def _remove_cgroups() -> None:
    from sandbox.isolation.cgroups import remove_abandoned

    remove_abandoned()


def _end_with_parent() -> None:
    ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGTERM)


def _answers(url: str) -> bool:
    without_proxy = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    try:
        without_proxy.open(url, timeout=2).close()
    except OSError:
        return False
    return True


def _say(text: str) -> None:
    # Whoever was reading may have gone, and the parts still need watching.
    with suppress(OSError):
        print(text, flush=True)


if __name__ == "__main__":
    with os.fdopen(int(sys.argv[1])) as plan_file:
        plan = Plan(**json.load(plan_file))
    supervise(plan)
