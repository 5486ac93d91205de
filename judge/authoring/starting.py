"""The screens and buttons that hand long work to the workers."""

import secrets
from collections.abc import Iterable
from typing import Any

from django import forms
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse

from judge.admin.fields import Form
from judge.authoring.fields import Upload
from judge.authoring.reports import report_context
from judge.authoring.screen import Screen, follow
from judge.authoring.steps import hardening_lack
from problems.models import StoredCase
from problems.store.cases import generated_cases
from problems.store.drafts import locked
from problems.store.stamps import cases_stamp, draft_stamp
from submissions.models import Operation
from submissions.operations.base import OperationError
from submissions.operations.cases import GenerateCases, RecomputeAnswers, UploadCases
from submissions.operations.hardening import MOST_CHALLENGED, Challenge, Harden
from submissions.operations.packages import ExportPackage
from submissions.operations.registry import KINDS, kind_of
from submissions.operations.rejudging import RejudgeSubmissions
from submissions.operations.verifying import Publish, Verify

_WITHOUT_OPTIONS = (Verify, Publish, RecomputeAnswers, RejudgeSubmissions, ExportPackage)
_MOST_GENERATED = 2000


class Start(Screen):
    def post(self, request: HttpRequest) -> HttpResponse:
        kinds = {kind.name: kind for kind in _WITHOUT_OPTIONS}
        if (kind := kinds.get(request.POST.get("kind", ""))) is None:
            raise BadRequest
        with locked(self.problem) as problem:
            try:
                arguments = kind.confirm(problem, request.POST.get("seen"))
            except OperationError as error:
                return self.turn_back(str(error))
            return follow(kind.start(self.user_id, problem, **arguments))


class _OptionsScreen(Screen):
    form_class: type[Form]
    template = "form"

    def context(self) -> dict[str, Any]:
        raise NotImplementedError

    def start(self, values: dict[str, Any]) -> Operation:
        raise NotImplementedError

    def replaceable(self) -> Iterable[StoredCase]:
        """The cases that go if the form's `replace` is ticked."""
        return ()

    def get(self, request: HttpRequest) -> HttpResponse:
        return self._show(self.form_class())

    def post(self, request: HttpRequest) -> HttpResponse:
        form = self.form_class(request.POST, request.FILES)
        if form.is_valid():
            with locked(self.problem):
                if self._check_seen(form):
                    return follow(self.start(form.cleaned_data))
        else:
            self._check_seen(form)
        return self._show(form)

    def restore(self, request: HttpRequest) -> HttpResponse:
        self._check_seen(form := self.form_class(request.POST, request.FILES))
        return self._show(form)

    def _check_seen(self, form: Form) -> bool:
        posted = self.request.POST
        if "replace" not in posted or posted.get("seen") == cases_stamp(self.replaceable()):
            return True
        form.add_error(
            None,
            "Not started: someone else has changed the cases that this would replace. "
            "Look them over, and send it again to replace them all the same.",
        )
        return False

    def _show(self, form: Form) -> HttpResponse:
        seen = cases_stamp(self.replaceable())
        return self.show(self.template, form=form, seen=seen, **self.context())


class GenerateForm(Form):
    count = forms.IntegerField(
        min_value=1,
        max_value=_MOST_GENERATED,
        initial=50,
        help_text=f"Up to {_MOST_GENERATED:,}. Their sizes run from the smallest to the limits.",
    )
    seed = forms.IntegerField(
        min_value=0,
        max_value=2**53,
        initial=lambda: secrets.randbelow(1_000_000),
        help_text="The same count and seed give the same cases.",
    )
    replace = forms.BooleanField(
        label="Replace the cases that were generated before", required=False, initial=True
    )


class GenerateScreen(_OptionsScreen):
    tab, form_class = "cases", GenerateForm

    def context(self) -> dict[str, Any]:
        lead = "Hidden cases from `generate` in the rules, answered by the reference solution."
        return {"heading": "Generate cases", "lead": lead, "action": "Generate"}

    def replaceable(self) -> Iterable[StoredCase]:
        return generated_cases(self.revision)

    def start(self, values: dict[str, Any]) -> Operation:
        values["seen"] = self.request.POST.get("seen")
        values["replacing"] = "generated" if values.pop("replace") else "nothing"
        return GenerateCases.start(self.user_id, self.problem, **values)


class UploadForm(Form):
    file = Upload(
        help_text="A zip of `.in` and `.ans` files, or CSV, Excel (`.xlsx`) or JSON with `input` "
        "and, if you like, `answer`, `name`, `description`, `hint`, `sample` and the other columns "
        "of an export."
    )
    replace = forms.BooleanField(
        label="Replace all hidden cases, and the samples that the file has", required=False
    )


class UploadScreen(_OptionsScreen):
    tab, form_class = "cases", UploadForm

    def context(self) -> dict[str, Any]:
        lead = (
            "Every input is validated, and the reference fills in missing answers. "
            "If one case is bad, none is added."
        )
        aside = "authoring/upload_help.html"
        return {"heading": "Upload cases", "lead": lead, "action": "Upload", "aside": aside}

    def replaceable(self) -> Iterable[StoredCase]:
        return self.revision.cases.all()

    def start(self, values: dict[str, Any]) -> Operation:
        file = values["file"]
        details = {"name": file.name, "replacing": "hidden" if values["replace"] else "nothing"}
        return UploadCases.start(self.user_id, self.problem, file.read(), **details)


class HardenForm(Form):
    seconds = forms.IntegerField(min_value=1, max_value=3600, initial=60)


class HardenScreen(_OptionsScreen):
    tab = template = "harden"
    form_class = HardenForm

    def context(self) -> dict[str, Any]:
        lack = hardening_lack(self.revision)
        return {"most_challenged": MOST_CHALLENGED, "lack": lack, **_latest(self)}

    def start(self, values: dict[str, Any]) -> Operation:
        kind = Challenge if "challenge" in self.request.POST else Harden
        return kind.start(self.user_id, self.problem, **values)


class VerifyScreen(Screen):
    tab = "verify"

    def get(self, request: HttpRequest) -> HttpResponse:
        return self.show("verify", draft_stamp=draft_stamp(self.problem), **_latest(self))


def _latest(screen: Screen) -> dict[str, Any]:
    kinds = [kind.name for kind in KINDS if kind.tab == screen.tab]
    operation = screen.problem.operations.filter(kind__in=kinds).first()
    return report_context(kind_of(operation)) if operation else {}
