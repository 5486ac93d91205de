"""Filters that put verdicts and measurements into words."""

from typing import Any

from django import template

from problems.grading.results import Verdict
from sandbox.languages import LANGUAGES
from submissions.models import Outcome

register = template.Library()

_FAULTS_OF_THE_CODE = (Verdict.WRONG_ANSWER, Verdict.RUNTIME_ERROR, Verdict.COMPILE_ERROR)


@register.filter
def tone(verdict: str) -> str:
    if verdict == Verdict.ACCEPTED:
        return "tone-good"
    return "tone-bad" if verdict in _FAULTS_OF_THE_CODE else "tone-warning"


@register.filter
def verdict_label(verdict: str) -> str:
    return Verdict(verdict).label


@register.filter
def beyond_verdict(outcome: Outcome) -> str:
    """The message, less the verdict's name where it starts with that: the heading has it."""
    label = outcome.get_verdict_display()
    if label and outcome.message.startswith(f"{label} on "):
        return "On" + outcome.message.removeprefix(f"{label} on")
    return outcome.message


@register.filter
def language_title(name: str) -> str:
    return LANGUAGES[name].title if name in LANGUAGES else name


@register.filter
def milliseconds(time_ms: int) -> str:
    return f"{time_ms:,} ms" if time_ms else "< 1 ms"


@register.filter
def mebibytes(memory_kb: int) -> str:
    return f"{memory_kb / 1024:,.1f} MiB"


@register.filter
def first_failure(details: list[dict[str, Any]]) -> dict[str, Any]:
    """The first of all, where none failed."""
    return next((each for each in details if each["verdict"] != Verdict.ACCEPTED), details[0])


@register.filter
def cases_not_run(outcome: Outcome) -> range:
    return range(len(outcome.cases), outcome.total)
