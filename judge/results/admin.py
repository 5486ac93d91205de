"""Admin screens for reading submissions."""

from django.contrib import admin
from django.db.models import OuterRef, QuerySet, Subquery
from django.http import HttpRequest
from django.utils.safestring import SafeString

from judge.admin.read_only import ReadOnly, Unchangeable, preformatted
from problems.grading.results import Verdict
from submissions.models import Judging, Submission


class JudgingInline(ReadOnly, admin.TabularInline[Judging, Submission]):
    model = Judging
    fields = [
        *("revision", "is_current", "status", "verdict", "passed", "total"),
        *("time_ms", "memory_kb", "message"),
    ]


@admin.register(Submission)
class SubmissionAdmin(Unchangeable, admin.ModelAdmin[Submission]):
    fields = ["user", "problem", "language", "created_at", "code"]
    inlines = [JudgingInline]
    list_display = ["id", "user", "problem", "language", "verdict", "created_at"]
    search_fields = ["=user__username", "=problem__slug"]
    show_full_result_count = False

    def has_delete_permission(self, request: HttpRequest, obj: Submission | None = None) -> bool:
        """Only along with its user: alone, it would leave their progress wrong."""
        match = request.resolver_match
        return match is not None and str(match.url_name).startswith("accounts_user_")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Submission]:
        current = Judging.objects.filter(submission=OuterRef("pk"), is_current=True)
        return super().get_queryset(request).annotate(verdict=Subquery(current.values("verdict")))

    @admin.display
    def verdict(self, submission: Submission) -> str | None:
        verdict = getattr(submission, "verdict", "")
        return Verdict(verdict).label if verdict else None

    @admin.display(description="source")
    def code(self, submission: Submission) -> SafeString:
        return preformatted(submission.source)
