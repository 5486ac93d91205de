"""A program that reads standard input and writes standard output."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from problems.decoding import clean_stream
from problems.errors import InvalidInputError
from problems.styles import tokens
from problems.styles.comparison import Comparison
from problems.styles.style import Style
from problems.styles.typed_text import plain_lines


@dataclass(frozen=True)
class StdinStyle(Style):
    takes_rules, takes_validators, is_plain_text = False, True, True
    why_not_varied = "this one reads stdin, so its inputs have no types by which to change them"
    # What the contest format calls typical, and so what problems that state no limit count on.
    usual_memory_mb = 2048
    answer_type = declaration = ""
    input_help = "This is your program\N{RIGHT SINGLE QUOTATION MARK}s standard input."
    answer_help = "The answer is what a right solution prints."

    @property
    def fields(self) -> dict[str, str]:
        return {}

    def is_called_like(self, other: Style) -> bool:
        return self == other

    def read_input(self, text: str) -> bytes:
        text = plain_lines(text)
        try:
            return (text + "\n" if text and not text.endswith("\n") else text).encode()
        except UnicodeEncodeError as error:
            raise InvalidInputError(f"character {error.start + 1} is not valid Unicode") from None

    def read_file(self, data: bytes, read: Callable[[str], bytes]) -> bytes:
        return clean_stream(data)

    def input_from_json(self, value: object) -> bytes:
        lines = value if isinstance(value, list) else [value]
        if not all(type(line) in (str, int, float) for line in lines):
            raise InvalidInputError("an input or answer should be text, or a list of its lines")
        return self.read_input("\n".join(map(str, lines)))

    read_answer, answer_from_json = read_input, input_from_json

    def as_typed(self, parts: list[Any] | dict[str, Any]) -> str:
        raise InvalidInputError("it must be text, as this problem reads standard input.")

    def parts_of(self, case_input: bytes) -> list[Any]:
        return [case_input.decode(errors="replace")]

    def input_of(self, parts: Sequence[Any]) -> bytes:
        return self.input_from_json(list(parts))

    def read_result(self, case_input: bytes, result: bytes) -> bytes:
        return result

    def find_difference(
        self, case_input: bytes, answer: bytes, actual: bytes, how: Comparison, flags: Sequence[str]
    ) -> str | None:
        if how.mode == "tolerance":
            flags = ("float_tolerance", repr(how.tolerance), *flags)
        if how.mode in ("any_order", "nested_any_order"):
            texts = answer.replace(b"\r\n", b"\n"), actual
            answer, actual = (_sort_lines(each, how.mode != "any_order") for each in texts)
            difference = tokens.find_difference(answer, actual, flags)
            return difference and "The lines differ, in whatever order they are taken."
        return tokens.find_difference(answer, actual, flags)


def _sort_words(line: bytes) -> bytes:
    words = line.split()
    words.sort(key=lambda word: (word.lower(), word))
    return b" ".join(words)


def _sort_lines(text: bytes, with_words: bool) -> bytes:
    lines = text.removesuffix(b"\n").split(b"\n")
    if with_words:
        lines = list(map(_sort_words, lines))
    lines.sort(key=lambda line: (line.lower().split(), line))
    return b"\n".join(lines)
