"""Simpler forms of an input, by type, the boldest first. Many will break the problem's rules."""

from collections import Counter, deque
from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import chain, product, zip_longest
from operator import and_
from string import ascii_lowercase
from typing import Any

from problems.styles.varying import linked, shapes
from problems.styles.varying.shapes import Shape, is_grid, is_number, leaves, with_leaves
from problems.styles.varying.vocabulary import Habits, Vocabulary
from sandbox.languages.signature import Method, ValueType

# Beyond this, trying each part of a value alone would take longer than any search has.
_MOST_PARTS = 64
_MOST_SHARED_LETTERS = 256


def complexity(arguments: Sequence[Shape], vocabulary: Vocabulary) -> tuple[int, int, float]:
    marked = [
        leaf
        for shape, habits in zip(arguments, vocabulary.habits, strict=True)
        for leaf in leaves(shape)
        if leaf != habits.blank
    ]
    magnitude = sum(ord(leaf) if isinstance(leaf, str) else abs(leaf) for leaf in marked)
    return shapes.size_of(arguments), len(marked), magnitude


def simpler_forms(
    arguments: list[Shape], signature: Method, vocabulary: Vocabulary
) -> Iterator[list[Shape]]:
    smaller = [
        _smaller(arguments, index, value_type, vocabulary.habits[index])
        for index, value_type in enumerate(shapes.case_types(signature))
        if isinstance(arguments[index], list)
    ]
    smaller.append(_with_fewer_values(arguments))
    # In turn, since one list may have to shrink before another can.
    yield from filter(None, chain.from_iterable(zip_longest(*smaller)))
    yield from _renumbered(arguments)
    yield from _relettered(arguments)
    for index, habits in enumerate(vocabulary.habits):
        for cells in _plainer(leaves(arguments[index]), habits):
            yield _replaced(arguments, index, with_leaves(arguments[index], cells))


def _smaller(
    arguments: list[Shape], index: int, value_type: ValueType, habits: Habits
) -> Iterator[list[Shape]]:
    old = arguments[index]
    for new in _smaller_squares(old, habits.blank):
        changed = _replaced(arguments, index, new)
        shapes.keep_in_step(changed, len(old), len(new))
        yield changed
    if not (habits.is_always_square and len(habits.widths) > 1):
        yield from _shorter_together(arguments, index)
        for new in _shorter(old, value_type):
            yield _replaced(arguments, index, new)


def _with_fewer_values(arguments: list[Shape]) -> Iterator[list[Shape]]:
    """Takes the same values from every long list, which keeps the counts of the others."""
    long = [
        index
        for index, shape in enumerate(arguments)
        if isinstance(shape, list) and len(shape) > _MOST_PARTS and not isinstance(shape[0], list)
    ]
    values = list(dict.fromkeys(leaf for index in long for leaf in leaves(arguments[index])))
    for start, end in spans(len(values) if len(values) <= _MOST_PARTS else 0):
        gone = set(values[start:end])
        yield [
            [leaf for leaf in shape if leaf not in gone] if index in long else shape
            for index, shape in enumerate(arguments)
        ]


def _replaced(items: list[Shape], index: int, new: Shape) -> list[Shape]:
    return [*items[:index], new, *items[index + 1 :]]


def spans(length: int) -> Iterator[tuple[int, int]]:
    """The whole, the halves, the quarters, and so on. Of a long list, its ends come first."""
    width = length // 2 if length > _MOST_PARTS else 0
    while width:
        yield from ((0, width), (length - width, length))
        width //= 2
    width = length
    while width and length <= width * _MOST_PARTS:
        yield from ((start, min(length, start + width)) for start in range(0, length, width))
        width = (width + 1) // 2 if width > 1 else 0


def _shorter(old: list[Shape], value_type: ValueType) -> Iterator[list[Shape]]:
    if value_type.kind == "TreeNode":
        yield from _pruned(old)
    if value_type.kind == "GraphNode":
        yield from linked.smaller_graphs(old, spans(len(old)))
        return
    if value_type.kind == "RandomListNode":
        yield from linked.shorter_random_lists(old, spans(len(old)))
        return
    yield from (old[:start] + old[end:] for start, end in spans(len(old)))
    if is_grid(old):
        for start, end in spans(len(old[0])):
            yield [row[:start] + row[end:] for row in old]
    if value_type.element and value_type.element.kind == "string":
        yield from _without_shared_letters(old)
    for place, item in enumerate(old[:_MOST_PARTS]):
        if value_type.element and isinstance(item, list):
            yield from (_replaced(old, place, new) for new in _shorter(item, value_type.element))


def _without_shared_letters(words: list[list[str]]) -> Iterator[list[Shape]]:
    """Takes the same letters from every word, wherever they stand, so like words stay alike."""
    if not 2 <= len(words) <= _MOST_PARTS:
        return
    shared = sorted(reduce(and_, map(Counter, words)).elements())[:_MOST_SHARED_LETTERS]
    for start, end in spans(len(shared)):
        shorter = list(map(list, words))
        for word, letter in product(shorter, shared[start:end]):
            word.remove(letter)
        yield shorter


