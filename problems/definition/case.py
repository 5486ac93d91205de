"""A test case, and one that is on its way in."""

from dataclasses import dataclass, fields, replace
from typing import Any, Self


@dataclass(frozen=True)
class CaseData:
    """Function-style data is canonical: compact ASCII JSON, one value a line."""

    input: bytes
    answer: bytes

    @property
    def input_text(self) -> str:
        return self.input.decode(errors="replace")

    @property
    def answer_text(self) -> str:
        return self.answer.decode(errors="replace")


@dataclass(frozen=True)
class Case:
    """`name` is the path below data/sample or data/secret, with no extension.

    A new field needs a default, a column of its name in StoredCase, and a place in each format.
    """

    name: str
    data: CaseData
    is_sample: bool = False
    is_generated: bool = False
    description: str = ""
    hint: str = ""
    full_feedback: bool = False
    validator_flags: tuple[str, ...] = ()

    @property
    def label(self) -> str:
        return case_label(self.name, self.is_sample)

    @property
    def is_open(self) -> bool:
        """Whether a learner may see its data."""
        return self.is_sample or self.full_feedback


# All that a case has besides its data.
CASE_DETAILS = tuple(each.name for each in fields(Case) if each.name != "data")


def case_label(name: str, is_sample: bool) -> str:
    return f"{'sample' if is_sample else 'secret'}/{name}"


@dataclass(frozen=True)
class NewCase:
    """A case that was read, typed or generated, and is yet to be validated and answered.

    `stated` names the details that were given, and "answer" if that was. `place` is for messages.
    """

    case: Case
    stated: frozenset[str]
    place: str

    @classmethod
    def of(cls, name: str, given: bytes, answer: bytes | None = None, *, place: str) -> Self:
        stated = {"name"} if answer is None else {"name", "answer"}
        return cls(Case(name, CaseData(given, answer or b"")), frozenset(stated), place)

    def stating(self, **details: Any) -> Self:
        """None states nothing. Until it is stated, full feedback is for samples alone."""
        given = {name: value for name, value in details.items() if value is not None}
        stated = self.stated.union(given)
        if "full_feedback" not in stated:
            given["full_feedback"] = given.get("is_sample", self.case.is_sample)
        return replace(self, case=replace(self.case, **given), stated=stated)
