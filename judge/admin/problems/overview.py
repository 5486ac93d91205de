"""A problem's first screen: where it stands, and what to do next."""

from django.contrib import messages
from django.contrib.admin.models import LogEntry
from django.contrib.contenttypes.models import ContentType
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from judge.admin.problems.screen import Screen
from judge.admin.problems.steps import steps_of
from problems.editing.drafts import EditingError, discard_draft, locked
from problems.publishing import content_digest
from submissions.models import Operation

_RECENT = 6


class OverviewScreen(Screen):
    def get(self, request: HttpRequest) -> HttpResponse:
        problem, revision = self.problem, self.revision
        digest = content_digest(revision)
        steps = steps_of(problem, revision, digest)
        # Once it has been published, what was passed over is not urged again.
        is_live = problem.published_revision_id is not None
        due = [step for step in steps if not (step.is_done or (is_live and step.is_optional))]
        if revision.number:
            due = [step for step in due if step.kind == Operation.Kind.REJUDGE]
        elif any(step.is_done for step in steps if step.route == "verify"):
            due = [step for step in due if not step.is_optional]
        history = LogEntry.objects.filter(
            content_type=ContentType.objects.get_for_model(problem), object_id=str(problem.id)
        )
        operations = problem.operations.exclude(kind=Operation.Kind.CHECK)
        return self.show(
            "overview",
            digest=digest,
            steps=[(step, step.route and self.address(step.route)) for step in steps],
            next_step=due[0] if due else None,
            history=history.select_related("user")[:_RECENT],
            operations=operations.defer("state")[:_RECENT],
            revisions=problem.revisions.exclude(number=None).order_by("-number")[:_RECENT],
            may_delete=not is_live and self.may("delete"),
        )


class DiscardScreen(Screen):
    def get(self, request: HttpRequest) -> HttpResponse:
        return self.show("discard", digest=content_digest(self.revision))

    def post(self, request: HttpRequest) -> HttpResponse:
        try:
            with locked(self.problem):
                if request.POST.get("digest") != content_digest(self.revision):
                    raise EditingError("The draft has just changed, so it was kept.")
                discard_draft(self.problem)
                self.announce("Discarded the draft.")
        except EditingError as error:
            messages.error(request, str(error))
        return redirect(self.address("overview"))
