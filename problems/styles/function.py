"""A function that is called once. Its answer is what it returns, or an argument that it changes."""

import json
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from problems.errors import InvalidInputError
from problems.styles.comparison import Comparison, explain_items, is_same
from problems.styles.declarations import declare_function
from problems.styles.in_place import explain_change
from problems.styles.layout import lay_out
from problems.styles.named_nodes import check_named_nodes
from problems.styles.scaling import Form, Sizes, argument_sizes, arguments_in_form
from problems.styles.style import Relations, Style
from problems.styles.typed import TypedStyle, load_result, wrong_return
from problems.styles.values import conform_as, encode_lines
from problems.styles.varying.arguments import ArgumentVariations, measure_arguments
from problems.styles.varying.variations import Measures, Variations
from sandbox.languages.signature import VOID, FunctionSignature, Parameter

_NOTES = {
    "GraphNode": "`{}` lists the neighbours of node 1, of node 2, and so on.",
    "RandomListNode": "`{}` lists each node as its value and its `random`: a position or null.",
}
_COPIES = {
    "GraphNode": "the neighbours of each node of the copy",
    "RandomListNode": "each node of the copy, with the position of its `random`",
}
_CHANGED_LIST = re.compile(
    r"(?:Output: *+)?(?:(?P<length>\d{1,9}), *+)?(?P<name>\w++) *+= *+\[(?P<items>.*)\]", re.DOTALL
)


