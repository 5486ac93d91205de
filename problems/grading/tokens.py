"""Compares a stdin program's output with the answer, as the package format's default validator."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import zip_longest

from problems.grading.numbers import is_close
from sandbox.text import printable

_WORD = re.compile(rb"\S+")
_WORD_OR_SPACE = re.compile(rb"\S+|\s+")
_NUMBER = re.compile(rb"[+-]?(\d+(\.\d*)?|\.\d+)([eE][+-]?\d+)?")
_TOLERANCES = {
    "float_absolute_tolerance": ("absolute",),
    "float_relative_tolerance": ("relative",),
    "float_tolerance": ("absolute", "relative"),
}


@dataclass(frozen=True)
class _Options:
    case_sensitive: bool
    space_change_sensitive: bool
    tolerances: dict[str, float]


@cache
def _read_flags(flags: tuple[str, ...]) -> _Options:
    tolerances: dict[str, float] = {}
    remaining = iter(flags)
    for flag in remaining:
        if flag in _TOLERANCES:
            number = next(remaining, "")
            if not _NUMBER.fullmatch(number.encode()) or float(number) < 0:
                raise ValueError(f"{flag} must be followed by a number, 0 or more")
            tolerances.update(dict.fromkeys(_TOLERANCES[flag], float(number)))
        elif flag not in ("case_sensitive", "space_change_sensitive"):
            raise ValueError(f"the default validator has no flag {flag!r}")
    return _Options("case_sensitive" in flags, "space_change_sensitive" in flags, tolerances)


def check_flags(flags: Sequence[str]) -> None:
    """Raises ValueError, naming a flag that the default validator does not know."""
    _read_flags(tuple(flags))


def _tokens(text: bytes, options: _Options) -> Iterator[bytes]:
    pattern = _WORD_OR_SPACE if options.space_change_sensitive else _WORD
    return (match[0] for match in pattern.finditer(text.replace(b"\r\n", b"\n")))


def _match(expected: bytes, actual: bytes, options: _Options) -> bool:
    if options.tolerances and _NUMBER.fullmatch(expected):
        return bool(_NUMBER.fullmatch(actual)) and is_close(
            float(expected), float(actual), **options.tolerances
        )
    return not options.case_sensitive and expected.lower() == actual.lower()


def find_difference(answer: bytes, output: bytes, flags: Sequence[str]) -> str | None:
    """The first difference, in words, or None if the output is right."""
    if answer == output:
        return None
    options = _read_flags(tuple(flags))
    pairs = zip_longest(_tokens(answer, options), _tokens(output, options))
    for number, (expected, actual) in enumerate(pairs, 1):
        if expected is None:
            return f"The output goes on after the answer ends, with “{printable(actual, 40)}”."
        if actual is None:
            return f"The output ends where “{printable(expected, 40)}” was expected."
        if expected != actual and not _match(expected, actual, options):
            return (
                f"Word {number} of the output is “{printable(actual, 40)}”, "
                f"but “{printable(expected, 40)}” was expected."
            )
    return None
