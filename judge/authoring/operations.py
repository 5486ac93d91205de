"""An operation's page: its progress while it runs, and then what came of it."""

from functools import cached_property
from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect

from judge.authoring.reports import answers_stamp, report_context
from judge.authoring.screen import AdminView, Screen, download, follow
from problems.models import Problem
from problems.store.answers import NewAnswers, still_open, store_answers
from problems.store.drafts import EditingError
from problems.wording import counted
from submissions.models import Operation
from submissions.operations.base import OperationError, OperationKind
from submissions.operations.hardening import Harden
from submissions.operations.registry import kind_of


class _OfOperation(Screen):
    @cached_property
    def operation(self) -> Operation:
        return get_object_or_404(Operation.objects.defer("state"), id=self.kwargs["operation_id"])

    @cached_property
    def problem(self) -> Problem:
        return kind_of(self.operation).problem


class OperationScreen(_OfOperation):
    def get(self, request: HttpRequest) -> HttpResponse:
        kind = kind_of(self.operation)
        context = {"heading": kind.label, **report_context(kind)}
        if self.operation.problem_id is None:
            return AdminView.show(self, "operation", **context)
        self.tab = kind.tab
        return self.show("operation", **context)

    def post(self, request: HttpRequest) -> HttpResponse:
        operation, kind = self.operation, kind_of(self.operation)
        if "stop" in request.POST:
            kind.stop()
        elif "add" in request.POST and isinstance(kind, Harden) and operation.is_finished:
            try:
                added = kind.add_offered().added
            except OperationError as error:
                messages.error(request, str(error))
            else:
                self.announce(f"Added {counted(added, 'case')} from hardening.")
                return redirect(self.address("overview"))
        elif "replace" in request.POST and isinstance(kind.report, NewAnswers):
            return self._replace_answers(kind, kind.report)
        return follow(operation)

    def _replace_answers(self, kind: OperationKind[Any, Any], report: NewAnswers) -> HttpResponse:
        posted = self.request.POST
        kept = set(posted.getlist("keep"))
        try:
            with kind.unchanged(only_adds=True) as revision:
                answers = still_open(revision, report.answers)
                if posted.get("seen") != answers_stamp(answers):
                    raise EditingError("Some of these cases have changed since. Look again.")
                chosen = [each for each in answers if each.key not in kept]
                store_answers(self.problem, chosen)
                self.announce(f"Replaced {counted(len(chosen), 'answer')} by the reference's.")
        except (EditingError, OperationError) as error:
            messages.error(self.request, str(error))
            return follow(self.operation)
        return redirect(self.address("cases"))


class OperationStatus(_OfOperation):
    def get(self, request: HttpRequest) -> HttpResponse:
        shown = ("is_finished", "fraction", "activity")
        return JsonResponse({name: getattr(self.operation, name) for name in shown})


class Download(_OfOperation):
    def get(self, request: HttpRequest) -> HttpResponse:
        if not self.operation.is_finished or (file := self.operation.file) is None:
            raise Http404
        return download(bytes(file.data), f"{self.problem.slug}.zip", "application/zip")
