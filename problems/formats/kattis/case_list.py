"""data/cases.yaml: many cases in one readable file, each under its label, such as secret/empty."""

import re
from collections.abc import Callable, Container, Iterator
from contextlib import suppress
from dataclasses import dataclass
from textwrap import indent
from typing import Self

import yaml
from pydantic import InstanceOf, model_validator

from problems.definition.case import Case
from problems.definition.package import BadCasesError, PackageError
from problems.errors import InvalidInputError, ProblemError
from problems.formats.kattis.case_settings import CaseDocument
from problems.formats.kattis.documents import Verbatim, check_document, parse_mapping
from problems.formats.kattis.files import LARGEST_TEXT, PackageFiles, is_allowed_name
from problems.grading.rules import Rules
from problems.styles import Style
from problems.styles.values import encode_lines

LIST_PATH = "data/cases.yaml"
_VERBATIM_KEYS = ("input", "answer", "make")
# Larger data would bury the cases that people can read.
_LARGEST_LISTED = 2000
_LINE_WIDTH = 90
_USE_A_BLOCK = "Write the value on the lines below `input: |` or `answer: |`"


class _Entry(CaseDocument):
    input: InstanceOf[Verbatim] | None = None
    answer: InstanceOf[Verbatim] | None = None
    make: InstanceOf[Verbatim] | None = None

    @model_validator(mode="after")
    def _check_input(self) -> Self:
        if (self.input is None) == (self.make is None):
            raise ValueError("give either input or make")
        return self


@dataclass(frozen=True)
class ListedCase:
    label: str
    entry: _Entry

    @property
    def place(self) -> str:
        return f"{LIST_PATH}: {self.label}"

    def read(self, style: Style, rules: Rules | None) -> tuple[bytes, bytes | None]:
        """Its input, and its answer if it states one. Without `rules`, nothing runs."""
        entry = self.entry
        try:
            given = _read(entry.input, style, style.read_input, style.input_from_json)
            answer = _read(entry.answer, style, style.read_answer, style.answer_from_json)
            return self._make(rules) if given is None else given, answer
        except (InvalidInputError, ProblemError) as error:
            raise BadCasesError(f"{self.place}: {error}") from None

    def _make(self, rules: Rules | None) -> bytes:
        assert self.entry.make
        if rules is None:
            raise InvalidInputError(
                "is made by the package's rules.py. Import the package, or upload an export of it"
            )
        return rules.make(self.entry.make.text)


def find_listed_cases(
    files: PackageFiles, taken_stems: Container[str], *, only_samples: bool
) -> Iterator[ListedCase]:
    """With `only_samples` it stops at the first hidden case, since YAML is slow to parse."""
    text = files.read_text(LIST_PATH) if LIST_PATH in files else ""
    if only_samples:
        text = re.split("^secret/", text, maxsplit=1, flags=re.MULTILINE)[0]
    for case in _parse(text):
        if f"data/{case.label}" in taken_stems:
            raise PackageError(f"{case.place}: is also a file in data/; rename one of them")
        yield case


def _parse(text: str) -> Iterator[ListedCase]:
    for label, keys in parse_mapping(text, LIST_PATH, _VERBATIM_KEYS).items():
        place = f"{LIST_PATH}: {label}"
        if not re.match("(sample|secret)/", label):
            raise PackageError(f"{place}: name a case sample/NAME or secret/NAME")
        if not all(map(is_allowed_name, label.split("/"))):
            raise PackageError(f"{place}: a name may hold only A-Z, a-z, 0-9, _, . and -")
        if isinstance(keys, dict) and (wrong := keys.keys() & {"output", "expected"}):
            raise PackageError(f"{place}: unknown key {min(wrong)}; did you mean answer?")
        yield ListedCase(label, check_document(keys, place, _Entry))


def _read(
    value: Verbatim | None,
    style: Style,
    read: Callable[[str], bytes],
    from_json: Callable[[str], bytes],
) -> bytes | None:
    if value is None:
        return None
    if value.may_be_cut:
        # A typed value that still reads was whole. Of plain text there is no telling.
        with suppress(InvalidInputError):
            if not style.is_plain_text:
                return read(value.text)
        raise InvalidInputError(f"YAML takes # for a comment, and & for a name. {_USE_A_BLOCK}")
    if not value.quote:
        return read(value.text)
    # Quotes may be YAML's, round a whole value, or those of a value that is text.
    data = from_json(value.text)
    is_doubtful = value.quote == "'" and re.search(r'\\|^".*"$', value.text)
    if is_doubtful and data == encode_lines([value.text]):
        raise InvalidInputError(f"single quotes leave it unclear what the text is. {_USE_A_BLOCK}")
    return data


def settings_of(case: Case) -> dict[str, object]:
    """The keys of a case that Ladder adds to a package."""
    flags = {"output_validator_args": list(case.validator_flags)} if case.validator_flags else {}
    return {"description": case.description, **flags}


def as_listed(case: Case, style: Style) -> str | None:
    """Its entry, unless the case is large or would not read back the same."""
    if len(case.data.input) + len(case.data.answer) > _LARGEST_LISTED:
        return None
    entry = yaml.safe_dump({case.label: settings_of(case)}, allow_unicode=True, width=_LINE_WIDTH)
    shown = {"input": style.show_input(case.data.input_text), "answer": case.data.answer_text}
    for key, text in shown.items():
        is_plain = re.fullmatch(r"[\w\[-][^\n#:]*\n?", text)
        value = f" {text}" if is_plain else f" |\n{indent(text, '    ')}"
        entry += f"  {key}:{value}".removesuffix("\n") + "\n"
    with suppress(PackageError):
        (read,) = _parse(entry)
        if read.read(style, None) == (case.data.input, case.data.answer):
            return entry
    return None


def list_with(text: str, entries: list[str]) -> str | None:
    """The file's text with entries at its end, unless it could not then be read."""
    whole = "\n".join([text.removesuffix("\n") + "\n", *entries])
    with suppress(PackageError):
        if len(whole.encode()) <= LARGEST_TEXT and list(_parse(whole)):
            return whole
    return None
