"""Values laid out for reading, in a form that the Run box takes back."""

import json

_WIDEST_LINE = 32
_MOST_ROWS = 30


def lay_out(value: object) -> str:
    """A grid that is too long for a line gets a line for each row, with its columns lined up."""
    line = as_json(value)
    if len(line) <= _WIDEST_LINE or not isinstance(value, list) or len(value) > _MOST_ROWS:
        return line
    if not all(isinstance(row, list) for row in value):
        return line
    numbers = [len(as_json(cell)) for row in value for cell in row if isinstance(cell, int)]
    width = max(numbers, default=0)
    rows = [", ".join(as_json(cell).rjust(width) for cell in row) for row in value]
    return "[\n" + ",\n".join(f"  [{row}]" for row in rows) + "\n]"


def as_json(value: object) -> str:
    text = json.dumps(value, ensure_ascii=False)
    # What cannot be seen, or sent as UTF-8, stays escaped.
    return text if text.isprintable() else json.dumps(value)
