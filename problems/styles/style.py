"""All that the rest of Ladder asks of a style."""

import json
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from problems.styles.comparison import Comparison
from problems.styles.scaling import Form, Sizes
from problems.styles.varying.variations import Measures, Variations
from sandbox.isolation.limits import Limits


@dataclass(frozen=True)
class ShownCall:
    """`number` counts from 1. A result is "" where the method has none, or none was given.

    The call in which a program stopped is wrong too. Long texts are cut short.
    """

    number: int
    call: str
    expected: str
    actual: str
    is_wrong: bool


@dataclass(frozen=True)
class CallTable:
    """Of a long list, the constructor and the calls around the first wrong one."""

    calls: tuple[ShownCall, ...]
    total: int


@dataclass(frozen=True)
class Relations:
    """What ties one part of an input to the other parts, and to the answer."""

    # The parts that name nodes of it.
    nodes: tuple[str, ...] = ()
    # The part that says where its last node links.
    cycle: str = ""
    # The answer is one of its nodes.
    holds_answer: bool = False
    # The answer is all of it, as the call leaves it.
    is_changed: bool = False


class Style(ABC):
    """Inputs and answers are bytes, in the one form that is stored and that programs are given.

    What cannot be read raises InvalidInputError, which names the cause.
    """

    # An output validator, and flags for it on each case.
    takes_validators: ClassVar[bool]
    # Inputs and answers have no types, and every space in them is data.
    is_plain_text: ClassVar[bool]
    usual_memory_mb: ClassVar[int] = Limits.memory_mb

    @property
    @abstractmethod
    def fields(self) -> dict[str, str]:
        """The type of each named part of an input."""

    @property
    @abstractmethod
    def answer_type(self) -> str: ...

    @property
    @abstractmethod
    def declaration(self) -> str:
        """The signature as an author types it."""

    @property
    @abstractmethod
    def input_help(self) -> str:
        """How to type an input, in Markdown."""

    @property
    @abstractmethod
    def answer_help(self) -> str:
        """What an answer is, in Markdown."""

    @property
    def part_names(self) -> list[str]:
        """What the functions of rules.py call their arguments."""
        return list(self.fields)

    @property
    def parts_help(self) -> str:
        """What rules.py has to know of an input's parts, besides their names, in Markdown."""
        return ""

    @property
    def example_parts(self) -> list[str]:
        """A Python expression for each part of an input, where its name does not say enough."""
        return []

    @property
    def answer_may_be_null(self) -> bool:
        """If not, a file that gives null gives no answer."""
        return False

    @abstractmethod
    def is_called_like(self, other: "Style") -> bool:
        """Whether a solution that was written for one fits the other."""

    @abstractmethod
    def read_input(self, text: str) -> bytes:
        """As people type and paste it."""

    @abstractmethod
    def read_answer(self, text: str) -> bytes: ...

    @abstractmethod
    def read_file(self, data: bytes, read: Callable[[str], bytes]) -> bytes:
        """An input's or an answer's file. `read` is the one of the two methods above that fits."""

    @abstractmethod
    def input_from_json(self, value: object) -> bytes:
        """In any of the forms that files of cases give it in."""

    @abstractmethod
    def answer_from_json(self, value: object) -> bytes: ...

    @abstractmethod
    def as_typed(self, parts: list[Any] | dict[str, Any]) -> str:
        """An input's parts, in order or by name, as text for `read_input`."""

    @abstractmethod
    def parts_of(self, case_input: bytes) -> list[Any]:
        """The arguments for a function of rules.py."""

    @abstractmethod
    def input_of(self, parts: Sequence[Any]) -> bytes:
        """The reverse of `parts_of`."""

    @abstractmethod
    def input_from_rules(self, value: object) -> bytes:
        """What `generate`, `shrink` or `make` gave. The error goes on from that name."""

    @abstractmethod
    def value_of(self, answer: bytes) -> Any:
        """An answer as `check` is given it."""

    @abstractmethod
    def read_result(self, case_input: bytes, result: bytes) -> bytes:
        """What a program gave, as an answer. The error is a whole sentence, for its author."""

    @abstractmethod
    def find_difference(
        self, case_input: bytes, answer: bytes, actual: bytes, how: Comparison, flags: Sequence[str]
    ) -> str | None:
        """None if two answers are the same; else how they differ, or "" if that is plain to see."""

    @abstractmethod
    def sizes(self, case_input: bytes) -> Sizes: ...

    def in_form(self, case_input: bytes, form: Form) -> bytes:
        """With its lists in that form, as far as they can be. It has yet to be validated."""
        return case_input

    def gist_of(self, answer: bytes, how: Comparison) -> str:
        """As JSON, and without what two programs that make one mistake may write differently."""
        return json.dumps(json.loads(answer))

    def relations_of(self, field: str) -> Relations:
        return Relations()

    def fit_answer(self, case_input: bytes, answer: bytes) -> bytes:
        """A stated answer as it is stored, held to what only its input can tell."""
        return answer

    def input_from(self, old: "Style", case_input: bytes) -> bytes:
        """An input that was stored under another signature."""
        return self.read_file(case_input, self.read_input)

    def other_labels(self, labels: Collection[str]) -> dict[str, str]:
        """Those of a file's columns or keys that are another word for a field, or for "input"."""
        return {}

    def input_on_one_line(self, text: str) -> str:
        """For a list of cases. The text may have been cut short."""
        return " ".join(text.splitlines())

    def show_input(self, text: str) -> str:
        """Laid out for reading, in a form that `read_input` takes back."""
        return text

    @property
    def answer_meaning(self) -> str:
        """What an answer stands for, in Markdown, where it is not plainly the value returned."""
        return ""

    def show_answer(self, text: str) -> str:
        return text

    def show_calls(
        self,
        case_input: bytes,
        answer: bytes | None,
        result: bytes | None = None,
        how: Comparison | None = None,
        error: str = "",
    ) -> CallTable | None:
        """An input beside its answer, where it is a list of calls.

        `result` and `error` are a program's. With no `how`, none of its results is called wrong.
        """
        return None

    def explain_failure(self, case_input: bytes, error: str) -> str:
        """A driver's words, with what only the case can add to them."""
        return error

    def has_wide_number(self, data: bytes) -> bool:
        """Whether a solution is given, or must give, an integer that no double holds exactly."""
        return False

    @abstractmethod
    def variations(self, examples: Sequence[bytes], sources: Iterable[str]) -> Variations:
        """Learns what suits the problem from at least one input, and from its code."""

    def observed_part(self, case_input: bytes) -> bytes | None:
        """Without an end that cannot affect the answer. None if the answer shows nothing."""
        return case_input

    def results_in(self, answer: bytes) -> list[Any]:
        """The values that a solution worked out, to measure an answer by."""
        return [json.loads(answer)]

    @abstractmethod
    def measure(self, case_input: bytes) -> Measures: ...
