"""Between the judge's JSON and Python's values."""

import json
from collections.abc import Iterable
from typing import Any


class BadValueError(Exception):
    """The solution returned something that has no JSON form."""


class ListNode:
    def __init__(self, val: Any = 0, next: Any = None) -> None:  # noqa: A002
        self.val = val
        self.next = next

    def __repr__(self) -> str:
        return f"ListNode({self.val!r})"


class TreeNode:
    def __init__(self, val: Any = 0, left: Any = None, right: Any = None) -> None:
        self.val = val
        self.left = left
        self.right = right

    def __repr__(self) -> str:
        return f"TreeNode({self.val!r})"


def _element_of(type_name: str) -> str:
    return type_name[:-2] if type_name.endswith("[]") else type_name[5:-1]


def decode_arguments(
    case_input: bytes, parameters: list[dict[str, str]], names: dict[str, Any]
) -> list[Any]:
    """Nodes are built from `names`, so a solution that defines its own gets its own."""
    return [
        _build(json.loads(line), parameter["type"], names)
        for line, parameter in zip(case_input.decode().splitlines(), parameters, strict=True)
    ]


def _build(value: Any, type_name: str, names: dict[str, Any]) -> Any:
    if "Node" not in type_name:
        return value
    if type_name not in ("ListNode", "TreeNode"):
        return [_build(each, _element_of(type_name), names) for each in value]
    nodes: list[Any] = [None if each is None else names[type_name](each) for each in value]
    followers = iter(nodes[1:])
    for node in nodes:
        if type_name == "ListNode":
            node.next = next(followers, None)
        elif node is not None:
            node.left, node.right = next(followers, None), next(followers, None)
    return nodes[0] if nodes else None


def _flatten(value: Any, type_name: str) -> Any:
    if "Node" not in type_name:
        return value
    if type_name not in ("ListNode", "TreeNode"):
        if not isinstance(value, Iterable):
            return value
        return [_flatten(each, _element_of(type_name)) for each in value]
    links = ("next",) if type_name == "ListNode" else ("left", "right")
    nodes, seen = [value], set()
    for node in nodes:
        if node is None:
            continue
        if not all(hasattr(node, name) for name in ("val", *links)):
            raise BadValueError(f"Expected a {type_name}, but got a {type(node).__name__}.")
        if id(node) in seen:
            raise BadValueError(f"The {type_name} that was returned reaches one node twice.")
        seen.add(id(node))
        nodes += [getattr(node, link) for link in links]
    while nodes and nodes[-1] is None:
        nodes.pop()
    return [None if node is None else node.val for node in nodes]


def _as_list(value: Any) -> list[Any]:
    if isinstance(value, Iterable) and not isinstance(value, bytes):
        return list(value)
    raise BadValueError(f"The answer holds a {type(value).__name__}, which cannot be judged.")


_encoder = json.JSONEncoder(separators=(",", ":"), default=_as_list)


def encode(value: Any, type_name: str) -> str:
    return _encoder.encode(_flatten(value, type_name))
