"""What holds for every plan, tried on made-up learners. The examples are the same on each run."""

from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st

from submissions.planning.agenda import Learner, make_agenda
from submissions.planning.steps import LONGEST_STEP_MINUTES, Kind, Why
from submissions.planning.trouble import Trouble
from tests.submissions.planning.learners import START, due, goal, pattern

seeded = settings(derandomize=True, deadline=None, max_examples=60, database=None)
weekdays = st.just(range(7)) | st.sets(st.integers(0, 6), min_size=1)
goals = st.builds(goal, st.integers(1, 60), st.integers(1, 12) | st.integers(1, 60), weekdays)
troubles = st.builds(Trouble, st.integers(0, 4), st.integers(0, 3), st.integers(0, 1))


@st.composite
def learners(draw, most_troubles=3):
    shapes = draw(st.lists(st.text("emh", min_size=1, max_size=17), min_size=1, max_size=10))
    patterns = [
        pattern(
            f"p{number}",
            sorted(shape, key="emh".index),
            draw(st.just(0) | st.integers(0, len(shape))),
            draw(st.lists(troubles, max_size=most_troubles)),
        )
        for number, shape in enumerate(shapes)
    ]
    solved = [item for each in patterns for item in each.problems if item.is_done]
    return Learner(patterns, reviews=[due(x.slug, draw(st.integers(-9, 30))) for x in solved])


def problems(steps):
    return [step for step in steps if step.kind is Kind.PROBLEM]


@seeded
@given(learners(), goals)
def test_it_fits_the_hours_and_ends_before_the_interview(learner, target):
    agenda = make_agenda(learner, START, target)
    days = [agenda.today, *agenda.later]
    minutes = [day.minutes for day in days]
    assert len(days) == (target.interview_on - START).days
    free = [day for day in days if day.on.weekday() in target.weekdays]
    assert sum(day.minutes for day in free) == sum(minutes)
    assert sum(minutes) <= target.hours_a_week * 60 * len(free) / len(target.weekdays)
    for first in range(len(days)):
        assert sum(minutes[first : first + 7]) <= target.hours_a_week * 60 + LONGEST_STEP_MINUTES


@seeded
@given(learners(), goals | st.none())
def test_each_unsolved_problem_is_planned_or_left_out_and_nothing_comes_twice(learner, target):
    twice = replace(learner.patterns[0], title="The same again")
    agenda = make_agenda(replace(learner, patterns=[*learner.patterns, twice]), START, target)
    steps = [*agenda.planned, *agenda.beyond]
    unsolved = {x.key for each in learner.patterns for x in each.problems if not x.is_done}
    assert {step.key for step in problems(steps)} == unsolved
    assert len({step.key for step in steps}) == len(steps)


@seeded
@given(learners(), goals)
def test_a_pattern_comes_after_its_lesson_and_after_a_start_on_all_before_it(learner, target):
    titles = [each.title for each in learner.patterns]
    started = {each.title for each in learner.patterns if each.problems[0].is_done}
    seen = set()
    for step in make_agenda(learner, START, target).planned:
        assert started >= set(titles[: titles.index(step.pattern)])
        if step.kind is Kind.LESSON:
            assert step.pattern not in seen
        else:
            assert step.pattern in started or f"lesson:{step.pattern}" in seen
            started.add(step.pattern)
        seen.add(step.pattern if step.kind is Kind.PROBLEM else step.key)


@seeded
@given(learners(), goals)
def test_no_extra_is_planned_while_a_core_problem_is_left_out_or_before_one(learner, target):
    agenda = make_agenda(learner, START, target)
    whys = [step.why for step in (*agenda.planned, *agenda.beyond)]
    if Why.EXTRA in whys[: len(agenda.planned)]:
        assert {Why.FIRST, Why.CORE}.isdisjoint(whys[whys.index(Why.EXTRA) :])


@seeded
@given(learners(most_troubles=0), goals, st.data())
def test_trouble_with_a_pattern_never_puts_its_problems_later_and_is_told(learner, target, data):
    chosen = data.draw(st.sampled_from(learner.patterns))
    troubled = replace(chosen, troubles=(Trouble(editorials=1),))
    patterns = [troubled if each is chosen else each for each in learner.patterns]

    def ahead_of_its_last(someone):
        agenda = make_agenda(someone, START, None)
        order = problems([*agenda.planned, *agenda.beyond])
        places = [n for n, step in enumerate(order) if step.pattern == chosen.title]
        return max(places, default=0)

    assert ahead_of_its_last(replace(learner, patterns=patterns)) <= ahead_of_its_last(learner)
    agenda = make_agenda(replace(learner, patterns=patterns), START, target)
    is_leaning = any(step.why is Why.LEANING for step in agenda.planned)
    assert [each.pattern for each in agenda.leanings] == [chosen.title] * is_leaning


@seeded
@given(learners(), goals)
def test_the_hours_that_it_asks_for_are_enough(learner, target):
    if hours := make_agenda(learner, START, target).hours_for_everything:
        assert hours > target.hours_a_week
        assert make_agenda(learner, START, replace(target, hours_a_week=hours)).beyond == ()


@seeded
@given(learners(), goals, st.data())
def test_after_days_away_it_starts_again_and_says_what_that_cost(learner, target, data):
    first = make_agenda(learner, START, target)
    if not first.later:
        return
    today = data.draw(st.sampled_from(first.later)).on
    again = make_agenda(learner, today, target, first)
    missed = problems(x for day in (first.today, *first.later) if day.on < today for x in day.steps)
    assert bool(again.setback) == bool(missed)
    if missed:
        dropped = set(problems(first.planned)) - set(again.planned)
        assert (again.setback.missed, again.setback.dropped) == (len(missed), len(dropped))
        assert again.planned == make_agenda(learner, today, target).planned
