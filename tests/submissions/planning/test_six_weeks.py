"""Learners who live through a plan, day by day."""

from collections import Counter

import pytest

from submissions.planning.agenda import Learner, make_agenda
from submissions.planning.steps import Kind, Why
from submissions.planning.trouble import Trouble, weakness
from tests.submissions.planning.learners import SHAPES, START, due, goal, live, pattern, roadmap


def problems_by_pattern(agendas):
    steps = [step for agenda in agendas for step in agenda.today.steps]
    return Counter(step.pattern for step in steps if step.kind is Kind.PROBLEM)


@pytest.mark.parametrize(
    ("hours", "weekdays"),
    [(1, range(7)), (3, range(7)), (10, range(5)), (12, (0, 6)), (25, range(7))],
)
def test_someone_who_keeps_to_the_plan_gets_what_it_promised_in_their_hours(hours, weekdays):
    agendas = list(live(goal(42, hours, weekdays)))
    done = [step for agenda in agendas for step in agenda.today.steps]
    assert len(done) == pytest.approx(len(agendas[0].planned), abs=1)
    assert sum(agenda.today.minutes for agenda in agendas) <= 6 * 60 * hours
    assert not any(agenda.setback for agenda in agendas)
    assert agendas[0].today.steps


def test_ten_hours_cover_every_core_and_the_longest_pattern_does_not_swamp_them():
    counts = problems_by_pattern(live(goal(42, 10)))
    for number, shape in enumerate(SHAPES):
        assert min(3, len(shape.rstrip("h"))) <= counts[f"p{number}"] <= 6


def test_trouble_earns_a_pattern_more_problems_and_costs_no_other_its_core():
    def trouble(step):
        return Trouble(failures=2, hints=1) if step.pattern == "p6" else Trouble()

    agendas = list(live(goal(42, 10), trouble=trouble))
    counts, usual = problems_by_pattern(agendas), problems_by_pattern(live(goal(42, 10)))
    assert counts["p6"] >= usual["p6"] + 2
    assert all(counts[title] >= min(3, count) for title, count in usual.items())
    assert {each.pattern for agenda in agendas for each in agenda.leanings} == {"p6"}


def test_trouble_with_everything_still_reaches_every_pattern():
    counts = problems_by_pattern(live(goal(42, 7), trouble=lambda _: Trouble(editorials=1)))
    assert len(counts) == len(SHAPES)


def test_a_week_off_costs_depth_and_not_breadth():
    agendas = list(live(goal(42, 10), works=lambda day: not 7 <= day < 14))
    assert [number for number, each in enumerate(agendas) if each.setback] == [*range(8, 15)]
    assert len(problems_by_pattern(agendas[:7] + agendas[14:])) == len(SHAPES)
    assert len(agendas[14].beyond) > len(agendas[7].beyond)


def test_a_problem_solved_early_makes_up_for_one_that_was_missed():
    first = make_agenda(Learner([pattern("a", "ee"), pattern("b", "ee")]), START, goal(9, 3))
    assert [step.slug for step in first.today.steps] == ["a", "a-0"]
    learner = Learner([pattern("a", "ee"), pattern("b", "ee", solved=1)])
    assert make_agenda(learner, first.later[0].on, first.goal, first).setback is None


def test_a_heap_of_reviews_takes_a_quarter_of_a_short_plan():
    learner = Learner(roadmap(), reviews=[due(f"old-{number}", -5) for number in range(200)])
    agenda = make_agenda(learner, START, goal(28, 7))
    minutes = sum(x.minutes for day in (agenda.today, *agenda.later) for x in day.reviews)
    assert minutes / (28 * 60) == pytest.approx(0.25, abs=0.02)


def test_a_skipped_problem_goes_last_and_the_next_takes_its_place():
    learner = Learner(
        [pattern("a", "eemm"), pattern("b", "mh")], skipped={"problem:a-0", "lesson:a"}
    )
    steps = make_agenda(learner, START, goal(30, 10)).planned
    assert [step.slug for step in steps] == ["a-1", "a-2", "a-3", "b", "b-0", "b-1", "a-0"]
    assert (steps[0].why, steps[-1].why) == (Why.FIRST, Why.SKIPPED)


def test_a_stray_slip_is_no_trouble_and_trouble_is_forgotten_once_overcome():
    assert not weakness([Trouble(failures=2)])
    assert weakness([Trouble(hints=1), Trouble(hints=1)])
    assert weakness([Trouble(editorials=1), Trouble(), Trouble()])
    assert not weakness([Trouble(editorials=1), Trouble(), Trouble(), Trouble()])
