"""What the columns of a table or the keys of a record say of an uploaded case."""

import difflib
import re
import shlex
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager

from problems.definition.case import NewCase
from problems.definition.package import PackageError, check_markdown
from problems.definition.task import Task
from problems.errors import InvalidInputError
from problems.formats.kattis.case_settings import check_case_flags
from problems.styles import Style
from sandbox.text import printable

_LABELS = {
    "input": "input inputs in stdin arguments args testinput",
    "answer": "answer ans output out stdout expected expectedoutput expectedanswer expectedresult "
    "expectedvalue result",
    "name": "name case casename testname testcase test title id",
    "description": "description desc explanation comment comments note notes",
    "hint": "hint",
    "sample": "sample issample",
    "full_feedback": "fullfeedback",
    "generated": "generated isgenerated",
    "flags": "flags validatorflags outputvalidatorflags outputvalidatorargs",
}
_FIELDS = {label: field for field, labels in _LABELS.items() for label in labels.split()}
DETAILS = _LABELS.keys() - {"input", "answer"}
_YES, _NO = ("true", "yes", "y", "x", "1", "sample"), ("false", "no", "n", "", "0", "hidden")
MOST_CASES = 10_000
# Before a parameter's name, to keep it apart from the fields above.
PARAMETER = "parameter "


def _fold(label: str) -> str:
    return re.sub(r"[\W_]+", "", label[:100].lower())


def find_fields(labels: Iterable[str], style: Style) -> list[str | None]:
    """What each label stands for, or None. Beside an input, none stands for a parameter."""
    labels = list(labels)
    others = style.other_labels(labels)
    labels = [others.get(label, label) for label in labels]
    names = style.fields
    by_folded = {_fold(name): name for name in names}
    as_parameters = [
        label.strip() if label.strip() in names else by_folded.get(_fold(label)) for label in labels
    ]
    as_fields = [_FIELDS.get(_fold(label)) for label in labels]
    if ("input", None) in zip(as_fields, as_parameters, strict=True) or (
        "input" in as_fields and not set(names) <= set(as_parameters)
    ):
        return as_fields
    return [
        PARAMETER + name if name else field
        for name, field in zip(as_parameters, as_fields, strict=True)
    ]


def gives_input(fields: list[str | None], style: Style) -> bool:
    wanted = {PARAMETER + name for name in style.fields}
    return "input" in fields or (bool(wanted) and wanted <= set(fields))


def describe_input(style: Style) -> str:
    names = style.fields
    return f"input, or one for each of its parts ({', '.join(names)})" if names else "input"


def check_labels(labels: list[str], fields: list[str | None], kind: str) -> None:
    """Other labels are passed over, unless they may be one of ours that would then be lost."""
    for label, field in zip(labels, fields, strict=True):
        if field in ("input", "answer") or (field or "").startswith(PARAMETER):
            if (first := labels[fields.index(field)]) and fields.count(field) > 1:
                other = labels[fields.index(field, fields.index(field) + 1)]
                raise InvalidInputError(f"the {kind}s {first} and {other} both give the {field}")
        elif field is None and _fold(label):
            meant = difflib.get_close_matches(_fold(label), _LABELS, 1, cutoff=0.8)
            if meant and meant[0] not in fields:
                raise InvalidInputError(f"unknown {kind} {label}; did you mean {meant[0]}?")
            if "answer" not in fields:
                raise InvalidInputError(f"unknown {kind} {label}; name it answer, or remove it")


def with_details(case: NewCase, texts: Mapping[str, str], task: Task) -> NewCase:
    """`texts` are by field, for each column or key that the file has, even if it is blank."""
    words = {field: printable(text.strip()) for field, text in texts.items()}

    def switch(field: str, usual: bool = False) -> bool | None:
        if field not in words:
            return None
        if words[field].lower() not in _YES + _NO:
            raise InvalidInputError(f"{field}: should be yes or no, not {words[field][:40]}")
        return words[field].lower() in _YES if words[field] else usual

    for field, text in words.items():
        check_markdown(f"{case.place}: {field}", text)
    return case.stating(
        name=words.get("name") or None,
        description=words.get("description"),
        hint=words.get("hint"),
        is_sample=switch("sample"),
        full_feedback=switch("full_feedback", usual=bool(switch("sample"))),
        is_generated=switch("generated"),
        validator_flags=_read_flags(words["flags"], task) if "flags" in words else None,
    )


def _read_flags(text: str, task: Task) -> tuple[str, ...]:
    try:
        flags = tuple(shlex.split(text))
        check_case_flags(flags, task)
    except ValueError as error:
        raise InvalidInputError(f"flags: {error}") from None
    return flags


def check_case_count(file_name: str, count: int) -> None:
    if count > MOST_CASES:
        raise PackageError(f"{file_name}: holds more than {MOST_CASES:,} cases")


@contextmanager
def at(place: str) -> Iterator[None]:
    try:
        yield
    except InvalidInputError as error:
        raise PackageError(f"{place}: {error}") from None
