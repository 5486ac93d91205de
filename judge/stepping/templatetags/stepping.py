"""Filters that say where stepping is offered."""

from django import template

from sandbox.languages import LANGUAGES
from sandbox.text import CUT_SHORT

register = template.Library()


@register.filter
def can_trace(language: str) -> bool:
    return language in LANGUAGES and LANGUAGES[language].can_trace


@register.filter
def is_whole(shown_input: str) -> bool:
    """What is left of a long input cannot be run."""
    return not shown_input.endswith(CUT_SHORT)
