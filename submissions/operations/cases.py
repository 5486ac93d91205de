"""The operations that make cases: typed, generated, uploaded, or answered anew."""

from collections.abc import Callable
from dataclasses import replace

from problems.authoring.intake import Intake, advance_intake, complete_cases
from problems.editing.cases import Replacing, add_cases, replace_answers
from problems.editing.drafts import open_draft
from problems.grading.grader import grade
from problems.grading.results import Verdict
from problems.grading.rules import generate_inputs
from problems.loading import load_cases, newest_revision
from problems.models import Blob, Revision
from problems.packages.package import PackageCase
from problems.packages.uploads import UploadedCase, read_cases
from problems.storing import store_data_ahead
from submissions.models import Operation
from submissions.operations.history import record
from submissions.operations.slices import (
    SLICE_SECONDS,
    Ending,
    Finished,
    OperationError,
    Unfinished,
    counted,
    ending_with,
    pack,
    unpack,
)
from submissions.operations.subject import file_of, problem_of, subject_of, unchanged

_MOST_NOTES = 50


def check(operation: Operation) -> Ending:
    """Changes nothing. Its report is the whole case, for the form that is waiting."""
    revision = newest_revision(problem_of(operation))
    task, reference, given = revision.task, revision.reference, operation.arguments
    answer = None if given["answer"] is None else given["answer"].encode()
    typed = UploadedCase("", file_of(operation), answer, place="Not saved")
    (case,) = complete_cases(task, reference, [typed])
    notes = []
    if reference and answer is not None:
        tried = replace(case, validator_flags=tuple(given["flags"])).for_grading()
        if (verdict := grade(task, [tried], reference).verdict) is not Verdict.ACCEPTED:
            notes.append(f"The reference solution does not pass it: {verdict.label.lower()}.")
    return ending_with(Finished("The input is valid.", tuple(notes), pack(case)))


def generate(operation: Operation) -> Ending:
    count, seed = operation.arguments["count"], operation.arguments["seed"]

    def begin(revision: Revision) -> list[UploadedCase]:
        return [
            UploadedCase(f"generated/{n:0{len(str(count))}}", given, place=f"Generated case {n}")
            for n, given in enumerate(generate_inputs(revision.task, count, seed), start=1)
        ]

    def end(cases: list[PackageCase]) -> Finished:
        marked = [replace(case, is_generated=True) for case in cases]
        finished = _add(operation, marked, f"from seed {seed}")
        with open_draft(problem_of(operation)) as draft:
            draft.generated = {"count": count, "seed": seed}
            draft.save()
        short = [f"The generator gave only {counted(len(cases), 'different input')}."]
        return replace(finished, notes=(*short * (len(cases) < count), *finished.notes))

    return _take_in(operation, begin, end)


def upload(operation: Operation) -> Ending:
    name = operation.arguments["name"]

    def begin(revision: Revision) -> list[UploadedCase]:
        return read_cases(name, file_of(operation), revision.task)

    return _take_in(operation, begin, lambda cases: _add(operation, cases, f"from {name}"))


def answer_again(operation: Operation) -> Ending:
    def begin(revision: Revision) -> list[UploadedCase]:
        if revision.reference is None:
            raise OperationError("There is no accepted solution to compute the answers.")
        cases = load_cases(revision)
        return [UploadedCase(case.name, case.data.input, place=case.name) for case in cases]

    def end(cases: list[PackageCase]) -> Finished:
        problem = problem_of(operation)
        old = newest_revision(problem).cases.values_list("answer", flat=True)
        changed = [
            case
            for case, digest in zip(cases, old, strict=True)
            if Blob.holding(case.data.answer).digest != digest
        ]
        summary = f"Recomputed the answers; {counted(len(changed), 'case')} changed."
        if changed:
            replace_answers(problem, {case.data.input: case.data.answer for case in changed})
            record(operation.user_id, problem, summary)
        return Finished(summary, _some([f"{case.name} has a new answer" for case in changed]))

    return _take_in(operation, begin, end)


def _take_in(
    operation: Operation,
    begin: Callable[[Revision], list[UploadedCase]],
    end: Callable[[list[PackageCase]], Finished],
) -> Ending:
    only_adds = operation.arguments.get("replacing") in ("nothing", "generated")
    revision = subject_of(operation, only_adds=only_adds)
    state = unpack(Intake, operation) or Intake(begin(revision))
    advance_intake(revision.task, revision.reference, state, SLICE_SECONDS)
    if state.waiting:
        return ending_with(Unfinished(pack(state), state.progress))
    store_data_ahead(state.ready)

    def store() -> Finished:
        with unchanged(operation, only_adds=only_adds):
            return end(state.ready)

    return store


def _add(operation: Operation, cases: list[PackageCase], source: str) -> Finished:
    problem = problem_of(operation)
    replacing: Replacing = operation.arguments["replacing"]
    addition = add_cases(problem, cases, replacing)
    instead = f", in the place of {addition.removed:,}" if addition.removed else ""
    summary = f"Added {counted(addition.added, 'case')} {source}{instead}."
    record(operation.user_id, problem, summary)
    return Finished(summary, _some([f"Left out: {double}" for double in addition.doubles]))


def _some(notes: list[str]) -> tuple[str, ...]:
    rest = len(notes) - _MOST_NOTES
    return (*notes[:_MOST_NOTES], *[f"and {rest:,} more"] * (rest > 0))
