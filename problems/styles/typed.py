"""What functions and classes share: an input is named values, each of them a line of JSON."""

import json
import re
from abc import abstractmethod
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

from problems.decoding import decode_text
from problems.errors import InvalidInputError, naming
from problems.styles.layout import lay_out
from problems.styles.style import Style
from problems.styles.typed_text import names_parameter, read_values
from problems.styles.values import TEXTS, conform_as, decode_lines, encode_lines, has_wide_number


class TypedStyle(Style):
    takes_validators = is_plain_text = False

    @abstractmethod
    def _whole_input(self, parts: list[Any]) -> list[Any]:
        """Checks what the type of each part cannot say, and gives the parts as they are stored."""

    @abstractmethod
    def _answer(self, value: object) -> object:
        """As it is stored."""

    def read_input(self, text: str) -> bytes:
        return encode_lines(self._whole_input(read_values(text, self.fields)))

    def read_answer(self, text: str) -> bytes:
        return self._encode_answer(*read_values(text, {"answer": ""}))

    def read_file(self, data: bytes, read: Callable[[str], bytes]) -> bytes:
        return read(decode_text(data))

    def input_from_json(self, value: object) -> bytes:
        """A list holds the arguments; failing that, it may be the only argument."""
        names = list(self.fields)
        if isinstance(value, dict):
            others = self.other_labels(value)
            named = {others.get(key, key): part for key, part in value.items()}
            if len(named) != len(value) or set(named) != set(names):
                raise InvalidInputError(f"input: the keys should be {', '.join(names)}")
            return self._from_json([named[name] for name in names])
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
        return self._encode_answer(value)

    def _encode_answer(self, value: object) -> bytes:
        with naming("answer"):
            return encode_lines([self._answer(value)])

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
                values.append(conform_as(part, kind))
        return encode_lines(self._whole_input(values))

    def input_from_rules(self, value: object) -> bytes:
        if not isinstance(value, list) or len(value) != len(self.fields):
            names = ", ".join(self.fields)
            raise InvalidInputError(f"must return a tuple of the arguments: ({names},)")
        try:
            return self.input_of(value)
        except InvalidInputError as error:
            raise InvalidInputError(f"gave a bad argument {error}") from None

    def value_of(self, answer: bytes) -> Any:
        return json.loads(answer)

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


def load_result(name: str, result: bytes) -> Any:
    try:
        return json.loads(result.decode(errors="surrogateescape"))
    except (ValueError, RecursionError):
        raise InvalidInputError(f"{name} returned a value that cannot be read.") from None


def wrong_return(name: str, value: object, type_name: str, cause: Exception) -> InvalidInputError:
    if value is None:
        return InvalidInputError(
            f"{name} returned nothing. Check that every path through it ends in a return."
        )
    return InvalidInputError(f"{name} must return {type_name}: {cause}.")
