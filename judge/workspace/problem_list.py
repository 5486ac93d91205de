"""The list of problems, with its search and filters."""

from collections.abc import Callable

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from problems.models import Difficulty
from submissions.access import visible_listing
from submissions.progress.marks import Marks, marks_of

PAGE_SIZE = 50
_UNMARKED = Marks()
_STATUSES: dict[str, tuple[str, Callable[[Marks], bool]]] = {
    "untried": ("Not tried", lambda marks: not marks.is_solved and not marks.is_attempted),
    "attempted": ("Attempted", lambda marks: marks.is_attempted and not marks.is_solved),
    "solved": ("Solved", lambda marks: marks.is_solved),
    "bookmarked": ("Bookmarked", lambda marks: marks.is_bookmarked),
    "noted": ("With a note", lambda marks: marks.has_note),
}


@require_safe
@never_cache
def problem_list(request: HttpRequest) -> HttpResponse:
    listing, marks = visible_listing(request.user.pk), marks_of(request.user.pk)
    wanted = {name: request.GET.get(name, "") for name in ("q", "difficulty", "topic", "status")}
    found = listing.search(wanted["q"], wanted["difficulty"], wanted["topic"])
    if wanted["status"] in _STATUSES:
        _, has_status = _STATUSES[wanted["status"]]
        found = [entry for entry in found if has_status(marks.get(entry.id, _UNMARKED))]
    page = Paginator(found, PAGE_SIZE).get_page(request.GET.get("page"))
    context = {
        "page": page,
        "rows": [(entry, marks.get(entry.id, _UNMARKED)) for entry in page],
        "wanted": wanted,
        "difficulties": Difficulty.choices,
        "statuses": [(name, label) for name, (label, _) in _STATUSES.items()],
        "topics": [(topic, topic) for topic in listing.topics],
        "total": len(listing.entries),
        "solved": sum(each.is_solved for key, each in marks.items() if key in listing.entries),
    }
    return render(request, "problems/list.html", context)
