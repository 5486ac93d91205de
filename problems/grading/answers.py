"""Decides whether what a program gave is a right answer. This happens outside its sandbox."""

from problems.definition.task import CaseData, Task
from problems.errors import InvalidInputError
from problems.grading.results import Verdict
from problems.grading.rules import Rules
from sandbox.execution.outcome import Ending

FAILED_ENDINGS = {
    Ending.BAD_VALUE: Verdict.WRONG_ANSWER,
    Ending.CRASHED: Verdict.RUNTIME_ERROR,
    Ending.OUT_OF_TIME: Verdict.TIME_LIMIT_EXCEEDED,
    Ending.OUT_OF_MEMORY: Verdict.MEMORY_LIMIT_EXCEEDED,
    Ending.TOO_MUCH_OUTPUT: Verdict.OUTPUT_LIMIT_EXCEEDED,
}


def find_fault(
    task: Task, rules: Rules, data: CaseData, flags: tuple[str, ...], actual: bytes
) -> str | None:
    """None for a right answer; else the reason, which is empty where the two values show it."""
    if task.output_validators:
        return rules.validators.check(data, flags, actual)
    try:
        actual = task.style.read_result(data.input, actual)
    except InvalidInputError as error:
        return str(error)
    has_checker, objection = rules.check(data.input, data.answer, actual)
    if has_checker:
        return objection
    return task.style.find_difference(data.input, data.answer, actual, task.comparison, flags)
