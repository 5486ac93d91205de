"""The Learn page, and a study list's."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache

from judge.lessons.visitors import coursework_of, may_edit, visible
from problems.lessons.models import StudyList


@never_cache
def index(request: HttpRequest) -> HttpResponse:
    coursework = coursework_of(request)
    context = {"lists": coursework.lists(), "lessons": coursework.lessons()}
    return render(request, "lessons/index.html", context)


@never_cache
def list_page(request: HttpRequest, slug: str) -> HttpResponse:
    study_list = visible(request, StudyList, slug)
    context = {
        "material": study_list,
        "standing": coursework_of(request).in_list(study_list),
        "may_edit": may_edit(request, StudyList),
    }
    return render(request, "lessons/list.html", context)
