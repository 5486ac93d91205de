"""A class's calls beside their results, kept to those that matter where there are many."""

import json

from problems.errors import InvalidInputError
from problems.styles.call_list import write_call
from problems.styles.comparison import Comparison, is_same
from problems.styles.layout import as_json
from problems.styles.style import CallTable, ShownCall
from problems.styles.values import conform
from sandbox.languages.signature import VOID, Method
from sandbox.text import printable

# A table of more keeps to those around the first wrong one.
_MOST_ROWS, _ROWS_BEFORE, _ROWS_AFTER = 40, 8, 2
_CELL_CHARACTERS = 300


def tabulate(
    calls: list[Method],
    arguments: list[list[object]],
    answer: bytes | None,
    result: bytes | None,
    how: Comparison | None,
    stopped_at: int | None,
) -> CallTable:
    """`stopped_at` is the number of the call in which the program failed, if it did."""
    expected, actual = (_results(each, len(calls)) for each in (answer, result))

    def is_wrong(index: int) -> bool:
        if not (how and expected and actual):
            return stopped_at == index + 1
        return not _is_right(calls[index], expected[index], actual[index], how)

    def shown(index: int) -> ShownCall:
        has_result = calls[index].returns != VOID
        call = write_call(calls[index].name, arguments[index])
        texts = (as_json(x[index]) if x and has_result else "" for x in (expected, actual))
        call, right, given = (printable(x, _CELL_CHARACTERS) for x in (call, *texts))
        return ShownCall(index + 1, call, right, given, is_wrong(index))

    indexes = range(len(calls))
    rows = indexes[1:_MOST_ROWS]
    if len(calls) > _MOST_ROWS and (first := next(filter(is_wrong, indexes), None)) is not None:
        rows = indexes[max(1, first - _ROWS_BEFORE) : first + _ROWS_AFTER + 1]
    return CallTable(tuple(map(shown, [0, *rows])), len(calls))


def _results(text: bytes | None, count: int) -> list[object] | None:
    """None unless there is one for each call: a program may give anything."""
    try:
        results = json.loads(text or b"null")
    except (ValueError, RecursionError):
        return None
    return results if isinstance(results, list) and len(results) == count else None


def _is_right(method: Method, expected: object, actual: object, how: Comparison) -> bool:
    try:
        return method.returns == VOID or is_same(expected, conform(actual, method.return_type), how)
    except InvalidInputError:
        return False
