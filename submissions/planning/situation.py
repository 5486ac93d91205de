"""Reads where a learner stands, as planning wants it. Each table is read once, when needed."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from datetime import date, datetime, time
from functools import cached_property
from zoneinfo import ZoneInfo

from django.db.models import F, OuterRef, Subquery
from django.db.models.functions import Coalesce
from django.utils import timezone

from problems.lessons.roadmap import Pattern, load_patterns
from problems.store.listing import Entry
from submissions.access import visible_listing
from submissions.models import Progress, Review
from submissions.planning.agenda import Learner
from submissions.planning.ranking import PatternState
from submissions.planning.steps import (
    LONGEST_STEP_MINUTES,
    PROBLEM_MINUTES,
    USUAL_LESSON_MINUTES,
    Item,
    Kind,
    Step,
    Why,
    review_minutes,
)
from submissions.planning.timetable import DueReview
from submissions.planning.trouble import Trouble
from submissions.progress.lessons.standing import LessonStanding, Standings
from submissions.progress.marks import Marks, marks_of
from submissions.progress.reviews import count_due_reviews, review_queue

_UNMARKED = Marks()


class Situation:
    def __init__(self, user_id: int, zone: ZoneInfo) -> None:
        self.user_id, self.zone = user_id, zone
        self.today: date = timezone.localdate(timezone=zone)
        self.listing, self._marks = visible_listing(user_id), marks_of(user_id)
        self._entries = {entry.slug: entry for entry in self.listing.entries.values()}

    @cached_property
    def patterns(self) -> list[Pattern]:
        """With only what the learner can open. One that has lost all its problems is left out."""
        shown = []
        for pattern in load_patterns():
            problems = tuple(slug for slug in pattern.problems if slug in self._entries)
            lessons = tuple(slug for slug in pattern.lessons if slug in self._lessons)
            if problems or (lessons and not pattern.problems):
                shown.append(replace(pattern, problems=problems, lessons=lessons))
        return shown

    @cached_property
    def on_roadmap(self) -> list[Item]:
        """Its problems, each once."""
        slugs = dict.fromkeys(slug for each in self.patterns for slug in each.problems)
        return [self._problem(self._entries[slug]) for slug in slugs]

    def find(self, step: Step) -> Item | None:
        """None if the learner can no longer open it."""
        if step.kind is Kind.LESSON:
            return self._lessons.get(step.slug)
        if (entry := self._entries.get(step.slug)) is None:
            return None
        item = self._problem(entry)
        if step.kind is Kind.PROBLEM:
            return item
        return replace(item, kind=step.kind, is_done=step.key in self._reviewed, is_begun=False)

    def count_due_reviews(self, but_for: Iterable[str]) -> int:
        ids = [self._entries[slug].id for slug in but_for if slug in self._entries]
        return count_due_reviews(self.user_id, self.zone, ids)

    def learner(self, skipped: Collection[str]) -> Learner:
        troubles = self._troubles()
        patterns = [
            PatternState(
                each.title,
                tuple(self._lessons[slug] for slug in each.lessons),
                tuple(self._problem(self._entries[slug]) for slug in each.problems),
                tuple(trouble for slug, trouble in troubles.items() if slug in each.problems),
            )
            for each in self.patterns
        ]
        taken = {item.slug for item in self.on_roadmap}
        others = [self._problem(x) for slug, x in self._entries.items() if slug not in taken]
        return Learner(patterns, others, list(self._reviews()), skipped, self._reviewed)

    def _problem(self, entry: Entry) -> Item:
        marks = self._marks.get(entry.id, _UNMARKED)
        return Item(
            Kind.PROBLEM,
            entry.slug,
            entry.title,
            _minutes_for(entry),
            entry.difficulty,
            is_done=marks.is_solved,
            is_begun=marks.is_attempted,
        )

    @cached_property
    def _lessons(self) -> dict[str, Item]:
        standings = Standings(self.user_id, listing=self.listing, marks=self._marks).lessons()
        return {each.lesson.slug: _lesson(each) for each in standings}

    @cached_property
    def _reviewed(self) -> set[str]:
        """The keys of the reviews that were finished today."""
        midnight = datetime.combine(self.today, time.min, self.zone)
        rows = Review.objects.filter(progress__user=self.user_id, finished_at__gte=midnight)
        slugs = rows.values_list("progress__problem__slug", flat=True)
        return {f"{Kind.REVIEW}:{slug}" for slug in slugs}

    def _reviews(self) -> Iterable[DueReview]:
        for each in review_queue(self.user_id, self.listing, self.zone):
            minutes = review_minutes(_minutes_for(each.problem))
            yield DueReview(Step(Kind.REVIEW, each.problem.slug, minutes, Why.DUE), each.due_on)

    def _troubles(self) -> dict[str, Trouble]:
        """Of the roadmap's problems that were tried, in the order solved, the unsolved last."""
        ids = [self._entries[item.slug].id for item in self.on_roadmap]
        reviews = Review.objects.filter(progress=OuterRef("pk")).reverse()
        rows = Progress.objects.filter(user=self.user_id, problem__in=ids).annotate(
            last_rating=Subquery(reviews.values("rating")[:1]),
            done_at=Coalesce("solved_at", "marked_solved_at"),
        )
        troubles = {}
        for row in rows.order_by(F("done_at").asc(nulls_last=True), "id"):
            trouble = _trouble_of(row, has_forgotten=row.last_rating == Review.Rating.AGAIN)
            if row.solved_at or trouble.slips:
                troubles[self.listing.entries[row.problem_id].slug] = trouble
        return troubles


def _minutes_for(entry: Entry) -> int:
    return PROBLEM_MINUTES.get(entry.difficulty, PROBLEM_MINUTES["medium"])


def _lesson(standing: LessonStanding) -> Item:
    """Its questions finish it here, since its exercises are planned as the problems they are."""
    lesson = standing.lesson
    is_answered = 0 < len(lesson.questions) == len(standing.answered)
    minutes = min(lesson.minutes or USUAL_LESSON_MINUTES, LONGEST_STEP_MINUTES)
    is_done, is_begun = is_answered or standing.is_done, bool(standing.answered)
    return Item(Kind.LESSON, lesson.slug, lesson.title, minutes, "", is_done, is_begun)


def _trouble_of(progress: Progress, *, has_forgotten: bool) -> Trouble:
    """Hints and editorials that were opened after the solve are curiosity, and do not count."""
    solved_at, gave_up_at = progress.solved_at, progress.gave_up_at
    opened = len(progress.hint_times) + len(progress.line_times)
    return Trouble(
        failures=progress.attempts_to_solve - 1 if solved_at else progress.attempts,
        hints=progress.hints_to_solve if solved_at else opened,
        editorials=int(gave_up_at is not None and gave_up_at <= (solved_at or gave_up_at)),
        failed_reviews=int(has_forgotten),
    )
