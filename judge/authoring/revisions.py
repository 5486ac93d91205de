"""Django's own screens for reading any revision, with its cases, solutions and traps."""

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.safestring import SafeString

from judge.admin.read_only import ReadOnly, preformatted
from problems.models import Blob, Problem, Revision, StoredCase, StoredSolution, StoredTrap
from sandbox.text import printable

_SHOWN_CHARACTERS = 20_000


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
        *("problem", "number", "published_at", "declaration", "time_seconds", "memory_mb"),
        *("output_mb", "comparison", "tolerance", "generated", "rules_code"),
    ]
    readonly_fields = ["number", "published_at", "declaration", "rules_code"]
    inlines = [CaseInline, SolutionInline, TrapInline]
    list_display = ["__str__", "problem", "published_at", "case_count"]
    search_fields = ["problem__title", "problem__slug"]

    @admin.display(description="signature")
    def declaration(self, revision: Revision) -> SafeString:
        return preformatted(revision.style.declaration or "Standard input")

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
