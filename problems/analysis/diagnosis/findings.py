"""What a diagnosis reports, and when there is one. All of it may be shown to the learner."""

import json
from dataclasses import dataclass
from typing import Any

from pydantic_core import from_json

from problems.definition.task import Task
from problems.grading.results import Verdict
from problems.styles.style import CallTable

# An endless loop ends at whichever limit it reaches first.
SIGNS_OF_A_HANG = (
    Verdict.TIME_LIMIT_EXCEEDED,
    Verdict.MEMORY_LIMIT_EXCEEDED,
    Verdict.OUTPUT_LIMIT_EXCEEDED,
)


def needs_diagnosis(task: Task, verdict: Verdict) -> bool:
    explainable = (Verdict.WRONG_ANSWER, Verdict.RUNTIME_ERROR, *SIGNS_OF_A_HANG)
    return not task.style.why_not_varied and verdict in explainable


@dataclass(frozen=True)
class Counterexample:
    """As a CaseDetail, but `input` is never cut short."""

    verdict: Verdict
    input: str
    expected: str
    actual: str | None
    stdout: str = ""
    stderr: str = ""
    error: str = ""
    call_table: CallTable | None = None


@dataclass(frozen=True)
class Findings:
    counterexample: Counterexample | None = None
    trap: str = ""
    explanation: str = ""


def as_json(findings: Findings | None) -> dict[str, Any]:
    """The `diagnosis` of a result. None stands for findings that are still to come."""
    found = findings and findings.counterexample
    return {
        "status": "finished" if findings else "pending",
        "trap": (findings and findings.trap) or None,
        "explanation": findings.explanation if findings else "",
        "input": found and [_value(line) for line in found.input.splitlines()],
        "expected": found and _value(found.expected),
        "actual": _value(found.actual) if found and found.actual is not None else None,
        "verdict": found and found.verdict,
        **{name: getattr(found, name, "") for name in ("stdout", "stderr", "error")},
    }


def _value(text: str) -> object:
    """What JSON cannot hold, such as NaN or a value that was cut short, stays text."""
    try:
        value = from_json(text)
        json.dumps(value, allow_nan=False)
    except ValueError:
        return text
    return value
