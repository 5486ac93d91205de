"""Takes a problem's answers from its reference solution."""

from collections.abc import Sequence

from problems.grading.answers import read_value
from problems.grading.errors import InvalidInputError, ProblemError
from problems.grading.task import Solution, Task
from problems.grading.values import encode_lines
from sandbox.errors import CompileError
from sandbox.languages import LANGUAGES
from sandbox.outcome import Ending, Outcome
from sandbox.program import compile_program
from sandbox.session import Session


def compute_answers(task: Task, reference: Solution, inputs: Sequence[bytes]) -> list[bytes]:
    """Canonical answers, in order. Raises ProblemError where the reference gives none."""
    if not inputs:
        return []
    try:
        program = compile_program(LANGUAGES[reference.language], reference.source, task.signature)
        with Session(program, task.limits) as session:
            return [_answer(task, session.run(each), index) for index, each in enumerate(inputs)]
    except CompileError as error:
        raise ProblemError(f"the reference solution does not compile: {error}") from None


def _answer(task: Task, outcome: Outcome, index: int) -> bytes:
    if outcome.ending is not Ending.ANSWERED:
        reason = outcome.error or outcome.ending.name.lower().replace("_", " ")
        raise ProblemError(f"the reference solution failed: {reason}", index)
    if task.signature is None:
        return outcome.answer
    try:
        return encode_lines([read_value(outcome.answer, task.signature)])
    except InvalidInputError as error:
        raise ProblemError(f"the reference solution failed: {error}", index) from None
