"""The operations that make cases: typed, generated, uploaded, or answered anew."""

import time
from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta

from problems.analysis.new_cases import Intake, advance_intake, complete_cases
from problems.definition.case import Case, CaseData, NewCase
from problems.formats.cases import read_cases
from problems.grading.grader import grade
from problems.grading.results import Verdict
from problems.grading.rules import generate_inputs
from problems.models import Problem, Revision
from problems.store.answers import NewAnswer, NewAnswers
from problems.store.cases import Addition, add_cases, generated_cases, usual_flags
from problems.store.drafts import EditingError, open_draft
from problems.store.loading import load_cases, newest_revision
from problems.store.stamps import cases_stamp
from problems.store.storing import store_data_ahead
from problems.store.uploads import fill_in, replace_cases
from problems.wording import counted
from submissions.models import Job, Operation
from submissions.operations.base import (
    SLICE_SECONDS,
    Finished,
    OperationError,
    OperationKind,
    Report,
    Unfinished,
    pack,
)
from submissions.operations.history import record

PATIENCE_SECONDS = 45
_POLL_SECONDS = 0.04
_MOST_NOTES = 50


class CheckCase(OperationKind[None, Case]):
    """Changes nothing. A worker does it while a form waits, as the web server runs no rules."""

    name, label = "check", "Check a case"
    priority = Job.Priority.PROMPT
    kept_for = timedelta(days=1)
    report_type = Case

    def do_slice(self) -> None:
        revision = newest_revision(self.problem)
        task, reference, given = revision.task, revision.reference, self.arguments
        answer = None if given["answer"] is None else given["answer"].encode()
        typed = NewCase.of("", self.file, answer, place="Not saved")
        (case,) = complete_cases(task, reference, [typed])
        notes = []
        if reference and answer is not None:
            tried = replace(case, is_sample=True, validator_flags=tuple(given["flags"]))
            result = grade(task, [tried], reference)
            if result.verdict is not Verdict.ACCEPTED:
                note = f"The reference solution does not pass it: {result.verdict.label.lower()}."
                is_wrong = result.verdict is Verdict.WRONG_ANSWER
                notes.append(f"{note} {result.details[0].error}".rstrip() if is_wrong else note)
        self.outcome = Finished("The input is valid.", tuple(notes), pack(case))


def check_case(
    problem: Problem, user_id: int, given: bytes, answer: bytes | None, flags: Sequence[str]
) -> tuple[CaseData, list[str]]:
    """The whole case, and any warnings. Call it outside a transaction. Raises EditingError."""
    text = None if answer is None else answer.decode()
    operation = CheckCase.start(user_id, problem, given, answer=text, flags=list(flags))
    unfinished = Operation.objects.filter(id=operation.id, finished_at=None)
    deadline = time.monotonic() + PATIENCE_SECONDS
    while unfinished.exists():
        if time.monotonic() > deadline:
            CheckCase(operation).stop()
            raise EditingError(
                f"No worker has checked this case within {PATIENCE_SECONDS} s, so it is not "
                "saved. See that a worker is running, and save again."
            )
        _pause()
    operation.refresh_from_db()
    if (case := CheckCase(operation).report) is None:
        raise EditingError(operation.summary)
    return case.data, operation.notes


def _pause() -> None:
    time.sleep(_POLL_SECONDS)


