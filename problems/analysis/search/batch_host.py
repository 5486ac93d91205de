"""Runs in the sandbox as a Python solution, and does many small calls for one exchange.

Each request gets a new process. Within one, every call gets new globals and new arguments.
"""

import gc
import json
import os
import resource
import signal
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from importlib import import_module
from itertools import islice
from random import Random
from types import ModuleType
from typing import Any

_TICK_SECONDS = 0.01
_SLEEPING_GRACE = 10
_ERROR_CHARACTERS = 300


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

    def _tick(self, *_: object) -> None:
        if time.thread_time() > self._cpu_end or time.monotonic() > self._clock_end:
            raise _OutOfPatienceError


class Solution:
    def call(self, name: str, request: dict[str, Any]) -> Any:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        os.dup2(sys.stdout.fileno(), sys.stderr.fileno())
        try:
            return list(_run(**request)) if name == "run" else _apply_rule(name, **request)
        finally:
            signal.setitimer(signal.ITIMER_REAL, 0)


def _run(
    source: str,
    signature: dict[str, Any],
    inputs: list[str],
    patience: list[float],
    seconds: float,
    memory_mb: int,
) -> Iterator[tuple[str, str, float, dict[int, int]]]:
    """Stops after `seconds`, or after a call that was cut off."""
    values, prelude = import_module("_driver.values"), import_module("_driver.prelude")
    code = compile(source, "solution.py", "exec", dont_inherit=True)
    usual = prelude.names_for(code)
    import_module("_driver.recursion").allow_deep_recursion()
    if "threading" not in usual:  # A thread's whole stack would count, however little is used.
        resource.setrlimit(resource.RLIMIT_DATA, (memory_mb << 20, memory_mb << 20))
    gc.freeze()
    timer, end = _Timer(), time.monotonic() + seconds
    for case_input, allowed in zip(inputs, patience, strict=True):
        hits: dict[int, int] = defaultdict(int)
        module = sys.modules["solution"] = ModuleType("solution")
        names = vars(module)
        names.update(usual, __file__=__file__, _block_hits=hits)
        started = time.thread_time()
        try:
            try:
                timer.start(allowed)
                exec(code, names)
                method = getattr(names["Solution"](), signature["name"])
                given = values.decode_arguments(case_input.encode(), signature["parameters"], names)
                ending, text = "answered", values.encode(method(*given), signature["returns"])
            finally:
                timer.stop()
        except _OutOfPatienceError:
            ending, text = "cut off", ""
        except BaseException as error:
            ending, text = "crashed", _describe(error)
        yield ending, text, time.thread_time() - started, hits
        if ending == "cut off" or time.monotonic() > end:
            return


def _apply_rule(name: str, rules: str, calls: list[Any], seconds: float) -> dict[str, Any]:
    module = sys.modules["rules"] = ModuleType("rules")
    try:
        exec(compile(rules, "rules.py", "exec"), vars(module))
        if name == "names":
            return {"values": [key for key, value in vars(module).items() if callable(value)]}
        end, results = time.monotonic() + seconds, []
        for arguments in calls:
            results.append(_RULES[name](getattr(module, name), *arguments))
            if time.monotonic() > end:
                break
        return {"values": results}
    except Exception as error:
        return {"failure": _describe(error)}


def _is_valid(validate: Callable[..., Any], *arguments: Any) -> bool:
    # A changed input can be odd enough to crash a validator, which has then not vouched for it.
    with suppress(Exception):
        return validate(*arguments) is not False
    return False


def _is_right(check: Callable[..., Any], case_input: str, expected: str, actual: Any) -> bool:
    arguments = [json.loads(line) for line in case_input.splitlines()]
    try:
        return check(arguments, json.loads(expected), actual) is not False
    except ValueError:
        return False


def _shrunk(shrink: Callable[..., Any], most: int, *arguments: Any) -> list[Any]:
    # Copied at once, since a generator may yield one list again and again as it changes it.
    return [json.loads(json.dumps(each)) for each in islice(shrink(*arguments), most)]


_RULES: dict[str, Callable[..., Any]] = {
    "validate": lambda rule, text: _is_valid(rule, *map(json.loads, text.splitlines())),
    "generate": lambda rule, seed, size: rule(Random(seed), size),
    "check": _is_right,
    "shrink": _shrunk,
}


def _describe(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}"[:_ERROR_CHARACTERS]
