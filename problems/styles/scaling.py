"""What a measurement of growth asks of an input: how large it is, and its most regular forms."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import chain
from random import Random
from typing import Any

from sandbox.languages.signature import NODES, Method, Parameter, parse_type

_INTEGERS = ("int", "long")
_ORDINALS = ("first", "second", "third")
# A symbol that a grid has no more often than this marks a place, such as the start.
_MARKS = 2
# Narrower rows are records, such as edges or intervals.
_NARROWEST_GRID = 4
# In rows for each column.
_TALLEST_GRID = 10
_SHORTEST_LIST_LINE = 8


@dataclass(frozen=True)
class Extent:
    """A list's items, and what those hold in all. Each meaning is worded to follow "n is"."""

    items: int
    meaning: str
    cells: int = 0
    cells_meaning: str = ""


@dataclass(frozen=True)
class Sizes:
    """All that might be an input's size: its lists, and its whole numbers by their meanings."""

    extents: list[Extent] = field(default_factory=list)
    numbers: dict[str, int] = field(default_factory=dict)


class Form(Enum):
    """Random inputs are seldom the worst. These often are, where the problem allows them."""

    RISING = auto()
    FALLING = auto()
    EVEN = auto()
    # No value twice. For a grid, even in its second commonest symbol.
    UNLIKE = auto()


def argument_sizes(method: Method, values: Sequence[Any]) -> Sizes:
    sizes = Sizes()
    for parameter, value in zip(method.parameters, values, strict=True):
        if isinstance(value, list) or parameter.type == "string":
            sizes.extents.append(_extent(parameter, value))
        elif parameter.type in _INTEGERS and not parameter.cycle_of:
            sizes.numbers[parameter.name] = abs(value)
    return sizes


def _extent(parameter: Parameter, value: Any) -> Extent:
    name, kind = parameter.name, parameter.value_type
    if kind.kind == "GraphNode":
        return Extent(len(value) + sum(map(len, value)) // 2, "the number of nodes and edges")
    if kind.kind in NODES:
        return Extent(len(value) - value.count(None), f"the number of nodes in {name}")
    if not (kind.element and (kind.element.element or kind.element.kind in ("string", *NODES))):
        return Extent(len(value), f"the length of {name}")
    cells = "characters" if kind.element.kind == "string" else "values"
    cells = "cells" if len(set(map(len, value))) == 1 else cells
    total = sum(map(len, value))
    return Extent(len(value), f"the length of {name}", total, f"the number of {cells} in {name}")


def text_sizes(text: bytes) -> Sizes:
    words = text.split()
    noun = "numbers" if all(x.lstrip(b"-").isdigit() for x in words[:1000]) else "words"
    extent = Extent(
        len(words),
        f"the number of {noun} in the input",
        sum(map(len, words)),
        "the number of characters in the input",
    )
    numbers = {
        f"the input's {ordinal} number": int(word)
        for ordinal, word in zip(_ORDINALS, words, strict=False)
        if word.isdigit() and len(word) < 20
    }
    return Sizes([extent], numbers)


def arguments_in_form(method: Method, values: Sequence[Any], form: Form) -> list[Any]:
    pairs = zip(method.parameters, values, strict=True)
    return [_in_form(value, each.case_type, form) if value else value for each, value in pairs]


def text_in_form(text: str, form: Form) -> str:
    """Each long line of whole numbers is taken for a list."""
    lines = text.split("\n")
    for index, words in enumerate(map(str.split, lines)):
        are_numbers = all(x.removeprefix("-").isdecimal() and len(x) < 20 for x in words)
        if len(words) >= _SHORTEST_LIST_LINE and are_numbers:
            lines[index] = " ".join(map(str, _list_in_form(list(map(int, words)), form)))
    return "\n".join(lines)


def _in_form(value: Any, type_name: str, form: Form) -> Any:
    kind = parse_type(type_name)
    if kind.kind == "string":
        return "".join(_list_in_form(list(value), form))
    if kind.kind == "TreeNode":
        return _chain(value, form)
    if kind.kind != "ListNode" and (not kind.element or kind.innermost in NODES):
        return value
    if not isinstance(value[0], list | str) or kind.element == parse_type("char"):
        return _list_in_form(value, form)
    if form is Form.UNLIKE and kind.element == parse_type("string") and not _is_square(value):
        return _unlike_words(value)
    is_flat = not any(isinstance(cell, list) for row in value for cell in row[:1])
    if is_flat and len(set(map(len, value))) == 1 and len(value[0]) >= _NARROWEST_GRID:
        return _grid_in_form(value, form)
    return _list_in_form(value, form)


def _list_in_form(items: list[Any], form: Form) -> list[Any]:
    if form is Form.EVEN:
        return [min(items)] * len(items)
    if form is not Form.UNLIKE:
        return sorted(items, reverse=form is Form.FALLING)
    if type(items[0]) is not int:
        return items
    # Each keeps its rank, so the order stays as random as it was.
    lowest, ranks = min(items), [0] * len(items)
    for rank, index in enumerate(sorted(range(len(items)), key=items.__getitem__)):
        ranks[index] = lowest + rank
    return ranks


def _is_square(rows: list[str]) -> bool:
    """About so, as a grid's rows are and a long list of words is not."""
    return len(set(map(len, rows))) == 1 and len(rows) <= _TALLEST_GRID * len(rows[0])


def _unlike_words(words: list[str]) -> list[str]:
    """Random ones, of the same letters and lengths."""
    rng, letters = Random(0), sorted(set("".join(words)))
    return ["".join(rng.choices(letters, k=len(each))) for each in words]


def _chain(tree: list[int | None], form: Form) -> list[int | None]:
    """In order, so that a search tree stays one."""
    if form not in (Form.RISING, Form.FALLING):
        return tree
    first, *rest = _list_in_form([each for each in tree if each is not None], form)
    links = ((None, each) if form is Form.RISING else (each, None) for each in rest)
    return [first, *chain.from_iterable(links)]


def _grid_in_form(rows: list[Any], form: Form) -> list[Any]:
    counts = Counter(chain.from_iterable(rows))
    if form in (Form.RISING, Form.FALLING):
        return rows
    filling = counts.most_common(1 if form is Form.EVEN else 2)[-1][0]
    filled = [[cell if counts[cell] <= _MARKS else filling for cell in row] for row in rows]
    return list(map("".join, filled)) if isinstance(rows[0], str) else filled
