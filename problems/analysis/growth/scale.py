"""Decides what n is. A generator's `size` means what its author likes, so inputs are measured."""

import math
import statistics
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import combinations

from problems.styles.scaling import Extent, Sizes

# Lists that grow this long are the size, whatever the numbers beside them do.
_LONG_LIST = 40
_LEAST_RISE = 2
_LEAST_CORRELATION = 0.6
# A list this many times as long as its items are is no grid.
_NARROW = 8
# Beside a list this many times as long, a list does not count.
_NEGLIGIBLE = 8


@dataclass(frozen=True)
class Scale:
    meaning: str
    size_of: Callable[[Sizes], int]
    # If not, n is a number's value, which a solution need not take n steps to read.
    counts_items: bool = True


def choose_scale(survey: Sequence[tuple[float, Sizes]]) -> Scale | None:
    """From inputs with the `size` that each was made at. None if nothing in them rises."""
    asked, inputs = [size for size, _ in survey], [sizes for _, sizes in survey]

    def largest(scale: Scale) -> int:
        return max(map(scale.size_of, inputs))

    def correlation(scale: Scale) -> float:
        values = list(map(scale.size_of, inputs))
        if max(values) < _LEAST_RISE * max(1, min(values)):
            return 0
        return round(statistics.correlation(_ranks(asked), _ranks(values)), 1)

    lists = _of_lists(inputs)
    if lists and correlation(lists) <= 0:
        lists = None
    if lists and largest(lists) >= _LONG_LIST:
        return lists
    number = max(_of_numbers(inputs), key=correlation, default=None)
    if number is None or correlation(number) < _LEAST_CORRELATION:
        return lists
    return lists if lists and largest(lists) >= largest(number) else number


def _ranks(values: Sequence[float]) -> list[int]:
    return list(map(sorted(values).index, values))


def _of_lists(inputs: Sequence[Sizes]) -> Scale | None:
    by_list = list(zip(*(each.extents for each in inputs), strict=True))
    in_cells = list(map(_is_grid, by_list))

    def count(extent: Extent, place: int) -> int:
        return extent.cells if in_cells[place] else extent.items

    largest = [max(each, key=lambda x: (x.cells, x.items)) for each in by_list]
    counts = [max(count(x, place) for x in each) for place, each in enumerate(by_list)]
    places = [place for place, most in enumerate(counts) if most * _NEGLIGIBLE > max(counts)]
    if not places:
        return None
    meanings = (largest[x].cells_meaning if in_cells[x] else largest[x].meaning for x in places)
    return Scale(
        " plus ".join(meanings), lambda sizes: sum(count(sizes.extents[x], x) for x in places)
    )


def _is_grid(extents: Sequence[Extent]) -> bool:
    widths = {each.cells / each.items for each in extents if each.items}
    return len(widths) > 1 and max(widths) * _NARROW > max(each.items for each in extents)


def _of_numbers(inputs: Sequence[Sizes]) -> list[Scale]:
    """Each number, and then the product of each two."""

    def product(names: Sequence[str]) -> Scale:
        return Scale(
            " times ".join(names),
            lambda sizes: math.prod(sizes.numbers.get(name, 0) for name in names),
            counts_items=False,
        )

    names = [name for name in inputs[0].numbers if all(name in x.numbers for x in inputs)]
    return [product(each) for count in (1, 2) for each in combinations(names, count)]
