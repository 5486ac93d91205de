"""Calls the functions of a problem's rules.py, always in the sandbox."""

import json
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any

from problems.definition.task import Task
from problems.errors import InvalidInputError, ProblemError
from problems.grading.validators import Validators
from problems.styles import Style
from sandbox.errors import CompileError
from sandbox.execution.outcome import Ending
from sandbox.execution.program import compile_program
from sandbox.execution.session import Session
from sandbox.isolation.limits import Limits
from sandbox.languages import LANGUAGES
from sandbox.languages.signature import FunctionSignature, Parameter
from sandbox.text import printable

_LIMITS = Limits(time_seconds=10, memory_mb=1024, output_mb=128)
_HOST = Path(__file__).with_name("rules_host.py").read_text()
# The Python driver passes on whatever JSON it is given, so these types bind nothing.
_CALL = FunctionSignature(
    "call", (Parameter("name", "string"), Parameter("values", "string")), "string"
)
_REASON_CHARACTERS = 1000
_ATTEMPTS_FOR_A_NEW_INPUT = 20
_BATCH_CALLS = 40
_LARGEST_BATCHED_BYTES = 64 << 10


class Rules:
    """A function that rules.py lacks raises no objection. A broken one raises ProblemError."""

    def __init__(self, task: Task, stack: ExitStack) -> None:
        self.validators = Validators(task, stack)
        self._text = task.rules
        self._stack = stack
        self._session: Session | None = None
        self._replies: dict[tuple[str, bytes], dict[str, Any]] = {}

    def call_ahead(self, name: str, calls: Sequence[bytes]) -> None:
        """Makes coming calls in one exchange, as a small call costs far less than its exchange.

        Any that fails, or is not reached, is made alone in its turn, and so gets its own error.
        """
        small = [each for each in calls if len(each) <= _LARGEST_BATCHED_BYTES]
        self._replies = {}
        if len(small) > 1:
            with suppress(ProblemError):
                replies = self._call(f"{name}*", b"[%s]" % b",".join(small)).get("value", ())
                pairs = zip(small, replies, strict=False)
                self._replies = {(name, call): each for call, each in pairs if "value" in each}

    def _call(self, name: str, values: bytes) -> dict[str, Any]:
        """One of {"value": ...}, {"objection": text}, or {} where there is no such function."""
        if name.rstrip("*") not in self._text:
            return {}
        if (name, values) in self._replies:
            return self._replies.pop((name, values))
        try:
            if self._session is None:
                source = f"{_HOST}\nRULES = {self._text!r}\n"
                program = compile_program(LANGUAGES["python"], source, _CALL)
                self._session = self._stack.enter_context(Session(program, _LIMITS))
            outcome = self._session.run(b'"%s"\n%s\n' % (name.encode(), values))
        except CompileError as error:
            raise ProblemError(f"rules.py cannot be loaded: {error}") from None
        if outcome.ending is not Ending.ANSWERED:
            reason = outcome.error or outcome.ending.name.lower().replace("_", " ")
            raise ProblemError(f"{name} in rules.py failed: {reason}")
        try:
            reply = dict(json.loads(outcome.answer))
        except (ValueError, TypeError, RecursionError):
            reply = {"failure": "its reply cannot be read"}
        if "failure" in reply:
            raise ProblemError(f"{name} in rules.py failed: {printable(str(reply['failure']))}")
        return reply

    def _objection(self, reply: dict[str, Any]) -> str | None:
        if "objection" not in reply:
            return None
        return printable(str(reply["objection"]), _REASON_CHARACTERS)

    def validate(self, case_input: bytes) -> str | None:
        """The constraint that the input breaks, if any."""
        reason = self._objection(self._call("validate", _as_list(case_input)))
        return self.validators.validate(case_input) if reason is None else reason

    def check(self, case_input: bytes, answer: bytes, actual: bytes) -> tuple[bool, str | None]:
        """Whether there is a checker, and its reason if it refuses `actual`."""
        if "check" not in self._text:
            return False, None
        values = b"[%s,%s,%s]" % (_as_list(case_input), answer.strip(), actual.strip())
        reply = self._call("check", values)
        return bool(reply), self._objection(reply)

    def generate(self, seed: str, size: float) -> object:
        reply = self._call("generate", _request(seed, size))
        if "value" not in reply:
            raise ProblemError(self._objection(reply) or "rules.py has no generate function")
        return reply["value"]


def _request(seed: str, size: float) -> bytes:
    return json.dumps([seed, size]).encode()


def _as_list(case_input: bytes) -> bytes:
    return b"[%s]" % b",".join(case_input.splitlines())


@contextmanager
def open_rules(task: Task) -> Iterator[Rules]:
    """No sandbox is started until a function is called."""
    with ExitStack() as stack:
        yield Rules(task, stack)


def find_invalid(task: Task, inputs: Sequence[bytes]) -> dict[int, str]:
    """The broken constraint of each input that breaks one, by the input's position."""
    reasons = {}
    with open_rules(task) as rules:
        for index, case_input in enumerate(inputs):
            if index % _BATCH_CALLS == 0:
                coming = inputs[index : index + _BATCH_CALLS]
                rules.call_ahead("validate", [_as_list(each) for each in coming])
            try:
                reason = rules.validate(case_input)
            except ProblemError as error:
                raise ProblemError(str(error), index) from None
            if reason is not None:
                reasons[index] = reason
    return reasons


def generate_inputs(task: Task, count: int, seed: int) -> list[bytes]:
    """Distinct inputs, their sizes spread from the smallest to the limits.

    Where a size has no new input to give, a larger one is tried; if none has, there are fewer.
    """
    inputs: dict[bytes, None] = {}
    sizes = [index / (count - 1) if count > 1 else 1.0 for index in range(count)]
    first_attempts = [_request(f"{seed}/{index}/0", size) for index, size in enumerate(sizes)]
    with open_rules(task) as rules:
        for index, size in enumerate(sizes):
            if index % _BATCH_CALLS == 0:
                rules.call_ahead("generate", first_attempts[index : index + _BATCH_CALLS])
            for attempt in range(_ATTEMPTS_FOR_A_NEW_INPUT):
                grown = size + (1 - size) * (attempt / (_ATTEMPTS_FOR_A_NEW_INPUT - 1)) ** 3
                case_input = as_input(
                    "generate", rules.generate(f"{seed}/{index}/{attempt}", grown), task.style
                )
                if case_input not in inputs:
                    inputs[case_input] = None
                    break
    return list(inputs)


def as_input(rule: str, parts: object, style: Style) -> bytes:
    """From what `generate` or `shrink` gave."""
    if not isinstance(parts, list) or len(parts) != len(style.fields):
        names = ", ".join(style.fields)
        raise ProblemError(f"{rule} in rules.py must return a tuple of the arguments: ({names},)")
    try:
        return style.input_of(parts)
    except InvalidInputError as error:
        raise ProblemError(f"{rule} in rules.py gave a bad {error}") from None
