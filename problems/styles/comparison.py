"""When two values count as the same answer, and how they differ if order does not matter."""

from collections import Counter
from collections.abc import Hashable
from dataclasses import dataclass
from typing import Any, Literal

from problems.styles.layout import as_json
from problems.wording import counted, shown
from sandbox.languages.signature import ValueType

_MOST_NAMED, _QUOTED_CHARACTERS = 3, 80

Mode = Literal["exact", "any_order", "nested_any_order", "tolerance"]


@dataclass(frozen=True)
class Comparison:
    mode: Mode = "exact"
    tolerance: float = 0.0

    @property
    def ignores_order(self) -> bool:
        return self.mode in ("any_order", "nested_any_order")


def is_close(expected: float, actual: float, absolute: float = 0.0, relative: float = 0.0) -> bool:
    """Either tolerance will do. Put this way round, the test fails for NaN."""
    return abs(expected - actual) <= max(absolute, relative * abs(expected))


def is_same(expected: object, actual: object, comparison: Comparison) -> bool:
    if expected == actual:
        return True
    if comparison.mode == "tolerance":
        return _is_within(expected, actual, comparison.tolerance)
    if comparison.ignores_order and isinstance(expected, list) and isinstance(actual, list):
        return Counter(_keys(expected, comparison)) == Counter(_keys(actual, comparison))
    return False


def explain_items(expected: object, actual: object, comparison: Comparison) -> str:
    """What is missing and what is extra: hard to see in two lists that are in different orders."""
    if not (comparison.ignores_order and isinstance(expected, list) and isinstance(actual, list)):
        return ""
    right, given = _keys(expected, comparison), _keys(actual, comparison)
    wanted, found = Counter(right), Counter(given)
    items = dict(zip(right + given, expected + actual, strict=True))

    def name(key: Hashable) -> str:
        text = shown(as_json(items[key]), _QUOTED_CHARACTERS)
        if wanted[key] + found[key] == 1:
            return text
        return f"{text} (you have {found[key]:,}, expected {wanted[key]:,})"

    lines = ["Order does not matter."]
    if any(isinstance(item, list) for item in items.values()):
        if comparison.mode == "nested_any_order":
            lines = ["Order does not matter, among the groups or within one."]
        else:
            lines = ["The order of the items does not matter, but that within each one does."]
    for label, keys in (("Missing", list(wanted - found)), ("Extra", list(found - wanted))):
        if keys:
            more = f" and {len(keys) - _MOST_NAMED:,} more" if len(keys) > _MOST_NAMED else ""
            lines.append(f"{label}: {', '.join(map(name, keys[:_MOST_NAMED]))}{more}")
    return "\n".join(lines)


def first_difference(
    place: str, value_type: ValueType, expected: Any, actual: Any, how: Comparison
) -> str:
    if not value_type.element:
        given, right = (shown(as_json(each), _QUOTED_CHARACTERS) for each in (actual, expected))
        return f"{place} is {given}, but {right} was expected."
    if len(actual) != len(expected):
        return f"{place} has {counted(len(actual), 'item')}, but should have {len(expected):,}."
    index = next(x for x in range(len(actual)) if not is_same(expected[x], actual[x], how))
    inner = f"{place}[{index}]"
    return first_difference(inner, value_type.element, expected[index], actual[index], how)


def _keys(items: list[object], comparison: Comparison) -> list[Hashable]:
    """Equal for the items that count as the same."""

    def key(value: object) -> Hashable:
        if not isinstance(value, list):
            return value
        # Under `any_order` an inner list may be a path or a pair, whose order matters.
        inner = tuple(map(key, value))
        return inner if comparison.mode == "any_order" else frozenset(Counter(inner).items())

    return list(map(key, items))


def _is_within(expected: object, actual: object, tolerance: float) -> bool:
    if isinstance(expected, list) and isinstance(actual, list):
        return len(expected) == len(actual) and all(
            _is_within(one, other, tolerance) for one, other in zip(expected, actual, strict=True)
        )
    if isinstance(expected, float | int) and isinstance(actual, float):
        return is_close(expected, actual, absolute=tolerance, relative=tolerance)
    return expected == actual
