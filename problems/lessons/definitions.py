"""Footnotes and link definitions, which serve a whole lesson although each part renders alone."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from markdown_it.common.utils import normalizeReference
from mdit_py_plugins.footnote.index import footnote_plugin

from problems.lessons.blocks import Block, Prose, Question, StepperBlock
from problems.lessons.markdown_parser import TooIntricateError, bounded_parser

_LABEL = re.compile(r"\[([^\[\]]{1,200}+)\]")
_DEFINING = re.compile(r"^ {0,3}\[[^\[\]]{1,200}+\]:", re.MULTILINE)
_PARSER = bounded_parser().use(footnote_plugin, inline=False, move_to_end=False).disable("inline")


def share_definitions(blocks: Sequence[Block], most_characters: int) -> Iterator[Block]:
    """Moves each definition to the texts that use it, copying `most_characters` at most."""
    definitions = _Definitions(most_characters)
    used = {label for block in blocks for text in _texts(block) for label in _labels(text)}
    rest = [
        replace(block, text=definitions.take_from(block.text, used))
        if isinstance(block, Prose)
        else block
        for block in blocks
    ]
    for block in rest:
        if isinstance(block, Question):
            choices = (
                replace(choice, explanation=definitions.add_to(choice.explanation))
                for choice in block.choices
            )
            yield replace(block, text=definitions.add_to(block.text), choices=tuple(choices))
        elif isinstance(block, StepperBlock):
            yield block
        elif block.text or not isinstance(block, Prose):
            yield replace(block, text=definitions.add_to(block.text))


class _Definitions:
    def __init__(self, most_characters: int) -> None:
        self._room = most_characters
        self._sources: dict[str, str] = {}

    def take_from(self, text: str, used: set[str]) -> str:
        """What the text uses itself stays, so that each part may have its own `[^1]`."""
        lines, own = text.split("\n"), set(_labels(text))
        for label, (first, end) in _defined_in(text):
            self._sources.setdefault(label, "\n".join(lines[first:end]))
            if label in used and label not in own:
                lines[first:end] = [""] * (end - first)
        return "\n".join(lines).strip("\n")

    def add_to(self, text: str) -> str:
        if not self._sources:
            return text
        pieces, present = [text], {label for label, _ in _defined_in(text)}
        # It grows meanwhile, as a note may hold a link.
        for piece in pieces:
            for label in _labels(piece):
                source = self._sources.get(label)
                if source and label not in present and len(source) <= self._room:
                    self._room -= len(source)
                    present.add(label)
                    pieces.append(source)
        return "\n\n".join(pieces)


def _texts(block: Block) -> list[str]:
    if isinstance(block, Question):
        return [block.text, *(choice.explanation for choice in block.choices)]
    return [] if isinstance(block, StepperBlock) else [block.text]


def _labels(text: str) -> list[str]:
    return [_normal(label) for label in _LABEL.findall(_DEFINING.sub("", text))]


def _normal(label: str) -> str:
    return label if label.startswith("^") else normalizeReference(label)


def _defined_in(text: str) -> Iterator[tuple[str, list[int]]]:
    """Each label, with the range of its lines."""
    env: dict[str, Any] = {}
    if "]:" in text:
        with suppress(TooIntricateError):
            for token in _PARSER.parse(text, env):
                if token.type == "footnote_reference_open" and token.level == 0 and token.map:
                    yield f"^{token.meta['label']}", token.map
    for label, reference in env.get("references", {}).items():
        yield label, reference["map"]
