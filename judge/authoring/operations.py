"""An operation's page: its progress while it runs, and then what came of it."""

from functools import cached_property

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect

from judge.authoring.reports import answers_stamp, open_answers, report_context
from judge.authoring.screen import AdminView, Screen, download, follow
from problems.models import Problem
from problems.store.answers import store_answers
from problems.store.drafts import EditingError
from submissions.models import Operation
from submissions.operations.hardening import add_offered
from submissions.operations.slices import OperationError, counted
from submissions.operations.starting import stop_operation
from submissions.operations.target_revision import problem_of, unchanged

Kind = Operation.Kind

_TABS = {
    **dict.fromkeys((Kind.GENERATE, Kind.UPLOAD, Kind.ANSWER), "cases"),
    **dict.fromkeys((Kind.VERIFY, Kind.PUBLISH), "verify"),
    **dict.fromkeys((Kind.HARDEN, Kind.CHALLENGE), "harden"),
}


class _OfOperation(Screen):
    @cached_property
    def operation(self) -> Operation:
        return get_object_or_404(Operation.objects.defer("state"), id=self.kwargs["operation_id"])

    @cached_property
    def problem(self) -> Problem:
        return problem_of(self.operation)


class OperationScreen(_OfOperation):
    def get(self, request: HttpRequest) -> HttpResponse:
        context = {"heading": str(self.operation), **report_context(self.operation)}
        if self.operation.problem_id is None:
            return AdminView.show(self, "operation", **context)
        self.tab = _TABS.get(Kind(self.operation.kind), "overview")
        return self.show("operation", **context)

    def post(self, request: HttpRequest) -> HttpResponse:
        operation = self.operation
        is_offer = operation.kind in (Kind.HARDEN, Kind.CHALLENGE) and operation.is_finished
        if "stop" in request.POST:
            stop_operation(operation)
        elif "add" in request.POST and is_offer:
            try:
                added = add_offered(operation).added
            except OperationError as error:
                messages.error(request, str(error))
            else:
                self.announce(f"Added {counted(added, 'case')} from hardening.")
                return redirect(self.address("overview"))
        elif "replace" in request.POST and operation.kind == Kind.ANSWER and operation.is_finished:
            return self._replace_answers()
        return follow(operation)

    def _replace_answers(self) -> HttpResponse:
        posted = self.request.POST
        kept = set(posted.getlist("keep"))
        try:
            with unchanged(self.operation, only_adds=True) as revision:
                answers = open_answers(self.operation, revision)
                if posted.get("seen") != answers_stamp(answers):
                    raise EditingError("Some of these cases have changed since. Look again.")
                chosen = [each for each in answers if each.key not in kept]
                store_answers(self.problem, chosen)
                self.announce(f"Replaced {counted(len(chosen), 'answer')} by the reference's.")
        except (EditingError, OperationError) as error:
            messages.error(self.request, str(error))
            return follow(self.operation)
        return redirect(self.address("cases"))


class Progress(_OfOperation):
    def get(self, request: HttpRequest) -> HttpResponse:
        shown = ("is_finished", "fraction", "activity")
        return JsonResponse({name: getattr(self.operation, name) for name in shown})


class Download(_OfOperation):
    def get(self, request: HttpRequest) -> HttpResponse:
        if self.operation.kind != Kind.EXPORT or (file := self.operation.file) is None:
            raise Http404
        return download(bytes(file.data), f"{self.problem.slug}.zip", "application/zip")
