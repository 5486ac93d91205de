"""Admin screens for problems: their wording can be edited, and their revisions read."""

from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.html import format_html
from django.utils.safestring import SafeString

from judge.admin.read_only import ReadOnly
from problems.models import Blob, Problem, Revision, StoredCase, StoredSolution, StoredTrap
from sandbox.text import printable

_SHOWN_CHARACTERS = 20_000
_WORDING = ["title", "difficulty", "topics", "statement"]


def preformatted(text: str) -> SafeString:
    return format_html('<pre style="white-space: pre-wrap; margin: 0">{}</pre>', text)


class TopicsField(forms.CharField):
    def prepare_value(self, value: Any) -> Any:
        return ", ".join(value) if isinstance(value, list) else value

    def clean(self, value: Any) -> list[str]:
        return [topic.strip() for topic in super().clean(value).split(",") if topic.strip()]

    def has_changed(self, initial: Any, data: Any) -> bool:
        return super().has_changed(self.prepare_value(initial), data)


class StatementField(forms.CharField):
    """A browser sends CRLF, and that is no edit."""

    def to_python(self, value: Any) -> str:
        return str(super().to_python(value)).replace("\r\n", "\n")


class WordingForm(forms.ModelForm[Problem]):
    topics = TopicsField(
        required=False,
        help_text="Separated by commas.",
        widget=forms.TextInput({"class": "vTextField"}),
    )
    statement = StatementField(
        strip=False,
        help_text="Markdown, with $maths$.",
        widget=forms.Textarea({"rows": 24, "class": "vLargeTextField"}),
    )


class RevisionInline(ReadOnly, admin.TabularInline[Revision, Problem]):
    model = Revision
    fields = ["published_at", "case_count", "time_seconds", "memory_mb"]
    readonly_fields = ["published_at", "case_count"]
    ordering = ["-id"]
    show_change_link = True


@admin.register(Problem)
class ProblemAdmin(admin.ModelAdmin[Problem]):
    form = WordingForm
    fields = ["slug", *_WORDING, "is_hidden", "published_revision", "is_edited"]
    readonly_fields = ["slug", "published_revision", "is_edited"]
    inlines = [RevisionInline]
    list_display = ["title", "slug", "difficulty", "published_revision", "is_hidden"]
    list_filter = ["difficulty", "is_hidden"]
    list_select_related = ["published_revision"]
    search_fields = ["title", "slug"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Problem | None = None) -> bool:
        return False

    def save_model(
        self, request: HttpRequest, obj: Problem, form: WordingForm, change: bool
    ) -> None:
        obj.is_edited |= any(name in _WORDING for name in form.changed_data)
        # Only what changed, so that a revision published meanwhile stays published.
        obj.save(update_fields=[*form.changed_data, "is_edited", "updated_at"])


class CaseInline(ReadOnly, admin.TabularInline[StoredCase, Revision]):
    model = StoredCase
    fields = ["is_sample", "is_generated", "description", "hint"]
    show_change_link = True


class SolutionInline(ReadOnly, admin.StackedInline[StoredSolution, Revision]):
    model = StoredSolution
    fields = ["code"]
    readonly_fields = ["code"]
    classes = ["collapse"]

    @admin.display
    def code(self, solution: StoredSolution) -> SafeString:
        return preformatted(solution.source)


class TrapInline(ReadOnly, admin.TabularInline[StoredTrap, Revision]):
    model = StoredTrap
    fields = ["explanation", "solutions"]


@admin.register(Revision)
class RevisionAdmin(ReadOnly, admin.ModelAdmin[Revision]):
    fields = [
        *("problem", "number", "published_at", "signature", "time_seconds", "memory_mb"),
        *("output_mb", "comparison", "tolerance", "generated", "rules_code"),
    ]
    readonly_fields = ["number", "published_at", "rules_code"]
    inlines = [CaseInline, SolutionInline, TrapInline]
    list_display = ["__str__", "problem", "published_at", "case_count"]
    search_fields = ["problem__title", "problem__slug"]

    @admin.display(description="rules.py")
    def rules_code(self, revision: Revision) -> SafeString:
        return preformatted(revision.rules)


@admin.register(StoredCase)
class CaseAdmin(ReadOnly, admin.ModelAdmin[StoredCase]):
    fields = [
        *("revision", "name", "is_sample", "is_generated", "full_feedback"),
        *("description", "hint", "input_text", "answer_text"),
    ]
    list_display = ["name", "problem", "revision", "is_sample"]
    search_fields = ["name", "revision__problem__slug"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[StoredCase]:
        return super().get_queryset(request).select_related("revision__problem")

    @admin.display
    def problem(self, case: StoredCase) -> Problem:
        return case.revision.problem

    @admin.display(description="input")
    def input_text(self, case: StoredCase) -> SafeString:
        return _shown(case.input)

    @admin.display(description="answer")
    def answer_text(self, case: StoredCase) -> SafeString:
        return _shown(case.answer)


def _shown(blob: Blob) -> SafeString:
    return preformatted(printable(bytes(blob.data), _SHOWN_CHARACTERS))
