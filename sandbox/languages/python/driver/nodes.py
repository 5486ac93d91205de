"""The node classes, and how an argument's nodes are made and linked."""

import gc
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, NamedTuple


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


class GraphNode:
    def __init__(self, val: Any = 0, neighbors: Any = None) -> None:
        self.val = val
        self.neighbors = [] if neighbors is None else neighbors

    def __repr__(self) -> str:
        return f"Node({self.val!r})"


class RandomListNode:
    """People know its first parameter both as `val` and as `x`."""

    def __init__(self, val: Any = 0, next: Any = None, random: Any = None, x: Any = None) -> None:  # noqa: A002
        self.val = val if x is None else x
        self.next = next
        self.random = random

    def __repr__(self) -> str:
        return f"Node({self.val!r})"


PROVIDED_NODES = {each.__name__: each for each in (ListNode, TreeNode, GraphNode, RandomListNode)}
# A solution knows each as `Node`, and only in a problem that has it.
COPIED_NODES = ("GraphNode", "RandomListNode")
GraphNode.__name__ = RandomListNode.__name__ = "Node"
# Those by which each type's nodes are reached.
LINKS = {
    "ListNode": ("next",),
    "TreeNode": ("left", "right"),
    "GraphNode": ("neighbors",),
    "RandomListNode": ("next",),
}
_MOST_ARGUMENTS = 5


class Structure(NamedTuple):
    """An argument as it was built: a node, or None, for each of its items."""

    type_name: str
    items: list[Any]
    nodes: list[Any]

    @property
    def first(self) -> Any:
        return self.nodes[0] if self.nodes else None


@contextmanager
def collector_paused() -> Iterator[None]:
    """Many new objects start it again and again, and its time would be charged to the solution."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


@collector_paused()
def build_nodes(items: list[Any], type_name: str, names: dict[str, Any]) -> Structure:
    """Of the solution's own class if any call of it gives a node. Else that is for another use."""
    provided = PROVIDED_NODES[type_name]
    own = names.get(provided.__name__)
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
) -> Structure:
    if type_name == "GraphNode":
        nodes = [make(number) for number in range(1, len(items) + 1)]
        for node, numbers in zip(nodes, items, strict=True):
            assign(node, "neighbors", [nodes[number - 1] for number in numbers])
        return Structure(type_name, items, nodes)
    if type_name == "RandomListNode":
        nodes = [make(value) for value, _ in items]
        for node, (_, position) in zip(nodes, items, strict=True):
            assign(node, "random", None if position is None else nodes[position])
    else:
        nodes = [None if item is None else make(item) for item in items]
    followers, links = iter(nodes[1:]), LINKS[type_name]
    for node in nodes:
        if node is not None:
            for link in links:
                assign(node, link, next(followers, None))
    return Structure(type_name, items, nodes)
