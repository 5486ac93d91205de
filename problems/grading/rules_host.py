"""Runs in the sandbox as a Python solution, with a problem's rules.py appended as RULES."""

import sys
import time
from random import Random
from types import CodeType, ModuleType
from typing import Any

RULES = ""
_BATCH_SECONDS = 0.5


class Solution:
    code: CodeType | None = None

    def call(self, name: str, values: list[Any]) -> dict[str, Any]:
        if not name.endswith("*"):
            return self._call_once(name, values)
        # A batch: the replies to as many of the calls as there is time for.
        replies, deadline = [], time.process_time() + _BATCH_SECONDS
        for each in values:
            replies.append(self._call_once(name[:-1], each))
            if time.process_time() > deadline:
                break
        return {"value": replies}

    def _call_once(self, name: str, values: list[Any]) -> dict[str, Any]:
        rules = sys.modules["rules"] = ModuleType("rules")
        try:
            self.code = self.code or compile(RULES, "rules.py", "exec")
            exec(self.code, vars(rules))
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
            return {"objection": f"{name} refused it"}
        return {"value": value if name == "generate" else None}


def _describe(error: Exception) -> str:
    place = ""
    traceback = error.__traceback__
    while traceback:
        if traceback.tb_frame.f_code.co_filename == "rules.py":
            place = f" (line {traceback.tb_lineno})"
        traceback = traceback.tb_next
    return f"{type(error).__name__}: {error}{place}"
