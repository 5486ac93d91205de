"""One form for values of every type: nested lists of leaves, in which text is a list of letters.

Changing and shrinking work on this form, so they need no code for any one type.
"""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any, TypeGuard

from problems.errors import InvalidInputError
from problems.styles.named_nodes import node_choices
from problems.styles.values import conform
from problems.styles.varying import linked
from sandbox.languages.signature import Method, ValueType, parse_type

# A leaf, or a list of shapes. A tree's list is in level order, and its gaps are None.
Shape = Any


def unfold(values: Sequence[Any], signature: Method) -> list[Shape]:
    return list(map(_unfold, values, case_types(signature)))


def fold(arguments: Sequence[Shape], signature: Method) -> list[Any] | None:
    """The values, unless one no longer fits its type. A node that is gone gives way to another."""
    pairs = zip(arguments, case_types(signature), strict=True)
    try:
        values = [conform(_fold(shape, kind), kind) for shape, kind in pairs]
    except InvalidInputError:
        return None
    values = linked.with_distinct_values(signature, values)
    for index, _, choices in node_choices(signature, values):
        if choices and values[index] not in choices:
            values[index] = choices[hash(values[index]) % len(choices)]
    return values


def case_types(signature: Method) -> list[ValueType]:
    return [parse_type(each.case_type) for each in signature.parameters]


def _unfold(value: Any, value_type: ValueType) -> Shape:
    if value_type.kind == "RandomListNode":
        return [[each, -1 if place is None else place] for each, place in value]
    if value_type.innermost != "string":
        return value
    element = value_type.element
    return [_unfold(each, element) for each in value] if element else list(value)


def _fold(shape: Shape, value_type: ValueType) -> Any:
    if value_type.kind == "GraphNode":
        return linked.mended_graph(shape)
    if value_type.kind == "RandomListNode":
        return [
            [each[0], each[-1] if 0 <= each[-1] < len(shape) else None] for each in shape if each
        ]
    if value_type.innermost not in ("string", "TreeNode"):
        return shape
    if value_type.element:
        return [_fold(each, value_type.element) for each in shape]
    return "".join(shape) if value_type.kind == "string" else _without_orphans(shape)


def _without_orphans(tree: list[int | None]) -> list[int | None]:
    """Skips each gap that would leave the nodes after it no parent."""
    kept, free_places = [], 1
    for item in tree:
        if item is not None or free_places > 1:
            kept.append(item)
            free_places += -1 if item is None else 1
    return kept


def leaves(shape: Shape) -> list[Any]:
    if not isinstance(shape, list):
        return [shape]
    if shape and isinstance(shape[0], list):
        return [leaf for each in shape for leaf in leaves(each)]
    return [leaf for leaf in shape if leaf is not None]


def with_leaves(shape: Shape, new: Sequence[Any]) -> Shape:
    """A copy of the shape that holds these leaves, which are as many as its own."""
    return _refill(shape, iter(new))


def _refill(shape: Shape, new: Iterator[Any]) -> Shape:
    if not isinstance(shape, list):
        return None if shape is None else next(new)
    if shape and (isinstance(shape[0], list) or None in shape):
        return [_refill(each, new) for each in shape]
    return list(islice(new, len(shape)))


def is_grid(shape: Shape) -> TypeGuard[list[list[Any]]]:
    return (
        isinstance(shape, list)
        and bool(shape)
        and all(isinstance(row, list) and len(row) == len(shape[0]) > 0 for row in shape)
    )


def longest_list(shape: Shape) -> int:
    if not isinstance(shape, list):
        return 0
    if shape and isinstance(shape[0], list):
        return max(len(shape), *map(longest_list, shape))
    return len(shape) - shape.count(None)


def size_of(arguments: Sequence[Shape]) -> int:
    """The leaves and inner lists in all. A number that stands alone counts by its digits."""
    return sum(
        _count(shape) if isinstance(shape, list) else len(str(shape).partition(".")[0])
        for shape in arguments
    )


def _count(shape: list[Shape]) -> int:
    if shape and isinstance(shape[0], list):
        return sum(max(1, _count(each)) for each in shape)
    return len(shape) - shape.count(None)


def is_number(leaf: object) -> TypeGuard[float]:
    return type(leaf) in (int, float)


def keep_in_step(arguments: list[Shape], old_length: int, new_length: int) -> None:
    """A number that equals a list's length is likely to be its length."""
    for index, shape in enumerate(arguments):
        if type(shape) is int and shape == old_length:
            arguments[index] = new_length
