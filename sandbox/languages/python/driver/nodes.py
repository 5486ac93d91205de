"""Linked lists and trees, to and from the lists that stand for them."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from .errors import BadValueError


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


PROVIDED_NODES = {"ListNode": ListNode, "TreeNode": TreeNode}
_LINKS = {"ListNode": ("next",), "TreeNode": ("left", "right")}
_MOST_ARGUMENTS = 5


def build_nodes(items: list[Any], type_name: str, own: Any) -> Any:
    """Of the class `own` if any call of it gives a node. Otherwise it is for some other use."""
    provided = PROVIDED_NODES[type_name]
    if own is not provided:
        for count in (1, 0, *range(2, _MOST_ARGUMENTS + 1)):
            with suppress(Exception):
                # A frozen dataclass refuses the ordinary `setattr`.
                return _link(items, type_name, _maker(own, count), object.__setattr__)
    return _link(items, type_name, provided, setattr)


def _maker(own: Any, argument_count: int) -> Callable[[int], Any]:
    """Goes through the constructor, for the sake of any other fields that it sets."""
    blanks = (None,) * _MOST_ARGUMENTS

    def make(item: int) -> Any:
        node = own(*(item, *blanks)[:argument_count])
        if getattr(node, "val", None) is not item:
            object.__setattr__(node, "val", item)
        return node

    return make


def _link(
    items: list[Any], type_name: str, make: Callable[[int], Any], assign: Callable[..., None]
) -> Any:
    nodes = [None if item is None else make(item) for item in items]
    followers, links = iter(nodes[1:]), _LINKS[type_name]
    for node in nodes:
        if node is not None:
            for link in links:
                assign(node, link, next(followers, None))
    return nodes[0] if nodes else None


def flatten_nodes(first: Any, type_name: str) -> list[Any]:
    links = _LINKS[type_name]
    fields = ("val", *links)
    nodes, seen = [first], set()
    for node in nodes:
        if node is None:
            continue
        for field in fields:
            if not hasattr(node, field):
                found = type(node).__name__
                raise BadValueError(f"Expected a {type_name}, but got a {found} with no {field}.")
        if id(node) in seen:
            raise BadValueError(f"The {type_name} that was returned reaches one node twice.")
        seen.add(id(node))
        nodes += [getattr(node, link) for link in links]
    while nodes and nodes[-1] is None:
        nodes.pop()
    return [None if node is None else node.val for node in nodes]
