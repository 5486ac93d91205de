"""Runs in the sandbox as a Python solution, and does many small calls for one exchange.

Each request gets a new process. Within one, every call gets new globals and new arguments.
"""

import json
import os
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import islice
from random import Random
from types import ModuleType
from typing import Any

_TICK_SECONDS = 0.01
_SLEEPING_GRACE = 10
_ERROR_CHARACTERS = 300


class Solution:
    def call(self, name: str, request: dict[str, Any]) -> Any:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        os.dup2(sys.stdout.fileno(), sys.stderr.fileno())
        return _apply_rule(name, **request)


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
