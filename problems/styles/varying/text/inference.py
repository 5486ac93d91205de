"""Finds the layouts that fit every example. One that leaves less to chance costs less."""

import heapq
from collections.abc import Iterator, Sequence
from itertools import count, product

from problems.styles.varying.text.layout import (
    Block,
    Count,
    Extent,
    Layout,
    Record,
    Repeat,
    Table,
    integer,
)

ANY_TEXT = Layout((Block(Extent.FREE, Extent.FREE),))

_MOST_EXPANDED, _MOST_LAYOUTS, _MOST_COUNTS, _WIDEST_HEADER = 150, 6, 8, 8
# A dearer layout is kept within this margin, since one sample such as `3 3` fits several.
_MARGIN = 1.5
_REPEAT_COSTS = {Repeat.ONCE: 0, Repeat.COUNTED: 1.2, Repeat.TO_THE_END: 3}

# How far an example has been read, and what was in its first test case.
_Reading = tuple[int, Record]


def infer_layouts(examples: Sequence[list[str]]) -> list[Layout]:
    """The likeliest first. There are none if the examples have nothing in common."""
    found: list[tuple[float, int, Layout]] = []
    order = count()
    waiting = [
        (_REPEAT_COSTS[each.repeat], next(order), each, _start(each, examples))
        for each in _empty_layouts(examples)
    ]
    for _ in range(_MOST_EXPANDED):
        if not waiting or (found and waiting[0][0] > min(found)[0] + _MARGIN):
            break
        spent, _, layout, readings = heapq.heappop(waiting)
        for block, further in _next_blocks(layout, examples, readings):
            longer = Layout((*layout.blocks, block), layout.repeat, layout.last_line)
            cost = spent + _cost(block, further)
            if _explains(longer, examples):
                found.append((cost, next(order), longer))
            elif block.height is not Extent.FREE:
                heapq.heappush(waiting, (cost, next(order), longer, further))
    found.sort()
    return [each for cost, _, each in found[:_MOST_LAYOUTS] if cost <= found[0][0] + _MARGIN]


def _empty_layouts(examples: Sequence[list[str]]) -> Iterator[Layout]:
    yield Layout(())
    if all(lines and integer(lines[0]) for lines in examples):
        yield Layout((), Repeat.COUNTED)
    (last, *others) = {"".join(lines[-1:]) for lines in examples}
    is_mark = not others and set(last.split()) <= {"0", "-1", "#", "*", "END", "end"}
    yield Layout((), Repeat.TO_THE_END, last if is_mark else "")


def _start(layout: Layout, examples: Sequence[list[str]]) -> list[_Reading]:
    return [(int(layout.repeat is Repeat.COUNTED), []) for _ in examples]


def _next_blocks(
    layout: Layout, examples: Sequence[list[str]], readings: list[_Reading]
) -> Iterator[tuple[Block, list[_Reading]]]:
    pairs = list(zip(examples, readings, strict=True))
    if not (next_lines := [lines[at] for lines, (at, _) in pairs if at < len(lines)]):
        return
    cells = [
        (index, column)
        for index, block in enumerate(layout.blocks)
        if block.is_header
        for column in range(len(readings[0][1][index][0]))
    ]
    counts = [Count(*each) for each in product(cells[-_MOST_COUNTS:], (0, -1))]
    counts = [x for x in counts if all(x.value_in(record) is not None for _, record in readings)]
    heights: list[int | Count | Extent] = [*counts, 1]
    heights += [Extent.FREE] * (layout.repeat is Repeat.ONCE)
    fixed = sorted({len(line.split()) for line in next_lines} & set(range(_WIDEST_HEADER + 1)))
    widths: list[int | Count | Extent] = [*fixed, *counts, *Extent]
    for height, width in product(heights, widths):
        for is_spelt in (False, True)[: 1 + isinstance(width, Count)]:
            block, further = Block(height, width, is_spelt), []
            for lines, (at, record) in pairs:
                if (table := block.read(lines, at, record)) is None:
                    break
                further.append((at + len(table), [*record, table]))
            else:
                if any(record[-1] for _, record in further):
                    yield block, further


def _cost(block: Block, readings: list[_Reading]) -> float:
    tables = [record[-1] for _, record in readings]
    cost = _width_cost(block, [row for table in tables for row in table])
    if isinstance(block.height, Count):
        return cost + 0.2 - 0.5 * block.height.offset + 0.6 * (max(map(len, tables)) < 2)
    return 2 * cost + 4 if block.height is Extent.FREE else cost


def _width_cost(block: Block, rows: Table) -> float:
    width, widths = block.width, set(map(len, rows))
    if isinstance(width, int):
        return 1 + 0.4 * width
    if isinstance(width, Extent):
        return 4.2 if width is Extent.FREE else 2 + (max(widths) <= 2)
    cost = 1 - 0.5 * width.offset + 3 * any(" " in row for row in rows)
    if isinstance(block.height, Count) and block.height.cell == width.cell:
        cost += 0.1
    # Pairs and triples are so common that a count may well match them by chance.
    is_list_of_rows = block.height != 1 and not block.is_spelt
    if len(widths) == 1 and max(widths) <= 2 + is_list_of_rows:
        cost += 0.1 + 0.4 * max(widths)
    return cost


def _explains(layout: Layout, examples: Sequence[list[str]]) -> bool:
    is_one_line = [block.height for block in layout.blocks] == [1]
    if layout.repeat is not Repeat.ONCE and is_one_line and not layout.last_line:
        # A block of many lines says the same.
        return False
    most = 0
    for lines in examples:
        if (records := layout.read(lines)) is None:
            return False
        most = max(most, len(records))
    return most > 1 or layout.repeat is not Repeat.TO_THE_END or bool(layout.last_line)
