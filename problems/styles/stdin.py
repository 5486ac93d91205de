"""A program that reads standard input and writes standard output."""

import json
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from problems.decoding import clean_stream
from problems.errors import InvalidInputError
from problems.styles import tokens, unordered_lines
from problems.styles.comparison import Comparison
from problems.styles.scaling import Form, Sizes, text_in_form, text_sizes
from problems.styles.style import Style
from problems.styles.typed_text import plain_lines
from problems.styles.varying.text.variations import TextVariations, measure_text, results_in_text
from problems.styles.varying.variations import Measures, Variations
from sandbox.text import printable

_QUOTED_CHARACTERS = 60
_DECIMAL = re.compile(r"(?<!\S)-?[0-9]+\.[0-9]+(?!\S)")


@dataclass(frozen=True)
class StdinStyle(Style):
    takes_validators = is_plain_text = True
    # What the contest format calls typical, and so what problems that state no limit count on.
    usual_memory_mb = 2048
    answer_type = declaration = ""
    input_help = "This is your program\N{RIGHT SINGLE QUOTATION MARK}s standard input."
    answer_help = "The answer is what a right solution prints."
    parts_help = "`text` is all of an input, with the newline at its end."

    @property
    def fields(self) -> dict[str, str]:
        return {}

    @property
    def part_names(self) -> list[str]:
        return ["text"]

    @property
    def example_parts(self) -> list[str]:
        return ['f"{n}\\n{numbers}\\n"']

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
        return [self.value_of(case_input)]

    def input_of(self, parts: Sequence[Any]) -> bytes:
        return self.input_from_rules(list(parts))

    def input_from_rules(self, value: object) -> bytes:
        """Takes the text or a list of its lines, each alone or in a tuple."""
        given = value[0] if isinstance(value, list) and len(value) == 1 else value
        lines = given if isinstance(given, list) else [given]
        if not all(isinstance(line, str) for line in lines):
            shown = "None" if value is None else printable(repr(value), _QUOTED_CHARACTERS)
            raise InvalidInputError(f"must return the input's text, as (text,), but gave {shown}")
        text = "\n".join([*(line.removesuffix("\n") for line in lines[:-1]), *lines[-1:]])
        try:
            return clean_stream(text.encode(errors="surrogateescape"))
        except UnicodeEncodeError as error:
            raise InvalidInputError(f"gave bad Unicode at character {error.start + 1}") from None

    def value_of(self, answer: bytes) -> str:
        return answer.decode(errors="surrogateescape")

    def sizes(self, case_input: bytes) -> Sizes:
        return text_sizes(case_input)

    def in_form(self, case_input: bytes, form: Form) -> bytes:
        return text_in_form(case_input.decode(errors="replace"), form).encode()

    def read_result(self, case_input: bytes, result: bytes) -> bytes:
        return result

    def find_difference(
        self, case_input: bytes, answer: bytes, actual: bytes, how: Comparison, flags: Sequence[str]
    ) -> str | None:
        if how.mode == "tolerance":
            flags = ("float_tolerance", repr(how.tolerance), *flags)
        if how.mode in ("any_order", "nested_any_order"):
            return unordered_lines.find_difference(answer, actual, flags, how.mode != "any_order")
        return tokens.find_difference(answer, actual, flags)

    def gist_of(self, answer: bytes, how: Comparison) -> str:
        text = _DECIMAL.sub(lambda x: f"{float(x[0]):.5g}", self.value_of(answer.lower()))
        if how.mode in ("any_order", "nested_any_order"):
            return json.dumps([line.split() for line in text.strip().split("\n")])
        return json.dumps(text.split())

    def variations(self, examples: Sequence[bytes], sources: Iterable[str]) -> Variations:
        return TextVariations(examples, sources)

    def measure(self, case_input: bytes) -> Measures:
        return measure_text(case_input)

    def results_in(self, answer: bytes) -> list[Any]:
        return results_in_text(answer)
