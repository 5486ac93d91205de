"""When two values count as the same answer."""

import json
from collections import Counter
from dataclasses import dataclass
from typing import Literal

Mode = Literal["exact", "any_order", "nested_any_order", "tolerance"]


@dataclass(frozen=True)
class Comparison:
    mode: Mode = "exact"
    tolerance: float = 0.0


def is_close(expected: float, actual: float, absolute: float = 0.0, relative: float = 0.0) -> bool:
    """Either tolerance will do. Put this way round, the test fails for NaN."""
    return abs(expected - actual) <= max(absolute, relative * abs(expected))


def is_same(expected: object, actual: object, comparison: Comparison) -> bool:
    if expected == actual:
        return True
    if comparison.mode == "tolerance":
        return _is_within(expected, actual, comparison.tolerance)
    if comparison.mode == "any_order" and isinstance(expected, list) and isinstance(actual, list):
        # The outer list alone: an inner one may be a path or a pair, whose order matters.
        return Counter(map(json.dumps, expected)) == Counter(map(json.dumps, actual))
    return comparison.mode == "nested_any_order" and _sorted(expected) == _sorted(actual)


def _sorted(value: object) -> str:
    """The same text for values that differ only in the order within their lists."""
    return f"[{','.join(sorted(map(_sorted, value)))}]" if isinstance(value, list) else repr(value)


def _is_within(expected: object, actual: object, tolerance: float) -> bool:
    if isinstance(expected, list) and isinstance(actual, list):
        return len(expected) == len(actual) and all(
            _is_within(one, other, tolerance) for one, other in zip(expected, actual, strict=True)
        )
    if isinstance(expected, float | int) and isinstance(actual, float):
        return is_close(expected, actual, absolute=tolerance, relative=tolerance)
    return expected == actual
