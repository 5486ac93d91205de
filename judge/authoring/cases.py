"""The list of a problem's cases, what can be done to several at once, and their downloads."""

from typing import cast

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Count, F, Q
from django.db.models.functions import Substr
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect

from judge.authoring.screen import Screen, download
from problems.definition.package import PackageError
from problems.formats.cases.to_csv import cases_as_csv
from problems.models import Blob, StoredCase
from problems.store.cases import Arrangement, arrange_cases, find_case
from problems.store.drafts import EditingError
from problems.store.loading import load_cases
from problems.store.stamps import case_stamp
from problems.wording import counted
from sandbox.text import printable

_CASES_A_PAGE = 200
# Enough for all of most inputs that are typed, which their style can then put in its own way.
_READ_BYTES = 4000
_EXCERPT_CHARACTERS = 120
# What each is called, and what the history says of it.
_ARRANGEMENTS = {
    "sample": ("Make samples", "Made samples of {}."),
    "hide": ("Make hidden", "Hid {}."),
    "first": ("Run first", "Moved {} to the front."),
    "last": ("Run last", "Moved {} to the end."),
    "delete": ("Delete", "Deleted {}."),
}


class CasesScreen(Screen):
    tab = "cases"

    def get(self, request: HttpRequest) -> HttpResponse:
        cases = self.revision.cases.all()
        paginator = Paginator(cases.annotate(size=F("input__size")), _CASES_A_PAGE)
        page = paginator.get_page(request.GET.get("page"))
        starts, style = _starts(list(page)), self.revision.style
        shared = cases.order_by().values("input").annotate(uses=Count("id")).filter(uses__gt=1)
        doubles = set(shared.values_list("input", flat=True))
        return self.show(
            "cases",
            page=page,
            rows=[
                (
                    case,
                    case_stamp(case),
                    _excerpt(style.input_on_one_line(starts[case.input_id])),
                    _excerpt(starts[case.answer_id]),
                    case.input_id in doubles,
                )
                for case in page
            ],
            counts=cases.aggregate(
                samples=Count("id", filter=Q(is_sample=True)),
                hidden=Count("id", filter=Q(is_sample=False)),
                generated=Count("id", filter=Q(is_generated=True)),
            ),
            arrangements={name: title for name, (title, _) in _ARRANGEMENTS.items()},
        )

    def post(self, request: HttpRequest) -> HttpResponse:
        if (how := request.POST.get("how")) in _ARRANGEMENTS:
            chosen = (each.partition(" ") for each in request.POST.getlist("case"))
            seen = {label: stamp for stamp, _, label in chosen}
            try:
                arrange_cases(self.problem, seen, cast(Arrangement, how))
            except EditingError as error:
                messages.error(request, str(error))
            else:
                self.announce(_ARRANGEMENTS[how][1].format(counted(len(seen), "case")))
        return redirect(request.get_full_path())


class CasesAsCsv(Screen):
    def get(self, request: HttpRequest) -> HttpResponse:
        revision = self.revision
        try:
            text = cases_as_csv(load_cases(revision), revision.task)
        except PackageError as error:
            messages.error(request, str(error))
            return redirect(self.address("cases"))
        return download(text.encode(), f"{self.problem.slug}.csv", "text/csv; charset=utf-8")


class CaseData(Screen):
    def get(self, request: HttpRequest) -> HttpResponse:
        if (case := find_case(self.revision, request.GET.get("case"))) is None:
            raise Http404
        blob, extension = (case.answer, "ans") if "answer" in request.GET else (case.input, "in")
        name = f"{self.problem.slug}-{case.position + 1}.{extension}"
        return download(bytes(blob.data), name, "application/octet-stream")


def _excerpt(text: str) -> str:
    return printable(" ".join(text[:_EXCERPT_CHARACTERS].splitlines()))


def _starts(cases: list[StoredCase]) -> dict[str, str]:
    digests = {each for case in cases for each in (case.input_id, case.answer_id)}
    start = Substr("data", 1, _READ_BYTES, output_field=Blob._meta.get_field("data"))
    return {
        digest: bytes(data or b"").decode(errors="surrogateescape")
        for digest, data in Blob.objects.filter(digest__in=digests).values_list("digest", start)
    }
