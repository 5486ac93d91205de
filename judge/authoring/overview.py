"""A problem's first screen: where it stands, and what to do next."""

from django.http import HttpRequest, HttpResponse

from judge.authoring.screen import Screen
from judge.authoring.steps import steps_of
from problems.store.differences import draft_differences
from problems.store.publishing import content_digest
from problems.store.stamps import draft_stamp
from submissions.operations.cases import CheckCase
from submissions.operations.history import history_of
from submissions.operations.registry import kind_of
from submissions.operations.rejudging import RejudgeSubmissions

_RECENT = 6


class OverviewScreen(Screen):
    def get(self, request: HttpRequest) -> HttpResponse:
        # First, so that it is never newer than what the page shows.
        seen = draft_stamp(self.problem)
        problem, revision = self.problem, self.revision
        digest = content_digest(revision)
        steps = steps_of(problem, revision, digest)
        # Once it has been published, what was passed over is not urged again.
        is_live = problem.published_revision_id is not None
        due = [step for step in steps if not (step.is_done or (is_live and step.is_optional))]
        due = [step for step in due if step.action]
        if revision.number:
            due = [step for step in due if step.kind == RejudgeSubmissions.name]
        elif any(step.is_done for step in steps if step.route == "verify"):
            due = [step for step in due if not step.is_optional]
        operations = problem.operations.exclude(kind=CheckCase.name)
        return self.show(
            "overview",
            seen=seen,
            differences=draft_differences(problem),
            steps=[(step, step.route and self.address(step.route)) for step in steps],
            next_step=due[0] if due else None,
            history=history_of(problem).select_related("user")[:_RECENT],
            operations=[(each, kind_of(each)) for each in operations.defer("state")[:_RECENT]],
            revisions=problem.revisions.exclude(number=None).order_by("-number")[:_RECENT],
            may_delete=not is_live and self.may("delete"),
        )
