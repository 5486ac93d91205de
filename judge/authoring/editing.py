"""A screen that edits a part of a problem, so that two admins at once lose nothing."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from judge.admin.merging import (
    Clash,
    Values,
    changed_since,
    edits_without_a_field,
    merge,
    stamps,
)
from judge.authoring.screen import Screen
from problems.store.drafts import EditingError, locked


class EditScreen(Screen):
    """A subclass gives `form_class`, `heading`, `template`, `read` and `save`."""

    form_class: type[forms.Form]
    heading: str
    template: str
    # The fields that this admin has changed, for `prepare` and `save`.
    changed: list[str]
    # What others have changed since the form was opened.
    changed_by_others: list[str]

    def read(self) -> Values:
        """What is stored now, as the form's fields show it, and whatever else it relies on."""
        raise NotImplementedError

    def prepare(self, values: dict[str, Any]) -> None:
        """Slow checks, before the problem is locked. Raises EditingError, as does `save`."""

    def save(self, values: dict[str, Any]) -> str | None:
        """Runs with the problem locked. May return the line for the history."""
        raise NotImplementedError

    def is_new(self) -> bool:
        """Whether it adds something, which is then saved even as the form offered it."""
        return False

    def surprises(self) -> list[str]:
        """What else this admin has to know before saving. The form comes back once with it."""
        return []

    def make_form(self, **options: Any) -> forms.Form:
        return self.form_class(**options)

    def more_context(self, form: forms.Form) -> dict[str, Any]:
        return {}

    def next_address(self) -> str:
        return self.address(self.tab)

    def get(self, request: HttpRequest) -> HttpResponse:
        stored = self._read_anew()
        return self._show(self.make_form(initial=stored), stored, [])

    def post(self, request: HttpRequest) -> HttpResponse:
        while True:
            form, stored, clashes = self._merge()
            if clashes or not form.is_valid():
                return self._show(form, stored, clashes)
            if not (self.changed or self.is_new()):
                messages.info(request, "Nothing was changed.")
                return redirect(self.next_address())
            try:
                if self._try_to_save(form, stored):
                    return redirect(self.next_address())
            except EditingError as error:
                form.add_error(None, str(error))
                return self._show(form, stored, [])

    def restore(self, request: HttpRequest) -> HttpResponse:
        return self._show(*self._merge())

    def _merge(self) -> tuple[forms.Form, Values, list[Clash]]:
        posted, files, stored = self.request.POST, self.request.FILES, self._read_anew()
        base = "" if self.is_new() else posted.get("base", "")
        merged = merge(self.make_form(), posted, base, stored)
        form = self.make_form(data=merged.data, files=files)
        self.changed = merged.changed + [name for name in files if name in form.fields]
        self.changed_by_others = changed_since(base, stored)
        for surprise in self.surprises():
            form.add_error(None, f"Not saved. {surprise}")
        return form, stored, merged.clashes + edits_without_a_field(form, posted, base)

    def _try_to_save(self, form: forms.Form, stored: Values) -> bool:
        """False if another admin was quicker: then the merge has to be made again."""
        self.prepare(form.cleaned_data)
        with locked(self.problem):
            if self._read_anew() != stored:
                return False
            labels = ", ".join(str(form[name].label).lower() for name in self.changed)
            self.announce(self.save(form.cleaned_data) or f"Changed {labels}.")
        return True

    def _read_anew(self) -> Values:
        self.problem.refresh_from_db()
        return self.read()

    def _show(self, form: forms.Form, stored: Values, clashes: list[Clash]) -> HttpResponse:
        context = {"heading": self.heading, "form": form, "base": stamps(stored)}
        return self.show(self.template, clashes=clashes, **context | self.more_context(form))
