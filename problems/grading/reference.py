"""Takes a problem's answers from its reference solution."""

from collections.abc import Sequence
from dataclasses import replace

from problems.definition.solution import Solution
from problems.definition.task import Task
from problems.errors import AnswerTooLargeError, InvalidInputError, ProblemError
from problems.grading.trial import compile_solution
from sandbox.errors import CompileError
from sandbox.execution.outcome import Ending
from sandbox.execution.program import Program
from sandbox.execution.session import Session
from sandbox.isolation.limits import MEBIBYTE

# The highest output limit that a problem can have.
_MEASURED_MB = 256


def compute_answers(task: Task, reference: Solution, inputs: Sequence[bytes]) -> list[bytes]:
    """Canonical answers, in order. Raises ProblemError where the reference gives none."""
    if not inputs:
        return []
    try:
        program = compile_solution(task, reference)
        with Session(program, task.limits) as session:
            return [_answer(task, session, each, index) for index, each in enumerate(inputs)]
    except CompileError as error:
        raise ProblemError(f"the reference solution does not compile: {error}") from None


def describe_oversize(size: int, task: Task) -> str:
    return (
        f"the answer is {size / MEBIBYTE:.1f} MiB ({size:,} bytes), past the output limit of "
        f"{task.limits.output_mb} MiB"
    )


def _measure_overflow(task: Task, program: Program, case_input: bytes, index: int) -> ProblemError:
    """Runs it again with room to finish, to tell a large answer from a reference that prints."""
    with Session(program, replace(task.limits, output_mb=_MEASURED_MB)) as session:
        outcome = session.run(case_input)
    limit = task.limits.output_mb
    if len(outcome.answer) > limit * MEBIBYTE and outcome.ending is Ending.ANSWERED:
        return AnswerTooLargeError(describe_oversize(len(outcome.answer), task), index)
    if outcome.ending is Ending.ANSWERED:
        return ProblemError(f"the reference solution prints more than {limit} MiB", index)
    return ProblemError(f"the answer is past the output limit of {limit} MiB, or never ends", index)


def _answer(task: Task, session: Session, case_input: bytes, index: int) -> bytes:
    outcome = session.run(case_input)
    if outcome.ending in (Ending.TOO_LARGE, Ending.TOO_MUCH_OUTPUT):
        raise _measure_overflow(task, session.program, case_input, index)
    if outcome.ending is not Ending.ANSWERED:
        reason = outcome.error or outcome.ending.name.lower().replace("_", " ")
        raise ProblemError(f"the reference solution failed: {reason}", index)
    try:
        return task.style.read_result(case_input, outcome.answer)
    except InvalidInputError as error:
        raise ProblemError(f"the reference solution failed: {error}", index) from None
