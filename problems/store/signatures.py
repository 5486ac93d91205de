"""A signature as one line, `int add(int a, int b)`, and changing a draft's."""

import re
from dataclasses import asdict, replace

from problems.definition.task import CaseData
from problems.errors import InvalidInputError
from problems.models import Revision, StoredCase
from problems.store.drafts import EditingError
from problems.store.loading import load_cases
from problems.store.storing import case_rows
from problems.styles.typed_text import read_answer, read_input
from sandbox.languages.signature import Parameter, Signature

_DECLARATION = re.compile(r"(.*[\s\]>])(\w+)")
_LONGEST_TYPE = 60
_EXAMPLE = "write it like int[] twoSum(int[] nums, int target)"


def parse_signature(text: str) -> Signature:
    """Raises ValueError, naming the cause."""
    head, _, rest = text.strip().removeprefix("public ").rstrip(" ;{").partition("(")
    if not rest.endswith(")"):
        raise ValueError(_EXAMPLE)
    declared = [_declaration(each) for each in rest[:-1].split(",")] if rest[:-1].strip() else []
    name, returns = _declaration(head)
    return Signature(name, tuple(Parameter(*each) for each in declared), returns)


def format_signature(signature: Signature | None) -> str:
    if signature is None:
        return ""
    parameters = ", ".join(f"{each.type} {each.name}" for each in signature.parameters)
    return f"{signature.returns} {signature.name}({parameters})"


def _declaration(text: str) -> tuple[str, str]:
    if not (found := _DECLARATION.fullmatch(text.strip())):
        raise ValueError(f"{text.strip()!r} is not a type and a name; {_EXAMPLE}")
    if len(found[1]) > _LONGEST_TYPE:
        raise ValueError(f"the type of {found[2]} is nested too deeply")
    # Java's spellings, as signatures are often pasted from it.
    spelling = re.sub(r"\s", "", found[1]).replace("Integer", "int").replace("Character", "char")
    spelling = re.sub("String|Long|Double", lambda word: word[0].lower(), spelling)
    return found[2], re.sub("[Bb]oolean", "bool", spelling)


def set_signature(draft: Revision, signature: Signature | None) -> None:
    """Reads the cases again by the new types. Raises EditingError if one does not fit."""
    if signature and draft.task.output_validators:
        raise EditingError("A function has no output validator. Remove that from the rules first.")
    if signature and _types(signature) != _types(draft.task.signature):
        cases = []
        for case in load_cases(draft):
            try:
                data = CaseData(
                    read_input(case.data.input.decode(errors="replace"), signature),
                    read_answer(case.data.answer.decode(errors="replace"), signature),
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
    draft.signature = asdict(signature) if signature else None
    draft.save()


def _types(signature: Signature | None) -> list[str] | None:
    return [signature.returns, *(each.type for each in signature.parameters)] if signature else None
