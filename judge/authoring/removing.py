"""Discarding a draft, and deleting a problem that was never published."""

from django.contrib import messages
from django.contrib.admin.models import DELETION
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from judge.authoring.screen import Screen
from problems.store.differences import draft_differences
from problems.store.drafts import EditingError, discard_draft, locked
from problems.store.stamps import draft_stamp
from submissions.operations.history import record


class _RemovingScreen(Screen):
    """Both the link that leads here and the form say what their page showed."""

    template: str
    refusal: str

    def remove(self) -> HttpResponse:
        raise NotImplementedError

    def get(self, request: HttpRequest) -> HttpResponse:
        seen = draft_stamp(self.problem)
        if request.GET.get("seen", seen) != seen:
            return self.turn_back(self.refusal)
        return self.show(self.template, seen=seen, differences=draft_differences(self.problem))

    def post(self, request: HttpRequest) -> HttpResponse:
        with locked(self.problem):
            if request.POST.get("seen") != draft_stamp(self.problem):
                return self.turn_back(self.refusal)
            return self.remove()


class DiscardScreen(_RemovingScreen):
    template, refusal = "discard", "The draft has changed since you saw it, so it was kept."

    def remove(self) -> HttpResponse:
        try:
            discard_draft(self.problem)
        except EditingError as error:
            messages.error(self.request, str(error))
        else:
            self.announce("Discarded the draft.")
        return redirect(self.address("overview"))


class DeleteScreen(_RemovingScreen):
    template, refusal = "delete", "The problem has changed since you saw it, so it was kept."

    def is_allowed(self) -> bool:
        """Not once it has been published, as learners' work refers to it."""
        return self.may("delete") and self.problem.published_revision_id is None

    def remove(self) -> HttpResponse:
        record(self.user_id, self.problem, "Deleted the problem.", DELETION)
        messages.success(self.request, f"Deleted the problem {self.problem}.")
        self.problem.delete()
        return redirect("admin:problems_problem_changelist")
