"""Shows a class's calls beside their results."""

from typing import Any

from django import template
from pydantic import TypeAdapter

from problems.errors import InvalidInputError
from problems.styles import Style
from problems.styles.style import CallTable

register = template.Library()

_TABLE = TypeAdapter(CallTable)


@register.simple_tag
def example_calls(style: Style, given: str, answer: str | None) -> CallTable | None:
    """Of an example as it is stored, or as its author typed it."""
    if style.is_plain_text:
        return None
    try:
        return style.show_calls(
            style.read_input(given), style.read_answer(answer) if answer else None
        )
    except InvalidInputError:
        return None


@register.inclusion_tag("parts/calls.html")
def call_table(stored: CallTable | dict[str, Any]) -> dict[str, Any]:
    table = _TABLE.validate_python(stored)
    calls = table.calls
    next_numbers = [*(each.number for each in calls[1:]), table.total + 1]
    return {
        "rows": [(x, after - x.number - 1) for x, after in zip(calls, next_numbers, strict=True)],
        "has_expected": any(each.expected for each in calls),
        "has_actual": any(each.actual for each in calls),
        "stopped_in": next((x.number for x in calls if x.is_wrong and not x.actual), None),
    }
