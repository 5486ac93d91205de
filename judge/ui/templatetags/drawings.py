"""The tag that draws an input."""

import json
from typing import Any

from django import template
from django.template.loader import render_to_string

from problems.drawing.drawings import draw
from problems.models import Problem
from problems.store.study_material import study_of
from sandbox.languages.signature import Signature

register = template.Library()


@register.simple_tag
def drawing(problem: Problem, signature: Signature | None, given: str | list[Any] | None) -> str:
    """`given` is an input's text or its arguments. Empty where there is nothing to show."""
    if not given or not (settings := study_of(problem).drawing):
        return ""
    text = given if isinstance(given, str) else "\n".join(map(json.dumps, given))
    drawn = draw(settings, signature, text)
    return render_to_string("parts/drawing.html", {"drawn": drawn}) if drawn.svg else ""
