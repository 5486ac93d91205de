"""The list of problems, with its search and filters."""

from collections.abc import Callable

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from judge.workspace.problem_order import ORDERS, in_roadmap_order
from problems.finding.query import LONGEST_QUERY
from problems.models import Difficulty
from problems.store.listing import narrowed
from submissions.access import visible_listing
from submissions.own_lists.reading import lists_of, progress_in
from submissions.progress.marks import Marks, marks_of

PAGE_SIZE = 50
_PARAMETERS = ("q", "difficulty", "topic", "status", "list", "order", "topics")
_UNMARKED = Marks()
_STATUSES: dict[str, tuple[str, Callable[[Marks], bool]]] = {
    "unsolved": ("Not solved", lambda marks: not marks.is_solved),
    "untried": ("Not tried", lambda marks: not marks.is_solved and not marks.is_attempted),
    "attempted": ("Attempted", lambda marks: marks.is_attempted and not marks.is_solved),
    "solved": ("Solved", lambda marks: marks.is_solved),
    "bookmarked": ("Bookmarked", lambda marks: marks.is_bookmarked),
    "noted": ("With a note", lambda marks: marks.has_note),
}


@require_safe
@never_cache
def problem_list(request: HttpRequest) -> HttpResponse:
    user_id = request.user.pk
    listing, marks = visible_listing(user_id), marks_of(user_id)
    wanted = {name: request.GET.get(name, "") for name in _PARAMETERS}
    own_lists = {str(each.pk): each for each in lists_of(user_id)}
    if own_list := own_lists.get(wanted["list"]):
        order = [entry for entry, _ in progress_in([own_list], listing, marks)[0].rows]
    else:
        order = in_roadmap_order(listing)
    findings = listing.find(wanted["q"])
    found = narrowed(listing.best_first(findings, order), wanted["difficulty"], wanted["topic"])
    if wanted["status"] in _STATUSES:
        _, has_status = _STATUSES[wanted["status"]]
        found = [entry for entry in found if has_status(marks.get(entry.id, _UNMARKED))]
    if wanted["order"] in ORDERS:
        found.sort(key=ORDERS[wanted["order"]][1])
    page = Paginator(found, PAGE_SIZE).get_page(request.GET.get("page"))
    shown = list(page) or [listing.entries[each] for each in findings.nearest]
    context = {
        "page": page,
        "rows": [(x, marks.get(x.id, _UNMARKED), findings.reasons.get(x.id, ())) for x in shown],
        "findings": findings,
        "wanted": wanted,
        "own_list": own_list,
        "longest_query": LONGEST_QUERY,
        "difficulties": Difficulty.choices,
        "statuses": [(name, label) for name, (label, _) in _STATUSES.items()],
        "topics": [(topic, topic) for topic in listing.topics],
        "own_lists": [(key, each.name) for key, each in own_lists.items()],
        "orders": [(name, label) for name, (label, _) in ORDERS.items()],
        "total": len(listing.entries),
        "solved": sum(each.is_solved for key, each in marks.items() if key in listing.entries),
    }
    return render(request, "problems/list.html", context)
