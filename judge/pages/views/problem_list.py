"""The list of problems, with its search and filters."""

from collections.abc import Mapping
from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from problems.models import Difficulty
from submissions.progress.marks import problems_with_marks

PAGE_SIZE = 50
_STATUSES = {"untried": "Not tried", "attempted": "Attempted", "solved": "Solved"}
_COLUMNS = ("slug", "title", "difficulty", "topics", "solved", "attempted")

Row = Mapping[str, Any]


@require_safe
@never_cache
def problem_list(request: HttpRequest) -> HttpResponse:
    # Filtered here, as SQLite can neither fold case beyond ASCII nor look into a JSON list. The
    # one query also gives the totals and the topics.
    rows = [
        {**row, "status": _status(row)}
        for row in problems_with_marks(request.user.pk).values(*_COLUMNS)
    ]
    wanted = {name: request.GET.get(name, "") for name in ("q", "difficulty", "topic", "status")}
    matches = [row for row in rows if _matches(row, wanted)]
    topics = sorted({str(topic) for row in rows for topic in row["topics"]}, key=str.casefold)
    context = {
        "page": Paginator(matches, PAGE_SIZE).get_page(request.GET.get("page")),
        "wanted": wanted,
        "difficulties": Difficulty.choices,
        "statuses": _STATUSES.items(),
        "topics": [(topic, topic) for topic in topics],
        "total": len(rows),
        "solved": sum(row["solved"] for row in rows),
    }
    return render(request, "problems/list.html", context)


def _status(row: Row) -> str:
    return "solved" if row["solved"] else "attempted" if row["attempted"] else "untried"


def _matches(row: Row, wanted: dict[str, str]) -> bool:
    text = " ".join([row["title"], row["slug"], *map(str, row["topics"])]).casefold()
    return (
        all(word in text for word in wanted["q"].casefold().split())
        and wanted["difficulty"] in ("", row["difficulty"])
        and wanted["status"] in ("", row["status"])
        and wanted["topic"] in ("", *row["topics"])
    )
