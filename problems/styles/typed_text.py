"""Reads typed values as people type and paste them.

They may be JSON, Python literals or brace initialisers, named or in order,
or the whole may be one object with the names as its keys.
Nothing is evaluated, and the time taken is linear in the length of the text.
"""

import json
import re
from contextlib import suppress
from typing import NoReturn

from problems.errors import InvalidInputError, naming
from problems.styles.values import conform_as
from sandbox.text import printable

MOST_VALUES = 10_000_000
_DEEPEST_LIST = 32
_LONGEST_NUMBER = 400
_CLOSERS = {"[": "]", "(": ")", "{": "}"}
_WORDS = {"true": True, "false": False, "null": None, "none": None}
_ESCAPES = dict(zip("\"'\\/bfnrt", "\"'\\/\b\f\n\r\t", strict=True))

_BLANK = r"\s\u200b\u2060\ufeff"
_SPACE = re.compile(rf"[{_BLANK}]*+")
_SEPARATOR = re.compile(rf"[{_BLANK}]*+[,;]?[{_BLANK}]*+")
_FENCE = re.compile(r"```[a-z]*+$", re.MULTILINE)
_HEADING = re.compile(r"(input|output|expected)(\s*+:|[ \t]*+\n)", re.IGNORECASE)
_QUOTE = "[\"'\u201c\u201d\u201e\u2018\u2019]"
_NAME = re.compile(rf"({_QUOTE})?(?P<name>[A-Za-z_]\w*+)(?(1){_QUOTE})[{_BLANK}]*+[=:]")
_OBJECT = re.compile(rf"\{{[{_BLANK}]*+(?={_NAME.pattern})")
# A statement that makes an object or calls it, up to its bracket: `Cache c = new Cache` or `c.get`.
_CALL = re.compile(
    r"(?:(?:\w++ ++)?\w++ *+= *+)?(?:new ++)?(?:\w++\.)?(?P<name>[A-Za-z]\w*+) *+(?=\()"
)
_AFTER_CALL = re.compile(r"[ \t]*+[,;]?[ \t]*+(?:(?://|#).*+)?")
_TOKEN = re.compile(rf"[^{_BLANK},;\[\](){{}}]++")
_NUMBER = re.compile(r"[+-]?((0|[1-9][0-9]*+)(\.[0-9]*+)?|\.[0-9]++)([eE][+-]?[0-9]++)?")
_ESCAPE = re.compile(r"\\(u[0-9a-fA-F]{4}|x[0-9a-fA-F]{2}|.)")
# Editors that curl quotes often curl one the wrong way, or only one of a pair.
_STRINGS = {
    opener: re.compile(rf"{opener}((?:[^{closers}\\\n]++|\\.)*+)[{closers}]")
    for openers, closers in (
        ('"', '"'),
        ("'", "'"),
        ("\u201c\u201d\u201e", '\u201c\u201d"'),
        ("\u2018\u2019", "\u2018\u2019'"),
    )
    for opener in openers
}


def names_parameter(text: str, name: str) -> bool:
    """Whether it starts as `name = ` or `{"name": ` does, and so is no bare value."""
    start = rf"\s*+(?i:input\s*+:\s*+)?({name}\s*+=|\{{\s*+{_QUOTE}{name}{_QUOTE}\s*+:)"
    return bool(re.match(start, text))


def check_value_count(text: str) -> None:
    """A value in memory takes many times its text, so they are counted before any is read."""
    if sum(map(text.count, ",[({")) > MOST_VALUES:
        raise InvalidInputError(f"holds more than {MOST_VALUES:,} commas and brackets")


def plain_lines(text: str) -> str:
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def read_values(text: str, types: dict[str, str]) -> list[object]:
    """A value for each name, of its type. Raises InvalidInputError, naming it and the cause."""
    check_value_count(text)
    scanner = _Scanner(plain_lines(text))
    wanted = f"give {len(types)} value{'' if len(types) == 1 else 's'}: {', '.join(types)}"
    values: dict[str, object] = {}
    scanner.take_opening(types)
    brace = scanner.take(_OBJECT)
    while scanner.peek() not in ("", "}" if brace else ""):
        unfilled = [name for name in types if name not in values]
        if label := scanner.take(_NAME):
            name = label["name"]
            if name not in unfilled:
                fault = "is given twice" if name in types else "is not a known name"
                raise InvalidInputError(f"{printable(name, 40)} {fault}; {wanted}")
        elif unfilled:
            name = unfilled[0]
        else:
            scanner.fail(f"{wanted}; there is more text")
        with naming(name):
            values[name] = conform_as(scanner.whole_value(), types[name])
        scanner.take(_SEPARATOR)
        scanner.take(_FENCE)
    if brace:
        scanner.close_object(brace.start())
    if missing := [name for name in types if name not in values]:
        raise InvalidInputError(f"{missing[0]} is missing; {wanted}")
    return [values[name] for name in types]


