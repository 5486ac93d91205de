"""Changing a draft's signature."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from problems.definition.case import Case, CaseData
from problems.errors import InvalidInputError
from problems.models import Revision, StoredCase
from problems.store.drafts import EditingError
from problems.store.loading import load_cases
from problems.store.storing import case_rows
from problems.styles import Style, style_of
from problems.wording import counted
from sandbox.languages.signature import Signature, as_keys


def set_signature(draft: Revision, signature: Signature | None) -> list[str]:
    """Reads the cases again by the new types, and says what else the author has to know.

    Raises EditingError if a case does not fit.
    """
    old, new = draft.style, style_of(signature)
    if draft.output_validators and not new.takes_validators:
        raise EditingError(
            "Only a problem that reads standard input has an output validator. "
            "Remove that from the rules first."
        )
    notes = []
    if new != old:
        before = load_cases(draft)
        after = [_fitted(case, old, new) for case in before]
        rows = case_rows(draft, after)
        for row, key in zip(rows, draft.cases.values_list("key", flat=True), strict=True):
            row.key = key
        draft.cases.all().delete()
        StoredCase.objects.bulk_create(rows)
        notes = [*_notes_on_cases(before, after), *_notes_on_code(draft, old, new)]
    draft.signature = as_keys(signature)
    draft.save()
    return notes


def _fitted(case: Case, old: Style, new: Style) -> Case:
    advice = "Delete the cases that do not fit first; export them as CSV to keep them."
    try:
        given = new.input_from(old, case.data.input)
        advice = (
            "Its input fits. Export the cases as CSV and delete them; once the signature and the "
            "reference are changed, upload them without their answers."
        )
        answer = new.fit_answer(given, new.read_file(case.data.answer, new.read_answer))
    except InvalidInputError as error:
        raise EditingError(
            f"The case {case.name} does not fit this signature: {error}. {advice}"
        ) from None
    return replace(case, data=CaseData(given, answer), validator_flags=())


def _notes_on_cases(before: Sequence[Case], after: Sequence[Case]) -> Iterator[str]:
    if count := sum(was.data != now.data for was, now in zip(before, after, strict=True)):
        yield f"Rewrote {counted(count, 'case')} to fit the new signature."
    if flags := next(filter(None, (case.validator_flags for case in before)), None):
        yield (
            "The cases no longer have flags, such as “"
            f"{' '.join(flags)}”. Choose how to compare answers here."
        )


def _notes_on_code(draft: Revision, old: Style, new: Style) -> Iterator[str]:
    if old.is_called_like(new):
        return
    if draft.solutions.exists():
        yield "The solutions were written for the old signature. Mend them, and then verify."
    if draft.rules or draft.input_validators:
        yield "The rules were written for the old signature. Look them over."
