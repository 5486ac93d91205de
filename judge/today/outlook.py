"""A plan in a few figures: how far the learner has come, what fits and what does not."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date

from submissions.planning.agenda import Agenda
from submissions.planning.situation import Situation
from submissions.planning.steps import Kind, Step, Why


@dataclass(frozen=True)
class Outlook:
    """`solved` and `total` are of the roadmap. The other counts are of unsolved problems."""

    solved: int
    total: int
    has_problems: bool
    planned: int
    left_out: int
    is_core_left_out: bool
    # The titles of the patterns of which nothing is solved or planned.
    unreached: list[str]
    last_day: date | None


def outlook_of(agenda: Agenda, situation: Situation) -> Outlook:
    def unsolved(steps: Iterable[Step]) -> list[Step]:
        problems = (step for step in steps if step.kind is Kind.PROBLEM)
        return [step for step in problems if (item := situation.find(step)) and not item.is_done]

    left_out = unsolved(agenda.beyond)
    return Outlook(
        solved=sum(item.is_done for item in situation.on_roadmap),
        total=len(situation.on_roadmap),
        has_problems=bool(situation.listing.entries),
        planned=len(unsolved(agenda.planned)),
        left_out=len(left_out),
        is_core_left_out=any(step.why in (Why.FIRST, Why.CORE) for step in left_out),
        unreached=[step.pattern for step in left_out if step.why is Why.FIRST],
        last_day=max((day.on for day in (agenda.today, *agenda.later) if day.steps), default=None),
    )
