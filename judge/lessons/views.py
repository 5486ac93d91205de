"""The Learn page, a study list's, a lesson's, and the stepper's."""

from dataclasses import dataclass, replace

from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from pydantic import ValidationError

from judge.lessons.roadmap_standing import RoadmapStanding
from judge.lessons.visitors import keep_right_answer, standings_of
from judge.ui.lookups import or_404
from problems.lessons.blocks import Block, Choice, Exercise, Question
from problems.lessons.models import Lesson, StudyList
from problems.snakes.stepper_settings import MOST_FACES, StepperSettings
from submissions.access import find_material, may_edit
from submissions.progress.lessons.models import mark_read
from submissions.progress.lessons.standing import LessonStanding, ProblemStanding

_FIRST_BOARD = StepperSettings(last=29, jumps="2>9, 13>27, 20>7, 24>16")
_BOARD_RULES = {
    "first": "The first square is 0 or 1.",
    "last": "Give the last square as a whole number.",
    "faces": f"A die has 1 to {MOST_FACES} faces.",
    "jumps": "The list of jumps is too long.",
}


@dataclass(frozen=True)
class Reply:
    """A learner's answer to the question with this key. `refusal` says why it has no `choice`."""

    key: str = ""
    choice: Choice | None = None
    refusal: str = ""


@dataclass(frozen=True)
class Part:
    """A block as one learner sees it. Questions are numbered from 1.

    `outdated` is the learner's answer, if it was right when given and is no right choice now.
    """

    block: Block
    number: int = 0
    key: str = ""
    is_done: bool = False
    chosen: Choice | None = None
    outdated: str = ""
    refusal: str = ""
    exercise: ProblemStanding | None = None


@never_cache
def lesson_page(request: HttpRequest, slug: str) -> HttpResponse:
    """Its forms are posted to it, and a script takes from the reply what changed."""
    lesson, reply = or_404(find_material(request.user, Lesson, slug)), Reply()
    if "read" in request.POST:
        if not (user_id := request.user.pk):
            return redirect_to_login(request.path)
        mark_read(user_id, slug, request.POST["read"] == "true")
        return redirect(f"{request.path}#ending")
    if request.method == "POST":
        reply = _take_answer(request, lesson)
    standings = standings_of(request)
    standing = standings.in_lesson(lesson)
    context = {
        "material": lesson,
        "standing": standing,
        "parts": parts_of(standing, reply),
        "places": standings.places_of("lesson", slug),
        "may_edit": may_edit(request.user, Lesson),
    }
    return render(request, "lessons/lesson.html", context)


def parts_of(standing: LessonStanding, reply: Reply) -> list[Part]:
    parts, number = [], 0
    for block in standing.lesson.content.blocks:
        if isinstance(block, Question):
            number += 1
            parts.append(_question_part(block, number, standing, reply))
        elif isinstance(block, Exercise):
            exercise = standing.exercises.get(block.name)
            is_done = exercise is not None and exercise.marks.is_accepted
            parts.append(Part(block, is_done=is_done, exercise=exercise))
        else:
            parts.append(Part(block))
    return parts


def _question_part(question: Question, number: int, standing: LessonStanding, reply: Reply) -> Part:
    key = standing.lesson.questions[question.name]
    part = Part(question, number, key, is_done=key in standing.answered)
    if key == reply.key:
        return replace(part, chosen=reply.choice, refusal=reply.refusal)
    given = standing.answered.get(key, "")
    chosen = next((each for each in question.choices if each.text == given), None)
    return replace(part, chosen=chosen, outdated="" if chosen and chosen.is_right else given)


def _take_answer(request: HttpRequest, lesson: Lesson) -> Reply:
    key, picked = request.POST.get("question", ""), request.POST.get("choice")
    by_key = {lesson.questions[name]: each for name, each in lesson.content.questions.items()}
    if not (question := by_key.get(key)):
        return Reply()
    if not (choice := next((each for each in question.choices if each.key == picked), None)):
        refusal = "This question has just been edited. Choose again." if picked else "Choose one."
        return Reply(key, refusal=refusal)
    if choice.is_right:
        keep_right_answer(request, lesson.slug, key, choice.text)
    return Reply(key, choice)


@never_cache
def index(request: HttpRequest) -> HttpResponse:
    standings = standings_of(request)
    roadmap = RoadmapStanding(standings)
    taught = {slug for each in roadmap.patterns.values() for slug in each.pattern.lessons}
    context = {
        "roadmap": roadmap,
        "lists": [each for each in standings.lists() if not each.study_list.is_pattern],
        "lessons": [each for each in standings.lessons() if each.lesson.slug not in taught],
    }
    return render(request, "lessons/index.html", context)


@never_cache
def list_page(request: HttpRequest, slug: str) -> HttpResponse:
    study_list = or_404(find_material(request.user, StudyList, slug))
    standings = standings_of(request)
    context = {
        "material": study_list,
        "standing": standings.in_list(study_list),
        "may_edit": may_edit(request.user, StudyList),
    }
    roadmap = RoadmapStanding(standings) if study_list.is_pattern else None
    if roadmap and (pattern := roadmap.patterns.get(slug)):
        around = {
            "roadmap": roadmap,
            "pattern": pattern,
            "groundwork": roadmap.groundwork_of(pattern),
            "onward": roadmap.built_on(pattern),
        }
        return render(request, "lessons/pattern.html", context | around)
    return render(request, "lessons/list.html", context)


def stepper_page(request: HttpRequest) -> HttpResponse:
    """Steppers in other pages fetch it when their board changes."""
    typed = {name: request.GET[name] for name in _BOARD_RULES if name in request.GET}
    context: dict[str, object]
    try:
        context = {"board": StepperSettings.model_validate(typed) if typed else _FIRST_BOARD}
    except ValidationError as error:
        fault = error.errors()[0]
        reason = _BOARD_RULES[str(fault["loc"][0])] if fault["loc"] else str(fault["ctx"]["error"])
        context = {"board": _FIRST_BOARD, "typed": typed, "refusal": reason}
    return render(request, "lessons/stepper_page.html", context)
