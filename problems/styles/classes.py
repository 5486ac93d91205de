"""A class, judged on a list of calls. An input has their names, then their arguments."""

import json
import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import compress
from typing import Any

from problems.errors import InvalidInputError, naming
from problems.styles.call_list import QUOTED_CHARACTERS, conform_calls, quoted, write_call
from problems.styles.call_table import tabulate
from problems.styles.comparison import Comparison, explain_items, first_difference, is_same
from problems.styles.declarations import declare_class
from problems.styles.layout import as_json
from problems.styles.scaling import Extent, Sizes, argument_sizes
from problems.styles.style import CallTable, Style
from problems.styles.typed import TypedStyle, load_result, wrong_return
from problems.styles.typed_text import read_calls, read_results
from problems.styles.values import are_ints, conform, decode_lines, encode_lines
from problems.styles.varying.calls import CallVariations, measure_calls
from problems.styles.varying.variations import Measures, Variations
from problems.wording import counted
from sandbox.languages.signature import VOID, ClassSignature, Method
from sandbox.text import printable

# More calls are shown as two lists.
_MOST_LINES = 200
# How a driver begins its words on a call that failed.
_FAILED_CALL = re.compile(r"^In call (\d{1,9}):$", re.MULTILINE)
# What files of cases call the two lists.
_LABELS = {
    "calls": "calls call operations ops methods commands functions actions",
    "arguments": "arguments args parameters params values inputs input",
}


