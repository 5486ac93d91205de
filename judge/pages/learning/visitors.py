"""Who is learning. A guest's answers wait in their session until they log in."""

from typing import Any, TypeVar

from django.contrib.auth.signals import user_logged_in
from django.dispatch import receiver
from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404

from judge.accounts.models import User
from problems.learning.models import Lesson, Material
from submissions.coursework.recording import record_right_answers
from submissions.coursework.standing import Coursework

_GUEST_ANSWERS = "lesson_answers"

Shown = TypeVar("Shown", bound=Material)


def coursework_of(request: HttpRequest) -> Coursework:
    return Coursework(request.user.pk, request.session.get(_GUEST_ANSWERS))


def may_edit(request: HttpRequest, model: type[Material]) -> bool:
    user = request.user
    return user.is_staff and user.has_perm(f"learning.change_{model._meta.model_name}")


def visible(request: HttpRequest, model: type[Shown], slug: str) -> Shown:
    """Until it is published, only those who may edit it can open it."""
    material = get_object_or_404(model, slug=slug)
    if not (material.is_published or may_edit(request, model)):
        raise Http404
    return material


def keep_right_answer(request: HttpRequest, lesson: Lesson, name: str) -> None:
    if user_id := request.user.pk:
        record_right_answers(user_id, lesson.pk, [name])
    else:
        kept = request.session.get(_GUEST_ANSWERS, {})
        names = sorted({*kept.get(lesson.slug, ()), name})
        request.session[_GUEST_ANSWERS] = kept | {lesson.slug: names}


@receiver(user_logged_in)
def _adopt_guest_answers(request: HttpRequest, user: User, **_: Any) -> None:
    kept = request.session.pop(_GUEST_ANSWERS, {})
    for lesson_id, slug in Lesson.objects.filter(slug__in=kept).values_list("id", "slug"):
        record_right_answers(user.pk, lesson_id, kept[slug])
