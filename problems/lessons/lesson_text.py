"""Reads a lesson: Markdown, with steppers, questions and exercises between `:::` lines."""

import re
import textwrap
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache

from problems.definition.package import PackageError
from problems.formats.kattis.documents import check_document, parse_mapping
from problems.lessons.blocks import Block, Choice, Exercise, Prose, Question, StepperBlock
from problems.lessons.definitions import share_definitions
from problems.lessons.faults import Fault
from problems.lessons.markdown_parser import TooIntricateError, bounded_parser
from problems.snakes.stepper_settings import StepperSettings

MOST_BLOCKS = {"stepper": 10, "question": 50, "exercise": 50}
MOST_CHOICES = 8

_MOST_COPIES = 2
_MARKER = re.compile(r"\s*:{3,}\s*(\S*)(.*)")
_CHOICE = re.compile(r"\s{0,3}[-*+]\s*\[\s*+([xX]?)\s*\](?!\()(.*)")
_NAME = re.compile(r"[-\w]{1,100}", re.ASCII)
_PARSER = bounded_parser().disable("inline")


class _BlockError(Exception):
    """Its text says what to mend."""


@dataclass(frozen=True)
class LessonText:
    """A block with a fault is left out of `blocks`."""

    blocks: tuple[Block, ...]
    faults: tuple[Fault, ...]

    @property
    def questions(self) -> dict[str, Question]:
        return {each.name: each for each in self.blocks if isinstance(each, Question)}

    @property
    def exercises(self) -> dict[str, Exercise]:
        return {each.name: each for each in self.blocks if isinstance(each, Exercise)}


@dataclass
class _Section:
    line: int
    kind: str = ""
    name: str = ""
    lines: list[str] = field(default_factory=list)

    @property
    def text(self) -> str:
        return textwrap.dedent("\n".join(self.lines)).strip("\n")


@lru_cache(maxsize=64)
def read_lesson(text: str) -> LessonText:
    blocks: list[Block] = []
    faults: list[Fault] = []
    counts: Counter[str] = Counter()
    named: dict[tuple[str, str], int] = {}
    for section in _sections(re.sub(r"\r\n?", "\n", text), faults):
        kind, name = section.kind, section.name
        if not kind:
            if prose := "\n".join(section.lines).strip("\n").rstrip():
                blocks.append(Prose(section.line, prose))
            continue
        counts[kind] += 1
        try:
            if kind not in MOST_BLOCKS:
                raise _BlockError(f"“{kind[:40]}” is not stepper, question or exercise.")
            if counts[kind] > MOST_BLOCKS[kind]:
                raise _BlockError(f"A lesson has at most {MOST_BLOCKS[kind]} {kind}s.")
            if name and (earlier := named.setdefault((kind, name), section.line)) != section.line:
                raise _BlockError(f"The {kind} {name} is on line {earlier} already.")
            blocks.append(_READERS[kind](section))
        except _BlockError as error:
            faults.append(Fault(section.line, str(error)))
    return LessonText(
        tuple(share_definitions(blocks, _MOST_COPIES * len(text))), tuple(sorted(faults))
    )


def _sections(text: str, faults: list[Fault]) -> Iterator[_Section]:
    section, code = _Section(1), _lines_of_code(text)
    for index, line in enumerate(text.split("\n")):
        if index in code or not (marker := _MARKER.fullmatch(line)):
            section.lines.append(line)
            continue
        kind = marker[1].lower().removesuffix(":")
        if kind and section.kind:
            faults.append(_unclosed(section))
        elif not kind and not section.kind:
            faults.append(Fault(index + 1, "This ::: closes nothing."))
        yield section
        section = _Section(index + 1, kind, marker[2].strip().lower())
    if section.kind:
        faults.append(_unclosed(section))
    yield section


def _unclosed(section: _Section) -> Fault:
    return Fault(section.line, f"End this {section.kind[:40]} with a line that holds only :::.")


def _lines_of_code(text: str) -> set[int]:
    """Within a fence, a marker is only text."""
    try:
        fences = [token.map for token in _PARSER.parse(text) if token.type == "fence"]
    except TooIntricateError:
        return set()
    return {index for lines in fences if lines for index in range(*lines)}


def _read_stepper(section: _Section) -> StepperBlock:
    if section.name:
        raise _BlockError("A stepper's settings go on the lines below, such as last: 29.")
    try:
        given = parse_mapping(section.text, "In this stepper")
        settings = check_document(given, "In this stepper", StepperSettings)
    except PackageError as error:
        # YAML counts lines from the block's start.
        raise _BlockError(re.sub(r"line \d+: ", "", str(error))) from None
    return StepperBlock(section.line, settings)


def _read_exercise(section: _Section) -> Exercise:
    if not _NAME.fullmatch(section.name):
        raise _BlockError("Give the problem's slug, as in ::: exercise fewest-rolls.")
    return Exercise(section.line, section.name, section.text)


def _read_question(section: _Section) -> Question:
    if not _NAME.fullmatch(section.name):
        raise _BlockError(
            "Name the question with letters, digits and hyphens, as in ::: question two-ladders."
        )
    lines, code = section.text.split("\n"), _lines_of_code(section.text)
    starts = {
        index: found
        for index, line in enumerate(lines)
        if index not in code and (found := _CHOICE.fullmatch(line))
    }
    if not 2 <= len(starts) <= MOST_CHOICES:
        raise _BlockError(f"A question has 2 to {MOST_CHOICES} choices, each starting with - [ ].")
    if not (text := "\n".join(lines[: min(starts)]).strip()):
        raise _BlockError("Ask the question above its choices.")
    choices = tuple(
        Choice(
            found[2].strip(),
            textwrap.dedent("\n".join(lines[start + 1 : end])).strip(),
            is_right=bool(found[1]),
        )
        for (start, found), end in zip(starts.items(), [*list(starts)[1:], None], strict=True)
    )
    _check_choices(choices)
    return Question(section.line, section.name, text, choices)


def _check_choices(choices: tuple[Choice, ...]) -> None:
    if (right := sum(choice.is_right for choice in choices)) != 1:
        raise _BlockError(f"Mark one choice as right, with - [x]. This question marks {right}.")
    for number, choice in enumerate(choices, 1):
        if not choice.text:
            raise _BlockError(f"Choice {number} is empty.")
        if not choice.explanation:
            raise _BlockError(f"Choice {number} needs an explanation, on the line below it.")
        if any(choice.text == earlier.text for earlier in choices[: number - 1]):
            raise _BlockError(f"Choice {number} repeats an earlier one.")


_READERS: dict[str, Callable[[_Section], Block]] = {
    "stepper": _read_stepper,
    "question": _read_question,
    "exercise": _read_exercise,
}
