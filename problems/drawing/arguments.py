"""An input's values, picked out by a drawing's options and checked for shape."""

import json
import re
from dataclasses import dataclass, field
from typing import Any

from problems.definition.drawing_settings import DrawingSettings, Given
from problems.drawing.picture import UndrawableError
from problems.errors import InvalidInputError
from problems.styles import Style
from problems.styles.style import Relations

_INTEGER = re.compile(r"0|-?[1-9][0-9]{0,18}")


@dataclass(frozen=True)
class Arguments:
    """`kind` and `relations` are those of `drawn`. `answer` is None where none is known."""

    drawn: object
    named: dict[str, object]
    kind: str = ""
    relations: Relations = field(default_factory=Relations)
    answer: object = None

    def value(self, given: Given) -> object:
        return self.named.get(given) if isinstance(given, str) else given

    def number(self, given: Given) -> int:
        return whole(self.value(given), str(given))


def arguments_of(settings: DrawingSettings, style: Style, text: str, answer: str) -> Arguments:
    parts = style.parts_of(style.read_input(text))
    if style.is_plain_text:
        return _from_stream(settings, *parts)
    named = dict(zip(style.fields, parts, strict=True))
    if (name := settings.drawn_parameter(style)) not in named:
        return Arguments(None, named)
    assert name is not None
    relations = style.relations_of(name)
    return Arguments(named[name], named, style.fields[name], relations, _answer(style, answer))


def _answer(style: Style, text: str) -> object:
    """One that was cut short, or mistyped, is no reason to leave the input undrawn."""
    try:
        return json.loads(style.read_answer(text))
    except InvalidInputError:
        return None


def _from_stream(settings: DrawingSettings, text: str) -> Arguments:
    """`header` names the first words. The lines after them are the value to draw."""
    rows = [line.split() for line in text.splitlines()]
    header: list[str] = []
    skipped = 0
    while skipped < len(rows) and len(header) < len(settings.header):
        header += rows[skipped]
        skipped += 1
    rows = rows[skipped:]
    if settings.form != "adjacency":  # There, an empty line is a node with no neighbours.
        rows = [row for row in rows if row]
    is_flat = settings.name in ("tree", "list") or (
        settings.name == "track" and settings.last is None
    )
    is_text = settings.name == "grid" and all(len(row) == 1 for row in rows)
    drawn: object
    if is_text or settings.form == "words":
        drawn = [word for row in rows for word in row]
    elif is_flat:
        drawn = [_typed(word) for row in rows for word in row]
    else:
        drawn = [[_typed(word) for word in row] for row in rows]
    return Arguments(drawn, dict(zip(settings.header, map(_typed, header), strict=False)))


def whole(value: object, subject: str) -> int:
    if type(value) is not int:
        raise UndrawableError(f"{subject} is not a whole number.")
    return value


def sequence(value: object, subject: str) -> list[Any]:
    if not isinstance(value, list):
        raise UndrawableError(f"{subject} is not a list.")
    return value


def _typed(word: str) -> object:
    if word == "null":
        return None
    return int(word) if _INTEGER.fullmatch(word) else word
