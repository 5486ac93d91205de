"""The functions of rules.py, each called on many inputs in one exchange with the sandbox."""

import json
from collections.abc import Iterable, Sequence
from contextlib import ExitStack
from functools import cached_property
from typing import Any

from problems.analysis.search.batches import BatchError, BatchHost
from problems.definition.task import CaseData, Task
from problems.errors import ProblemError
from problems.grading.rules import as_input
from problems.styles.values import decode_lines
from sandbox.text import printable

_LIMIT_SECONDS = 10
_MEMORY_MB = 1024
_BATCH_SECONDS = 1.0
_MOST_SHRUNK = 500


class Rulebook(ExitStack):
    """A context manager. A broken function raises ProblemError."""

    def __init__(self, task: Task) -> None:
        super().__init__()
        self._text = task.rules
        self._style = task.style
        self._host = self.enter_context(BatchHost(_LIMIT_SECONDS, _MEMORY_MB))

    def has(self, function: str) -> bool:
        return function in self._names

    def keep_valid(self, inputs: Sequence[bytes]) -> list[bytes]:
        if not self.has("validate"):
            return list(inputs)
        verdicts = self._call_for_all("validate", [[each.decode()] for each in inputs])
        return [each for each, is_valid in zip(inputs, verdicts, strict=True) if is_valid]

    def generate(self, requests: Sequence[tuple[str, float]], seconds: float) -> list[bytes]:
        """An input for each seed and size, or for as many as there is time for."""
        if not (requests and self.has("generate")):
            return []
        return self._encode("generate", self._call("generate", requests, seconds))

    def shrink(self, case_input: bytes) -> list[bytes]:
        (simpler,) = self._call("shrink", [[_MOST_SHRUNK, *decode_lines(case_input)]])
        return self._encode("shrink", simpler)

    def check(self, answers: Sequence[tuple[CaseData, bytes]]) -> list[bool]:
        """Whether each value is a right answer to its case."""
        calls = [
            [data.input.decode(), data.answer.decode(), json.loads(value)]
            for data, value in answers
        ]
        return self._call_for_all("check", calls)

    @cached_property
    def _names(self) -> list[str]:
        return self._call("names", []) if self._text.strip() else []

    def _call_for_all(self, name: str, calls: Sequence[object]) -> list[Any]:
        results: list[Any] = []
        while len(results) < len(calls):
            results += self._call(name, calls[len(results) :])
        return results

    def _call(
        self, name: str, calls: Sequence[object], seconds: float = _BATCH_SECONDS
    ) -> list[Any]:
        try:
            reply = self._host.call(name, rules=self._text, calls=calls, seconds=seconds)
        except BatchError as error:
            reply = {"failure": error}
        if "failure" in reply:
            place = "rules.py cannot be loaded" if name == "names" else f"{name} in rules.py failed"
            raise ProblemError(f"{place}: {printable(str(reply['failure']))}")
        return list(reply["values"])

    def _encode(self, name: str, results: Iterable[Any]) -> list[bytes]:
        return [as_input(name, each, self._style) for each in results]
