"""Cases from JSON: a list of records, an object that holds such a list, or one record a line."""

import json
import re
import shlex
from collections.abc import Iterator
from typing import Any

from problems.definition.case import NewCase
from problems.definition.package import PackageError
from problems.definition.task import Task
from problems.errors import InvalidInputError
from problems.formats.cases.case import (
    DETAILS,
    MOST_CASES,
    PARAMETER,
    at,
    check_case_count,
    check_labels,
    describe_input,
    find_fields,
    gives_input,
    with_details,
)
from problems.styles import Style
from problems.styles.typed_text import check_value_count

_MOST_KEYS = 30 * MOST_CASES
_MOST_STRINGS = 5_000_000
_START = re.compile(r'\s*(```\w*\s*)?(\[\s*)?\{\s*"')
_FENCE = re.compile(r"^```\w*[ \t]*$", re.MULTILINE)
_SPACE = re.compile(r"\s*")
# Outside strings: the comments and last commas of hand-edited files, and pasted no-break spaces.
_SLACK = re.compile(r'("(?:[^"\\\n]++|\\.)*+"?)|//.*|,(?=\s*+[\]}])|\u00a0')


def looks_like_json(text: str) -> bool:
    return bool(_START.match(text))


def read_json(file_name: str, text: str, task: Task) -> Iterator[NewCase]:
    with at(file_name):
        check_value_count(text)
        records = _records(_documents(file_name, text), task.style)
    check_case_count(file_name, len(records))
    for number, record in enumerate(records, start=1):
        place = f"{file_name}, case {number}"
        with at(place):
            yield _case(record, task, str(number), place)


def _documents(file_name: str, text: str) -> list[Any]:
    keys = 0

    def read_object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        nonlocal keys
        keys += 1 + len(pairs)
        if keys > _MOST_KEYS:
            raise InvalidInputError(f"holds more than {_MOST_KEYS:,} objects and keys")
        mapping: dict[str, Any] = {}
        for key, value in pairs:
            if key in mapping:
                raise InvalidInputError(f"the key {key} is given twice in one object")
            mapping[key] = value
        return mapping

    text = _FENCE.sub("", text, count=2 * MOST_CASES)
    text, count = _SLACK.subn(lambda match: match[1] or " ", text, count=_MOST_STRINGS)
    if count == _MOST_STRINGS:
        raise InvalidInputError(f"holds {_MOST_STRINGS:,} strings and comments, or more")
    decoder = json.JSONDecoder(object_pairs_hook=read_object)
    documents, position = [], 0
    try:
        while (space := _SPACE.match(text, position)) and space.end() < len(text):
            document, position = decoder.raw_decode(text, space.end())
            documents.append(document)
            check_case_count(file_name, len(documents))
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise PackageError(f"{file_name}, {place}: is not JSON: {error.msg.lower()}") from None
    except InvalidInputError:
        raise
    except (RecursionError, ValueError):
        raise InvalidInputError("is nested too deeply, or holds too long a number") from None
    return documents


def _records(documents: list[Any], style: Style) -> list[Any]:
    records = []
    for document in documents:
        if isinstance(document, dict) and not gives_input(find_fields(document, style), style):
            lists = [each for each in document.values() if _is_list_of_records(each)]
            if len(lists) > 1:
                raise InvalidInputError("holds several lists of cases; keep one")
            document = lists[0] if lists else document
        records += document if isinstance(document, list) else [document]
    return records


def _is_list_of_records(value: object) -> bool:
    return isinstance(value, list) and any(isinstance(each, dict) for each in value)


def _case(record: object, task: Task, name: str, place: str) -> NewCase:
    style = task.style
    labels = list(record) if isinstance(record, dict) else []
    fields = find_fields(labels, style)
    if not isinstance(record, dict) or not gives_input(fields, style):
        raise InvalidInputError(f"should be an object with the key {describe_input(style)}")
    check_labels(labels, fields, "key")
    values = dict(zip(fields, record.values(), strict=True))

    if "input" not in values:
        values["input"] = [values[PARAMETER + each] for each in style.fields]
    answer = values.get("answer")
    is_stated = answer is not None or ("answer" in values and style.answer_may_be_null)
    case = NewCase.of(
        name,
        style.input_from_json(values["input"]),
        style.answer_from_json(answer) if is_stated else None,
        place=place,
    )
    return with_details(case, {x: _as_text(x, values[x]) for x in DETAILS if x in values}, task)


def _as_text(field: str, value: object) -> str:
    if field == "flags" and isinstance(value, list):
        return shlex.join(map(str, value))
    return "" if value is None else str(value)
