"""Makes new inputs by changing known ones at random, guided by their types alone."""

from collections.abc import Callable
from random import Random
from typing import Any

from problems.styles.varying import linked, shapes
from problems.styles.varying.leaf_changes import LeafChanges, skewed
from problems.styles.varying.shapes import Shape, is_grid, is_number, leaves, with_leaves
from problems.styles.varying.vocabulary import Vocabulary
from sandbox.languages.signature import Method, ValueType

_RESHAPING_SHARE = 0.35


class Changer:
    def __init__(self, signature: Method, vocabulary: Vocabulary, rng: Random) -> None:
        self._types, self._vocabulary, self._rng = shapes.case_types(signature), vocabulary, rng

    def change(self, original: list[Shape], other: list[Shape]) -> list[Shape]:
        """`other` is another input, from which parts may be taken. Neither is altered."""
        rng, arguments = self._rng, list(original)
        weights = [3 if isinstance(shape, list) else 1 for shape in arguments]
        for _ in range(rng.choice([1, 1, 1, 2, 2, 3, 5]) if arguments else 0):
            (index,) = rng.choices(range(len(arguments)), weights)
            shape, luck = arguments[index], rng.random()
            if self._types[index].kind == "GraphNode":
                arguments[index] = linked.changed_graph(shape, rng)
            elif luck < 0.05 and len(arguments) > 1:
                arguments[index] = self._take_whole(index, arguments, other)
            elif isinstance(shape, list) and (luck < _RESHAPING_SHARE or not leaves(shape)):
                self._reshape(index, arguments)
            else:
                arguments[index] = self._change_leaves(index, arguments, other)
        return arguments

    def _take_whole(self, index: int, arguments: list[Shape], other: list[Shape]) -> Shape:
        """The same argument of the other input, or another of this one that has the same type."""
        types = self._types
        chosen = self._rng.choice([each for each, kind in enumerate(types) if kind == types[index]])
        return other[index] if chosen == index else arguments[chosen]

    def _change_leaves(self, index: int, arguments: list[Shape], other: list[Shape]) -> Shape:
        shape = arguments[index]
        cells = leaves(shape)
        kin = leaves(self._rng.choice([other[index], *arguments]))
        if not kin or type(kin[0]) is not type(cells[0]):
            kin = []
        habits = self._vocabulary.habits[index]
        changes = LeafChanges(cells, kin, habits, self._vocabulary, self._rng)
        changes.change(len(shape[0]) if is_grid(shape) else 1)
        return with_leaves(shape, cells)

    def _reshape(self, index: int, arguments: list[Shape]) -> None:
        rng, old = self._rng, arguments[index]
        habits = self._vocabulary.habits[index]
        if (
            self._types[index].element
            and is_grid(old)
            and rng.random() < (0.9 if habits.is_always_square else 0.15)
        ):
            new = self._resize_grid(old, habits.blank, habits.is_always_square)
        else:
            new = self._change_list(old, self._types[index], index)
        if len(new) != len(old) and rng.random() < 0.6:
            shapes.keep_in_step(arguments, len(old), len(new))
            for place, shape in enumerate(arguments):
                if isinstance(shape, list) and len(shape) == len(old) > 0:
                    arguments[place] = _cycle(shape, len(new))
        arguments[index] = new

    def _change_list(self, old: list[Shape], value_type: ValueType, index: int) -> list[Shape]:
        rng = self._rng
        if not old:
            return [self._new_element(value_type, index)]
        if value_type.element and isinstance(old[0], list) and rng.random() < 0.2:
            place = rng.randrange(len(old))
            inner = self._change_list(old[place], value_type.element, index)
            return [*old[:place], inner, *old[place + 1 :]]
        length = rng.choice([1, skewed(rng, len(old)), len(old)])
        start = rng.randint(0, len(old) - length)
        before, span, after = old[:start], old[start : start + length], old[start + length :]
        place = rng.randint(0, len(old))
        changes: list[Callable[[], list[Shape]]] = [
            lambda: before + after,
            lambda: span,
            lambda: old[:place] + span + old[place:],
            lambda: old[:place] + self._moved(span, self._stride(span)) + old[place:],
            lambda: before + rng.choice([span[::-1], rng.sample(span, length)]) + after,
            lambda: self._repeat(span, self._new_length(len(old))),
            lambda: self._pad(before, span, after),
        ]
        if value_type.kind == "TreeNode":
            changes += [lambda: self._regrow(old), lambda: [*old[:place], None, *old[place:]]]
        elif value_type.innermost != "TreeNode":
            changes.append(lambda: sorted(old, reverse=rng.random() < 0.5))
        return rng.choice(changes)()

    def _new_element(self, value_type: ValueType, index: int) -> Shape:
        habits, element = self._vocabulary.habits[index], value_type.element
        if value_type.kind == "RandomListNode":
            return [self._rng.choice(habits.words), 0]
        if element and (element.element or element.kind in ("string", "ListNode", "TreeNode")):
            width = self._rng.choice(sorted(habits.widths) or [1, 2, 3])
            return [self._new_element(element, index) for _ in range(width)]
        return self._rng.choice(habits.words)

    def _new_length(self, old: int) -> int:
        """Near the old one, or at a constant, which may be the limit."""
        rng, most = self._rng, self._vocabulary.longest_list
        constant = int(rng.choice([each for each in self._vocabulary.numbers if each <= most]))
        lengths = [
            old - 1,
            old + 1,
            old + skewed(rng, old),
            2 * old,
            skewed(rng, 8 * old),
            constant,
        ]
        return max(1, min(most, self._vocabulary.most_leaves, rng.choice(lengths)))

    def _repeat(self, span: list[Shape], length: int) -> list[Shape]:
        """Copies of the span, each perhaps a step further on: a pattern, a staircase or a chain."""
        length = min(length, self._vocabulary.most_leaves // max(1, len(leaves(span[:1]))))
        stride = self._rng.choice([0, self._stride(span)])
        if not stride:
            return _cycle(span, length)
        copies = range(length // len(span) + 1)
        return [item for copy in copies for item in self._moved(span, copy * stride)][:length]

    def _pad(self, before: list[Shape], span: list[Shape], after: list[Shape]) -> list[Shape]:
        length = self._new_length(len(before) + len(span) + len(after)) - len(before) - len(after)
        return before + self._repeat(span, max(1, length)) + after

    def _stride(self, span: list[Shape]) -> float:
        cells = leaves(span)
        if not cells or not is_number(cells[0]):
            return 0
        extent = max(cells) - min(cells)
        return self._rng.choice([1, 1, -1, extent, extent + 1, skewed(self._rng, 100)])  # type: ignore[no-any-return]

    def _moved(self, span: list[Shape], step: float) -> Shape:
        return with_leaves(span, [cell + step for cell in leaves(span)]) if step else span

    def _resize_grid(self, old: list[list[Any]], blank: Any, is_square: bool) -> list[Shape]:
        rng = self._rng
        if rng.random() < 0.15:
            return rng.choice([[row[::-1] for row in old], list(map(list, zip(*old, strict=True)))])
        height = self._new_length(len(old))
        width = height if is_square or rng.random() < 0.3 else self._new_length(len(old[0]))
        if height * width * max(1, len(leaves(old[0][0]))) > self._vocabulary.most_leaves:
            return old
        is_padded = blank is not None and not isinstance(old[0][0], list) and rng.random() < 0.6
        rows = [(row + [blank] * width)[:width] if is_padded else _cycle(row, width) for row in old]
        spare = [[blank] * width] * height if is_padded else _cycle(rows, height)
        return (rows + spare)[:height] if rng.random() < 0.5 else (spare + rows)[-height:]

    def _regrow(self, old: list[Shape]) -> list[Shape]:
        """The same values as a full tree, a chain to one side, a zig-zag, or something between."""
        rng, values = self._rng, leaves(old)
        forking, leftward = rng.choice([0, 0, 0.1, 0.5, 1]), rng.choice([0, 0.5, 1])
        tree, waiting = values[:1], values[:0:-1]
        while waiting:
            child = waiting.pop()
            other = waiting.pop() if waiting and rng.random() < forking else None
            tree += [child, other] if rng.random() < leftward else [other, child]
        return tree


def _cycle(items: list[Shape], length: int) -> list[Shape]:
    return (items * (length // len(items) + 1))[:length]
