"""The study material in practice.yaml: hints, the editorial, the drawing and the like."""

import copy
import json
from collections.abc import Collection, Iterator
from typing import Annotated, Any
from urllib.parse import urlsplit

from pydantic import AfterValidator, ConfigDict, Field, StringConstraints, model_validator

from problems.definition.drawing_settings import DrawingSettings
from problems.definition.solution import SHOWN_ROLES, role_of
from problems.documents import Document, OneOrMore, Slug
from problems.errors import InvalidInputError
from problems.snakes.stepper_settings import StepperSettings
from problems.styles import Style

MOST_ITEMS = 30


def _check_address(address: str) -> str:
    parts = urlsplit(address)
    if parts.scheme not in ("http", "https") or not parts.hostname or len(address.split()) > 1:
        raise ValueError("should be a web address that starts with https:// or http://")
    return address


Line = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200)]
Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=20_000)]
Few = Field(max_length=MOST_ITEMS)


class Link(Document):
    title: Line
    url: Annotated[Text, AfterValidator(_check_address)]


class Example(Document):
    """`input` and `answer` are text, as typed in the Run box."""

    title: Line
    text: Text | None = None
    input: Text | None = None
    answer: Text | None = None

    @model_validator(mode="before")
    @classmethod
    def _take_values_as_text(cls, data: Any) -> Any:
        """Without quotes, YAML reads `[1, 2]` or `true` as a value."""
        if not isinstance(data, dict):
            return data
        values = {key: data.get(key) for key in ("input", "answer")}
        return data | {
            key: json.dumps(value)
            for key, value in values.items()
            if isinstance(value, list | bool)
        }


class Approach(Document):
    title: Line
    idea: Text | None = None
    steps: Annotated[tuple[Text, ...], Few, Field(min_length=1)]
    time: Text
    space: Text
    solutions: Annotated[OneOrMore, Few] = ()


class Suggestion(Document):
    title: Line
    text: Text | None = None
    problem: Slug | None = None


class Editorial(Document):
    insight: Text
    pattern: Text | None = None
    walkthrough: Example | None = None
    stepper: StepperSettings | None = None
    approaches: Annotated[tuple[Approach, ...], Few] = ()
    video: Link | None = None
    interview: Annotated[tuple[Text, ...], Few] = ()
    traps: Annotated[tuple[Example, ...], Few] = ()
    edge_cases: Annotated[tuple[Example, ...], Few] = ()
    follow_ups: Annotated[tuple[Suggestion, ...], Few] = ()
    practise_next: Annotated[tuple[Suggestion, ...], Few] = ()

    def examples(self) -> Iterator[Example]:
        yield from filter(None, [self.walkthrough, *self.traps, *self.edge_cases])


class Study(Document):
    """Other keys at the top are kept, for other tools, unless they look like these misspelt."""

    model_config = ConfigDict(extra="allow")

    companies: Annotated[tuple[Line, ...], Few] = ()
    link: Link | None = None
    # Other names by which the list of problems finds it.
    also_called: Annotated[tuple[Line, ...], Few] = ()
    timer_minutes: Annotated[int, Field(ge=1, le=240)] = 20
    drawing: DrawingSettings | None = None
    hints: Annotated[tuple[Text, ...], Few] = ()
    editorial: Editorial | None = None

    def misfits(self, style: Style, solutions: Collection[str]) -> Iterator[str]:
        """Where it does not fit its problem. `solutions` are paths below submissions/."""
        try:
            if self.drawing:
                self.drawing.check_against(style)
        except ValueError as error:
            yield f"drawing: {error}"
        if self.editorial is None:
            return
        for approach in self.editorial.approaches:
            for path in approach.solutions:
                place = f"editorial.approaches: {approach.title}: {path}"
                if path not in solutions:
                    yield f"{place} is not a solution in submissions/"
                elif role_of(path) not in SHOWN_ROLES:
                    yield f"{place} is a wrong solution"
        for example in self.editorial.examples():
            for key, read in (("input", style.read_input), ("answer", style.read_answer)):
                try:
                    if text := getattr(example, key):
                        read(text)
                except InvalidInputError as error:
                    yield f"editorial: {example.title}: {key}: {error}"


def with_moved_solutions(data: dict[str, Any], places: dict[str, str]) -> dict[str, Any]:
    """The same material, naming each solution by its new path."""
    moved = copy.deepcopy(data)
    for approach in (moved.get("editorial") or {}).get("approaches") or ():
        paths = approach.get("solutions")
        if isinstance(paths, str):
            approach["solutions"] = places.get(paths, paths)
        elif paths:
            approach["solutions"] = [places.get(path, path) for path in paths]
    return moved
