"""What is wrong with an argument that a function was to change in place."""

from typing import Any

from problems.styles.comparison import Comparison, first_difference
from sandbox.languages.signature import VOID, FunctionSignature


def explain_change(
    signature: FunctionSignature,
    before: list[Any],
    expected: list[Any],
    actual: list[Any],
    how: Comparison,
) -> str:
    """Of a function that returns a length, `expected` and `actual` are the items that count."""
    name, changed = signature.name, signature.result
    if signature.returns == VOID:
        if actual == before:
            return (
                f"{changed} is as it was before the call. Change it in place: what {name} returns "
                f"is not looked at, and nor is a new value that it assigns to the name {changed}."
            )
        lead = f"The answer is what {changed} holds after the call."
    elif len(actual) != len(expected):
        return (
            f"{name} returned {len(actual):,}, but {len(expected):,} was expected. "
            f"The answer is that many items from the start of {changed}."
        )
    elif actual == before[: len(actual)]:
        return (
            f"{name} returned the right length, but that much of {changed} is as it was before "
            f"the call. Change it in place: a new value that is assigned to the name {changed} "
            "is not looked at."
        )
    else:
        lead = f"{name} returned the right length, but {changed} starts with the wrong items."
    value_type = signature.changeable[changed].value_type
    if how.ignores_order or not value_type.element:
        return lead
    return f"{lead} {first_difference(changed, value_type, expected, actual, how)}"
