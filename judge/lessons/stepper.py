"""The stepper on a page of its own. Those in other pages fetch it when their board changes."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from pydantic import ValidationError

from problems.snakes.stepper_settings import MOST_FACES, StepperSettings

_DEFAULT = StepperSettings(last=29, jumps="2>9, 13>27, 20>7, 24>16")
_RULES = {
    "first": "The first square is 0 or 1.",
    "last": "Give the last square as a whole number.",
    "faces": f"A die has 1 to {MOST_FACES} faces.",
    "jumps": "The list of jumps is too long.",
}


def stepper_page(request: HttpRequest) -> HttpResponse:
    typed = {name: request.GET[name] for name in _RULES if name in request.GET}
    try:
        context = {"board": StepperSettings.model_validate(typed) if typed else _DEFAULT}
    except ValidationError as error:
        fault = error.errors()[0]
        reason = _RULES[str(fault["loc"][0])] if fault["loc"] else str(fault["ctx"]["error"])
        refused = {"board": _DEFAULT, "typed": typed, "refusal": reason}
        return render(request, "lessons/stepper_page.html", refused)
    return render(request, "lessons/stepper_page.html", context)
