"""Varies and measures a function's arguments."""

from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from dataclasses import replace
from functools import cache, cached_property
from itertools import chain
from random import Random
from typing import Any, Self

from problems.errors import InvalidInputError
from problems.styles.named_nodes import check_named_nodes
from problems.styles.values import decode_lines, encode_lines
from problems.styles.varying import linked
from problems.styles.varying.changes import Changer
from problems.styles.varying.shapes import (
    Shape,
    is_number,
    leaves,
    size_of,
    unfold,
    with_leaves,
)
from problems.styles.varying.simpler import complexity, simpler_forms
from problems.styles.varying.variations import Complexity, Measures, Variations
from problems.styles.varying.vocabulary import learn_vocabulary
from sandbox.languages.signature import VOID, FunctionSignature, Method


class ArgumentVariations(Variations):
    def __init__(
        self, signature: FunctionSignature, examples: Sequence[bytes], sources: Iterable[str]
    ) -> None:
        self._signature = signature
        self._vocabulary = learn_vocabulary(signature, list(map(self._unfold, examples)), sources)

    def changed(self, parents: Sequence[bytes], rng: Random) -> Iterator[bytes | None]:
        changer, unfolded = Changer(self._signature, self._vocabulary, rng), cache(self._unfold)
        while True:
            yield self._fold(changer.change(*map(unfolded, rng.choices(parents, k=2))))

    def within(self, most_values: int) -> Self:
        limited = copy(self)
        most_leaves = min(most_values, self._vocabulary.most_leaves)
        limited._vocabulary = replace(self._vocabulary, most_leaves=most_leaves)
        return limited

    def simpler(self, case_input: bytes) -> Iterator[bytes | None]:
        signature, old = self._signature, self._unfold(case_input)
        forms = simpler_forms(old, signature, self._vocabulary)
        if (moved := self._moved) is not None:
            forms = chain([[*old[:moved], _numbered(old[moved]), *old[moved + 1 :]]], forms)
        for new in chain(linked.plainer_trees(signature, old), forms):
            yield from map(self._fold, linked.following(signature, old, new))

    def complexity(self, case_input: bytes) -> Complexity:
        arguments = self._unfold(case_input)
        size = size_of(arguments)
        if (moved := self._moved) is not None and arguments[moved] == _numbered(arguments[moved]):
            arguments[moved] = []
        return size, *complexity(arguments, self._vocabulary)[1:]

    @cached_property
    def _moved(self) -> int | None:
        """The place of numbers that are rearranged in place.

        They are plainest as 1, 2, 3 and so on, since zeros do not show what went where.
        """
        signature = self._signature
        for index, each in enumerate(signature.parameters):
            has_numbers = each.value_type.innermost in ("int", "long", "ListNode", "TreeNode")
            if each.name == signature.result and signature.returns == VOID and has_numbers:
                return index
        return None

    def _unfold(self, case_input: bytes) -> list[Shape]:
        return unfold(decode_lines(case_input), self._signature)

    def _fold(self, arguments: list[Shape]) -> bytes | None:
        if (values := self._vocabulary.fold(arguments, self._signature)) is None:
            return None
        try:
            check_named_nodes(self._signature, values)
        except InvalidInputError:
            return None
        return encode_lines(values)


def _numbered(shape: Shape) -> Shape:
    return with_leaves(shape, range(1, len(leaves(shape)) + 1))


def measure_arguments(signature: Method, values: Sequence[Any]) -> Measures:
    arguments, extremes = unfold(values, signature), dict[str, float]()
    for parameter, shape in zip(signature.parameters, arguments, strict=True):
        name, cells = parameter.name, leaves(shape)
        if isinstance(shape, list):
            extremes |= {f"the longest {name}": len(shape), f"the shortest {name}": -len(shape)}
        if cells and is_number(cells[0]):
            extremes[f"the highest value in {name}"] = max(cells)
            extremes[f"the lowest value in {name}"] = -min(cells)
    return Measures(size_of(arguments), extremes)