class _ManyCases(OperationKind[Intake, Report]):
    """Has inputs validated and answered, as many a slice as there is time for."""

    tab = "cases"
    state_type = Intake

    @abstractmethod
    def _inputs(self, revision: Revision) -> list[NewCase]: ...

    @abstractmethod
    def _finish(self, cases: list[Case]) -> Finished: ...

    @property
    def _only_adds(self) -> bool:
        return self.arguments.get("replacing") in ("nothing", "generated")

    def do_slice(self) -> None:
        revision = self.target_revision(only_adds=self._only_adds)
        self._state = state = self.saved_state() or Intake(self._inputs(revision))
        advance_intake(revision.task, revision.reference, state, SLICE_SECONDS)
        if state.waiting:
            self.outcome = Unfinished(pack(state), state.progress)
        else:
            store_data_ahead(state.ready)

    def store(self) -> Unfinished | Finished:
        if self._state.waiting:
            return self.outcome
        with self.unchanged(only_adds=self._only_adds):
            return self._finish(self._state.ready)

    def _tell_of(self, addition: Addition, source: str) -> Finished:
        instead = f", in the place of {addition.removed:,}" if addition.removed else ""
        summary = f"Added {counted(addition.added, 'case')} {source}{instead}."
        record(self.operation.user_id, self.problem, summary)
        notes = [f"Left out: {double}" for double in addition.doubles[:_MOST_NOTES]]
        if rest := len(addition.doubles) - len(notes):
            notes.append(f"and {rest:,} more")
        return Finished(summary, tuple(notes))


class GenerateCases(_ManyCases[None]):
    name, label = "generate", "Generate cases"

    def _inputs(self, revision: Revision) -> list[NewCase]:
        count, seed = self.arguments["count"], self.arguments["seed"]
        flags = usual_flags(revision)
        return [
            NewCase.of(
                f"generated/{n:0{len(str(count))}}", given, place=f"Generated case {n}"
            ).stating(validator_flags=flags)
            for n, given in enumerate(generate_inputs(revision.task, count, seed), start=1)
        ]

    def _finish(self, cases: list[Case]) -> Finished:
        count, seed = self.arguments["count"], self.arguments["seed"]
        marked = [replace(case, is_generated=True) for case in cases]
        is_replacing = self.arguments["replacing"] != "nothing"
        with open_draft(self.problem) as draft:
            if is_replacing and self.saw_other_than(cases_stamp(generated_cases(draft))):
                raise OperationError("A generated case was changed in the meantime. Start again.")
            addition = add_cases(self.problem, marked, replacing_generated=is_replacing)
            finished = self._tell_of(addition, f"from seed {seed}")
            draft.generated = {"count": count, "seed": seed}
            draft.save()
        short = [f"The generator gave only {counted(len(cases), 'different input')}."]
        return replace(finished, notes=(*short * (len(cases) < count), *finished.notes))


class UploadCases(_ManyCases[None]):
    name, label = "upload", "Upload cases"

    def _inputs(self, revision: Revision) -> list[NewCase]:
        rows = read_cases(self.arguments["name"], self.file, revision.task)
        return fill_in(revision, rows, is_replacing=not self._only_adds)

    def _finish(self, cases: list[Case]) -> Finished:
        store = add_cases if self._only_adds else replace_cases
        return self._tell_of(store(self.problem, cases), f"from {self.arguments['name']}")


class RecomputeAnswers(_ManyCases[NewAnswers]):
    """Changes nothing. Its report has the answers that differ, for an admin to accept."""

    name, label = "answer", "Recompute answers"
    report_type = NewAnswers

    def _inputs(self, revision: Revision) -> list[NewCase]:
        if revision.reference is None:
            raise OperationError("There is no accepted solution to compute the answers.")
        cases = load_cases(revision)
        return [NewCase.of(case.name, case.data.input, place=case.name) for case in cases]

    def _finish(self, cases: list[Case]) -> Finished:
        revision = newest_revision(self.problem)
        keys = revision.cases.values_list("key", flat=True)
        answers = tuple(
            NewAnswer(key, old.name, old.data.input, old.data.answer, new.data.answer)
            for key, old, new in zip(keys, load_cases(revision), cases, strict=True)
            if old.data.answer != new.data.answer
        )
        differing = counted(len(answers), "case") if answers else "no case"
        summary = f"The reference solution gives another answer for {differing}."
        return Finished(summary, report=pack(NewAnswers(answers)))
