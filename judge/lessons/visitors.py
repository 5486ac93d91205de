"""Who is learning. A guest's answers wait in their session until they log in."""

from typing import Any

from django.contrib.auth.signals import user_logged_in
from django.dispatch import receiver
from django.http import HttpRequest

from judge.users.models import User
from submissions.progress.lessons.models import record_right_answers
from submissions.progress.lessons.standing import Standings

# By the lesson's slug, what the fields of LessonProgress hold.
_ANSWERED, _CHOICES = "lesson_answers", "lesson_choices"


def standings_of(request: HttpRequest) -> Standings:
    return Standings(request.user.pk, _guest_answers(request))


def keep_right_answer(request: HttpRequest, slug: str, key: str, choice: str) -> None:
    if user_id := request.user.pk:
        record_right_answers(user_id, slug, {key: choice})
        return
    kept = _guest_answers(request)
    kept.setdefault(slug, {})[key] = choice
    request.session[_ANSWERED] = {each: list(answers) for each, answers in kept.items()}
    request.session[_CHOICES] = kept


def _guest_answers(request: HttpRequest) -> dict[str, dict[str, str]]:
    choices = request.session.get(_CHOICES, {})
    return {
        slug: dict.fromkeys(keys, "") | choices.get(slug, {})
        for slug, keys in request.session.get(_ANSWERED, {}).items()
    }


@receiver(user_logged_in)
def _adopt_guest_answers(request: HttpRequest, user: User, **_: Any) -> None:
    for slug, answers in _guest_answers(request).items():
        record_right_answers(user.pk, slug, answers)
    for name in (_ANSWERED, _CHOICES):
        request.session.pop(name, None)
