"""Errors in words, with the solution's own lines and none of the driver's."""

from collections.abc import Callable
from itertools import groupby
from typing import Any

FILE_NAME = "solution.py"

_SHOWN_AT_EACH_END = 6
_BRIEF_CHARACTERS = 300
_PYTHON_2_SIGNS = {
    "Missing parentheses in call to 'print'": "write print(...)",
    "multiple exception types must be parenthesized": "write `except Error as name`",
    "name 'xrange'": "use range",
    "name 'raw_input'": "use input",
    "name 'unichr'": "use chr",
    "name 'long'": "use int",
    "attribute 'iteritems'": "use items",
    "attribute 'itervalues'": "use values",
    "attribute 'iterkeys'": "use keys",
    "attribute 'has_key'": "use the `in` operator",
    "attribute 'maxint'": "use sys.maxsize",
    "module named 'Queue'": "import queue",
}


class UsageError(Exception):
    """The source does not define what the problem asks for."""


class BadValueError(Exception):
    """The solution's answer is not of the form that the problem asks for."""


class TooLargeError(Exception):
    pass


def find_method(instance: object, name: str) -> Callable[..., Any]:
    method: object = getattr(instance, name, None)
    if callable(method):
        return method
    owner = type(instance)
    if callable(getattr(owner, name, None)):
        raise UsageError(f"The field self.{name} hides the method {name}. Rename the field.")
    found = ", ".join(each for each in dir(owner) if each[0] != "_") or "none"
    raise UsageError(f"{owner.__name__} has no method {name}. Check the spelling; it has: {found}.")


def _last_line(error: BaseException, message: str) -> str:
    text = f"{type(error).__name__}: {message}" if message else type(error).__name__
    for sign, advice in _PYTHON_2_SIGNS.items():
        if sign in message:
            return f"{text}\n\nThis looks like Python 2, and the judge runs Python 3: {advice}."
    return text


def describe_syntax_error(error: Exception, source: str) -> str:
    if not isinstance(error, SyntaxError) or not error.lineno:
        return _last_line(error, str(error))
    line = "".join(source.split("\n")[error.lineno - 1 : error.lineno])
    caret = " " * (max(error.offset or 1, 1) - 1) + "^"
    place = f'  File "{FILE_NAME}", line {error.lineno}\n    {line}\n    {caret}'
    return f"{place}\n{_last_line(error, error.msg)}"


def describe_failure(error: BaseException, source: str | None = None) -> tuple[bytes, str]:
    """The kind of frame that reports it, and its text: with a traceback, if given the source."""
    if isinstance(error, BadValueError):
        return b"V", str(error)
    if isinstance(error, UsageError):
        return b"E", str(error)
    if isinstance(error, TooLargeError):
        return b"T", ""
    if isinstance(error, MemoryError):
        return b"M", ""
    try:
        message = str(error)
    except Exception:
        message = ""
    if source is None:
        return b"E", _last_line(error, message)[:_BRIEF_CHARACTERS]
    return b"E", "\n".join([*_traceback(error, source), _last_line(error, message)])


def _traceback(error: BaseException, source: str) -> list[str]:
    calls = []
    traceback = error.__traceback__
    while traceback:
        code = traceback.tb_frame.f_code
        if code.co_filename == FILE_NAME:
            calls.append((traceback.tb_lineno, code.co_name))
        traceback = traceback.tb_next
    runs = [(*call, sum(1 for _ in repeats)) for call, repeats in groupby(calls)]
    if len(runs) > 2 * _SHOWN_AT_EACH_END:
        runs[_SHOWN_AT_EACH_END:-_SHOWN_AT_EACH_END] = [(0, "", 0)]

    lines = source.split("\n")
    parts = ["Traceback (most recent call last):"] if runs else []
    for number, function, count in runs:
        if not count:
            parts.append("  ...")
            continue
        repeats = f" ({count:,} times)" if count > 1 else ""
        parts.append(f'  File "{FILE_NAME}", line {number}, in {function}{repeats}')
        parts.append(f"    {lines[number - 1].strip()}")
    return parts