@dataclass(frozen=True)
class ClassStyle(TypedStyle):
    signature: ClassSignature

    answer_type = ""
    answer_help = (
        "The answer lists a result for each call, with `null` for the constructor and for a method "
        "that returns `void`."
    )

    @property
    def fields(self) -> dict[str, str]:
        return {"calls": "", "arguments": ""}

    @cached_property
    def _methods(self) -> dict[str, Method]:
        return {each.name: each for each in self.signature.callables}

    @property
    def declaration(self) -> str:
        return declare_class(self.signature)

    @property
    def input_help(self) -> str:
        calls = [
            f"`{each.name}({', '.join(x.name for x in each.parameters)})`"
            for each in self.signature.callables
        ]
        return (
            f"Give a call on each line: {calls[0]}, then any of {', '.join(calls[1:])}. "
            "A list of names and a list of their arguments will do too."
        )

    @property
    def parts_help(self) -> str:
        return (
            f"`calls` lists the names that are called, `{self.signature.name}` first, and "
            "`arguments` has a list for each of them."
        )

    @property
    def example_parts(self) -> list[str]:
        shown = self.signature.callables[:2]
        arguments = (f"[{', '.join(x.name for x in each.parameters)}]" for each in shown)
        return [json.dumps([each.name for each in shown]), f"[{', '.join(arguments)}]"]

    def is_called_like(self, other: Style) -> bool:
        def types(style: ClassStyle) -> dict[str, list[str]]:
            return {each.name: _types(each) for each in style.signature.callables}

        return isinstance(other, ClassStyle) and types(self) == types(other)

    def read_input(self, text: str) -> bytes:
        parts = read_calls(text)
        return self.input_of(parts) if parts else super().read_input(text)

    def read_answer(self, text: str) -> bytes:
        with naming("answer"):
            values = read_results(text)
        # No constructor gives a list, so one that stands alone is that of all the results.
        is_list = len(values) == 1 and values[0] is not None
        return self._encode_answer(values[0] if is_list else values)

    def input_from_json(self, value: object) -> bytes:
        if isinstance(value, list) and value and all(isinstance(each, str) for each in value):
            return self.read_input("\n".join(value))
        return super().input_from_json(value)

    def other_labels(self, labels: Collection[str]) -> dict[str, str]:
        found = {
            label: field
            for label in labels
            for field, words in _LABELS.items()
            if label.strip().lower() in words.split()
        }
        if "calls" not in found.values():
            return {}
        # With no list of arguments beside them, the calls hold their own.
        return found if "arguments" in found.values() else dict.fromkeys(found, "input")

    def input_from(self, old: Style, case_input: bytes) -> bytes:
        """A name that is gone was changed, if a new one with the same types is in its place."""
        if not isinstance(old, ClassStyle):
            return super().input_from(old, case_input)
        renamed = {old.signature.name: self.signature.name} | {
            was.name: now.name
            for was, now in zip(old.signature.methods, self.signature.methods, strict=False)
            if was.name not in self._methods
            and now.name not in old._methods
            and _types(was) == _types(now)
        }
        names, arguments = old.parts_of(case_input)
        return self.input_of([[renamed.get(name, name) for name in names], arguments])

    def _whole_input(self, parts: list[Any]) -> list[Any]:
        return conform_calls(self.signature, parts)

    def _answer(self, value: object) -> object:
        if not isinstance(value, list):
            raise InvalidInputError("give a list of the results, with null where a call has none")
        return value

    def fit_answer(self, case_input: bytes, answer: bytes) -> bytes:
        names, results = json.loads(case_input.partition(b"\n")[0]), json.loads(answer)
        if len(results) != len(names):
            if len(results) < len(names):
                fault = f"none is left for call {self._name_call(case_input, len(results))}"
            else:
                fault = f"the last is call {self._name_call(case_input, len(names) - 1)}"
            raise InvalidInputError(
                f"answer: {counted(len(results), 'result')} for {counted(len(names), 'call')}; "
                f"{fault}. Give one for each, with null for the constructor and for void"
            )
        for index, name in enumerate(names):
            try:
                results[index] = _conform_result(self._methods[name], results[index])
            except InvalidInputError as error:
                call = self._name_call(case_input, index)
                raise InvalidInputError(f"answer: call {call}: {error}") from None
        return encode_lines([results])

    def read_result(self, case_input: bytes, result: bytes) -> bytes:
        names = json.loads(case_input.partition(b"\n")[0])
        results = load_result(self.signature.name, result)
        if not isinstance(results, list) or len(results) != len(names):
            raise InvalidInputError(f"There should be {len(names):,} results, one for each call.")
        types = {x.name: x.return_type for x in self.signature.methods if x.returns != VOID}
        has_result = list(map(types.__contains__, names))
        are_all_int = all(each.kind == "int" for each in types.values())
        if are_all_int and are_ints(list(compress(results, has_result))):
            return encode_lines(
                [[x if y else None for x, y in zip(results, has_result, strict=True)]]
            )
        for index, name in enumerate(names):
            try:
                results[index] = conform(results[index], types[name]) if name in types else None
            except InvalidInputError as error:
                call = f"Call {self._name_call(case_input, index)},"
                raise wrong_return(
                    call, results[index], self._methods[name].returns, error
                ) from None
        return encode_lines([results])

    def find_difference(
        self, case_input: bytes, answer: bytes, actual: bytes, how: Comparison, flags: Sequence[str]
    ) -> str | None:
        if answer == actual:
            return None
        expected, results = json.loads(answer), json.loads(actual)
        if len(expected) != len(results):
            return f"The answer has {len(expected):,} results for {len(results):,} calls."
        for index, (right, given) in enumerate(zip(expected, results, strict=True)):
            if not is_same(right, given, how):
                lead = (
                    f"Call {self._name_call(case_input, index)}, returned {quoted(given)}, "
                    f"but {quoted(right)} was expected."
                )
                detail = explain_items(right, given, how)
                kind = self._methods[self.parts_of(case_input)[0][index]].return_type
                is_cut = max(len(as_json(right)), len(as_json(given))) > QUOTED_CHARACTERS
                if is_cut and kind.element and not detail:
                    detail = first_difference("result", kind, right, given, how)
                return f"{lead}\n{detail}".strip()
        return None

    def explain_failure(self, case_input: bytes, error: str) -> str:
        return _FAILED_CALL.sub(
            lambda line: f"In call {self._name_call(case_input, int(line[1]) - 1)}:", error, count=1
        )

    def _name_call(self, case_input: bytes, index: int) -> str:
        names, arguments = self.parts_of(case_input)
        calls = map(write_call, names[index : index + 1], arguments[index:])
        return ", ".join([str(index + 1), *(printable(x, QUOTED_CHARACTERS) for x in calls)])

    def input_on_one_line(self, text: str) -> str:
        try:
            names, arguments = decode_lines(text.encode())
            return "; ".join(map(write_call, names, arguments))
        except (ValueError, TypeError, RecursionError):
            return super().input_on_one_line(text)

    def show_input(self, text: str) -> str:
        try:
            parts = decode_lines(text.encode())
            if len(parts[0]) > _MOST_LINES:
                return text
            return "\n".join(map(write_call, *self._whole_input(parts)))
        except (ValueError, TypeError, IndexError, RecursionError):
            return text

    def show_calls(
        self,
        case_input: bytes,
        answer: bytes | None,
        result: bytes | None = None,
        how: Comparison | None = None,
        error: str = "",
    ) -> CallTable | None:
        names, arguments = self.parts_of(case_input)
        stopped = _FAILED_CALL.search(error)
        calls = [self._methods[name] for name in names]
        return tabulate(calls, arguments, answer, result, how, int(stopped[1]) if stopped else None)

    def variations(self, examples: Sequence[bytes], sources: Iterable[str]) -> Variations:
        return CallVariations(self.signature, examples, sources)

    def observed_part(self, case_input: bytes) -> bytes | None:
        answering = {each.name for each in self.signature.methods if each.returns != VOID}
        names = json.loads(case_input.partition(b"\n")[0])
        if not answering or names[-1] in answering:
            return case_input
        end = max((n for n, name in enumerate(names, 1) if name in answering), default=0)
        return encode_lines([part[:end] for part in self.parts_of(case_input)]) if end else None

    def results_in(self, answer: bytes) -> list[Any]:
        return [result for result in json.loads(answer) if result is not None]

    def sizes(self, case_input: bytes) -> Sizes:
        calls, arguments = self.parts_of(case_input)
        given = argument_sizes(self.signature.callables[0], arguments[0])
        return Sizes([Extent(len(calls), "the number of calls"), *given.extents], given.numbers)

    def measure(self, case_input: bytes) -> Measures:
        return measure_calls(self.signature, case_input)


def _types(method: Method) -> list[str]:
    return [method.returns, *(each.type for each in method.parameters)]


def _conform_result(method: Method, stated: object) -> object:
    if method.returns != VOID:
        return conform(stated, method.return_type)
    if stated is not None:
        raise InvalidInputError(f"expected null, as it has no result, but got {quoted(stated)}")
    return None
