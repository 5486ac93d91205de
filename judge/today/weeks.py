"""A plan by calendar week, and what it leaves out by pattern."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import groupby

from judge.today.checklist import Row, rows_of
from submissions.planning.agenda import Agenda
from submissions.planning.situation import Situation
from submissions.planning.steps import Kind, Why
from submissions.planning.timetable import Day


@dataclass(frozen=True)
class Week:
    monday: date
    days: list[tuple[Day, list[Row]]]

    @property
    def minutes(self) -> int:
        return sum(day.minutes for day, _ in self.days)

    @property
    def problem_count(self) -> int:
        return sum(row.step.kind is Kind.PROBLEM for _, rows in self.days for row in rows)

    @property
    def patterns(self) -> list[str]:
        """Mixed practice does not give its patterns away."""
        steps = (row.step for _, rows in self.days for row in rows)
        titles = ("Mixed practice" if x.why is Why.EXTRA else x.pattern for x in steps)
        return list(dict.fromkeys(filter(None, titles)))


def weeks_of(agenda: Agenda, situation: Situation) -> list[Week]:
    """Up to the last that has anything new."""
    days = [(day, rows_of(day.steps, agenda, situation)) for day in (agenda.today, *agenda.later)]
    by_monday = groupby(days, lambda each: each[0].on - timedelta(each[0].on.weekday()))
    weeks = [Week(monday, list(its_days)) for monday, its_days in by_monday]
    while weeks and not any(rows for _, rows in weeks[-1].days):
        weeks.pop()
    return weeks


def left_out_of(agenda: Agenda, situation: Situation) -> list[tuple[str, list[Row]]]:
    by_pattern = defaultdict(list)
    for row in rows_of(agenda.beyond if agenda.goal else (), agenda, situation):
        if row.step.kind is Kind.PROBLEM and not row.item.is_done:
            by_pattern[row.step.pattern].append(row)
    titles = dict.fromkeys([*(each.title for each in situation.patterns), *by_pattern])
    return [(title, by_pattern[title]) for title in titles if title in by_pattern]
