"""Compares a stdin program's output with the answer, as the package format's default validator."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations, zip_longest

from problems.styles.comparison import is_close
from sandbox.text import printable

_WORD = re.compile(rb"\S+")
_WORD_OR_SPACE = re.compile(rb"\S+|\s+")
_NUMBER = re.compile(rb"[+-]?(\d+(\.\d*)?|\.\d+)([eE][+-]?\d+)?")
_SWITCHES = ("case_sensitive", "space_change_sensitive")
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
        elif flag not in _SWITCHES:
            raise ValueError(f"the default validator has no flag {flag!r}")
    return _Options("case_sensitive" in flags, "space_change_sensitive" in flags, tolerances)


def check_flags(flags: Sequence[str]) -> None:
    """Raises ValueError, naming a flag that is unknown, or two that set the same tolerance."""
    _read_flags(tuple(flags))
    for earlier, later in combinations([each for each in flags if each in _TOLERANCES][:3], 2):
        if earlier == later:
            raise ValueError(f"{later} is given twice")
        if "float_tolerance" in (earlier, later):
            raise ValueError(f"{earlier} and {later} conflict; give one of them")


def merge_flags(flags: tuple[str, ...]) -> tuple[str, ...]:
    """Flags that judge the same, with no tolerance that a later one overrides."""
    try:
        _read_flags(flags)
    except ValueError:
        return flags
    given = [(each, flags[index + 1]) for index, each in enumerate(flags) if each in _TOLERANCES]
    last = {kind: number for flag, number in given for kind in _TOLERANCES[flag]}
    if sum(len(_TOLERANCES[flag]) for flag, _ in given) == len(last):
        return flags
    words = [each for each in flags if each in _SWITCHES]
    return (*words, *(x for kind in last for x in (f"float_{kind}_tolerance", last[kind])))


def _tokens(text: bytes, options: _Options) -> Iterator[bytes]:
    pattern = _WORD_OR_SPACE if options.space_change_sensitive else _WORD
    return (match[0] for match in pattern.finditer(text))


def _quoted(token: bytes) -> str:
    """Space is spelt out, since it cannot be seen."""
    return f"“{printable(repr(token)[2:-1] if token.isspace() else token, 40)}”"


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
    # The format's answers have LF line ends, but one that the reference gave may not.
    answer = answer.replace(b"\r\n", b"\n")
    pairs = zip_longest(_tokens(answer, options), _tokens(output, options))
    for number, (expected, actual) in enumerate(pairs, 1):
        if expected is None:
            return f"The output goes on after the answer ends, with {_quoted(actual)}."
        if actual is None:
            return f"The output ends where {_quoted(expected)} was expected."
        if expected != actual and not _match(expected, actual, options):
            return (
                f"Word {number} of the output is {_quoted(actual)}, "
                f"but {_quoted(expected)} was expected."
            )
    return None
