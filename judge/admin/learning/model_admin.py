"""Lessons and lists in Django's admin: its list, history and deletion, around our own form."""

from typing import Any

from django.contrib import admin, messages
from django.contrib.admin.utils import unquote
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import URLPattern, path, reverse

from judge.admin.learning.forms import LessonForm, MaterialForm, StudyListForm
from judge.admin.problems.merging import Clash, Values, merge, stamps
from judge.kept_forms.restoring import is_restored
from judge.pages.learning.lessons import Reply, parts_of
from problems.learning.models import Lesson, StudyList
from problems.learning.references import examine
from problems.markdown_limit import LONGEST_MARKDOWN
from submissions.coursework.standing import Coursework

Edited = Lesson | StudyList


class MaterialAdmin(admin.ModelAdmin[Edited]):
    form_class: type[MaterialForm]
    list_display = ["title", "slug", "is_published", "updated_at"]
    list_filter = ["is_published"]
    search_fields = ["title", "slug"]

    def get_urls(self) -> list[URLPattern]:
        view, name = self.admin_site.admin_view(self.preview), self._route("preview")
        own = [path(route, view, name=name) for route in ("preview/", "<int:object_id>/preview/")]
        return own + super().get_urls()

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """Learners' progress is counted, and not listed row by row."""
        shown, counts, needed, protected = super().get_deleted_objects(objs, request)
        return [each for each in shown if not isinstance(each, list)], counts, needed, protected

    def changeform_view(
        self, request: HttpRequest, object_id: str | None = None, *_: Any, **__: Any
    ) -> HttpResponse:
        if request.method != "POST" and not is_restored(request):
            material = self._open(request, object_id)
            form = self.form_class(material, initial=self._values(material))
            return self._show(request, material, form, [])
        with transaction.atomic():
            material = self._open(request, object_id)
            if not self._may_save(request, material):
                raise PermissionDenied
            if material.pk:
                locked: Any = self.model.objects.select_for_update()
                material = get_object_or_404(locked, pk=material.pk)
            base = request.POST.get("base", "")
            merged = merge(self.form_class(material), request.POST, base, self._values(material))
            form = self.form_class(material, data=merged.data)
            if form.is_valid() and not merged.clashes and request.method == "POST":
                self._save(request, material, form, merged.changed)
                return redirect(f"admin:{self._route('change')}", material.pk)
        return self._show(request, material, form, merged.clashes)

    def preview(self, request: HttpRequest, object_id: int | None = None) -> HttpResponse:
        material = self._open(request, str(object_id) if object_id else None)
        context = _preview(material, request.POST.get("text", ""))
        return render(request, "learning/preview.html", context)

    def _open(self, request: HttpRequest, object_id: str | None) -> Edited:
        allowed = self.has_view_or_change_permission if object_id else self.has_add_permission
        if not allowed(request):
            raise PermissionDenied
        material = self.get_object(request, unquote(object_id)) if object_id else self.model()
        if material is None:
            raise Http404
        return material

    def _may_save(self, request: HttpRequest, material: Edited) -> bool:
        return (self.has_change_permission if material.pk else self.has_add_permission)(request)

    def _values(self, material: Edited) -> Values:
        """What is stored, as the form shows it."""
        stored = {name: getattr(material, name) for name in self.form_class.base_fields}
        return {name: each if each is True else str(each or "") for name, each in stored.items()}

    def _save(
        self, request: HttpRequest, material: Edited, form: MaterialForm, changed: list[str]
    ) -> None:
        if not changed:
            messages.info(request, "Nothing was changed.")
            return
        log = self.log_change if material.pk else self.log_addition
        names = ", ".join(name.removeprefix("is_") for name in changed)
        words = f"Changed {names}." if material.pk else "Added."
        for name in changed:
            setattr(material, name, form.cleaned_data[name])
        material.save()
        log(request, material, words)
        messages.success(request, words)

    def _show(
        self, request: HttpRequest, material: Edited, form: MaterialForm, clashes: list[Clash]
    ) -> HttpResponse:
        own = [material.pk] if material.pk else []
        routes = {"changelist": [], "preview": own} | dict.fromkeys(
            ("history", "delete") if own else (), own
        )
        context = {
            "material": material,
            "name": material.title or f"New {self.opts.verbose_name}",
            "heading": str(self.opts.verbose_name).capitalize(),
            "plural": self.opts.verbose_name_plural,
            "form": form,
            "pickers": form.pickers(),
            "base": stamps(self._values(material)),
            "clashes": clashes,
            "may_change": self._may_save(request, material),
            "may_delete": self.has_delete_permission(request),
            "addresses": {
                name: reverse(f"admin:{self._route(name)}", args=arguments)
                for name, arguments in routes.items()
            },
        }
        preview = _preview(material, form["text"].value() or "")
        return render(request, "learning/edit.html", context | preview)

    def _route(self, name: str) -> str:
        return f"{self.opts.app_label}_{self.opts.model_name}_{name}"


@admin.register(Lesson)
class LessonAdmin(MaterialAdmin):
    form_class = LessonForm


@admin.register(StudyList)
class StudyListAdmin(MaterialAdmin):
    form_class = StudyListForm


def _preview(stored: Edited, text: str) -> dict[str, Any]:
    """As a learner who has done nothing yet would see it."""
    edited, newcomer = type(stored)(text=text[:LONGEST_MARKDOWN]), Coursework(None)
    context: dict[str, Any] = {"findings": examine(edited, stored), "parts": None}
    if isinstance(edited, StudyList):
        return context | {"standing": newcomer.in_list(edited)}
    edited.note_tasks()
    return context | {"parts": parts_of(newcomer.in_lesson(edited), Reply())}
