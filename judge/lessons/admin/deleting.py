"""Deleting lessons and lists: a page says what depends on them, and holds to what it showed."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from django.contrib import admin, messages
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from problems.lessons.models import Lesson, StudyList
from problems.models import Problem
from problems.store.stamps import stamp
from submissions.progress.lessons.models import LessonProgress


@dataclass(frozen=True)
class Doomed:
    """`lists` have it as a step or build on it, and the texts of `linking` hold its address."""

    material: Lesson | StudyList
    lists: list[StudyList]
    linking: list[Lesson | Problem]
    learners: int

    @property
    def is_lesson(self) -> bool:
        return isinstance(self.material, Lesson)


def version_of(materials: Sequence[Lesson | StudyList]) -> str:
    return stamp([(each.pk, each.updated_at.isoformat()) for each in materials])


def confirm_deletion(
    model_admin: admin.ModelAdmin[Any], request: HttpRequest, chosen: QuerySet[Any]
) -> HttpResponse:
    """`version` is of what the admin was last shown, which may have been the form."""
    options = model_admin.opts
    changelist = f"admin:{options.app_label}_{options.model_name}_changelist"
    with transaction.atomic():
        materials = list(chosen.select_for_update().order_by("pk"))
        if not materials:
            messages.info(request, f"That {options.verbose_name} has been deleted already.")
            return redirect(changelist)
        doomed = list(_with_dependents(materials))
        shown = {
            "version": version_of(materials),
            "dependents": stamp(ascii([(each.lists, each.linking) for each in doomed])),
        }
        seen = request.POST or request.GET
        if all(request.POST.get(name) == value for name, value in shown.items()):
            model_admin.log_deletions(request, materials)  # type: ignore[arg-type]
            chosen.filter(pk__in=[each.pk for each in materials]).delete()
            messages.success(request, f"Deleted {', '.join(f'“{each}”' for each in materials)}.")
            return redirect(changelist)
    context = {
        "heading": f"Delete {options.verbose_name_plural if doomed[1:] else options.verbose_name}",
        "plural": options.verbose_name_plural,
        "changelist": changelist,
        "change": changelist.removesuffix("list"),
        "doomed": doomed,
        "shown": shown,
        "has_changed": any(seen.get(name, value) != value for name, value in shown.items()),
    }
    return render(request, "lessons/delete.html", context)


def _with_dependents(materials: Sequence[Lesson | StudyList]) -> Iterator[Doomed]:
    every_list = list(StudyList.objects.all())
    for material in materials:
        address = material.get_absolute_url()
        lessons = Lesson.objects.filter(text__contains=address).defer("text")
        linking: list[Lesson | Problem] = [each for each in lessons if each not in materials]
        linking += Problem.objects.filter(statement__contains=address).order_by("pk")
        if isinstance(material, Lesson):
            lists = [each for each in every_list if each.content.holds("lesson", material.slug)]
            learners = LessonProgress.objects.filter(lesson_slug=material.slug).count()
            yield Doomed(material, lists, linking, learners)
        else:
            lists = [each for each in every_list if material.slug in each.builds_on]
            yield Doomed(material, lists, linking, 0)
