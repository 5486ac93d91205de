"""Spreads steps and reviews over the days before an interview."""

from bisect import bisect_left
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from heapq import heapify, heappop, heappush
from itertools import count

from submissions.planning.ranking import Ranked, in_order_of_study
from submissions.planning.steps import LONGEST_STEP_MINUTES, Kind, Step, Why, review_minutes

MOST_HOURS_A_WEEK, MOST_HOURS_A_DAY = 60, 12
EVERY_WEEKDAY = tuple(range(7))
# Reviews alone could fill every day. They get the most of these at which all else still fits.
_REVIEW_SHARES = (1 / 2, 1 / 3, 1 / 4)
# When the review schedule brings back a problem that was solved with a slip or two.
_DAYS_TO_REVIEWS = (2, 13)
_MOST_SAVED = LONGEST_STEP_MINUTES / 2
_MOST_SAVED_FOR_REVIEWS = review_minutes(LONGEST_STEP_MINUTES) / 2


@dataclass(frozen=True)
class Goal:
    """`weekdays` are those on which they study, with Monday as 0."""

    interview_on: date
    hours_a_week: int
    weekdays: tuple[int, ...] = EVERY_WEEKDAY

    @property
    def minutes_a_day(self) -> int:
        return self.hours_a_week * 60 // len(self.weekdays)

    @property
    def most_hours(self) -> int:
        return min(MOST_HOURS_A_WEEK, MOST_HOURS_A_DAY * len(self.weekdays))

    def studies_on(self, day: date) -> bool:
        return day.weekday() in self.weekdays

    def minutes_between(self, first: date, end: date) -> int:
        """`end` is not counted."""
        days = (first + timedelta(number) for number in range((end - first).days))
        return self.minutes_a_day * sum(map(self.studies_on, days))


@dataclass(frozen=True)
class DueReview:
    step: Step
    due_on: date


@dataclass(frozen=True)
class Credit:
    """Minutes left over from earlier days, or owed. A step seldom ends just as a day's time does.

    With few hours a week, this is what makes days of rest.
    """

    minutes: float = 0
    for_reviews: float = _MOST_SAVED_FOR_REVIEWS


@dataclass(frozen=True)
class Day:
    """After today, `reviews` are a forecast."""

    on: date
    reviews: tuple[Step, ...] = ()
    steps: tuple[Step, ...] = ()

    @property
    def minutes(self) -> int:
        return sum(each.minutes for each in self.reviews + self.steps)


@dataclass(frozen=True)
class Timetable:
    """`credit` is what today leaves."""

    days: tuple[Day, ...]
    credit: Credit
    left_out: tuple[Step, ...] = ()


@dataclass(frozen=True)
class Planner:
    """`today` is before the interview. With no `credit`, a day of study is never empty.

    Of the reviews that are due today, those that are given first are taken first.
    """

    ranked: Sequence[Ranked]
    reviews: Sequence[DueReview]
    today: date
    goal: Goal
    credit: Credit | None = None

    def timetable(self) -> Timetable:
        """With as many of the most important steps as fit."""
        for share in _REVIEW_SHARES:
            if whole := self._lay_out(len(self.ranked), share):
                return whole
        fitting, too_many, best = 0, len(self.ranked), self._lay_out(0)
        while too_many - fitting > 1:
            middle = (fitting + too_many) // 2
            if tried := self._lay_out(middle):
                fitting, best = middle, tried
            else:
                too_many = middle
        assert best is not None
        return replace(best, left_out=tuple(in_order_of_study(self.ranked[fitting:])))

    def hours_for_everything(self) -> int | None:
        """For when not everything fits. None if even the most hours allowed would not do."""

        def fits(hours: int) -> bool:
            planner = replace(self, goal=replace(self.goal, hours_a_week=hours), credit=None)
            return planner._lay_out(len(self.ranked)) is not None

        more = range(self.goal.hours_a_week + 1, self.goal.most_hours + 1)
        return next(iter(more[bisect_left(more, True, key=fits) :]), None)

    def _lay_out(self, how_many: int, share: float = _REVIEW_SHARES[-1]) -> Timetable | None:
        """None if they do not fit."""
        steps = deque(in_order_of_study(self.ranked[:how_many]))
        reviews = _ReviewQueue(self.reviews, self.today)
        day_count = (self.goal.interview_on - self.today).days
        purse = _Purse(self.credit or Credit(), self.goal, self.today, share)
        days: list[Day] = []
        credit = purse.credit
        for on in (self.today + timedelta(number) for number in range(day_count)):
            if not self.goal.studies_on(on):
                days.append(Day(on))
                continue
            purse.start_day()
            reviewed: list[Step] = []
            taken: list[Step] = []
            # Once nothing new is left, reviews may have all the time.
            while (due := reviews.due(on)) and purse.pay_review(due.minutes, is_capped=bool(steps)):
                reviewed.append(reviews.take())
            may_borrow = self.credit is None and not days and not reviewed
            while steps and purse.pay(steps[0].minutes, may_borrow=may_borrow and not taken):
                taken.append(steps.popleft())
                reviews.expect(taken[-1], on)
            days.append(Day(on, tuple(reviewed), tuple(taken)))
            if on == self.today:
                credit = purse.credit
        return None if steps else Timetable(tuple(days), credit)


class _Purse:
    """A day takes a step if it has time for half of it. The whole plan never overspends."""

    def __init__(self, credit: Credit, goal: Goal, today: date, share: float) -> None:
        self._minutes, self._for_reviews = min(credit.minutes, _MOST_SAVED), credit.for_reviews
        self._a_day, self._share = goal.minutes_a_day, share
        self._in_all = self._minutes + goal.minutes_between(today, goal.interview_on)

    @property
    def credit(self) -> Credit:
        return Credit(self._minutes, self._for_reviews)

    def start_day(self) -> None:
        self._minutes = min(self._minutes, _MOST_SAVED) + self._a_day
        saved = min(self._for_reviews, _MOST_SAVED_FOR_REVIEWS)
        self._for_reviews = saved + self._share * self._a_day

    def pay(self, minutes: int, *, may_borrow: bool = False) -> bool:
        if minutes > self._in_all or (minutes / 2 > self._minutes and not may_borrow):
            return False
        self._minutes -= minutes
        self._in_all -= minutes
        return True

    def pay_review(self, minutes: int, *, is_capped: bool) -> bool:
        if (is_capped and minutes / 2 > self._for_reviews) or not self.pay(minutes):
            return False
        if is_capped:
            self._for_reviews -= minutes
        return True


class _ReviewQueue:
    def __init__(self, reviews: Sequence[DueReview], today: date) -> None:
        self._turns = count()
        self._heap = [(max(x.due_on, today), next(self._turns), x.step) for x in reviews]
        heapify(self._heap)

    def due(self, on: date) -> Step | None:
        return self._heap[0][2] if self._heap and self._heap[0][0] <= on else None

    def take(self) -> Step:
        return heappop(self._heap)[2]

    def expect(self, solved: Step, on: date) -> None:
        if solved.kind is Kind.PROBLEM:
            review = Step(Kind.REVIEW, solved.slug, review_minutes(solved.minutes), Why.DUE)
            for days in _DAYS_TO_REVIEWS:
                heappush(self._heap, (on + timedelta(days), next(self._turns), review))