def _shorter_together(arguments: list[Shape], index: int) -> Iterator[list[Shape]]:
    """Shortens lists of one length alike, with any number that equals that length."""
    length = len(arguments[index])
    tied = [isinstance(shape, list) and len(shape) == length for shape in arguments]
    if sum(tied) > 1 or length in arguments:
        for start, end in spans(length):
            changed = [
                shape[:start] + shape[end:] if is_tied else shape
                for shape, is_tied in zip(arguments, tied, strict=True)
            ]
            shapes.keep_in_step(changed, length, length - end + start)
            yield changed


def _smaller_squares(old: list[Shape], blank: Any) -> Iterator[list[Shape]]:
    """Rows and columns go together. Numbers may name cells or rows, so they are refitted too."""
    if not is_grid(old) or len(old) != len(old[0]):
        return
    side = len(old)
    for lost in sorted({side // 2, side // 4, 2, 1} & set(range(1, side)), reverse=True):
        kept = side - lost
        starts = range(kept + 1) if lost == 1 and side <= 6 else (0, kept // 2, kept)
        for top, left in product(starts, repeat=2):
            grid = [row[:left] + row[left + lost :] for row in old[:top] + old[top + lost :]]
            yield grid
            yield from _refitted(grid, side * side, kept * kept, blank)


def _refitted(shape: Shape, old_most: int, most: int, blank: Any) -> Iterator[Shape]:
    cells = leaves(shape)
    if cells and type(cells[0]) is int and max(cells) > most:
        yield with_leaves(shape, [min(cell, most) for cell in cells])
        yield with_leaves(shape, [max(1, c * most // old_most) if c > 0 else c for c in cells])
        yield with_leaves(shape, [max(1, c - old_most + most) if c > 0 else c for c in cells])
        if blank is not None:
            yield with_leaves(shape, [blank if cell > most else cell for cell in cells])


def _pruned(tree: list[int | None]) -> Iterator[list[Shape]]:
    """Puts one of a node's children, or nothing, in its place."""
    nodes = [index for index, value in enumerate(tree) if value is not None]
    children = {node: (2 * rank + 1, 2 * rank + 2) for rank, node in enumerate(nodes)}
    for gone in nodes[:_MOST_PARTS]:
        for heir in (*children[gone], len(tree)):
            kept: list[Shape] = []
            waiting = deque([0])
            while waiting:
                node = heir if (place := waiting.popleft()) == gone else place
                kept.append(tree[node] if node in children else None)
                waiting += children.get(node, ())
            yield kept


def _renumbered(arguments: list[Shape]) -> Iterator[list[Shape]]:
    """Lowers the numbers of all arguments alike, which keeps vertices and their count in step."""
    cells = [leaves(shape) for shape in arguments]
    used = sorted({cell for each in cells for cell in each if type(cell) is int and cell > 0})
    mappings = [{value: rank for rank, value in enumerate(used, 1)}]
    mappings.append({value: (value + 1) // 2 for value in used})
    for lowest in used[:_MOST_PARTS]:
        mappings.append({value: value - 1 for value in used if value >= lowest})
    for mapping in mappings if used else ():
        yield [
            with_leaves(shape, [mapping.get(c, c) if type(c) is int else c for c in each])
            for shape, each in zip(arguments, cells, strict=True)
        ]


def _relettered(arguments: list[Shape]) -> Iterator[list[Shape]]:
    """Moves the letters of all arguments towards `a` alike: closed up, or keeping their gaps."""
    cells = [leaves(shape) for shape in arguments]
    present = {cell for each in cells for cell in each}
    if not (used := [letter for letter in ascii_lowercase if letter in present]):
        return
    for old in (used, ascii_lowercase[ascii_lowercase.index(used[0]) :]):
        mapping = dict(zip(old, ascii_lowercase, strict=False))
        yield [
            with_leaves(shape, [mapping.get(cell, cell) for cell in each])
            for shape, each in zip(arguments, cells, strict=True)
        ]


def _plainer(cells: list[Any], habits: Habits) -> Iterator[list[Any]]:
    plain = habits.blank
    if plain is None and cells:
        plain = min(cells, key=abs) if is_number(cells[0]) else min(cells)
    marked = [index for index, cell in enumerate(cells) if cell != plain]
    for start, end in spans(len(marked)):
        chosen = set(marked[start:end])
        yield [plain if index in chosen else cell for index, cell in enumerate(cells)]
    for index in [index for index, cell in enumerate(cells) if cell != habits.blank][:_MOST_PARTS]:
        yield from (_replaced(cells, index, new) for new in _lower(cells[index], habits))


def _lower(cell: Any, habits: Habits) -> list[Any]:
    if not is_number(cell):
        return [habits.low]
    powers = [power for power in (1, 2, 4, 7, 11, 16, 22, 29) if power <= 4 or abs(cell) > 2**power]
    steps = [int(cell / 2**power) for power in powers] + [1 if cell > 0 else -1]
    return [type(cell)(each) for each in (0, 1, int(cell), *(cell - step for step in steps))]
