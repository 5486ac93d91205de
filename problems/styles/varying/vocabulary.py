"""The values that suit a problem, learned from its inputs and the constants in its code."""

import ast
import operator
import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from problems.styles.varying.shapes import (
    Shape,
    case_types,
    fold,
    is_grid,
    is_number,
    leaves,
    longest_list,
)
from sandbox.languages.signature import Method

_BLANK_SHARE = 0.4
# In crowded inputs the blank fills less, but is still this many times as common as the next value.
_BLANK_LEAD = 5
_MOST_WORDS = 200
_LONGEST_ALPHABET = 64
_PLAINEST: dict[str, object] = {"bool": False, "char": "a", "string": "a", "double": 0.0}
# As any language writes them: 1000, 1_000, 1'000, 2e5, 10^9, 10**9.
_WRITTEN_NUMBER = re.compile(r"(?<![\w.])(\d[\d_']{0,24})(?:(e|\^| ?\*\* ?)(\d\d?))?")
_OPERATORS: dict[type[ast.operator], Callable[[Any, Any], Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Pow: lambda base, power: base**power if 0 <= power < 64 else None,
    ast.LShift: lambda base, power: base << power if 0 <= power < 64 else None,
}


@dataclass(frozen=True)
class Habits:
    """What one parameter has held. `blank` is a value that fills much of it, as -1 may a board."""

    words: tuple[Any, ...]
    blank: Any
    low: Any
    high: Any
    is_always_square: bool
    widths: frozenset[int]


@dataclass(frozen=True)
class Vocabulary:
    habits: tuple[Habits, ...]
    numbers: tuple[float, ...]
    letters: tuple[str, ...]
    longest_list: int
    most_leaves: int = 200_000

    def fold(self, arguments: Sequence[Shape], signature: Method) -> list[Any] | None:
        """The values of changed arguments, if they are worth validating."""
        is_too_long = max(map(longest_list, arguments), default=0) > self.longest_list
        return None if is_too_long else fold(arguments, signature)


def learn_vocabulary(
    signature: Method, examples: Sequence[Sequence[Shape]], sources: Iterable[str]
) -> Vocabulary:
    habits = tuple(
        _learn_habits([each[index] for each in examples], value_type.innermost)
        for index, value_type in enumerate(case_types(signature))
    )
    constants = {constant for source in sources for constant in _constants_in(source)}
    numbers = sorted({0, 1, *(each for each in constants if is_number(each))})
    texts = (each for each in constants if isinstance(each, str) and each.count(" ") < 2)
    letters = {letter for text in texts if len(text) <= _LONGEST_ALPHABET for letter in text}
    seen = max((longest_list(shape) for each in examples for shape in each), default=0)
    # Validators often leave a length unbounded. No limit is likely to be above every constant.
    longest = max(2 * seen, 8, int(numbers[-1]))
    return Vocabulary(habits, tuple(numbers), tuple(sorted(letters)), longest)


def _learn_habits(shapes: list[Shape], kind: str) -> Habits:
    counts = Counter(leaf for shape in shapes for leaf in leaves(shape))
    counts = counts or Counter([_PLAINEST.get(kind, 0)])
    (commonest, count), *others = counts.most_common(2)
    stands_out = all(count >= _BLANK_LEAD * other for _, other in others)
    is_blank = isinstance(shapes[0], list) and (
        stands_out or count >= _BLANK_SHARE * counts.total()
    )
    filled = [shape for shape in shapes if shape != []]
    is_always_grid = bool(filled) and all(map(is_grid, filled))
    return Habits(
        words=tuple(word for word, _ in counts.most_common(_MOST_WORDS)),
        blank=commonest if is_blank else None,
        low=min(counts),
        high=max(counts),
        is_always_square=is_always_grid and all(len(each) == len(each[0]) for each in filled),
        widths=frozenset(len(each[0]) for each in filled if is_always_grid),
    )


def numbers_in(source: str) -> set[int]:
    """The whole numbers in a source of any language, such as a validator's."""
    found = {each for each in _constants_in(source) if type(each) is int}
    for digits, mark, power in _WRITTEN_NUMBER.findall(source):
        number = int(re.sub(r"\D", "", digits))
        found.add(number * 10 ** int(power) if mark == "e" else number ** int(power or 1))
    return {each for each in found if abs(each) < 2**63}


def _constants_in(source: str) -> list[object]:
    """Reads the source and runs none of it. Limits are often written as 10**9 or 2**31 - 1."""
    with suppress(SyntaxError, ValueError, RecursionError, MemoryError):
        return [_fold_constant(node) for node in ast.walk(ast.parse(source))]
    return []


def _fold_constant(node: ast.AST) -> object:
    value: object = None
    if isinstance(node, ast.Constant):
        value = node.value
    elif isinstance(node, ast.BinOp) and type(node.op) in _OPERATORS:
        left, right = _fold_constant(node.left), _fold_constant(node.right)
        if type(left) is int and type(right) is int:
            value = _OPERATORS[type(node.op)](left, right)
    return None if is_number(value) and not abs(value) < 2**64 else value
