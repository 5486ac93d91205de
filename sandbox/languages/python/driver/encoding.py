"""From Python's values to the judge's JSON, stopping soon after an answer grows too large."""

import json
from collections import deque
from collections.abc import Iterable, Sequence
from itertools import chain, islice
from typing import Any

from .errors import BadValueError, TooLargeError
from .flattening import flatten_nodes
from .nodes import LINKS, Structure

_SCALARS = frozenset((int, float, bool, type(None)))
_CONTAINERS = frozenset((list, tuple, set, frozenset, deque))
_SIZED = _CONTAINERS | {str}
_CONSTANTS = {None: "null", True: "true", False: "false"}
# A list is encoded a piece at a time. Of a piece, these are the most items, and the most items
# and characters within those, that go to the encoder in C, which cannot be stopped.
_PIECE_ITEMS = 1024
_PIECE_WEIGHT = 1 << 20
_DEEPEST = 100

_encode_plain = json.JSONEncoder(separators=(",", ":"), default=list, check_circular=False).encode


def element_of(type_name: str) -> str:
    return type_name[:-2] if type_name.endswith("[]") else type_name[5:-1]


class Encoder:
    """`most_bytes` is for all that it encodes. Whether a value has its type is for the judge."""

    def __init__(self, most_bytes: int) -> None:
        self._room = most_bytes
        # The ids of the collections that are being listed.
        self._open: list[int] = []

    def encode(self, value: Any, type_name: str, originals: Sequence[Structure] = ()) -> str:
        if type_name in LINKS:
            return self._collection(flatten_nodes(value, type_name, self._room, originals), "")
        if value is None or type(value) is bool:
            return self._counted(_CONSTANTS[value])
        if type(value) is int:
            is_bit = type_name == "bool" and value in (0, 1)
            return self._counted(_CONSTANTS[bool(value)] if is_bit else str(value))
        if isinstance(value, str) and len(value) > self._room:
            raise TooLargeError
        if isinstance(value, (str, int, float)):
            return self._counted(_encode_plain(value))
        if type_name == "bool":  # As in `return self.stack`, which other judges accept.
            return self._counted(_CONSTANTS[bool(value)])
        if isinstance(value, Iterable) and not isinstance(value, bytes):
            return self._collection(value, element_of(type_name))
        raise BadValueError(f"The answer holds a {type(value).__name__}, which cannot be judged.")

    def _counted(self, text: str) -> str:
        self._room -= len(text)
        if self._room < 0:
            raise TooLargeError
        return text

    def _collection(self, value: Iterable[Any], element: str) -> str:
        if id(value) in self._open:
            raise BadValueError("The answer contains itself.")
        if len(self._open) > _DEEPEST:
            raise BadValueError(f"The answer is nested more than {_DEEPEST} deep.")
        self._open.append(id(value))
        if isinstance(value, dict):
            pairs = ((self.encode(str(k), ""), self.encode(x, "")) for k, x in value.items())
            text = "{" + ",".join(map(":".join, pairs)) + "}"
        else:
            text = "[" + ",".join(self._pieces(value, element)) + "]"
        self._open.pop()
        self._room -= 1
        return text

    def _pieces(self, value: Iterable[Any], element: str) -> list[str]:
        # Each item that a generator makes may be large, so it is asked for few at first.
        items, size = iter(value), _PIECE_ITEMS if type(value) in _CONTAINERS else 1
        texts = []
        while piece := list(islice(items, size)):
            is_plain = _is_plain(piece, element)
            if element == "bool" and not is_plain:
                piece = [bool(x) if type(x) is int and x in (0, 1) else x for x in piece]
                is_plain = _is_plain(piece, element)
            if is_plain:
                texts.append(self._counted(_encode_plain(piece)[1:-1]))
                self._room -= 1
                size = min(2 * size, _PIECE_ITEMS)
            else:
                texts += [self.encode(each, element) for each in piece]
                self._room -= len(piece)
                size = max(size // 2, 1)
        return texts


def _is_plain(level: list[Any], element: str) -> bool:
    """Whether it is small, and can be encoded as it is. The usual lists are read at C's speed."""
    if "Node" in element:
        return False
    scalars = _SCALARS - {int} if "bool" in element else _SCALARS
    weight = 0
    for _ in range(_DEEPEST):
        types = set(map(type, level))
        if types <= scalars:
            return True
        if element == "bool" or not types - scalars <= _SIZED:
            return False
        if types & scalars:
            level = [each for each in level if type(each) in _SIZED]
        weight += sum(map(len, level))
        if weight > _PIECE_WEIGHT or not types & _CONTAINERS:
            return weight <= _PIECE_WEIGHT
        if str in types:
            level = [each for each in level if type(each) is not str]
        level = list(chain.from_iterable(level))
    return False
