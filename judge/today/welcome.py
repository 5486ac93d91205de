"""A visitor's home page. Its diagnosis is a recording, so that a visit runs no code."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from pydantic import TypeAdapter

from problems.analysis.diagnosis.findings import Findings
from problems.lessons.roadmap import load_patterns
from problems.styles import Style, style_of
from sandbox.languages.signature import from_keys
from submissions.access import visible_listing, visible_problems

EXAMPLE_PROBLEM = "snakes-and-ladders"
_FOLDER = Path(__file__).with_name("example")


@dataclass(frozen=True)
class Recording:
    """A test holds this equal to what the engine gives now. A site may have edited the problem."""

    signature: dict[str, Any] | None
    findings: Findings

    @property
    def style(self) -> Style:
        return style_of(from_keys(self.signature))


RECORDING = TypeAdapter(Recording)


@cache
def example() -> tuple[str, Recording]:
    """A wrong solution in Python, and its diagnosis."""
    recording = RECORDING.validate_json((_FOLDER / "diagnosis.json").read_bytes())
    return (_FOLDER / "solution.txt").read_text(), recording


def welcome(request: HttpRequest) -> HttpResponse:
    entries = {entry.slug: entry for entry in visible_listing(None).entries.values()}
    by_pattern = [[entries[x] for x in each.problems if x in entries] for each in load_patterns()]
    by_pattern = [problems for problems in by_pattern if problems]
    source, recording = example()
    context = {
        "problem_count": len(entries),
        "pattern_count": len(by_pattern),
        "first": by_pattern[0][0] if by_pattern else None,
        # Where the problem is hidden, nearly all of a solution to it must be hidden too.
        "problem": visible_problems(None).named(EXAMPLE_PROBLEM).first(),
        "source": source,
        "recording": recording,
    }
    return render(request, "today/welcome.html", context)
