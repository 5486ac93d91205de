"""The typed signature of a function-style problem: all that a language needs to know of it."""

import re
from dataclasses import dataclass
from functools import cache

SCALARS = ("int", "long", "double", "bool", "char", "string")
NODES = ("ListNode", "TreeNode")

_IDENTIFIER = re.compile(r"[A-Za-z][A-Za-z0-9_]*")


@dataclass(frozen=True)
class ValueType:
    """`kind` is a scalar, a node, or `array` or `list`, which have an `element`."""

    kind: str
    element: "ValueType | None" = None

    @property
    def innermost(self) -> str:
        return self.element.innermost if self.element else self.kind


@cache
def parse_type(text: str) -> ValueType:
    text = text.strip()
    if text.endswith("[]"):
        return ValueType("array", parse_type(text[:-2]))
    if text.startswith("List<") and text.endswith(">"):
        return ValueType("list", parse_type(text[5:-1]))
    if text in SCALARS + NODES:
        return ValueType(text)
    raise ValueError(f"unknown type {text!r}; use {', '.join(SCALARS + NODES)}, T[] or List<T>")


def _check_name(name: str) -> None:
    if not _IDENTIFIER.fullmatch(name):
        raise ValueError(f"{name!r} is not a name: use letters, digits and _, a letter first")


@dataclass(frozen=True)
class Parameter:
    name: str
    type: str

    def __post_init__(self) -> None:
        _check_name(self.name)
        parse_type(self.type)

    @property
    def value_type(self) -> ValueType:
        return parse_type(self.type)


@dataclass(frozen=True)
class Signature:
    """Has the shape of `signature` in practice.yaml. Raises ValueError if it is malformed."""

    name: str
    parameters: tuple[Parameter, ...]
    returns: str

    def __post_init__(self) -> None:
        _check_name(self.name)
        parse_type(self.returns)
        names = [parameter.name for parameter in self.parameters]
        if len(set(names)) != len(names):
            raise ValueError(f"two parameters of {self.name} have the same name")

    @property
    def return_type(self) -> ValueType:
        return parse_type(self.returns)

    @property
    def nodes(self) -> list[str]:
        """The node classes that a solution meets."""
        types = [self.return_type, *(parameter.value_type for parameter in self.parameters)]
        return [node for node in NODES if any(each.innermost == node for each in types)]
