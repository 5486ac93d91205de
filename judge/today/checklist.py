"""Today's list as it stands now: the agenda's steps, ticked off as they are done."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.urls import reverse

from submissions.planning.agenda import Agenda
from submissions.planning.situation import Situation
from submissions.planning.steps import Item, Kind, Step


@dataclass(frozen=True)
class Row:
    step: Step
    item: Item
    is_skipped: bool

    @property
    def address(self) -> str:
        page = "lesson" if self.step.kind is Kind.LESSON else "workspace"
        return reverse(page, args=[self.step.slug])

    @property
    def is_open(self) -> bool:
        return not (self.item.is_done or self.is_skipped)


@dataclass(frozen=True)
class Checklist:
    rows: list[Row]
    # Those that are due and are not on the list.
    other_reviews: int
    has_more: bool

    @property
    def upcoming(self) -> Row | None:
        return next((row for row in self.rows if row.is_open), None)

    @property
    def total(self) -> int:
        return sum(not row.is_skipped for row in self.rows)

    @property
    def done(self) -> int:
        return sum(row.item.is_done for row in self.rows)

    @property
    def minutes_left(self) -> int:
        return sum(row.step.minutes for row in self.rows if row.is_open)


def rows_of(steps: Iterable[Step], agenda: Agenda, situation: Situation) -> list[Row]:
    """Without what has been hidden since the agenda was made."""
    return [
        Row(step, item, step.key in agenda.skipped and not item.is_done)
        for step in steps
        if (item := situation.find(step))
    ]


def checklist_of(agenda: Agenda, situation: Situation) -> Checklist:
    listed = {step.key for step in agenda.listed}
    ahead = (situation.find(x) for x in (*agenda.planned, *agenda.beyond) if x.key not in listed)
    reviewed = [step.slug for step in agenda.listed if step.kind is Kind.REVIEW]
    other_reviews = situation.count_due_reviews(but_for=reviewed)
    has_more = other_reviews > 0 or any(item and not item.is_done for item in ahead)
    return Checklist(rows_of(agenda.listed, agenda, situation), other_reviews, has_more)
