"""A lesson's page. Its forms are posted to it, and a script takes from the reply what changed."""

from dataclasses import dataclass

from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache

from judge.pages.learning.visitors import coursework_of, keep_right_answer, may_edit, visible
from problems.learning.blocks import Block, Choice, Exercise, Question
from problems.learning.models import Lesson
from submissions.coursework.recording import mark_read
from submissions.coursework.standing import LessonStanding, ProblemStanding


@dataclass(frozen=True)
class Reply:
    """A learner's answer to one question. `refusal` says why it has no `choice`."""

    question: str = ""
    choice: Choice | None = None
    refusal: str = ""


@dataclass(frozen=True)
class Part:
    """A block as one learner sees it. Questions are numbered from 1."""

    block: Block
    number: int = 0
    is_done: bool = False
    chosen: Choice | None = None
    refusal: str = ""
    exercise: ProblemStanding | None = None


@never_cache
def lesson_page(request: HttpRequest, slug: str) -> HttpResponse:
    lesson, reply = visible(request, Lesson, slug), Reply()
    if "read" in request.POST:
        if not (user_id := request.user.pk):
            return redirect_to_login(request.path)
        mark_read(user_id, lesson.pk, request.POST["read"] == "true")
        return redirect(f"{request.path}#ending")
    if request.method == "POST":
        reply = _take_answer(request, lesson)
    coursework = coursework_of(request)
    standing = coursework.in_lesson(lesson)
    context = {
        "material": lesson,
        "standing": standing,
        "parts": parts_of(standing, reply),
        "places": coursework.places_of("lesson", slug),
        "may_edit": may_edit(request, Lesson),
    }
    return render(request, "learning/lesson.html", context)


def parts_of(standing: LessonStanding, reply: Reply) -> list[Part]:
    parts, number = [], 0
    for block in standing.lesson.content.blocks:
        if isinstance(block, Question):
            number += 1
            is_done = block.name in standing.answered
            if block.name == reply.question:
                parts.append(Part(block, number, is_done, reply.choice, reply.refusal))
            else:
                parts.append(Part(block, number, is_done, block.right_choice if is_done else None))
        elif isinstance(block, Exercise):
            exercise = standing.exercises.get(block.name)
            is_done = exercise is not None and exercise.marks.is_accepted
            parts.append(Part(block, is_done=is_done, exercise=exercise))
        else:
            parts.append(Part(block))
    return parts


def _take_answer(request: HttpRequest, lesson: Lesson) -> Reply:
    name, key = request.POST.get("question", ""), request.POST.get("choice")
    if not (question := lesson.content.questions.get(name)):
        return Reply()
    if not (choice := next((each for each in question.choices if each.key == key), None)):
        refusal = "This question has just been edited. Choose again." if key else "Choose one."
        return Reply(name, refusal=refusal)
    if choice.is_right:
        keep_right_answer(request, lesson, name)
    return Reply(name, choice)
