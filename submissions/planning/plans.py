"""Keeps a learner's goal and agenda, and makes the agenda again when it is out of date."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from hashlib import sha256

from django.db import transaction
from django.utils import timezone
from pydantic import TypeAdapter, ValidationError

from submissions.planning.agenda import Agenda, make_agenda, more_for
from submissions.planning.models import StudyPlan
from submissions.planning.situation import Situation
from submissions.planning.steps import Kind, Step
from submissions.planning.timetable import Goal

_AGENDA = TypeAdapter(Agenda)


def plan_of(situation: Situation) -> tuple[StudyPlan, Agenda]:
    """It writes only on the day's first visit, and after a change of goal or roadmap."""
    plan = StudyPlan.objects.filter(user=situation.user_id).first()
    if plan and (agenda := _stored(plan)) and _is_current(plan, agenda, situation):
        return plan, agenda
    with _changing(situation.user_id) as plan:
        return plan, _refresh(plan, situation)


def set_goal(user_id: int, goal: Goal | None) -> None:
    with _changing(user_id) as plan:
        plan.interview_on = goal.interview_on if goal else None
        plan.hours_a_week = goal.hours_a_week if goal else None
        plan.weekdays = list(goal.weekdays) if goal else []


def is_open(step: Step, agenda: Agenda, situation: Situation) -> bool:
    """Whether a step on today's list is still to be done."""
    item = situation.find(step)
    return item is not None and not item.is_done and step.key not in agenda.skipped


def add_more(situation: Situation) -> bool:
    """Only to a finished list, so that a double click adds once. False if nothing is left."""
    with _changing(situation.user_id) as plan:
        agenda = _refresh(plan, situation)
        if any(is_open(step, agenda, situation) for step in agenda.listed):
            return True
        more = more_for(agenda, situation.learner(plan.skipped))
        _store(plan, replace(agenda, added=agenda.added + more))
    return bool(more)


def set_skipped(situation: Situation, key: str, is_skipped: bool) -> bool:
    """A review is skipped for today alone. False if the step is not on today's list."""
    with _changing(situation.user_id) as plan:
        agenda = _refresh(plan, situation)
        step = next((each for each in agenda.listed if each.key == key), None)
        if step is None:
            return False
        plan.skipped.pop(key, None)
        if is_skipped and step.kind is not Kind.REVIEW:
            plan.skipped[key] = timezone.now().isoformat()
        skipped = agenda.skipped | {key} if is_skipped else agenda.skipped - {key}
        _store(plan, replace(agenda, skipped=skipped))
    return True


@contextmanager
def _changing(user_id: int) -> Iterator[StudyPlan]:
    with transaction.atomic():
        plan, _ = StudyPlan.objects.select_for_update().get_or_create(user_id=user_id)
        yield plan
        plan.save()


def _refresh(plan: StudyPlan, situation: Situation) -> Agenda:
    agenda = _stored(plan)
    if agenda is None or not _is_current(plan, agenda, situation):
        agenda = make_agenda(situation.learner(plan.skipped), situation.today, plan.goal, agenda)
        plan.stamp = _stamp(plan, situation)
        _store(plan, agenda)
    return agenda


def _is_current(plan: StudyPlan, agenda: Agenda, situation: Situation) -> bool:
    # A device in a zone further west must not take the list back to yesterday.
    is_of_today = (agenda.today.on - situation.today).days in (0, 1)
    return is_of_today and plan.stamp == _stamp(plan, situation)


def _stamp(plan: StudyPlan, situation: Situation) -> str:
    """Problems arrive while a new site loads its catalogue, and admins change the roadmap."""
    roadmap = [(each.title, each.lessons, each.problems) for each in situation.patterns]
    others = [] if situation.on_roadmap else list(situation.listing.entries)
    return sha256(repr((plan.goal, roadmap, others)).encode()).hexdigest()


def _stored(plan: StudyPlan) -> Agenda | None:
    try:
        return _AGENDA.validate_python(plan.agenda)
    except ValidationError:
        return None


def _store(plan: StudyPlan, agenda: Agenda) -> None:
    plan.agenda = _AGENDA.dump_python(agenda, mode="json")
