"""What every authoring screen shares: permissions, the problem, its tabs and its history."""

from functools import cached_property
from typing import Any
from urllib.parse import urlencode

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.views import View

from judge.kept_forms.restoring import is_restored
from problems.models import Problem, Revision
from problems.store.loading import newest_revision
from problems.store.wording import wording_of
from submissions.models import Operation
from submissions.operations.history import history_of, record
from submissions.preparation import hurry_preparation

# By the name of the route.
TABS = {
    "overview": "Overview",
    "statement": "Statement",
    "settings": "Signature and limits",
    "solutions": "Solutions",
    "rules": "Rules",
    "cases": "Cases",
    "study": "Study",
    "harden": "Harden",
    "verify": "Verify",
}


class AdminView(View):
    """Reading takes Django's view or change permission on problems; posting takes change."""

    @property
    def user_id(self) -> int:
        assert self.request.user.pk is not None
        return self.request.user.pk

    @property
    def has_form_data(self) -> bool:
        return self.request.method == "POST" or is_restored(self.request)

    def may(self, action: str) -> bool:
        return self.request.user.has_perm(f"problems.{action}_problem")

    def is_allowed(self) -> bool:
        return self.may("change") or (not self.has_form_data and self.may("view"))

    def dispatch(self, request: HttpRequest, *_: Any, **__: Any) -> HttpResponseBase:
        if not self.is_allowed():
            raise PermissionDenied
        if waiting := self.why_wait():
            return waiting
        if is_restored(request):
            return self.restore(request)
        return super().dispatch(request)

    def why_wait(self) -> HttpResponse | None:
        """A page to show in place of this one, for now."""
        return None

    def restore(self, request: HttpRequest) -> HttpResponse:
        """Shows the form with what was once sent in it, and changes nothing."""
        raise Http404

    def show(self, template: str, **context: Any) -> HttpResponse:
        context = {"frame": "authoring/base.html", "may_change": self.may("change"), **context}
        return render(self.request, f"authoring/{template}.html", context)


class Screen(AdminView):
    """One of a problem's."""

    tab = "overview"

    def dispatch(self, request: HttpRequest, *_: Any, **__: Any) -> HttpResponseBase:
        try:
            return super().dispatch(request)
        except (Problem.DoesNotExist, Operation.DoesNotExist):
            # The problem was deleted while this request was under way.
            raise Http404 from None

    def why_wait(self) -> HttpResponse | None:
        outlined = Problem.objects.filter(published_revision__is_outline=True)
        if not outlined.filter(id=self.kwargs.get("problem_id")).exists():
            return None
        hurry_preparation(self.problem.id, self.user_id)
        page = render(self.request, "authoring/preparing.html", {"problem": self.problem})
        page["Refresh"] = "2"
        return page

    @cached_property
    def problem(self) -> Problem:
        return get_object_or_404(Problem, id=self.kwargs["problem_id"])

    @property
    def revision(self) -> Revision:
        """The newest, read anew each time."""
        return newest_revision(self.problem)

    def address(self, route: str, **query: str) -> str:
        path = reverse(f"admin:authoring_{route}", args=[self.problem.id])
        return f"{path}?{urlencode(query)}" if query else path

    def show(self, template: str, **context: Any) -> HttpResponse:
        frame = {
            "problem": self.problem,
            "problem_title": wording_of(self.problem)["title"],
            "revision": self.revision,
            "tabs": [(title, self.address(tab), tab == self.tab) for tab, title in TABS.items()],
        }
        return super().show(template, **frame | context)

    def turn_back(self, refusal: str, route: str = "overview") -> HttpResponse:
        """For an action whose subject has changed since its page was shown."""
        last = history_of(self.problem).first()
        cause = f" The last change, by {last.user}: {last.get_change_message()}" if last else ""
        messages.error(self.request, refusal + cause)
        return redirect(self.address(route))

    def announce(self, text: str) -> None:
        """To this admin now, and in the history to all."""
        record(self.user_id, self.problem, text)
        messages.success(self.request, text)


def follow(operation: Operation) -> HttpResponse:
    return redirect("admin:authoring_operation", operation.id)


def download(content: bytes, name: str, content_type: str) -> HttpResponse:
    disposition = content_disposition_header(as_attachment=True, filename=name) or ""
    return HttpResponse(content, content_type, headers={"Content-Disposition": disposition})
