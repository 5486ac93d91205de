"""The two ways to a new problem: from nothing, and from a package."""

from typing import Any

from django import forms
from django.contrib.admin.models import ADDITION
from django.db import IntegrityError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from judge.admin.fields import Form, Slug
from judge.authoring.fields import SignatureField, Upload
from judge.authoring.screen import AdminView, follow
from problems.formats.kattis.file_names import slugify
from problems.models import Difficulty, Problem
from problems.store.drafts import create_problem
from sandbox.languages.signature import as_keys
from submissions.operations.history import last_change_id, record
from submissions.operations.packages import ImportPackage


class CreateForm(Form):
    title = forms.CharField(max_length=200)
    slug = Slug(required=False, help_text="Its address, for good. By default it follows the title.")
    difficulty = forms.ChoiceField(choices=Difficulty, initial=Difficulty.MEDIUM)
    signature = SignatureField()

    def clean_slug(self) -> str:
        title = self.cleaned_data.get("title", "")
        slug: str = self.cleaned_data["slug"] or slugify(title)
        if title and not slug:
            raise forms.ValidationError("The title gives none, so choose one.")
        return slug


class ImportForm(Form):
    package = Upload(help_text="A .zip or .kpp of one package in the Kattis/ICPC format.")
    # The id of the newest entry in the history, when the form was opened.
    last_change = forms.IntegerField(
        widget=forms.HiddenInput, initial=last_change_id, min_value=0, max_value=2**31 - 1
    )
    may_replace = forms.BooleanField(
        label="If a problem has its slug, replace that problem's draft", required=False
    )


class _AddingScreen(AdminView):
    form_class: type[Form]
    words: dict[str, str]

    def is_allowed(self) -> bool:
        return self.may("add") and self.may("change")

    def add(self, form: Form, values: dict[str, Any]) -> HttpResponse:
        raise NotImplementedError

    def get(self, request: HttpRequest) -> HttpResponse:
        return self.show_form(self.form_class())

    def post(self, request: HttpRequest) -> HttpResponse:
        form = self.form_class(request.POST, request.FILES)
        return self.add(form, form.cleaned_data) if form.is_valid() else self.show_form(form)

    def restore(self, request: HttpRequest) -> HttpResponse:
        return self.show_form(self.form_class(request.POST, request.FILES))

    def show_form(self, form: Form) -> HttpResponse:
        return self.show("form", form=form, **self.words)


class CreateScreen(_AddingScreen):
    form_class = CreateForm
    words = {
        "heading": "New problem",
        "lead": "Learners see nothing of it until you publish it.",
        "action": "Create",
        "aside": "authoring/signature_help.html",
    }

    def add(self, form: Form, values: dict[str, Any]) -> HttpResponse:
        signature = values.pop("signature")
        problem = Problem(**values)
        try:
            create_problem(problem, as_keys(signature))
        except IntegrityError:
            form.add_error("slug", f"There is a problem {problem.slug} already.")
            return self.show_form(form)
        record(self.user_id, problem, "Created the problem.", ADDITION)
        return redirect("admin:authoring_overview", problem.id)


class ImportScreen(_AddingScreen):
    form_class = ImportForm
    words = {
        "heading": "Import a package",
        "lead": "It becomes a draft, whole or not at all.",
        "action": "Import",
    }

    def add(self, form: Form, values: dict[str, Any]) -> HttpResponse:
        file = values["package"]
        details = {
            "name": file.name,
            "may_replace": values["may_replace"],
            "seen": values["last_change"],
        }
        return follow(ImportPackage.start(self.user_id, None, file.read(), **details))
