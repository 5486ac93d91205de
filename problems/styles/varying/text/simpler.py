"""Simpler forms of a text's test cases: fewer items, rows and words, and then plainer cells."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from problems.styles.varying.text.habits import Habits, Seen
from problems.styles.varying.text.items import Items
from problems.styles.varying.text.layout import (
    Column,
    Extent,
    Record,
    cells_of,
    integer,
    with_cells,
    with_table,
)

# Each form costs a copy of the text, so a long one is cut coarsely until it is short.
_MOST_PIECES = 64
_MOST_REPEATED = 8
_MOST_ITEMS = 200_000
_DECIMAL = re.compile(r"-?\d+\.\d+")


def fewer(count: int) -> Iterator[list[int]]:
    """The positions that are left without a half, without a quarter, and so on."""
    step = (count + 1) // 2
    while step and count <= _MOST_PIECES * step:
        for start in reversed(range(0, count, step)):
            yield [*range(start), *range(start + step, count)]
        step = (step + 1) // 2 if step > 1 else 0


def smaller(habits: Habits, record: Record) -> Iterator[Record | None]:
    for items in habits.items:
        if items.names and items.cell not in habits.layout.counts:
            # The first and the last often have a meaning, such as start and goal.
            ends = {0, max(0, items.count_in(record) - 1)}
            yield items.keeping(record, sorted(items.named_in(record) | ends))
    for items in sorted(habits.items, key=lambda each: -each.count_in(record)):
        yield from _fewer_items(items, record)
    for index, (block, table) in enumerate(zip(habits.layout.blocks, record, strict=True)):
        if block.height is Extent.FREE:
            for kept in fewer(len(table)):
                yield with_table(record, index, [table[each] for each in kept])
        if isinstance(block.width, Extent):
            for at, row in enumerate(table[:_MOST_PIECES]):
                for kept in fewer(len(row)):
                    rows = [*table[:at], [row[each] for each in kept], *table[at + 1 :]]
                    yield with_table(record, index, rows)


def _fewer_items(items: Items, record: Record) -> Iterator[Record | None]:
    count, blocks = items.count_in(record), range(len(record))
    if count > _MOST_ITEMS:
        return
    # Values may lie below the count by chance, and then must not be renumbered.
    is_linked = any(
        items.offset_of(items.layout.blocks[x].height) != 0 for x in blocks if items.ends_in(x)
    )
    for kept in fewer(count):
        if kept or not is_linked:
            yield items.keeping(record, kept)
        if items.names and not is_linked:
            yield replace(items, names=()).keeping(record, kept)
    # Merging the ends of a link keeps a graph connected, and a tree a tree.
    for index in blocks:
        if len(ends := items.ends_in(index)) == 2:
            for row in record[index][:_MOST_PIECES]:
                heir, gone = sorted(items.position(row[end]) or 0 for end in ends)
                if gone == count - 1:
                    heir, gone = gone, heir
                if heir != gone:
                    yield items.keeping(record, [x for x in range(count) if x != gone], heir)


def plainer(habits: Habits, record: Record) -> Iterator[Record]:
    counts = {each.cell for each in habits.items}
    columns = [each for each in habits.layout.columns if each not in counts]
    for column in columns:
        for cells in _plainer_columns(cells_of(record, column), habits.seen[column]):
            yield with_cells(record, column, cells)
    for column in columns:
        yield from _plainer_cells(record, column, habits.seen[column])


def plainer_everywhere(habits: Habits, records: list[Record]) -> Iterator[list[Record]]:
    """A failure may depend on two cells being equal, so a repeated word changes in all at once."""
    counts = {each.cell for each in habits.items}
    columns = [x for x in habits.layout.columns if x not in counts and not habits.named_by(x)]
    found = [(cell, x) for record in records for x in columns for cell in cells_of(record, x)]
    places = dict(found)
    for old, count in Counter(cell for cell, _ in found).most_common(_MOST_REPEATED):
        for new in _plainer_words(old, habits.seen[places[old]]) if count > 1 else ():
            changed = records
            for column in columns if new else ():
                changed = [
                    with_cells(
                        each, column, [new if x == old else x for x in cells_of(each, column)]
                    )
                    for each in changed
                ]
            yield changed


def _plainer_columns(cells: list[str], seen: Seen) -> Iterator[list[str]]:
    if len(cells) < 2:
        return
    if numbers := _as_numbers(cells, seen):
        # The same order and the same signs, in the smallest numbers.
        ranks = {number: rank for rank, number in enumerate(sorted({0, *numbers}))}
        yield [str(ranks[each] - ranks[0]) for each in numbers]
        yield [str(int(each / 2) or each) for each in numbers]
    for blank in ["0", "1"][seen.numbers[0] > 0 :] if numbers else seen.words[:1]:
        yield [blank] * len(cells)
        for kept in map(set, fewer(len(cells))):
            if len(cells) - len(kept) > 1:
                yield [cell if at in kept else blank for at, cell in enumerate(cells)]


def _as_numbers(cells: Sequence[str], seen: Seen) -> list[int]:
    numbers = [each for each in map(integer, cells) if each is not None]
    return numbers if seen.numbers and len(numbers) == len(cells) else []


def _plainer_cells(record: Record, column: Column, seen: Seen) -> Iterator[Record]:
    cells = cells_of(record, column)
    places = [at for at, cell in enumerate(cells) if cell != "0" or not seen.numbers]
    for at in places[:_MOST_PIECES]:
        for word in dict.fromkeys(_plainer_words(cells[at], seen)):
            if word and word != cells[at]:
                yield with_cells(record, column, [*cells[:at], word, *cells[at + 1 :]])


def _plainer_words(word: str, seen: Seen) -> Iterator[str]:
    if seen.numbers and (number := integer(word)) is not None:
        sign, size = (-1 if number < 0 else 1), abs(number)
        # Ever nearer to it, so that a threshold is found by bisection.
        nearer = (size - (size >> shift) for shift in range(1, size.bit_length(), 2))
        sizes = [0, 1, 2, size // 10, *nearer, size - 1]
        yield from (str(sign * each) for each in sizes if 0 <= each < size)
        yield str(size)
    elif _DECIMAL.fullmatch(word):
        whole, _, fraction = word.partition(".")
        zeros = "0" * len(fraction)
        yield from (f"{each}.{zeros}" for each in ("0", "1", whole))
        yield from (f"0.{fraction}", word[:-1].removesuffix("."))
    else:
        yield from ("".join(word[each] for each in kept) for kept in fewer(len(word)))
        for letter in dict.fromkeys([*seen.letters[:1], *sorted(seen.letters)[:1]]):
            yield letter * len(word)
            for at in range(min(len(word), _MOST_PIECES)):
                yield word[:at] + letter + word[at + 1 :]
