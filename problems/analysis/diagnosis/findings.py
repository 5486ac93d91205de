"""What a diagnosis reports, and when there is one. All of it may be shown to the learner."""

import json
from dataclasses import dataclass
from typing import Any, Self

from pydantic_core import from_json

from problems.definition.task import Task
from problems.grading.results import Verdict
from problems.grading.trial import Trial
from problems.styles.style import CallTable, Style
from sandbox.isolation.exchange import KEPT_PRINT_BYTES
from sandbox.text import printable

# An endless loop ends at whichever limit it reaches first.
SIGNS_OF_A_HANG = (
    Verdict.TIME_LIMIT_EXCEEDED,
    Verdict.MEMORY_LIMIT_EXCEEDED,
    Verdict.OUTPUT_LIMIT_EXCEEDED,
)


def needs_diagnosis(task: Task, verdict: Verdict) -> bool:
    explainable = (Verdict.WRONG_ANSWER, Verdict.RUNTIME_ERROR, *SIGNS_OF_A_HANG)
    # With nothing to vouch for a new text, it could only repeat the sample that the verdict shows.
    return verdict in explainable and (task.may_have_new_inputs or not task.style.is_plain_text)


@dataclass(frozen=True)
class Counterexample:
    """As a CaseDetail, but `input` is never cut short, and plain text keeps its last newline."""

    verdict: Verdict
    input: str
    expected: str
    actual: str | None
    stdout: str = ""
    stderr: str = ""
    error: str = ""
    call_table: CallTable | None = None

    @classmethod
    def of(cls, trial: Trial) -> Self:
        shown, data = vars(trial.detail(1)), trial.data
        del shown["number"]
        shown["input"] = data.input_text.removesuffix("\n")
        if trial.style.is_plain_text:
            shown["input"] = printable(data.input)
            shown["expected"] = printable(data.answer, KEPT_PRINT_BYTES)
            if shown["actual"] is not None:
                shown["actual"] = printable(trial.outcome.answer, KEPT_PRINT_BYTES)
        return cls(**shown)


@dataclass(frozen=True)
class Findings:
    counterexample: Counterexample | None = None
    trap: str = ""
    explanation: str = ""


def as_json(findings: Findings | None, style: Style) -> dict[str, Any]:
    """The `diagnosis` of a result. None stands for findings that are still to come."""
    found = findings and findings.counterexample
    value = str if style.is_plain_text else _value
    parts = found and ([found.input] if style.is_plain_text else found.input.splitlines())
    return {
        "status": "finished" if findings else "pending",
        "trap": (findings and findings.trap) or None,
        "explanation": findings.explanation if findings else "",
        "input": parts and list(map(value, parts)),
        "expected": found and value(found.expected),
        "actual": value(found.actual) if found and found.actual is not None else None,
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