@dataclass(frozen=True)
class FunctionStyle(TypedStyle):
    signature: FunctionSignature

    @cached_property
    def fields(self) -> dict[str, str]:
        return {each.name: each.case_type for each in self.signature.parameters}

    @property
    def answer_type(self) -> str:
        signature = self.signature
        return "int" if signature.node_of else self.fields.get(signature.result, signature.returns)

    @property
    def answer_meaning(self) -> str:
        signature = self.signature
        if signature.result:
            length = "" if signature.returns == VOID else ", up to the length returned"
            return f"`{signature.result}` after the call{length}"
        if signature.node_of:
            means = "value" if signature.returns == "TreeNode" else "position, from 0,"
            return f"the {means} of the node returned"
        return _COPIES.get(signature.returns, "")

    def show_answer(self, text: str) -> str:
        """An argument that was changed, or copied, is laid out as it was in the input."""
        is_argument = self.signature.result or self.signature.returns in _COPIES
        try:
            return lay_out(json.loads(text)) if is_argument else text
        except (ValueError, RecursionError):
            return text

    @property
    def declaration(self) -> str:
        return declare_function(self.signature)

    @property
    def input_help(self) -> str:
        parameters = ", ".join(f"`{name}: {kind}`" for name, kind in self.fields.items())
        notes = filter(None, map(_note, self.signature.parameters))
        return " ".join([f"Give {parameters} as JSON or Python values.", *notes])

    @property
    def answer_help(self) -> str:
        returned = f"the `{self.answer_type}` that `{self.signature.name}` returns"
        if_none = ", or `null` for none" * self.answer_may_be_null
        return f"The answer is {self.answer_meaning or returned}{if_none}."

    @property
    def parts_help(self) -> str:
        written = ["Nodes are lists, as in a case."] * bool(self.signature.nodes)
        return " ".join([*written, *filter(None, map(_note, self.signature.parameters))])

    @property
    def answer_may_be_null(self) -> bool:
        return bool(self.signature.node_of)

    def is_called_like(self, other: Style) -> bool:
        """Arguments are passed in order, so a parameter's name matters only if it has moved."""
        if not isinstance(other, FunctionStyle) or other.signature.name != self.signature.name:
            return False
        pairs = zip(self.fields, other.fields, strict=False)
        has_moved = any(mine != theirs and mine in other.fields for mine, theirs in pairs)
        return not has_moved and self._unnamed() == other._unnamed()

    def _unnamed(self) -> list[object]:
        signature, places = self.signature, {name: x for x, name in enumerate(self.fields)}
        return [
            (signature.returns, places.get(signature.result), places.get(signature.node_of)),
            *(
                (x.type, places.get(x.node_of), places.get(x.cycle_of))
                for x in signature.parameters
            ),
        ]

    def relations_of(self, field: str) -> Relations:
        signature = self.signature
        return Relations(
            nodes=tuple(x.name for x in signature.parameters if x.node_of == field),
            cycle=next((x.name for x in signature.parameters if x.cycle_of == field), ""),
            holds_answer=signature.node_of == field,
            is_changed=signature.result == field and signature.returns == VOID,
        )

    def sizes(self, case_input: bytes) -> Sizes:
        return argument_sizes(self.signature, self.parts_of(case_input))

    def in_form(self, case_input: bytes, form: Form) -> bytes:
        return self.input_of(arguments_in_form(self.signature, self.parts_of(case_input), form))

    def _whole_input(self, parts: list[Any]) -> list[Any]:
        check_named_nodes(self.signature, parts)
        return parts

    def read_answer(self, text: str) -> bytes:
        """Takes a changed list as statements give it too: `2, nums = [1, 2, _]`."""
        found = _CHANGED_LIST.fullmatch(text.strip())
        if not found or found["name"] != self.signature.result:
            return super().read_answer(text)
        answer = super().read_answer(f"[{found['items'].rstrip('_, ')}]")
        if found["length"] and int(found["length"]) != (count := len(json.loads(answer))):
            raise InvalidInputError(
                f"answer: the length is {found['length']}, but the list has {count:,}; "
                "write _ for an item that does not count"
            )
        return answer

    def fit_answer(self, case_input: bytes, answer: bytes) -> bytes:
        owner = self.signature.node_of
        if owner and (named := json.loads(answer)) is not None:
            nodes = self.parts_of(case_input)[list(self.fields).index(owner)]
            is_tree = self.signature.returns == "TreeNode"
            if named not in (nodes if is_tree else range(len(nodes))):
                place = "that holds" if is_tree else "at position"
                raise InvalidInputError(
                    f"answer: {owner} has no node {place} {named}; give null for none"
                )
        return answer

    def _answer(self, value: object) -> object:
        if value is None and self.signature.node_of:
            return None
        answer: Any = conform_as(value, self.answer_type)
        # The order of a node's neighbours is no part of a graph.
        return list(map(sorted, answer)) if self.answer_type == "GraphNode" else answer

    def read_result(self, case_input: bytes, result: bytes) -> bytes:
        name, changed = self.signature.name, self.signature.result
        value = load_result(name, result)
        try:
            return encode_lines([self._answer(value)])
        except InvalidInputError as error:
            if changed:
                fault = f"{name} must leave {changed} as {self.answer_type}: {error}."
                raise InvalidInputError(fault) from None
            raise wrong_return(name, value, self.answer_type, error) from None

    def find_difference(
        self, case_input: bytes, answer: bytes, actual: bytes, how: Comparison, flags: Sequence[str]
    ) -> str | None:
        if answer == actual:
            return None
        expected, result = json.loads(answer), json.loads(actual)
        if is_same(expected, result, how):
            return None
        reasons = [explain_items(expected, result, how)]
        if changed := self.signature.result:
            before = self.parts_of(case_input)[list(self.fields).index(changed)]
            reasons.insert(0, explain_change(self.signature, before, expected, result, how))
        return "\n".join(filter(None, reasons))

    def variations(self, examples: Sequence[bytes], sources: Iterable[str]) -> Variations:
        return ArgumentVariations(self.signature, examples, sources)

    def measure(self, case_input: bytes) -> Measures:
        return measure_arguments(self.signature, self.parts_of(case_input))


def _note(parameter: Parameter) -> str:
    name = parameter.name
    if parameter.cycle_of:
        return (
            f"`{name}` is the position to which the last node links back, from 0, or -1 for none."
        )
    if parameter.node_of:
        means = "value" if parameter.type == "TreeNode" else "position, from 0,"
        return f"`{name}` is the {means} of a node of `{parameter.node_of}`."
    return _NOTES.get(parameter.type, "").format(name)
