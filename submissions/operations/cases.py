"""The operations that make cases: typed, generated, uploaded, or answered anew."""

from collections.abc import Callable
from dataclasses import replace

from problems.analysis.new_cases import Intake, advance_intake, complete_cases
from problems.definition.package import PackageCase
from problems.formats.cases import UploadedCase, read_cases
from problems.grading.grader import grade
from problems.grading.results import Verdict
from problems.grading.rules import generate_inputs
from problems.models import Revision
from problems.store.answers import NewAnswer, NewAnswers
from problems.store.cases import Addition, add_cases, generated_cases
from problems.store.drafts import open_draft
from problems.store.loading import load_cases, newest_revision
from problems.store.stamps import cases_stamp
from problems.store.storing import store_data_ahead
from problems.store.uploads import fill_in, replace_cases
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
from submissions.operations.target_revision import file_of, problem_of, subject_of, unchanged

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
        problem, is_replacing = problem_of(operation), operation.arguments["replacing"] != "nothing"
        with open_draft(problem) as draft:
            seen = operation.arguments.get("seen")
            if is_replacing and cases_stamp(generated_cases(draft)) != seen:
                raise OperationError("A generated case was changed in the meantime. Start again.")
            addition = add_cases(problem, marked, replacing_generated=is_replacing)
            finished = _report(operation, addition, f"from seed {seed}")
            draft.generated = {"count": count, "seed": seed}
            draft.save()
        short = [f"The generator gave only {counted(len(cases), 'different input')}."]
        return replace(finished, notes=(*short * (len(cases) < count), *finished.notes))

    return _take_in(operation, begin, end)


def upload(operation: Operation) -> Ending:
    name, is_replacing = operation.arguments["name"], operation.arguments["replacing"] != "nothing"

    def begin(revision: Revision) -> list[UploadedCase]:
        rows = read_cases(name, file_of(operation), revision.task)
        return fill_in(revision, rows, is_replacing=is_replacing)

    def end(cases: list[PackageCase]) -> Finished:
        store = replace_cases if is_replacing else add_cases
        return _report(operation, store(problem_of(operation), cases), f"from {name}")

    return _take_in(operation, begin, end)


def answer_again(operation: Operation) -> Ending:
    """Changes nothing. Its report has the answers that differ, for an admin to accept."""

    def begin(revision: Revision) -> list[UploadedCase]:
        if revision.reference is None:
            raise OperationError("There is no accepted solution to compute the answers.")
        cases = load_cases(revision)
        return [UploadedCase(case.name, case.data.input, place=case.name) for case in cases]

    def end(cases: list[PackageCase]) -> Finished:
        revision = newest_revision(problem_of(operation))
        keys = revision.cases.values_list("key", flat=True)
        answers = tuple(
            NewAnswer(key, old.name, old.data.input, old.data.answer, new.data.answer)
            for key, old, new in zip(keys, load_cases(revision), cases, strict=True)
            if old.data.answer != new.data.answer
        )
        differing = counted(len(answers), "case") if answers else "no case"
        summary = f"The reference solution gives another answer for {differing}."
        return Finished(summary, report=pack(NewAnswers(answers)))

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


def _report(operation: Operation, addition: Addition, source: str) -> Finished:
    instead = f", in the place of {addition.removed:,}" if addition.removed else ""
    summary = f"Added {counted(addition.added, 'case')} {source}{instead}."
    record(operation.user_id, problem_of(operation), summary)
    return Finished(summary, _some([f"Left out: {double}" for double in addition.doubles]))


def _some(notes: list[str]) -> tuple[str, ...]:
    rest = len(notes) - _MOST_NOTES
    return (*notes[:_MOST_NOTES], *[f"and {rest:,} more"] * (rest > 0))
