"""A problem's wording. It changes at once, unless it is held back with the draft."""

from typing import Any

from problems.models import Problem
from problems.store.drafts import locked, open_draft

_WORDING = ("title", "difficulty", "statement", "topics", "study")
_FROM_PACKAGES = ("pictures", "attachments", "credits")


def held_wording(problem: Problem) -> dict[str, Any]:
    """The fields that will be set when the draft is published."""
    held = problem.revisions.filter(number=None).values_list("pending_wording", flat=True)
    return dict(held.first() or {})


def wording_of(problem: Problem) -> dict[str, Any]:
    """The newest, by field."""
    return {name: getattr(problem, name) for name in _WORDING + _FROM_PACKAGES} | held_wording(
        problem
    )


def unpublished_wording(problem: Problem) -> dict[str, Any]:
    """The fields that learners get only with the next publication."""
    return held_wording(problem) if problem.published_revision_id else wording_of(problem)


def save_wording(problem: Problem, changes: dict[str, Any], *, hold: bool = False) -> None:
    """A field that is held back already stays so, as the draft may depend on it."""
    with locked(problem) as current:
        held = held_wording(current)
        later = {name: value for name, value in changes.items() if hold or name in held}
        is_published = current.published_revision_id is not None
        now = {name: changes[name] for name in changes if not (is_published and name in later)}
        for name, value in now.items():
            setattr(current, name, value)
        current.is_edited = True
        current.save(update_fields=[*now, "is_edited", "updated_at"])
        if later:
            with open_draft(current) as draft:
                draft.pending_wording = held | later
                draft.save()
