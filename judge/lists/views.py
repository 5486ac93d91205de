"""All of a learner's lists, one of them, and the choice of lists for a problem."""

from functools import partial
from typing import Any, cast

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.contrib.auth.views import redirect_to_login
from django.db import transaction
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.http import urlencode
from django.views.decorators.cache import never_cache

from judge.lists.posting import page_with_forms
from judge.ui.lookups import problem_or_404
from judge.workspace.problem_order import in_roadmap_order
from problems.finding.query import LONGEST_QUERY
from problems.models import Problem
from submissions.access import visible_listing, visible_problems
from submissions.intake.refusals import RefusedError, UnknownProblemError
from submissions.own_lists import changing
from submissions.own_lists.models import LONGEST_NAME, OwnList
from submissions.own_lists.reading import lists_of, progress_in
from submissions.progress.marks import marks_of

_MOST_OFFERED = 10
_LIMITS = {
    "longest_name": LONGEST_NAME,
    "longest_query": LONGEST_QUERY,
    "most_lists": changing.MOST_LISTS,
    "most_problems": changing.MOST_PROBLEMS,
}


@never_cache
def index(request: HttpRequest) -> HttpResponse:
    name = (request.POST or request.GET).get("name", "")
    if not (user_id := request.user.pk):
        # A name that was typed after the login had ended comes back with the next one.
        query = f"?{urlencode({'name': name[:LONGEST_NAME]})}" if name else ""
        return redirect_to_login(request.path + query)
    refusal = ""
    if request.method == "POST":
        try:
            return redirect(changing.create_list(user_id, name))
        except RefusedError as error:
            refusal = str(error)
    lists = progress_in(list(lists_of(user_id)), visible_listing(user_id), marks_of(user_id))
    context = {**_LIMITS, "lists": lists, "typed_name": name, "refusal": refusal}
    return render(request, "lists/index.html", context, status=400 if refusal else 200)


@login_required
@never_cache
def list_page(request: HttpRequest, list_id: int) -> HttpResponse:
    own_list = get_object_or_404(lists_of(request.user.pk), pk=list_id)
    context = partial(_list_context, own_list, request.GET.get("q", ""))
    change = partial(_change_list, own_list, request.POST)
    return page_with_forms(request, "lists/list.html", context, change)


def _list_context(own_list: OwnList, text: str) -> dict[str, Any]:
    listing = visible_listing(own_list.user_id)
    [progress] = progress_in([own_list], listing, marks_of(own_list.user_id))
    context = {**_LIMITS, "own_list": own_list, "progress": progress, "q": text}
    slugs = [entry.slug for entry, _ in progress.rows]
    # The first has none before it and the last none after, so each is its own neighbour there.
    neighbours = zip(slugs[:1] + slugs, slugs[1:] + slugs[-1:], strict=False)
    context["rows"] = [(*row, *pair) for row, pair in zip(progress.rows, neighbours, strict=True)]
    if text.strip():
        findings = listing.find(text)
        context["found_count"] = len(findings.scores)
        context["offered"] = [
            (entry, findings.reasons.get(entry.id, ()), progress.holds(entry.id))
            for entry in listing.best_first(findings, in_roadmap_order(listing))[:_MOST_OFFERED]
        ]
    return context


def _change_list(own_list: OwnList, form: QueryDict) -> str:
    def problem_in(field: str) -> Problem:
        slug = form.get(field, "")
        if problem := visible_problems(own_list.user_id).named(slug).only("title").first():
            return problem
        raise UnknownProblemError(slug)

    if "name" in form:
        changing.rename_list(own_list, form.get("name", ""))
        return f"Renamed the list to “{own_list.name}”."
    problem = problem_in("problem")
    if side := next((each for each in ("before", "after") if each in form), None):
        beside = problem_in(side)
        changing.move_problem(own_list, problem.pk, beside.pk, is_after=side == "after")
        if beside == problem:
            return f"{problem.title} can go no further."
        return f"Moved {problem.title} {side} {beside.title}."
    return _add_or_remove(own_list, problem, form)


def _add_or_remove(own_list: OwnList, problem: Problem, form: QueryDict) -> str:
    if "remove" in form:
        changing.remove_problem(own_list, problem.pk)
        return f"Removed {problem.title} from “{own_list.name}”."
    changing.add_problem(own_list, problem.pk)
    return f"Added {problem.title} to “{own_list.name}”."


@login_required
@never_cache
def delete(request: HttpRequest, list_id: int) -> HttpResponse:
    own_list = get_object_or_404(lists_of(request.user.pk), pk=list_id)
    if request.method != "POST":
        return render(request, "lists/delete.html", {"own_list": own_list})
    changing.delete_list(own_list)
    messages.success(request, f"Deleted the list “{own_list.name}”.")
    return redirect("own_lists")


@login_required
@never_cache
def picker(request: HttpRequest, slug: str) -> HttpResponse:
    user_id, problem = cast(int, request.user.pk), problem_or_404(request, slug)
    context = partial(_picker_context, user_id, problem)
    change = partial(_pick, user_id, problem, request.POST)
    return page_with_forms(request, "lists/picker.html", context, change)


def _picker_context(user_id: int, problem: Problem) -> dict[str, Any]:
    lists = progress_in(list(lists_of(user_id)), visible_listing(user_id), marks_of(user_id))
    choices = [(each, each.holds(problem.pk)) for each in lists]
    return {**_LIMITS, "problem": problem, "choices": choices}


@transaction.atomic
def _pick(user_id: int, problem: Problem, form: QueryDict) -> str:
    if "name" in form:
        return _add_or_remove(changing.create_list(user_id, form.get("name", "")), problem, form)
    for own_list in lists_of(user_id):
        if str(own_list.pk) == form.get("remove", form.get("add")):
            return _add_or_remove(own_list, problem, form)
    raise changing.UnknownListError
