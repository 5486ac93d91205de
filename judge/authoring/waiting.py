"""Stops wording that was written for a draft from reaching learners unawares."""

from collections.abc import Iterable

from judge.admin.merging import Values
from judge.authoring.editing import EditScreen
from problems.models import Problem
from problems.store.wording import unpublished_wording


def waiting(problem: Problem, names: Iterable[str]) -> Values:
    """For a screen's `read`: whether a change to each would wait for the next publication."""
    unpublished = unpublished_wording(problem)
    return {f"{name} waits": name in unpublished for name in names}


def published_meanwhile(screen: EditScreen, names: Iterable[str]) -> list[str]:
    now = waiting(screen.problem, names)
    if any(name in screen.changed_by_others and not waits for name, waits in now.items()):
        return [
            "Someone else has published or discarded the draft that this was for. "
            "If you save again, learners see your change at once."
        ]
    return []
