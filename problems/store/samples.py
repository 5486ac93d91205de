"""The cases that a statement shows."""

from dataclasses import dataclass

from problems.models import Revision


@dataclass(frozen=True)
class Sample:
    """Function-style data is JSON, one value a line."""

    name: str
    description: str
    input: str
    answer: str


def samples_of(revision: Revision) -> list[Sample]:
    rows = revision.cases.filter(is_sample=True).values_list(
        "name", "description", "input__data", "answer__data"
    )
    return [
        Sample(name, description, _text(given), _text(answer))
        for name, description, given, answer in rows
    ]


def _text(data: bytes | memoryview) -> str:
    return bytes(data).decode(errors="replace")
