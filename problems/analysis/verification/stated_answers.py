"""Holds the answers that learners are shown, in cases and in the editorial, to the reference's."""

import hashlib
import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from pydantic import ValidationError

from problems.definition.case import CaseData
from problems.definition.package import Package
from problems.definition.solution import Solution
from problems.definition.study_material import Study
from problems.definition.task import Task
from problems.errors import InvalidInputError, ProblemError
from problems.grading.answers import find_faults
from problems.grading.reference import compute_answers
from problems.grading.rules import Rules, find_invalid
from sandbox.text import printable

_QUOTED_CHARACTERS = 60


@dataclass(frozen=True)
class StatedAnswer:
    place: str
    data: CaseData
    flags: tuple[str, ...]


def find_wrong_answers(
    task: Task, reference: Solution, stated: Sequence[StatedAnswer]
) -> Iterator[str]:
    """A checker judges each as a solution's, with the reference's as the answer."""
    try:
        answers = compute_answers(task, reference, [each.data.input for each in stated])
    except ProblemError as error:
        yield f"{stated[error.index or 0].place}: {error}"
        return
    with Rules(task) as rules:
        for each, answer in zip(stated, answers, strict=True):
            if each.data.answer == answer:
                continue
            # A comparison's words tell what a program did, and here that is the reference.
            judged = each.data, answer
            try:
                if rules.has_checker:
                    judged = CaseData(each.data.input, answer), each.data.answer
                (fault,) = find_faults(rules, [judged], each.flags)
            except ProblemError as error:
                fault = str(error)
            if fault is not None:
                yield (
                    f"{each.place}: its answer is {_quote(each.data.answer)}, but the reference "
                    f"solution gives {_quote(answer)}. {fault}"
                ).rstrip()


def editorial_digest(study: Mapping[str, object]) -> str:
    text = json.dumps(study.get("editorial"), sort_keys=True, default=str)
    return hashlib.sha256(text.encode()).hexdigest()


def find_editorial_faults(package: Package, reference: Solution) -> Iterator[str]:
    task = package.task
    # As for a learner's own input, which is what an example becomes.
    flags = package.cases[0].validator_flags if package.cases else ()
    examples = list(_examples(package))
    try:
        broken = find_invalid(task, [case_input for _, case_input, _ in examples])
    except ProblemError as error:
        yield from (f"{place}: {error}" for place, *_ in examples[error.index or 0 :][:1])
        return
    stated = [
        StatedAnswer(place, CaseData(case_input, answer), flags)
        for index, (place, case_input, answer) in enumerate(examples)
        if answer is not None and index not in broken
    ]
    yield from find_wrong_answers(task, reference, stated)
    yield from (f"{examples[x][0]}: its input is not valid: {why}" for x, why in broken.items())


def _examples(package: Package) -> Iterator[tuple[str, bytes, bytes | None]]:
    """What does not fit the schema or the signature is on no page, and is passed over."""
    try:
        editorial = Study.model_validate(package.study).editorial
    except ValidationError:
        return
    style = package.task.style
    for example in editorial.examples() if editorial else ():
        try:
            if example.input:
                answer = style.read_answer(example.answer) if example.answer else None
                yield f"editorial: {example.title}", style.read_input(example.input), answer
        except InvalidInputError:
            continue


def _quote(answer: bytes) -> str:
    return (
        printable(b" ".join(answer[: 4 * _QUOTED_CHARACTERS].split()), _QUOTED_CHARACTERS)
        or "empty"
    )
