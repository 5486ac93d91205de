"""Filters that put a diagnosis into words."""

from django import template

from problems.analysis.diagnosis.findings import SIGNS_OF_A_HANG
from submissions.access import diagnosis_of
from submissions.models import Diagnosis, Judging, Outcome

register = template.Library()


@register.filter
def diagnosis(outcome: Outcome | None) -> Diagnosis | None:
    return diagnosis_of(outcome) if isinstance(outcome, Judging) else None


@register.filter
def is_awaited(outcome: Outcome | None) -> bool:
    """Whether its verdict, or its diagnosis, is still to come."""
    awaited = diagnosis(outcome) or outcome
    return bool(awaited and not awaited.is_finished)


@register.filter
def trap_title(name: str) -> str:
    words = name.replace("-", " ").replace("_", " ")
    return words[:1].upper() + words[1:]


@register.filter
def is_past_a_limit(verdict: str) -> bool:
    return verdict in SIGNS_OF_A_HANG
