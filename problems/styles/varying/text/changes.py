"""Random changes to one test case, most of which keep its counts and its names in order."""

from collections.abc import Sequence
from random import Random

from problems.styles.varying.text.habits import Habits, Seen
from problems.styles.varying.text.items import Items
from problems.styles.varying.text.layout import (
    Column,
    Extent,
    Record,
    cells_of,
    integer,
    with_cells,
    with_header,
    with_table,
)

_MOST_CELLS = 20_000
_LONGEST_WORD = 2000


class Changer:
    """`limits` are the constants in the problem's code."""

    def __init__(self, habits: Habits, limits: Sequence[int], rng: Random) -> None:
        self._habits, self._layout, self._limits, self._rng = habits, habits.layout, limits, rng
        counts = {each.cell for each in habits.items}
        self._columns = [each for each in self._layout.columns if each not in counts]

    def change(self, record: Record) -> Record:
        changes = {self._set_cell: 4, self._redraw: 3}
        changes |= {} if all(x.is_header for x in self._layout.blocks) else {self._reorder: 2}
        changes |= {self._resize_items: 6} if self._habits.items else {}
        extents = (each for x in self._layout.blocks for each in (x.height, x.width))
        changes |= {self._resize_freely: 4} if any(isinstance(x, Extent) for x in extents) else {}
        steps = self._rng.choice((1, 1, 2, 2, 3, 5))
        for change in self._rng.choices(list(changes), list(changes.values()), k=steps):
            record = self._layout.recounted(change(record)) or record
        return record

    def _set_cell(self, record: Record) -> Record:
        if not self._columns:
            return record
        column = self._rng.choice(self._columns)
        if cells := cells_of(record, column):
            at = self._rng.randrange(len(cells))
            draws = (self._draw(record, column, cells[at], is_bold=True) for _ in range(5))
            cells[at] = next((each for each in draws if each != cells[at]), cells[at])
        return with_cells(record, column, cells)

    def _redraw(self, record: Record) -> Record:
        """Few different values make ties, and values near a limit make sums overflow."""
        rng = self._rng
        if not self._columns or not (old := cells_of(record, column := rng.choice(self._columns))):
            return record
        named = self._habits.named_by(column)
        if named and len(named.ends_in(column[0])) == 2:
            rows = [self._new_row(record, column[0], row) for row in record[column[0]]]
            return with_table(record, column[0], rows)
        kinds = rng.choice((1, 2, 3, len(old)))
        words = [self._draw(record, column, rng.choice(old), kinds < 4) for _ in range(kinds)]
        return with_cells(record, column, rng.choices(words, k=len(old)))

    def _reorder(self, record: Record) -> Record:
        rng, index = self._rng, self._rng.randrange(len(record))
        block, table = self._layout.blocks[index], record[index]
        if block.is_header or not table:
            return record
        for items in self._habits.items:
            if len(ends := items.ends_in(index)) == 2 and rng.random() < 0.5:
                at, (a, b) = rng.randrange(len(table)), ends
                row = list(table[at])
                row[a], row[b] = row[b], row[a]
                return with_table(record, index, [*table[:at], row, *table[at + 1 :]])
        parts = table if block.height != 1 else [[cell] for cell in table[0]]
        parts = rng.sample(parts, len(parts))
        if rng.random() < 0.5:
            parts.sort(
                key=lambda row: [(integer(x) or 0, x) for x in row], reverse=rng.random() < 0.5
            )
        return with_table(record, index, parts if block.height != 1 else [[x for (x,) in parts]])

    def _resize_items(self, record: Record) -> Record:
        rng = self._rng
        items = rng.choice(self._habits.items)
        count = items.count_in(record)
        if 1 < count <= _MOST_CELLS and rng.random() < 0.4:
            kept = sorted(rng.sample(range(count), rng.choice((1, count // 2, *[count - 1] * 3))))
            return items.keeping(record, kept, rng.choice((None, kept[0]))) or record
        more = rng.choice((1, 1, 1, 2, 3, count))
        if (above := [x for x in self._limits if x > count]) and rng.random() < 0.1:
            more = rng.choice(above) - count
        cells = sum(len(row) for table in record for row in table)
        is_square = any(
            items.offset_of(x.height) == items.offset_of(x.width) == 0 for x in self._layout.blocks
        )
        if cells * ((count + more) / max(count, 1)) ** (1 + is_square) > _MOST_CELLS:
            return record
        return self._with_more(record, items, rng.randint(0, count), more)

    def _with_more(self, record: Record, items: Items, at: int, more: int) -> Record:
        """The new items come at position `at`. Where links are counted by items, each gets one."""
        rng, count = self._rng, items.count_in(record)
        record = [
            items.renamed(index, table, lambda each: each + more * (each >= at))
            for index, table in enumerate(record)
        ]
        record = with_header(record, items.cell, count + more)
        for index, block in enumerate(self._layout.blocks):
            table, ends = record[index], items.ends_in(index)
            if items.offset_of(block.width) is not None:
                table = [
                    [*row[:at], *self._new_cells(record, (index, None), more), *row[at:]]
                    for row in table
                ]
            if items.offset_of(block.height) is not None or (len(ends) == 2 and more <= count):
                rows = [
                    self._new_row(record, index, self._some_row(table, index)) for _ in range(more)
                ]
                for new, row in enumerate(rows if len(ends) == 2 and count else (), at):
                    old = rng.randrange(count + new - at)
                    pair = rng.sample((new, old if old < new else old + at + more - new), 2)
                    row[ends[0]], row[ends[1]] = (str(items.first + each) for each in pair)
                table = [*table[:at], *rows, *table[at:]]
            record = with_table(record, index, table)
        return record

    def _resize_freely(self, record: Record) -> Record:
        rng, index = self._rng, self._rng.randrange(len(record))
        block, table = self._layout.blocks[index], list(record[index])
        if not table:
            return record
        at, more = rng.randrange(len(table)), rng.choice((0, 0, 2, 2, 3, 6))
        if block.height is Extent.FREE and rng.random() < 0.6:
            table[at : at + 1] = [self._new_row(record, index, table[at]) for _ in range(more)]
        elif isinstance(block.width, Extent):
            row, place = table[at], rng.randint(0, len(table[at]))
            new = self._new_cells(record, (index, None), more)
            table[at] = [*row[:place], *new, *row[place + 1 :]]
        return with_table(record, index, table)

    def _some_row(self, table: list[list[str]], index: int) -> list[str]:
        rows = table or next((x[index] for x in self._habits.records if x[index]), [[]])
        return self._rng.choice(rows)

    def _new_row(self, record: Record, index: int, model: list[str]) -> list[str]:
        width = self._layout.blocks[index].width
        if width is Extent.FREE:
            # Its first word may say what kind of line it is, and so how many words follow.
            return [*model[:1], *(self._draw(record, (index, None), x) for x in model[1:])]
        if not isinstance(width, int):
            return self._new_cells(record, (index, None), len(model))
        row = [self._draw(record, (index, place), cell) for place, cell in enumerate(model)]
        for items in self._habits.items:
            if len(ends := items.ends_in(index)) == 2 and (count := items.count_in(record)) > 1:
                pair = self._rng.sample(range(count), 2)
                if int(model[ends[0]]) <= int(model[ends[1]]):
                    pair.sort()
                row[ends[0]], row[ends[1]] = (str(items.first + each) for each in pair)
        return row

    def _new_cells(self, record: Record, column: Column, count: int) -> list[str]:
        words = self._habits.seen[column].words or ["1"]
        return [self._draw(record, column, self._rng.choice(words)) for _ in range(count)]

    def _draw(self, record: Record, column: Column, old: str, is_bold: bool = False) -> str:
        """Only a bold draw leaves the range of the examples, as one bad cell spoils an input."""
        rng, seen = self._rng, self._habits.seen[column]
        items = self._habits.named_by(column)
        is_bold = is_bold and rng.random() < 0.5
        if items and (items.ends_in(column[0]) or not is_bold):
            return str(items.first + rng.randrange(max(1, items.count_in(record))))
        if not seen.numbers or (number := integer(old)) is None:
            is_spelt = self._layout.blocks[column[0]].is_spelt
            if is_spelt or not (is_bold or len(old) > 1) or rng.random() < 0.3:
                # The commonest come first, and are the likeliest.
                return seen.words[int(len(seen.words) * rng.random() ** 2)] if seen.words else old
            return self._other_word(old, seen)
        if not is_bold:
            low, high = seen.numbers[0], seen.numbers[-1]
            low, high = (min(low, 1), max(high, 2 * high)) if low == high else (low, high)
            return str(rng.choice((rng.choice(seen.numbers), rng.randint(low, high))))
        limit = rng.choice(self._limits)
        near = (0, 1, number - 1, number + 1, 2 * number, -number)
        return str(rng.choice((*near, limit, limit, limit - 1, -limit)))

    def _other_word(self, word: str, seen: Seen) -> str:
        rng = self._rng
        letters = [each for each in seen.letters if each not in ".-" or not word[-1].isdigit()]
        at, letter = rng.randrange(len(word)), rng.choice(letters or word)
        if word[-1].isdigit() and "." in word:
            return word if word[at] in ".-" else word[:at] + letter + word[at + 1 :]
        changed = (
            word[:at] + letter + word[at + 1 :],
            word[:at] + letter + word[at:],
            word[:at] + word[at + 1 :],
            word + word[at:],
            word[::-1],
            "".join(
                rng.choices(letters[: rng.randint(1, 4)] or word, k=rng.randint(1, len(word) + 2))
            ),
        )
        return rng.choice(changed)[:_LONGEST_WORD] or word
