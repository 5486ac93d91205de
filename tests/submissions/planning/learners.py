"""Made-up roadmaps, and a learner who follows the agenda from day to day."""

from dataclasses import replace
from datetime import date, timedelta

from submissions.planning.agenda import Learner, make_agenda
from submissions.planning.ranking import PatternState
from submissions.planning.steps import PROBLEM_MINUTES, Item, Kind, Step, Why, review_minutes
from submissions.planning.timetable import DueReview, Goal
from submissions.planning.trouble import Trouble

START = date(2031, 3, 3)
DIFFICULTIES = {"e": "easy", "m": "medium", "h": "hard"}
# 105 problems in 18 patterns, one of which is far longer than the rest.
SHAPES = [
    *("eeemmmmm", "eemmmh", "emmhh", "emmmh", "emmmmm", "eeemmmmh", "eeeemmmmh", "mh", "mmmh"),
    *("mmmmh", "eeemmmmmmmmmmhhhh", "mmmmm", "mmm", "emmmmmmm", "mmmm", "mmm", "mmm", "eemm"),
]


def pattern(title, shape, solved=0, troubles=()):
    """`shape` has a letter for each problem's difficulty. The first `solved` are done."""
    problems = []
    for number, letter in enumerate(shape):
        slug, difficulty = f"{title}-{number}", DIFFICULTIES[letter]
        minutes = PROBLEM_MINUTES[difficulty]
        problems.append(Item(Kind.PROBLEM, slug, slug, minutes, difficulty, number < solved))
    lesson = Item(Kind.LESSON, title, title, 10)
    return PatternState(title, (lesson,), tuple(problems), tuple(troubles))


def roadmap():
    return [pattern(f"p{number}", shape) for number, shape in enumerate(SHAPES)]


def goal(days, hours, weekdays=range(7)):
    return Goal(START + timedelta(days), hours, tuple(weekdays))


def due(slug, days=0, minutes=15):
    return DueReview(Step(Kind.REVIEW, slug, minutes, Why.DUE), START + timedelta(days))


def live(target, works=lambda day: True, trouble=lambda step: Trouble(), patterns=None):
    """Yields each day's agenda. On a day when they work, they do all that is on the list."""
    patterns, queue, agenda = patterns or roadmap(), [], None
    for number in range((target.interview_on - START).days):
        today = START + timedelta(number)
        queue.sort(key=lambda each: each.due_on)
        agenda = make_agenda(Learner(patterns, reviews=queue), today, target, agenda)
        yield agenda
        for step in agenda.listed if works(number) else ():
            if step.kind is Kind.REVIEW:
                queue.remove(next(each for each in queue if each.step == step))
                continue
            patterns = [_having_done(step, each, trouble(step)) for each in patterns]
            if step.kind is Kind.PROBLEM:
                minutes = review_minutes(step.minutes)
                queue += [due(step.slug, number + days, minutes) for days in (2, 13)]


def _having_done(step, state, trouble):
    def ticked(items):
        return tuple(replace(x, is_done=True) if x.key == step.key else x for x in items)

    is_its_problem = step.kind is Kind.PROBLEM and step.pattern == state.title
    troubles = state.troubles + (trouble,) * is_its_problem
    return PatternState(state.title, ticked(state.lessons), ticked(state.problems), troubles)
