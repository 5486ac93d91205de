"""Tags that bring lessons, lists and the stepper into any page."""

from typing import Any

from django import template

from judge.ui.rendering.markdown import render_line
from problems.lessons.steppers import prepare_stepper
from problems.snakes.stepper_settings import StepperSettings
from submissions.progress.lessons.standing import ListStanding, Standings

_MOST_LINKS = 3

register = template.Library()
register.filter("markdown_line", render_line)


@register.filter
def has_problems(standing: ListStanding) -> bool:
    return any(stop.item.kind == "problem" for stop in standing.stops)


@register.inclusion_tag("lessons/stepper.html")
def stepper(
    board: StepperSettings, typed: dict[str, str] | None = None, refusal: str = ""
) -> dict[str, Any]:
    """`typed` is a board that was refused, for its form to show again."""
    return {"stepper": prepare_stepper(board), "form": typed or board, "refusal": refusal}


@register.inclusion_tag("lessons/whereabouts.html")
def whereabouts(user_id: int | None, problem_slug: str, is_solved: bool = False) -> dict[str, Any]:
    """The ways from a problem back to its lessons, and on along its lists."""
    standings = Standings(user_id)
    return {
        "lessons": standings.lessons_with(problem_slug)[:_MOST_LINKS],
        "places": standings.places_of("problem", problem_slug)[:_MOST_LINKS],
        "problem_slug": problem_slug,
        "is_solved": is_solved,
    }