def read_calls(text: str) -> list[object] | None:
    """The names and the arguments, if it is written as calls: `put(1, 2)`, then `get(1)`."""
    check_value_count(text)
    scanner = _Scanner(plain_lines(text))
    scanner.take_opening({})
    names, arguments = [], []
    while call := scanner.take(_CALL):
        names.append(call["name"])
        arguments.append(scanner.whole_value())
        for pattern in (_AFTER_CALL, _SPACE, _FENCE, _SPACE):
            scanner.take(pattern)
    if names and scanner.peek():
        scanner.fail("expected a call, such as get(1)")
    return [names, arguments] if names else None


def read_results(text: str) -> list[object]:
    """Values that follow one another, on lines of their own or parted by commas."""
    check_value_count(text)
    scanner = _Scanner(plain_lines(text))
    scanner.take_opening({"answer": ""})
    if (label := _NAME.match(scanner.text, scanner.position)) and label["name"] == "answer":
        scanner.take(_NAME)
    values = []
    while scanner.peek():
        values.append(scanner.whole_value())
        if len(values) > MOST_VALUES:
            raise InvalidInputError(f"holds more than {MOST_VALUES:,} values")
        for pattern in (_SEPARATOR, _FENCE):
            scanner.take(pattern)
    return values


class _Scanner:
    def __init__(self, text: str) -> None:
        self.text = text
        self.position = 0
        self._looks_like_json = True

    def take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if match := pattern.match(self.text, self.position):
            self.position = match.end()
        return match

    def take_opening(self, names: dict[str, str]) -> None:
        """Skips the Markdown fence and the "Input:" that are copied along with an example."""
        for pattern in (_SPACE, _FENCE, _SPACE):
            self.take(pattern)
        match = _HEADING.match(self.text, self.position)
        if match and match[1] not in names:
            self.position = match.end()
            self.take(_SPACE)

    def close_object(self, start: int) -> None:
        if self.peek() != "}":
            self.fail("this { is never closed", start)
        self.position += 1
        self.take(_SEPARATOR)
        self.take(_FENCE)
        if self.peek():
            self.fail("there is more text after the closing }")

    def peek(self) -> str:
        self.take(_SPACE)
        return self.text[self.position : self.position + 1]

    def fail(self, cause: str, position: int | None = None) -> NoReturn:
        position = self.position if position is None else position
        line = self.text.count("\n", 0, position) + 1
        column = position - self.text.rfind("\n", 0, position)
        raise InvalidInputError(f"{cause} (line {line}, column {column})")

    def whole_value(self) -> object:
        """Long values are clean JSON nearly always, and the C parser is far faster."""
        if self.peek() in ("[", '"') and self._looks_like_json:
            with suppress(ValueError, RecursionError):
                value, self.position = json.JSONDecoder().raw_decode(self.text, self.position)
                return value
            # Each of its errors counts lines from the start, so many would take quadratic time.
            self._looks_like_json = False
        return self._value(depth=0)

    def _value(self, depth: int) -> object:
        character = self.peek()
        if character in _CLOSERS:
            return self._list(character, depth + 1)
        if character in _STRINGS:
            return self._string(character)
        token = self.take(_TOKEN)
        if token is None:
            self.fail(f"a value is missing{f' before {character}' if character else ''}")
        return self._word(token[0].replace("\u2212", "-").replace("\u2013", "-"), token.start())

    def _list(self, opener: str, depth: int) -> list[object]:
        if depth > _DEEPEST_LIST:
            self.fail(f"lists are nested more than {_DEEPEST_LIST} deep")
        start, closer = self.position, _CLOSERS[opener]
        self.position += 1
        items = []
        while (character := self.peek()) != closer:
            if not character:
                self.fail(f"this {opener} is never closed", start)
            items.append(self._value(depth))
            character = self.peek()
            if character == ",":
                self.position += 1
            elif character not in ("", closer):
                self.fail(f"expected a comma or {closer}")
        self.position += 1
        return items

    def _string(self, quote: str) -> str:
        start = self.position
        match = self.take(_STRINGS[quote])
        if match is None:
            self.fail("this quote is not closed on its line")

        def unescape(escape: re.Match[str]) -> str:
            code = escape[1]
            if len(code) > 1:
                return chr(int(code[1:], 16))
            if code not in _ESCAPES:
                cause = f"\\{printable(code)} is not an escape; write \\\\ for a backslash"
                self.fail(cause, start + 1 + escape.start())
            return _ESCAPES[code]

        # The round trip joins a pair of escaped surrogates into one character, as JSON does.
        halves = _ESCAPE.sub(unescape, match[1]).encode("utf-16-le", "surrogatepass")
        return halves.decode("utf-16-le", "surrogatepass")

    def _word(self, word: str, start: int) -> object:
        if word.lower() in _WORDS:
            return _WORDS[word.lower()]
        if not _NUMBER.fullmatch(word):
            advice = "write a number as -12 or 0.5, and text in quotes"
            self.fail(f"cannot read {printable(word, 40)}; {advice}", start)
        if len(word) > _LONGEST_NUMBER:
            self.fail(f"a number may have at most {_LONGEST_NUMBER} digits", start)
        return int(word) if word.lstrip("+-").isdigit() else float(word)
