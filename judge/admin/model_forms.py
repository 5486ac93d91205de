"""Makes Django's own forms as careful as ours: they come back, and overwrite nothing unseen."""

from typing import Any

from django import forms
from django.contrib import admin
from django.http import HttpRequest, HttpResponse

from judge.admin.merging import Values, changed_since, stamps
from judge.kept_forms.restoring import is_restored

# Others' doing, and no part of what the form saves.
_UNWATCHED = ("password", "last_login")


class CarefulAdmin(admin.ModelAdmin[Any]):
    def inline_values(self, instance: Any) -> Values:
        """What the page's other forms save, as text, by label."""
        return {}

    def changeform_view(self, request: HttpRequest, *arguments: Any, **options: Any) -> Any:
        if is_restored(request):
            # Django binds a form only to a POST. `_check` keeps it from being saved.
            request.method = "POST"
        return super().changeform_view(request, *arguments, **options)

    def get_form(self, request: HttpRequest, *arguments: Any, **options: Any) -> Any:
        plain: Any = super().get_form(request, *arguments, **options)
        check = self._check

        class CheckedForm(plain):  # type: ignore[misc]
            def clean(self) -> Any:
                check(request, self)
                return super().clean()

        return CheckedForm

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *arguments: Any, **options: Any
    ) -> HttpResponse:
        context["seen"] = stamps(self._stored(context["adminform"].form))
        return super().render_change_form(request, context, *arguments, **options)

    def _check(self, request: HttpRequest, form: "forms.ModelForm[Any]") -> None:
        stored = self._stored(form)
        for name in changed_since(request.POST.get("seen", ""), stored):
            label = str(form[name].label).lower() if name in form.fields else name
            form.add_error(
                None,
                f"Not saved: someone else has set {label} to “{stored[name]}”. "
                "Take that over, or save again to undo it.",
            )
        if is_restored(request) and not form.non_field_errors():
            form.add_error(None, "Save again to keep this.")

    def _stored(self, form: "forms.ModelForm[Any]") -> Values:
        if form.instance._state.adding:
            return {}
        watched = (name for name in form.fields if name in form.initial and name not in _UNWATCHED)
        own = {name: _as_text(form.initial[name]) for name in watched}
        return {**own, **self.inline_values(form.instance)}


def _as_text(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return ", ".join(sorted(map(str, value))) if isinstance(value, list) else str(value or "")
