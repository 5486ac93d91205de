"""Where a learner stands in lessons and study lists.

Nothing here is stored. It follows from answers and verdicts, so a rejudge or an edited lesson
cannot leave it wrong.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from problems.lessons.list_text import Item
from problems.lessons.models import Lesson, StudyList
from problems.store.listing import Entry, Listing
from submissions.access import visible_listing, visible_material
from submissions.progress.lessons.models import Answers, LessonProgress
from submissions.progress.marks import Marks, marks_of


@dataclass(frozen=True)
class ProblemStanding:
    problem: Entry
    marks: Marks

    @property
    def title(self) -> str:
        return self.problem.title

    @property
    def address(self) -> str:
        return f"/problems/{self.problem.slug}/"

    @property
    def is_done(self) -> bool:
        return self.marks.is_solved

    @property
    def is_begun(self) -> bool:
        return self.marks.is_attempted


@dataclass(frozen=True)
class LessonStanding:
    """`exercises` holds those that a learner can open. Only an accepted solution finishes one."""

    lesson: Lesson
    answered: Answers
    exercises: dict[str, ProblemStanding]
    is_read: bool

    @property
    def title(self) -> str:
        return self.lesson.title

    @property
    def address(self) -> str:
        return self.lesson.get_absolute_url()

    @property
    def total(self) -> int:
        return len(self.lesson.questions) + len(self.exercises)

    @property
    def done(self) -> int:
        return len(self.answered) + sum(each.marks.is_accepted for each in self.exercises.values())

    @property
    def is_done(self) -> bool:
        return self.done == self.total if self.total else self.is_read

    @property
    def is_begun(self) -> bool:
        return self.done > 0


@dataclass(frozen=True)
class Stop:
    """An item of a list that a learner can open. They are numbered from 1."""

    number: int
    item: Item
    target: ProblemStanding | LessonStanding


@dataclass(frozen=True)
class ListStanding:
    study_list: StudyList
    stops: list[Stop]

    @property
    def total(self) -> int:
        return len(self.stops)

    @property
    def done(self) -> int:
        return sum(stop.target.is_done for stop in self.stops)

    @property
    def is_begun(self) -> bool:
        return any(stop.target.is_done or stop.target.is_begun for stop in self.stops)

    @cached_property
    def upcoming(self) -> Stop | None:
        return next((stop for stop in self.stops if not stop.target.is_done), None)


@dataclass(frozen=True)
class Place:
    """Where a problem or a lesson is in a list."""

    standing: ListStanding
    stop: Stop

    @cached_property
    def upcoming(self) -> Stop | None:
        """The next that is not done, or else the first that was skipped."""
        stops, number = self.standing.stops, self.stop.number
        others = stops[number:] + stops[: number - 1]
        return next((stop for stop in others if not stop.target.is_done), None)


class Standings:
    """One learner's view of what is published. Each table is read once at most, when needed.

    A guest has no `user_id`, and `guest_answers` by the lesson's slug. A caller that has read the
    listing and the marks already may pass them.
    """

    def __init__(
        self,
        user_id: int | None,
        guest_answers: Mapping[str, Answers] | None = None,
        listing: Listing | None = None,
        marks: dict[int, Marks] | None = None,
    ) -> None:
        self._user_id, self._guest_answers = user_id, guest_answers or {}
        self._given_listing, self._given_marks = listing, marks

    def lessons(self) -> list[LessonStanding]:
        return [self.in_lesson(lesson) for lesson in self._lessons.values()]

    def lists(self) -> list[ListStanding]:
        """Without those that have nothing to open."""
        return [standing for each in self._lists if (standing := self.in_list(each)).stops]

    def lessons_with(self, problem_slug: str) -> list[LessonStanding]:
        lessons = self._lessons.values()
        return [self.in_lesson(lesson) for lesson in lessons if problem_slug in lesson.exercises]

    def places_of(self, kind: str, slug: str) -> list[Place]:
        standings = [self.in_list(each) for each in self._lists if each.content.holds(kind, slug)]
        return [
            Place(standing, stop)
            for standing in standings
            for stop in standing.stops
            if (stop.item.kind, stop.item.slug) == (kind, slug)
        ]

    def in_lesson(self, lesson: Lesson) -> LessonStanding:
        progress = self._progress.get(lesson.slug) or LessonProgress()
        answers = progress.answers or self._guest_answers.get(lesson.slug, {})
        exercises = {slug: each for slug in lesson.exercises if (each := self._in_problem(slug))}
        still_asked = {key: answers[key] for key in lesson.questions.values() if key in answers}
        return LessonStanding(lesson, still_asked, exercises, progress.is_read)

    def in_list(self, study_list: StudyList) -> ListStanding:
        stops: list[Stop] = []
        for item in study_list.content.items:
            if target := self._target(item):
                stops.append(Stop(len(stops) + 1, item, target))
        return ListStanding(study_list, stops)

    def _target(self, item: Item) -> ProblemStanding | LessonStanding | None:
        if item.kind == "problem":
            return self._in_problem(item.slug)
        lesson = self._lessons.get(item.slug)
        return self.in_lesson(lesson) if lesson else None

    def _in_problem(self, slug: str) -> ProblemStanding | None:
        entry = self._problems.get(slug)
        return ProblemStanding(entry, self._marks.get(entry.id, Marks())) if entry else None

    @cached_property
    def _lessons(self) -> dict[str, Lesson]:
        published = visible_material(self._user_id, Lesson).defer("text")
        return {lesson.slug: lesson for lesson in published}

    @cached_property
    def _lists(self) -> list[StudyList]:
        return list(visible_material(self._user_id, StudyList))

    @cached_property
    def _problems(self) -> dict[str, Entry]:
        listing = self._given_listing or visible_listing(self._user_id)
        return {entry.slug: entry for entry in listing.entries.values()}

    @cached_property
    def _marks(self) -> dict[int, Marks]:
        return marks_of(self._user_id) if self._given_marks is None else self._given_marks

    @cached_property
    def _progress(self) -> dict[str, LessonProgress]:
        if self._user_id is None:
            return {}
        rows = LessonProgress.objects.filter(user=self._user_id)
        return {each.lesson_slug: each for each in rows}
