"""Fitting a file's cases to a draft's, so that what the file does not say stays as it is."""

from collections.abc import Sequence
from dataclasses import replace

from problems.definition.case import CASE_DETAILS, Case, CaseData, NewCase
from problems.models import Blob, Problem, Revision, StoredCase
from problems.store.cases import Addition, next_position, usual_flags, without_doubles
from problems.store.drafts import open_draft
from problems.store.loading import load_cases
from problems.store.storing import case_rows
from problems.styles.tokens import merge_flags


def fill_in(
    revision: Revision,
    rows: Sequence[NewCase],
    *,
    is_replacing: bool,
    may_add_samples: bool = True,
) -> list[NewCase]:
    """A row that replaces a case takes the rest from it, and a new one takes the usual flags."""
    flags = usual_flags(revision)
    filled = []
    olds = _counterparts(load_cases(revision) if is_replacing else (), rows)
    for row, old in zip(rows, olds, strict=True):
        if row.case.is_sample and not (may_add_samples or (old and old.is_sample)):
            row = row.stating(is_sample=False, full_feedback=False)
        if old:
            row = _inheriting(row, old, has_own_flags=bool(revision.output_validators))
        elif "validator_flags" not in row.stated:
            row = row.stating(validator_flags=flags)
        filled.append(row)
    return filled


def _counterparts(stored: Sequence[Case], rows: Sequence[NewCase]) -> list[Case | None]:
    """The case of which each row is a new version, by the surest likeness first."""
    found: list[Case | None] = [None] * len(rows)
    free = dict(enumerate(stored))
    for likeness in (_all_alike, _name_and_input, _input_and_kind, _name_and_kind):
        places = {likeness(case): place for place, case in reversed(free.items())}
        for number, row in enumerate(rows):
            # A plain file's names are only numbers, which say nothing of which case is meant.
            if likeness is _name_and_kind and "is_sample" not in row.stated:
                continue
            mark = likeness(row.case)
            if found[number] is None and mark in places:
                found[number] = free.pop(places.pop(mark))
    return found


def _all_alike(case: Case) -> object:
    return _name_and_input(case), case.is_sample


def _name_and_input(case: Case) -> object:
    return case.name, case.data.input.removesuffix(b"\n")


def _input_and_kind(case: Case) -> object:
    return case.data.input.removesuffix(b"\n"), case.is_sample


def _name_and_kind(case: Case) -> object:
    return case.name, case.is_sample


def _inheriting(row: NewCase, old: Case, *, has_own_flags: bool) -> NewCase:
    """Where a table could not hold the old value to the letter, the old value stays as well."""
    new, was = row.case, old.data
    data = CaseData(
        was.input if new.data.input == was.input + b"\n" else new.data.input,
        was.answer if new.data.answer == was.answer + b"\n" else new.data.answer,
    )
    flags = old.validator_flags
    in_a_table = replace(
        old,
        description=old.description.strip(),
        hint=old.hint.strip(),
        validator_flags=flags if has_own_flags else tuple(merge_flags(flags)),
    )
    kept = {
        name: getattr(old, name)
        for name in CASE_DETAILS
        if name not in row.stated or getattr(new, name) == getattr(in_a_table, name)
    }
    if "is_sample" not in kept:
        kept.pop("full_feedback", None)
    if data.input != was.input:
        kept["is_generated"] = False
    return replace(row, case=replace(new, data=data, **kept))


def replace_cases(problem: Problem, cases: Sequence[Case]) -> Addition:
    """They take the place of all hidden cases, and of the samples that they are versions of."""
    with open_draft(problem) as draft:
        stored = list(draft.cases.all())
        replaced = _replaced_samples([case for case in stored if case.is_sample], cases)
        staying = [case for case in stored if case.is_sample and case not in replaced]
        new, doubles = without_doubles(
            sorted(cases, key=lambda each: not each.is_sample),
            {case.input_id: case.name for case in staying},
            {True: {case.name for case in staying}, False: set()},
            # Two cases that shared an input before still may, as in groups with different flags.
            known=[(case.is_sample, case.name, case.input_id) for case in stored],
        )
        rows = case_rows(draft, new, next_position(draft))
        for row, old in zip((row for row in rows if row.is_sample), replaced, strict=False):
            row.position = old.position
        _hand_over_keys([case for case in stored if case not in staying], rows)
        removed, _ = draft.cases.exclude(id__in=[case.id for case in staying]).delete()
        StoredCase.objects.bulk_create(rows)
        if not draft.cases.filter(is_generated=True).exists():
            draft.generated = None
            draft.save()
    return Addition(len(rows), removed, doubles)


def _replaced_samples(samples: list[StoredCase], cases: Sequence[Case]) -> list[StoredCase]:
    """With its name and its input, a hidden case is the sample made hidden."""
    marks = [(case, Blob.holding(case.data.input).digest) for case in cases]
    names = {case.name for case, _ in marks if case.is_sample}
    inputs = {digest for case, digest in marks if case.is_sample}
    both = {(case.name, digest) for case, digest in marks}
    return [
        each
        for each in samples
        if each.name in names or each.input_id in inputs or (each.name, each.input_id) in both
    ]


def _hand_over_keys(old: list[StoredCase], rows: list[StoredCase]) -> None:
    """So that a form that is open on a case still finds it."""
    keys: dict[str, list[str]] = {}
    for case in old:
        keys.setdefault(case.input_id, []).append(case.key)
    for row in rows:
        if keys.get(row.input_id):
            row.key = keys[row.input_id].pop(0)
