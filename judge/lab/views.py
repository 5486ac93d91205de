"""The lab's page. Its script asks for the same page again, and swaps the parts that differ."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_safe

from judge.config.proxies import client_address
from judge.lab.calculator import UnavailableError, calculator
from judge.lab.form import LabForm
from judge.lab.panels import panels
from problems.formats.boards import LARGEST_FILE, board_as_csv, read_board
from problems.snakes.board import BoardError
from problems.wording import shown

_LONGEST_FILE_NAME = 60


@require_http_methods(["GET", "HEAD", "POST"])
def lab(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return _page(request, LabForm(request.GET))
    given: dict[str, Any] = request.POST.dict()
    for file in request.FILES.getlist("file")[:1]:
        try:
            board = read_board(file.read(LARGEST_FILE + 1))
        except BoardError as error:
            name = shown(file.name, _LONGEST_FILE_NAME)
            return _page(request, LabForm(given), f"{name}: {error}")
        given |= {"last": board.last, "jumps": board.typed}
    form = LabForm(given)
    return redirect(reverse("lab") + form.query()) if form.is_valid() else _page(request, form)


@require_safe
def board_file(request: HttpRequest) -> HttpResponse:
    form = LabForm(request.GET)
    if not form.is_valid():
        return _page(request, form)
    headers = {"Content-Disposition": 'attachment; filename="board.csv"'}
    text = board_as_csv(form.cleaned_data["board"])
    return HttpResponse(text, content_type="text/csv", headers=headers)


def _page(request: HttpRequest, form: LabForm, refusal: str = "") -> HttpResponse:
    faults = [refusal, *(str(each) for field in form.errors.values() for each in field)]
    context: dict[str, Any] = {"form": form, "query": form.query(), "largest_file": LARGEST_FILE}
    status = 200
    if form.is_valid():
        board, *choices = (form.cleaned_data[name] for name in ("board", "die", "games", "seed"))
        client = (client_address(request), str(request.user.pk))
        try:
            context |= panels(board, calculator.report(client, board, *choices))
        except UnavailableError as error:
            faults.append(str(error))
            status = 503
    context["faults"] = [fault for fault in faults if fault]
    context["is_simulation_faulty"] = not form.errors.keys().isdisjoint(("games", "seed"))
    response = render(request, "lab/page.html", context, status=status)
    if status == 503:
        response["Retry-After"] = 2
    return response
