"""Runs in the sandbox as a Python solution, with a problem's rules.py appended as RULES."""

import sys
from random import Random
from types import ModuleType
from typing import Any

RULES = ""


class Solution:
    def call(self, name: str, values: list[Any]) -> dict[str, Any]:
        rules = sys.modules["rules"] = ModuleType("rules")
        try:
            exec(compile(RULES, "rules.py", "exec"), vars(rules))
        except Exception as error:
            return {"failure": _describe(error)}
        if not hasattr(rules, name):
            return {}
        if name == "generate":
            values[0] = Random(values[0])
        try:
            value = getattr(rules, name)(*values)
        except ValueError as error:
            return {"objection": str(error) or f"{name} refused it"}
        except Exception as error:
            return {"failure": _describe(error)}
        if name != "generate" and value is False:
            return {"failure": "it returned False; to refuse, raise ValueError with the reason"}
        return {"value": value if name == "generate" else None}


def _describe(error: Exception) -> str:
    place = ""
    traceback = error.__traceback__
    while traceback:
        if traceback.tb_frame.f_code.co_filename == "rules.py":
            place = f" (line {traceback.tb_lineno})"
        traceback = traceback.tb_next
    return f"{type(error).__name__}: {error}{place}"
