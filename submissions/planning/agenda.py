"""A day's list and the plan behind it. It is made once a day, so that it holds still."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, timedelta

from submissions.planning.ranking import (
    CORE_DEPTH,
    PatternState,
    Ranked,
    in_order_of_study,
    rank,
    weakest,
)
from submissions.planning.steps import Item, Kind, Step, Why
from submissions.planning.timetable import Credit, Day, DueReview, Goal, Planner
from submissions.planning.trouble import Trouble, latest_trouble

PROBLEMS_WITH_NO_PLAN, REVIEWS_WITH_NO_PLAN = 3, 5


@dataclass(frozen=True)
class Learner:
    """All that planning knows of someone.

    `others` are the problems in no pattern, and `reviews` the whole queue, by date. `skipped`
    and `reviewed_today` hold steps' keys.
    """

    patterns: Sequence[PatternState]
    others: Sequence[Item] = ()
    reviews: Sequence[DueReview] = ()
    skipped: Collection[str] = ()
    reviewed_today: Collection[str] = ()

    @property
    def done(self) -> set[str]:
        items = [x for each in self.patterns for x in each.lessons + each.problems]
        return {x.key for x in (*items, *self.others) if x.is_done} | {*self.reviewed_today}


@dataclass(frozen=True)
class Leaning:
    pattern: str
    trouble: Trouble


@dataclass(frozen=True)
class Setback:
    """How many problems were not done in time, and how many that has pushed out of the plan."""

    missed: int
    dropped: int


@dataclass(frozen=True)
class Agenda:
    """`goal` is None unless an interview lies ahead. Then `later` is empty too."""

    today: Day
    goal: Goal | None = None
    later: tuple[Day, ...] = ()
    # The steps that have no day, in order of study.
    beyond: tuple[Step, ...] = ()
    hours_for_everything: int | None = None
    credit: Credit = field(default_factory=Credit)
    leanings: tuple[Leaning, ...] = ()
    setback: Setback | None = None
    # What was ticked off today before the agenda was made again.
    kept: tuple[Step, ...] = ()
    # What the learner has added to today, and the keys of what they have skipped today.
    added: tuple[Step, ...] = ()
    skipped: frozenset[str] = frozenset()

    @property
    def listed(self) -> tuple[Step, ...]:
        return self.kept + self.today.reviews + self.today.steps + self.added

    @property
    def planned(self) -> list[Step]:
        return [step for day in (self.today, *self.later) for step in day.steps]


def make_agenda(
    learner: Learner, today: date, goal: Goal | None, previous: Agenda | None = None
) -> Agenda:
    """`previous` is of an earlier day, or of today if the goal or the roadmap has changed."""
    ranked = rank(learner.patterns, learner.skipped) or _rank_others(learner)
    done, is_again = learner.done, previous is not None and previous.today.on == today
    kept = tuple(x for x in previous.listed if x.key in done) if previous and is_again else ()
    skipped = previous.skipped if previous and is_again else frozenset()
    if goal and goal.interview_on == today:
        return Agenda(Day(today, () if kept else _warm_up(learner)), kept=kept, skipped=skipped)
    if goal and goal.interview_on > today:
        agenda = _planned(learner, ranked, today, goal, previous, kept)
        coming = agenda.planned
    else:
        agenda = _unplanned(learner, ranked, today, kept)
        coming = [*agenda.planned, *agenda.beyond]
    leaned = {step.pattern for step in coming if step.why is Why.LEANING}
    leanings = [
        Leaning(each.title, latest_trouble(each.troubles))
        for each in weakest(learner.patterns)
        if each.title in leaned
    ]
    return replace(agenda, kept=kept, skipped=skipped, leanings=tuple(leanings))


def more_for(agenda: Agenda, learner: Learner) -> tuple[Step, ...]:
    """The next problem with any lesson before it, or else one more review that is due."""
    taken = learner.done | {step.key for step in agenda.listed}
    wanted = {each.step.key for each in rank(learner.patterns, learner.skipped)}
    wanted |= {each.key for each in learner.others}
    wanted -= taken
    ahead = [x for x in (*agenda.planned, *agenda.beyond) if x.key in wanted]
    due = [x for x in _due(learner, agenda.today.on) if x.key not in taken]
    return _through_problems(ahead, 1) or tuple(due[:1])


def _planned(
    learner: Learner,
    ranked: list[Ranked],
    today: date,
    goal: Goal,
    previous: Agenda | None,
    kept: tuple[Step, ...],
) -> Agenda:
    previous = previous if previous and previous.goal == goal else None
    missed = _count_missed(previous, today, ranked, learner) if previous else 0
    credit = None
    if kept:
        credit = Credit(-min(sum(step.minutes for step in kept), goal.minutes_a_day))
    elif previous and not missed and previous.today.on < today:
        rested = goal.minutes_between(previous.today.on + timedelta(1), today)
        credit = Credit(previous.credit.minutes + rested, previous.credit.for_reviews + rested)
    planner = Planner(ranked, _weakest_first(learner), today, goal, credit)
    table = planner.timetable()
    setback = previous.setback if previous and previous.today.on == today else None
    if previous and missed:
        lost = {step.key for step in table.left_out if step.why is not Why.SKIPPED}
        dropped = sum(x.kind is Kind.PROBLEM and x.key in lost for x in previous.planned)
        setback = Setback(missed, dropped)
    return Agenda(
        today=table.days[0],
        goal=goal,
        later=table.days[1:],
        beyond=table.left_out,
        hours_for_everything=planner.hours_for_everything() if table.left_out else None,
        credit=table.credit,
        setback=setback,
    )


def _count_missed(previous: Agenda, today: date, ranked: list[Ranked], learner: Learner) -> int:
    """A problem that was solved ahead of its day makes up for one that was not solved on its."""
    days = (previous.today, *previous.later)
    past = {step.key for day in days if day.on < today for step in day.steps}
    problems = {x.key for x in (*previous.planned, *previous.beyond) if x.kind is Kind.PROBLEM}
    still_open = {each.step.key for each in ranked}.difference(learner.skipped)
    return max(0, len(problems & past & still_open) - len((problems - past) & learner.done))


def _unplanned(
    learner: Learner, ranked: list[Ranked], today: date, kept: tuple[Step, ...]
) -> Agenda:
    kinds = [step.kind for step in kept]
    reviews = _due(learner, today)[: max(0, REVIEWS_WITH_NO_PLAN - kinds.count(Kind.REVIEW))]
    ahead = in_order_of_study(ranked)
    steps = _through_problems(ahead, PROBLEMS_WITH_NO_PLAN - kinds.count(Kind.PROBLEM))
    return Agenda(Day(today, tuple(reviews), steps), beyond=tuple(ahead[len(steps) :]))


def _through_problems(steps: Sequence[Step], count: int) -> tuple[Step, ...]:
    """The first `count` problems, with the lessons among them."""
    ends = [0, *(place for place, step in enumerate(steps, 1) if step.kind is Kind.PROBLEM)]
    return tuple(steps[: ends[max(0, count)]] if count < len(ends) else steps)


def _rank_others(learner: Learner) -> list[Ranked]:
    """For when the roadmap is empty or finished: the easiest first."""
    items = [each for each in learner.others if not each.is_done]
    items.sort(key=lambda each: (each.key in learner.skipped, each.minutes))
    return [
        Ranked(Step(x.kind, x.slug, x.minutes, Why.OFF_ROADMAP), CORE_DEPTH, (0, place))
        for place, x in enumerate(items)
    ]


def _weakest_first(learner: Learner) -> list[DueReview]:
    weak = {item.slug for each in weakest(learner.patterns) for item in each.problems}
    waiting = [each for each in learner.reviews if each.step.key not in learner.reviewed_today]
    return sorted(waiting, key=lambda each: each.step.slug not in weak)


def _due(learner: Learner, today: date) -> list[Step]:
    return [each.step for each in _weakest_first(learner) if each.due_on <= today]


def _warm_up(learner: Learner) -> tuple[Step, ...]:
    """The shortest review, of a problem that they know well."""
    best = min(reversed(learner.reviews), key=lambda each: each.step.minutes, default=None)
    return (replace(best.step, why=Why.WARM_UP),) if best else ()
