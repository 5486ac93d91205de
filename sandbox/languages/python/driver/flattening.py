"""From an answer's nodes to the list that stands for them. Nothing here recurses."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from operator import is_not
from typing import Any

from .errors import BadValueError, TooLargeError
from .nodes import LINKS, Structure, collector_paused

# Past this many nodes, a link that gives a new node at each reading is taken to have no end.
_MOST_MADE_ON_READING = 1 << 17
_READ_TWICE_EVERY = 4099


@collector_paused()
def flatten_nodes(first: Any, type_name: str, room: int, originals: Sequence[Structure]) -> Any:
    """A graph or a random list must hold no node of `originals`."""
    if first is None:
        return []
    steps = _walk(first, type_name, room)
    if type_name == "GraphNode":
        return _flatten_graph(steps, _Originals(first, type_name, originals))
    if type_name == "RandomListNode":
        items = _flatten_random_list(steps, _Originals(first, type_name, originals))
        for each in originals:
            _require_unchanged(each)
        return items
    nodes = [first]
    for _, followers in steps:
        nodes += followers
    while nodes[-1] is None:
        nodes.pop()
    return [None if node is None else node.val for node in nodes]


def _walk(first: Any, type_name: str, room: int) -> Iterator[tuple[Any, list[Any]]]:
    """Each node once, level by level, with what its links lead to."""
    nodes, seen = [first], {id(first)}
    for position, node in enumerate(nodes):
        followers = _followers(node, type_name, room)
        is_doubted = position > _MOST_MADE_ON_READING and position % _READ_TWICE_EVERY == 0
        if is_doubted and any(map(is_not, followers, _followers(node, type_name, room))):
            raise TooLargeError
        room -= len(followers)
        if room <= 0:
            raise TooLargeError
        yield node, followers
        for each in followers:
            if each is None:
                continue
            if id(each) not in seen:
                seen.add(id(each))
                nodes.append(each)
            elif type_name != "GraphNode":
                other = ", or a node with two parents" if type_name == "TreeNode" else ""
                raise BadValueError(
                    f"The {type_name} reaches one node twice: it has a cycle{other}."
                )


def _followers(node: Any, type_name: str, most: int) -> list[Any]:
    try:
        node.val  # noqa: B018
        followers = [getattr(node, link) for link in LINKS[type_name]]
    except AttributeError as error:
        found = f"a {type(node).__name__} with no {error.name}"
        raise BadValueError(f"Expected a {type_name}, but got {found}.") from None
    if type_name != "GraphNode":
        return followers
    if not isinstance(followers[0], Iterable):
        raise BadValueError(f"The neighbors of node {node.val} are not a list.")
    return list(islice(followers[0], most))


class _Originals:
    def __init__(self, first: Any, type_name: str, originals: Sequence[Structure]) -> None:
        self._is_graph = type_name == "GraphNode"
        self._positions = {id(x): at for each in originals for at, x in enumerate(each.nodes)}
        if id(first) in self._positions:
            raise BadValueError("The node that was returned is the original, not a copy.")

    def refuse(self, target: Any, link: str, node: Any, position: int) -> None:
        if (original := self._positions.get(id(target))) is not None:
            raise BadValueError(
                f"In the answer, {self._name(node, position)} leads through `{link}` to "
                f"{self._name(target, original)} of the input: the original, not a copy."
            )

    def _name(self, node: Any, position: int) -> str:
        return f"node {node.val}" if self._is_graph else f"the node at position {position}"


def _flatten_graph(steps: Iterator[tuple[Any, list[Any]]], originals: _Originals) -> list[Any]:
    reached = []
    for node, neighbors in steps:
        for each in neighbors:
            if each is None:
                raise BadValueError(f"The neighbors of node {node.val} hold None.")
            originals.refuse(each, "neighbors", node, 0)
        reached.append((node.val, neighbors))
    count = len(reached)
    rows: list[Any] = [None] * count
    for value, neighbors in reached:
        is_in_range = isinstance(value, int) and 1 <= value <= count
        if not is_in_range or rows[value - 1] is not None:
            raise BadValueError(
                f"The answer has {count} nodes, which must hold 1 to {count} once each, but "
                f"{'two hold' if is_in_range else 'one holds'} {value!r}."
            )
        rows[value - 1] = [each.val for each in neighbors]
    if reached[0][0] != 1:
        raise BadValueError(f"Return node 1 of the copy, not node {reached[0][0]}.")
    return rows


def _flatten_random_list(
    steps: Iterator[tuple[Any, list[Any]]], originals: _Originals
) -> list[Any]:
    nodes = []
    for position, (node, [follower]) in enumerate(steps):
        originals.refuse(follower, "next", node, position)
        nodes.append(node)
    positions = {id(node): position for position, node in enumerate(nodes)}
    items = []
    for position, node in enumerate(nodes):
        random = getattr(node, "random", None)
        if random is not None and id(random) not in positions:
            originals.refuse(random, "random", node, position)
            raise BadValueError(
                f"The `random` of the node at position {position} points outside the returned list."
            )
        items.append((node.val, positions.get(id(random))))
    return items


def _require_unchanged(original: Structure) -> None:
    nodes = [*original.nodes, None]
    for position, (value, random) in enumerate(original.items):
        node = nodes[position]
        if node.val != value:
            field = "val"
        elif node.next is not nodes[position + 1]:
            field = "next"
        elif node.random is not nodes[-1 if random is None else random]:
            field = "random"
        else:
            continue
        raise BadValueError(
            f"The original list is left changed, in the `{field}` of the node at position "
            f"{position}. Put it back as it was."
        )
