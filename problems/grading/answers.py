"""Decides whether what a program gave is a right answer. This happens outside its sandbox."""

import json

from problems.definition.task import CaseData, Task
from problems.errors import InvalidInputError
from problems.grading.rules import Rules
from problems.styles import tokens
from problems.styles.comparison import is_same
from problems.styles.values import conform
from sandbox.languages.signature import Signature


def read_value(answer: bytes, signature: Signature) -> object:
    """What a function returned, made canonical. Raises InvalidInputError, in a whole sentence."""
    try:
        value = json.loads(answer.decode(errors="surrogateescape"))
    except (ValueError, RecursionError):
        raise InvalidInputError(f"{signature.name} returned a value that cannot be read.") from None
    try:
        return conform(value, signature.return_type)
    except InvalidInputError as error:
        if value is None:
            reason = "returned nothing. Check that every path through it ends in a return"
        else:
            reason = f"must return {signature.returns}: {error}"
        raise InvalidInputError(f"{signature.name} {reason}.") from None


def find_fault(
    task: Task, rules: Rules, data: CaseData, flags: tuple[str, ...], actual: bytes
) -> str | None:
    """None for a right answer; else the reason, which is empty where the two values show it."""
    if task.signature is None:
        if task.output_validators:
            return rules.validators.check(data, flags, actual)
        return _find_output_fault(task, data.answer, actual, flags)
    try:
        value = read_value(actual, task.signature)
    except InvalidInputError as error:
        return str(error)
    has_checker, objection = rules.check(data.input, data.answer, value)
    if has_checker:
        return objection
    return None if is_same(json.loads(data.answer), value, task.comparison) else ""


def _find_output_fault(
    task: Task, answer: bytes, output: bytes, flags: tuple[str, ...]
) -> str | None:
    if task.comparison.mode == "tolerance":
        flags = ("float_tolerance", repr(task.comparison.tolerance), *flags)
    if task.comparison.mode == "any_order":
        answer, output = _sort_lines(answer.replace(b"\r\n", b"\n")), _sort_lines(output)
        difference = tokens.find_difference(answer, output, flags)
        return difference and "The lines differ, in whatever order they are taken."
    return tokens.find_difference(answer, output, flags)


def _sort_lines(text: bytes) -> bytes:
    lines = text.removesuffix(b"\n").split(b"\n")
    lines.sort(key=lambda line: (line.lower().split(), line))
    return b"\n".join(lines)
