"""The one form of each type's values, which every driver reads and every comparison uses."""

import json
import re
import sys
from collections.abc import Sequence
from typing import Any

from problems.errors import InvalidInputError
from sandbox.languages.signature import ValueType, parse_type

TEXTS = ("string", "char")
_INTEGER_BITS = {"int": 32, "long": 64}
_EXACT_IN_A_DOUBLE = 2**53
_INTEGER = ValueType("int")
_EXPECTED = {
    "int": "an int",
    "long": "a long",
    "double": "a number",
    "bool": "true or false",
    "char": "one ASCII character",
    "string": "a string",
}


def encode_lines(values: Sequence[object]) -> bytes:
    return "".join(json.dumps(value, separators=(",", ":")) + "\n" for value in values).encode()


def decode_lines(data: bytes) -> list[Any]:
    return [json.loads(line) for line in data.splitlines()]


def has_wide_number(lines: bytes) -> bool:
    integers: list[str] = []
    for line in lines.splitlines():
        if re.search(rb"\d{16}", line):
            json.loads(line, parse_int=integers.append)
    return any(abs(int(each)) >= _EXACT_IN_A_DOUBLE for each in integers)


def conform(value: object, value_type: ValueType) -> object:
    """The value in its canonical form. Raises InvalidInputError, naming the place and the cause."""
    try:
        return _conform(value, value_type)
    except _MismatchError as mismatch:
        place = "".join(f"[{index}]" for index in reversed(mismatch.indexes))
        raise InvalidInputError(f"{mismatch} at {place}" if place else str(mismatch)) from None


def are_ints(values: Sequence[Any], kind: str = "int") -> bool:
    """Whether there are some, all in their canonical form: the common case, at C's speed."""
    bound = 1 << _INTEGER_BITS[kind] - 1
    return set(map(type, values)) == {int} and -bound <= min(values) and max(values) < bound


class _MismatchError(Exception):
    def __init__(self, expected: str, value: object, *indexes: int) -> None:
        super().__init__(f"expected {expected}, but got {_describe(value)}")
        # Its place, the innermost first.
        self.indexes = list(indexes)


def _describe(value: object) -> str:
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "a mapping"
    if isinstance(value, int) and value.bit_length() > 128:
        return "a huge number"
    text = json.dumps(value, default=lambda other: type(other).__name__)
    return text if len(text) <= 40 else text[:40] + "…"


def _conform(value: object, value_type: ValueType) -> object:
    if value_type.element:
        return _conform_list(value, value_type.element)
    if value_type.kind == "ListNode":
        return _conform_list([] if value is None else value, _INTEGER)
    if value_type.kind == "TreeNode":
        return _conform_tree([] if value is None else value)
    if value_type.kind == "GraphNode":
        return _conform_graph([] if value is None else value)
    if value_type.kind == "RandomListNode":
        return _conform_random_list([] if value is None else value)
    return _conform_scalar(value, value_type.kind)


def _conform_list(value: object, element: ValueType, may_be_null: bool = False) -> list[object]:
    if not isinstance(value, list | tuple):
        raise _MismatchError("a list", value)
    if element.kind in _INTEGER_BITS and are_ints(value, element.kind):
        return list(value)
    items: list[object] = []
    try:
        for item in value:
            items.append(None if item is None and may_be_null else _conform(item, element))
    except _MismatchError as mismatch:
        mismatch.indexes.append(len(items))
        raise
    return items


def _conform_tree(value: object) -> list[object]:
    items = _conform_list(value, _INTEGER, may_be_null=True)
    while items and items[-1] is None:
        items.pop()
    free_places = 1
    for index, item in enumerate(items):
        if free_places <= 0 and item is not None:
            raise _MismatchError("no node where there is no parent for one", item, index)
        free_places += -1 if item is None else 1
    return items


def _conform_graph(value: object) -> list[Any]:
    """The neighbours of the nodes 1, 2 and so on. A solution is given node 1."""
    rows: list[Any] = _conform_list(value, ValueType("array", _INTEGER))
    for index, row in enumerate(rows):
        for place, node in enumerate(row):
            if not 1 <= node <= len(rows):
                raise _MismatchError(f"a node from 1 to {len(rows)}", node, place, index)
    if apart := set(range(1, len(rows) + 1)) - reached_from_first(rows):
        raise InvalidInputError(f"node {min(apart)} cannot be reached from node 1")
    return rows


def reached_from_first(graph: list[list[int]]) -> set[int]:
    reached, waiting = set(), [1] if graph else []
    while waiting:
        if (node := waiting.pop()) not in reached:
            reached.add(node)
            waiting += graph[node - 1]
    return reached


def _conform_random_list(value: object) -> list[object]:
    if not isinstance(value, list | tuple):
        raise _MismatchError("a list", value)
    nodes: list[object] = []
    for index, item in enumerate(value):
        if not isinstance(item, list | tuple) or len(item) != 2 or item[0] is None:
            raise _MismatchError("a value and a position, as [7, null] or [7, 0]", item, index)
        try:
            node = _conform_list(item, _INTEGER, may_be_null=True)
        except _MismatchError as mismatch:
            mismatch.indexes.append(index)
            raise
        if node[1] is not None and node[1] not in range(len(value)):
            raise _MismatchError(
                f"null or a position from 0 to {len(value) - 1}", node[1], 1, index
            )
        nodes.append(node)
    return nodes


def _conform_scalar(value: object, kind: str) -> object:
    if kind == "bool" and isinstance(value, bool):
        return value
    if isinstance(value, str):
        if kind == "char" and len(value) == 1 and value.isascii():
            return value
        if kind == "string":
            try:
                value.encode()
            except UnicodeEncodeError:
                raise _MismatchError("valid Unicode text", value) from None
            return value
    if isinstance(value, int | float) and not isinstance(value, bool):
        if kind in _INTEGER_BITS:
            return _conform_integer(value, kind)
        if kind == "double":
            if abs(value) <= sys.float_info.max:
                return float(value)
            raise _MismatchError("a finite number", value)
    raise _MismatchError(_EXPECTED[kind], value)


def _conform_integer(value: float, kind: str) -> int:
    # 4.0 passes for 4, as JavaScript cannot tell them apart.
    if isinstance(value, float) and not (value.is_integer() and abs(value) <= _EXACT_IN_A_DOUBLE):
        raise _MismatchError(_EXPECTED[kind], value)
    bits = _INTEGER_BITS[kind]
    if not -(1 << bits - 1) <= value < 1 << bits - 1:
        raise _MismatchError(f"{_EXPECTED[kind]} that fits in {bits} bits", value)
    return int(value)


def conform_as(value: object, type_name: str) -> object:
    """With no type, the value stays as it is, for its style to check."""
    return conform(value, parse_type(type_name)) if type_name else value
