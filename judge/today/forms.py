"""The form for an interview's date and the hours that a learner has."""

from dataclasses import asdict
from datetime import date, timedelta

from django import forms
from django.http import QueryDict
from django.utils.dateformat import format as format_date
from django.utils.dates import WEEKDAYS

from submissions.planning.timetable import EVERY_WEEKDAY, MOST_HOURS_A_DAY, MOST_HOURS_A_WEEK, Goal

_MOST_DAYS_AHEAD = 366
_USUAL_HOURS = 10
_HOURS_WANTED = f"Give a whole number of hours, from 1 to {MOST_HOURS_A_WEEK}."


class GoalForm(forms.Form):
    interview_on = forms.DateField(
        label="Interview date",
        # Whether 03/04 is in March or in April depends on who typed it.
        input_formats=["%Y-%m-%d"],
        widget=forms.DateInput({"type": "date"}, "%Y-%m-%d"),
        error_messages={
            "required": "Give the date of your interview. A guess will do.",
            "invalid": "Give a real date, as year-month-day.",
        },
    )
    hours_a_week = forms.IntegerField(
        label="Hours a week",
        initial=_USUAL_HOURS,
        min_value=1,
        max_value=MOST_HOURS_A_WEEK,
        error_messages=dict.fromkeys(
            ("required", "invalid", "min_value", "max_value"), _HOURS_WANTED
        ),
    )
    weekdays = forms.TypedMultipleChoiceField(
        label="Days of study",
        choices=WEEKDAYS.items(),
        coerce=int,
        initial=EVERY_WEEKDAY,
        widget=forms.CheckboxSelectMultiple,
        error_messages={"required": "Choose at least one day."},
    )

    def __init__(self, data: QueryDict | None = None, *, today: date, goal: Goal | None) -> None:
        initial = asdict(goal) if goal else {}
        if goal and goal.interview_on <= today:
            del initial["interview_on"]
        super().__init__(data, initial=initial)
        self._today, self._last = today, today + timedelta(_MOST_DAYS_AHEAD)
        self.fields["interview_on"].widget.attrs |= {
            "min": (today + timedelta(1)).isoformat(),
            "max": self._last.isoformat(),
        }

    @property
    def goal(self) -> Goal:
        return Goal(**self.cleaned_data)

    def clean(self) -> None:
        if not self.errors and self.goal.hours_a_week > self.goal.most_hours:
            advice = "Give fewer hours, or more days."
            self.add_error("hours_a_week", f"That is over {MOST_HOURS_A_DAY} hours a day. {advice}")

    def clean_weekdays(self) -> tuple[int, ...]:
        return tuple(sorted(set(self.cleaned_data["weekdays"])))

    def clean_interview_on(self) -> date:
        day: date = self.cleaned_data["interview_on"]
        if day < self._today:
            today = format_date(self._today, "j F Y")
            raise forms.ValidationError(f"That day has passed: today is {today}.")
        if day == self._today:
            raise forms.ValidationError("That is today, which leaves no day to plan. Good luck!")
        if day > self._last:
            last = format_date(self._last, "j F Y")
            raise forms.ValidationError(f"A plan covers a year at most, which is until {last}.")
        return day
