"""Problems in Django's admin: its list and history, around screens of our own."""

from django.contrib import admin
from django.db.models import Exists, OuterRef, QuerySet
from django.http import HttpRequest
from django.urls import URLPattern, path

from judge.authoring.routes import ROUTES
from problems.models import Problem, Revision


@admin.register(Problem)
class ProblemAdmin(admin.ModelAdmin[Problem]):
    actions = None
    list_display = ["title", "slug", "difficulty", "state"]
    list_filter = ["difficulty", "is_hidden"]
    list_select_related = ["published_revision"]
    search_fields = ["title", "slug"]

    def get_urls(self) -> list[URLPattern]:
        own = [
            path(route, self.admin_site.admin_view(screen.as_view()), name=f"authoring_{name}")
            for name, (route, screen) in ROUTES.items()
        ]
        return own + super().get_urls()

    def get_queryset(self, request: HttpRequest) -> QuerySet[Problem]:
        drafts = Revision.objects.filter(problem=OuterRef("pk"), number=None)
        return super().get_queryset(request).annotate(has_draft=Exists(drafts))

    @admin.display
    def state(self, problem: Problem) -> str:
        if problem.published_revision is None:
            return "Draft"
        draft = ", and a draft" if getattr(problem, "has_draft", False) else ""
        shown = "Hidden" if problem.is_hidden else "Published"
        return f"{shown}: {problem.published_revision}{draft}"

    def has_change_permission(self, request: HttpRequest, obj: Problem | None = None) -> bool:
        """Django's own form is never used: it would know nothing of drafts."""
        return obj is None and super().has_change_permission(request)

    def has_view_permission(self, request: HttpRequest, obj: Problem | None = None) -> bool:
        return super().has_view_permission(request) or super().has_change_permission(request)

    def has_delete_permission(self, request: HttpRequest, obj: Problem | None = None) -> bool:
        """Nor is its deletion, which would not notice another admin's work."""
        return False
