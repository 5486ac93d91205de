"""A function that is called once, with typed arguments. Each value is a line of JSON."""

import json
import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from problems.decoding import decode_text
from problems.errors import InvalidInputError, naming
from problems.styles.comparison import Comparison, is_same
from problems.styles.layout import lay_out
from problems.styles.style import Style
from problems.styles.typed_text import names_parameter, read_values
from problems.styles.values import TEXTS, conform, decode_lines, encode_lines, has_wide_number
from problems.styles.varying.arguments import ArgumentVariations, measure_arguments
from problems.styles.varying.variations import Measures, Variations
from sandbox.languages.signature import Signature, parse_type


@dataclass(frozen=True)
class FunctionStyle(Style):
    signature: Signature

    takes_rules, takes_validators, is_plain_text = True, False, False

    @cached_property
    def fields(self) -> dict[str, str]:
        return {each.name: each.type for each in self.signature.parameters}

    @property
    def answer_type(self) -> str:
        return self.signature.returns

    @property
    def declaration(self) -> str:
        parameters = ", ".join(f"{kind} {name}" for name, kind in self.fields.items())
        return f"{self.signature.returns} {self.signature.name}({parameters})"

    @property
    def input_help(self) -> str:
        parameters = ", ".join(f"`{name}: {kind}`" for name, kind in self.fields.items())
        return f"Give {parameters} as JSON or Python values."

    def is_called_like(self, other: Style) -> bool:
        """Arguments are passed in order, so a parameter's name matters only if it has moved."""
        if not isinstance(other, FunctionStyle) or other.signature.name != self.signature.name:
            return False
        pairs = zip(self.fields, other.fields, strict=False)
        has_moved = any(mine != theirs and mine in other.fields for mine, theirs in pairs)
        types = [[each.answer_type, *each.fields.values()] for each in (self, other)]
        return not has_moved and types[0] == types[1]

    def read_input(self, text: str) -> bytes:
        return encode_lines(read_values(text, self.fields))

    def read_answer(self, text: str) -> bytes:
        return encode_lines(read_values(text, {"answer": self.answer_type}))

    def read_file(self, data: bytes, read: Callable[[str], bytes]) -> bytes:
        return read(decode_text(data))

    def input_from_json(self, value: object) -> bytes:
        """A list holds the arguments; failing that, it may be the only argument."""
        names = list(self.fields)
        if isinstance(value, dict):
            if set(value) != set(names):
                raise InvalidInputError(f"input: the keys should be {', '.join(names)}")
            return self._from_json([value[name] for name in names])
        if isinstance(value, str):
            is_text = len(names) == 1 and self.fields[names[0]] in TEXTS
            if not is_text or (names_parameter(value, names[0]) and re.search("[\"']", value)):
                return self.read_input(value)
        if isinstance(value, list) and len(value) == len(names):
            try:
                return self._from_json(value)
            except InvalidInputError:
                if len(names) == 1:
                    with suppress(InvalidInputError):
                        return self._from_json([value])
                raise
        if len(names) != 1:
            raise InvalidInputError(f"input: should list {len(names)} values: {', '.join(names)}")
        return self._from_json([value])

    def _from_json(self, parts: list[object]) -> bytes:
        """Some tools write every value as a string, such as "12" or "[1,2]"."""
        parts = list(parts)
        for index, (part, kind) in enumerate(zip(parts, self.fields.values(), strict=True)):
            if isinstance(part, str) and kind not in TEXTS:
                with suppress(ValueError, RecursionError):
                    parts[index] = json.loads(part)
        return self.input_of(parts)

    def answer_from_json(self, value: object) -> bytes:
        if isinstance(value, str) and self.answer_type not in TEXTS:
            return self.read_answer(value)
        with naming("answer"):
            return encode_lines([conform(value, parse_type(self.answer_type))])

    def as_typed(self, parts: list[Any] | dict[str, Any]) -> str:
        if isinstance(parts, list) and len(parts) != len(self.fields):
            raise InvalidInputError(
                f"give a list of the arguments, [{', '.join(self.fields)}]; "
                f"this one has {len(parts):,}."
            )
        return encode_lines(parts if isinstance(parts, list) else [parts]).decode()[:-1]

    def parts_of(self, case_input: bytes) -> list[Any]:
        return decode_lines(case_input)

    def input_of(self, parts: Sequence[Any]) -> bytes:
        values = []
        for part, (name, kind) in zip(parts, self.fields.items(), strict=True):
            with naming(name):
                values.append(conform(part, parse_type(kind)))
        return encode_lines(values)

    def read_result(self, case_input: bytes, result: bytes) -> bytes:
        name = self.signature.name
        try:
            value = json.loads(result.decode(errors="surrogateescape"))
        except (ValueError, RecursionError):
            raise InvalidInputError(f"{name} returned a value that cannot be read.") from None
        try:
            return encode_lines([conform(value, parse_type(self.answer_type))])
        except InvalidInputError as error:
            if value is None:
                reason = "returned nothing. Check that every path through it ends in a return"
            else:
                reason = f"must return {self.answer_type}: {error}"
            raise InvalidInputError(f"{name} {reason}.") from None

    def find_difference(
        self, case_input: bytes, answer: bytes, actual: bytes, how: Comparison, flags: Sequence[str]
    ) -> str | None:
        is_right = answer == actual or is_same(json.loads(answer), json.loads(actual), how)
        return None if is_right else ""

    def show_input(self, text: str) -> str:
        """Text that is not one JSON value for each argument, as when it was cut short, stays."""
        try:
            values = map(json.loads, text.removesuffix("\n").split("\n"))
            named = list(zip(self.fields, values, strict=True))
        except (ValueError, RecursionError):
            return text
        return "\n".join(f"{name} = {lay_out(value)}" for name, value in named)

    def has_wide_number(self, data: bytes) -> bool:
        return has_wide_number(data)

    def variations(self, examples: Sequence[bytes], sources: Iterable[str]) -> Variations:
        return ArgumentVariations(self.signature, examples, sources)

    def measure(self, case_input: bytes) -> Measures:
        return measure_arguments(self.signature, case_input)
