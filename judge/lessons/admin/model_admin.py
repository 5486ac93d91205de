"""Lessons and lists in Django's admin: its list and history, around our own form."""

from typing import Any

from django.contrib import admin, messages
from django.contrib.admin.utils import unquote
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import URLPattern, path, reverse

from judge.admin.merging import Clash, Values, changed_since, merge, stamps
from judge.kept_forms.restoring import is_restored
from judge.lessons.admin.deleting import confirm_deletion, version_of
from judge.lessons.admin.forms import LessonForm, MaterialForm, StudyListForm
from judge.lessons.views import Reply, parts_of
from problems.definition.package import LONGEST_MARKDOWN
from problems.lessons.models import Lesson, StudyList
from problems.lessons.references import examine
from submissions.progress.lessons.standing import Standings

Edited = Lesson | StudyList

_DELETED = (
    "Not saved: this {} was deleted while you were editing. All that you typed is in the form. "
    "Save again to bring it back."
)
_NOT_ASKED = (
    "No question has the name or the words of: {}. Learners' answers are kept, and count again "
    "if it comes back."
)


class MaterialAdmin(admin.ModelAdmin[Edited]):
    form_class: type[MaterialForm]
    list_display = ["title", "slug", "is_published", "updated_at"]
    list_filter = ["is_published"]
    search_fields = ["title", "slug"]
    actions = ["delete_selected"]

    def get_urls(self) -> list[URLPattern]:
        view, name = self.admin_site.admin_view(self.preview), self._route("preview")
        own = [path(route, view, name=name) for route in ("preview/", "<int:object_id>/preview/")]
        return own + super().get_urls()

    @admin.action(permissions=["delete"], description="Delete selected %(verbose_name_plural)s")
    def delete_selected(self, request: HttpRequest, chosen: QuerySet[Edited]) -> HttpResponse:
        return confirm_deletion(self, request, chosen)

    def delete_view(self, request: HttpRequest, object_id: str, *_: Any, **__: Any) -> HttpResponse:
        if not self.has_delete_permission(request):
            raise PermissionDenied
        return confirm_deletion(self, request, self._with_id(request, object_id))

    def changeform_view(
        self, request: HttpRequest, object_id: str | None = None, *_: Any, **__: Any
    ) -> HttpResponse:
        if request.method != "POST" and not is_restored(request):
            material = self._open(request, object_id)
            form = self.form_class(material, initial=self._values(material))
            return self._show(request, material, form, [])
        with transaction.atomic():
            material = self._open_to_save(request, object_id)
            is_deleted = bool(object_id) and not material.pk
            base = request.POST.get("base", "") if material.pk else ""
            stored = self._values(material)
            merged = merge(self.form_class(material), request.POST, base, stored)
            form = self.form_class(material, data=merged.data)
            if is_deleted:
                # As in any edit, the names of what the site lacks may stay.
                material.text = request.POST.get("text", "")[:LONGEST_MARKDOWN]
            if is_deleted and "revive" not in request.POST:
                form.add_error(None, _DELETED.format(self.opts.verbose_name))
            elif not merged.clashes:
                form.refuse_to_publish_unseen(merged.changed, changed_since(base, stored))
            if form.is_valid() and not merged.clashes and request.method == "POST":
                self._save(request, material, form, merged.changed)
                return redirect(f"admin:{self._route('change')}", material.pk)
        return self._show(request, material, form, merged.clashes, is_deleted)

    def preview(self, request: HttpRequest, object_id: int | None = None) -> HttpResponse:
        material = self._open(request, str(object_id) if object_id else None)
        context = _preview(material, request.POST.get("text", ""))
        return render(request, "lessons/preview.html", context)

    def _open(self, request: HttpRequest, object_id: str | None) -> Edited:
        allowed = self.has_view_or_change_permission if object_id else self.has_add_permission
        if not allowed(request):
            raise PermissionDenied
        material = self.get_object(request, unquote(object_id)) if object_id else self.model()
        if material is None:
            raise Http404
        return material

    def _open_to_save(self, request: HttpRequest, object_id: str | None) -> Edited:
        """Locked. One that has been deleted is a new one."""
        stored = self._with_id(request, object_id or "").select_for_update().first()
        material = stored or self.model()
        if not self._may_save(request, material):
            raise Http404 if object_id and not stored else PermissionDenied
        return material

    def _with_id(self, request: HttpRequest, object_id: str) -> QuerySet[Edited]:
        found = self.get_object(request, unquote(object_id))
        return self.get_queryset(request).filter(pk__in=[found.pk] if found else [])

    def _may_save(self, request: HttpRequest, material: Edited) -> bool:
        return (self.has_change_permission if material.pk else self.has_add_permission)(request)

    def _values(self, material: Edited) -> Values:
        """What is stored, as the form shows it."""
        return {name: _as_typed(getattr(material, name)) for name in self.form_class.base_fields}

    def _save(
        self, request: HttpRequest, material: Edited, form: MaterialForm, changed: list[str]
    ) -> None:
        if not changed:
            messages.info(request, "Nothing was changed.")
            return
        log = self.log_change if material.pk else self.log_addition
        names = ", ".join(name.removeprefix("is_").replace("_", " ") for name in changed)
        words = f"Changed {names}." if material.pk else "Added."
        for name in changed:
            setattr(material, name, form.cleaned_data[name])
        material.save()
        log(request, material, words)
        messages.success(request, words)

    def _show(
        self,
        request: HttpRequest,
        material: Edited,
        form: MaterialForm,
        clashes: list[Clash],
        is_deleted: bool = False,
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
            "version": version_of([material]) if material.pk else "",
            "is_deleted": is_deleted,
            "clashes": clashes,
            "may_change": self._may_save(request, material),
            "may_delete": self.has_delete_permission(request),
            "addresses": {
                name: reverse(f"admin:{self._route(name)}", args=arguments)
                for name, arguments in routes.items()
            },
        }
        preview = _preview(material, form["text"].value() or "")
        return render(request, "lessons/edit.html", context | preview)

    def _route(self, name: str) -> str:
        return f"{self.opts.app_label}_{self.opts.model_name}_{name}"


@admin.register(Lesson)
class LessonAdmin(MaterialAdmin):
    form_class = LessonForm

    def _save(
        self, request: HttpRequest, material: Edited, form: MaterialForm, changed: list[str]
    ) -> None:
        assert isinstance(material, Lesson)
        before = material.questions
        super()._save(request, material, form, changed)
        if gone := [name for name, key in before.items() if key not in material.questions.values()]:
            messages.info(request, _NOT_ASKED.format(", ".join(gone)))


@admin.register(StudyList)
class StudyListAdmin(MaterialAdmin):
    form_class = StudyListForm
    list_display = ["title", "slug", "is_published", "is_pattern", "position"]
    list_filter = ["is_published", "is_pattern"]


def _as_typed(stored: object) -> str | bool:
    if isinstance(stored, list):
        return ", ".join(stored)
    return True if stored is True else str(stored or "")


def _preview(stored: Edited, text: str) -> dict[str, Any]:
    """As a learner who has done nothing yet would see it."""
    edited, newcomer = type(stored)(text=text[:LONGEST_MARKDOWN]), Standings(None)
    context: dict[str, Any] = {"findings": examine(edited, stored), "parts": None}
    if isinstance(edited, StudyList):
        return context | {"standing": newcomer.in_list(edited)}
    edited.note_tasks()
    return context | {"parts": parts_of(newcomer.in_lesson(edited), Reply())}
