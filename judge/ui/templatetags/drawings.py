"""The tag that draws an input."""

from django import template
from django.template.loader import render_to_string

from problems.drawing.drawings import draw
from problems.models import Problem
from problems.store.study_material import study_of
from problems.styles import Style

register = template.Library()


@register.simple_tag
def drawing(problem: Problem, style: Style, given: str | None, answer: str | None = "") -> str:
    """Empty where there is nothing to show."""
    if not given or not (settings := study_of(problem).drawing):
        return ""
    drawn = draw(settings, style, given, answer or "")
    return render_to_string("parts/drawing.html", {"drawn": drawn}) if drawn.svg else ""
