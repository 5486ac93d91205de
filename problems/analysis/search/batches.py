"""The judge's end of the batch host: one sandbox, started when it is first needed."""

import json
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from sandbox.execution.outcome import Ending
from sandbox.execution.program import compile_program
from sandbox.execution.session import Session
from sandbox.isolation.limits import Limits
from sandbox.languages import LANGUAGES
from sandbox.languages.signature import FunctionSignature, Parameter

_HOST = Path(__file__).with_name("batch_host.py").read_text()
# The Python driver passes on whatever JSON it is given, so these types bind nothing.
_CALL = FunctionSignature(
    "call", (Parameter("name", "string"), Parameter("request", "string")), "string"
)
_OUTPUT_MB = 64


class BatchError(Exception):
    """The whole batch ended without a reply. The text says how."""


class BatchHost(ExitStack):
    def __init__(self, seconds: float, memory_mb: int) -> None:
        super().__init__()
        self._limits = Limits(seconds, memory_mb, _OUTPUT_MB)
        self._session: Session | None = None

    def call(self, name: str, **request: object) -> Any:
        if self._session is None:
            program = compile_program(LANGUAGES["python"], _HOST, _CALL)
            self._session = self.enter_context(Session(program, self._limits))
        outcome = self._session.run(f'"{name}"\n{json.dumps(request)}\n'.encode())
        if outcome.ending is not Ending.ANSWERED:
            raise BatchError(outcome.error or outcome.ending.name.lower().replace("_", " "))
        try:
            return json.loads(outcome.answer)
        except (ValueError, RecursionError):
            raise BatchError("its reply cannot be read") from None
