"""Changing a draft's signature."""

from dataclasses import replace

from problems.definition.case import CaseData
from problems.errors import InvalidInputError
from problems.models import Revision, StoredCase
from problems.store.drafts import EditingError
from problems.store.loading import load_cases
from problems.store.storing import case_rows
from problems.styles import style_of
from sandbox.languages.signature import Signature, as_keys


def set_signature(draft: Revision, signature: Signature | None) -> None:
    """Reads the cases again by the new types. Raises EditingError if one does not fit."""
    style = style_of(signature)
    if draft.output_validators and not style.takes_validators:
        raise EditingError("A function has no output validator. Remove that from the rules first.")
    if style != draft.style:
        cases = []
        for case in load_cases(draft):
            try:
                data = CaseData(
                    style.read_input(case.data.input_text),
                    style.read_answer(case.data.answer_text),
                )
            except InvalidInputError as error:
                raise EditingError(
                    f"The case {case.name} does not fit this signature: {error}. "
                    "Delete the cases that do not fit first; export them as CSV to keep them."
                ) from None
            cases.append(replace(case, data=data, validator_flags=()))
        rows = case_rows(draft, cases)
        for row, key in zip(rows, draft.cases.values_list("key", flat=True), strict=True):
            row.key = key
        draft.cases.all().delete()
        StoredCase.objects.bulk_create(rows)
    draft.signature = as_keys(signature)
    draft.save()
