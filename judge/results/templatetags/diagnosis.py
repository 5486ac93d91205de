"""Filters that put a diagnosis into words."""

from django import template

from problems.analysis.diagnosis.findings import SIGNS_OF_A_HANG
from submissions.access import diagnosis_of, growth_of, line_of
from submissions.models import Diagnosis, Judging, Outcome

register = template.Library()


@register.filter
def diagnosis(outcome: Outcome | None) -> Diagnosis | None:
    return diagnosis_of(outcome) if isinstance(outcome, Judging) else None


@register.filter
def is_awaited(outcome: Outcome | None) -> bool:
    """Whether its verdict, or something that explains it, is still to come."""
    if not isinstance(outcome, Judging):
        return bool(outcome and not outcome.is_finished)
    parts = (outcome, diagnosis_of(outcome), line_of(outcome), growth_of(outcome))
    return any(each and not each.is_finished for each in parts)


@register.filter
def trap_title(name: str) -> str:
    words = name.replace("-", " ").replace("_", " ")
    return words[:1].upper() + words[1:]


@register.filter
def is_past_a_limit(verdict: str) -> bool:
    return verdict in SIGNS_OF_A_HANG
