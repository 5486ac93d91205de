"""The Learn page, and a study list's."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache

from judge.lessons.visitors import standings_of
from judge.ui.lookups import or_404
from problems.lessons.models import StudyList
from submissions.access import find_material, may_edit


@never_cache
def index(request: HttpRequest) -> HttpResponse:
    standings = standings_of(request)
    context = {"lists": standings.lists(), "lessons": standings.lessons()}
    return render(request, "lessons/index.html", context)


@never_cache
def list_page(request: HttpRequest, slug: str) -> HttpResponse:
    study_list = or_404(find_material(request.user, StudyList, slug))
    context = {
        "material": study_list,
        "standing": standings_of(request).in_list(study_list),
        "may_edit": may_edit(request.user, StudyList),
    }
    return render(request, "lessons/list.html", context)
