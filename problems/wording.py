"""Values, counts and lists as a sentence gives them."""

from collections.abc import Sequence

from sandbox.text import printable

_LONGEST_LIST = 40


def shown(value: object, longest: int) -> str:
    text = str(value).lower() if isinstance(value, bool) else printable(str(value)[: longest + 1])
    return text if len(text) <= longest else text[: longest - 1] + "…"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def listed(items: Sequence[str], separator: str = ", ", most: int = _LONGEST_LIST) -> str:
    rest = len(items) - most
    return separator.join(items[:most]) + (f" and {rest:,} more" if rest > 0 else "")
